//! The reduce and sort stages that every analysis shares.

use std::cmp::Ordering;
use std::hash::Hash;

use dashmap::DashMap;
use rayon::prelude::*;
use rustc_hash::FxBuildHasher;

/// Sums the workers' combined counts by key, in no particular order. `expected` is a guess at the number of keys.
pub(crate) fn reduce<K, Part>(parts: Vec<Part>, expected: usize) -> Vec<(K, u64)>
where
    K: Eq + Hash + Send + Sync,
    Part: Iterator<Item = (K, u64)> + Send,
{
    // Many shards, so that two workers seldom want the same lock.
    let shards = if expected < 10_000 { 2 } else { 256 };
    let sums = DashMap::with_capacity_and_hasher_and_shard_amount(expected, FxBuildHasher, shards);
    parts.into_par_iter().for_each(|part| part.for_each(|(key, count)| *sums.entry(key).or_insert(0) += count));
    sums.into_iter().collect()
}

/// The order of every ranking: by count, descending, then by code point.
pub(crate) fn by_count<K: Ord>(a: &(K, u64), b: &(K, u64)) -> Ordering {
    b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0))
}

/// Sorts `rows` and keeps the first `top`, without sorting the others.
pub(crate) fn keep_best<T: Send>(rows: &mut Vec<T>, top: Option<usize>, order: impl Fn(&T, &T) -> Ordering + Sync) {
    if let Some(top) = top.filter(|&top| top < rows.len()) {
        rows.select_nth_unstable_by(top, &order);
        rows.truncate(top);
    }
    rows.par_sort_unstable_by(order);
}
