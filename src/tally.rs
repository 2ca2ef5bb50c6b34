//! The reduce and sort stages that every analysis shares.

use std::cmp::Ordering;
use std::hash::Hash;

use dashmap::DashMap;
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

const KEYS_PER_SHARD: usize = 4096;
/// A shuffle copies its parts, so those of many workers take turns.
const PARTS_AT_ONCE: usize = 16;

/// Sums the workers' combined counts by key, in no particular order. `expected` is about the size of a part.
pub(crate) fn reduce<K, Part>(mut parts: Vec<Part>, expected: usize) -> Vec<(K, u64)>
where
    K: Eq + Hash + Send + Sync,
    Part: Iterator<Item = (K, u64)> + Send,
{
    let shards = (expected / KEYS_PER_SHARD).clamp(2, 1024).next_power_of_two();
    let sums = DashMap::with_capacity_and_hasher_and_shard_amount(expected, FxBuildHasher, shards);
    // A shuffle first, as in Hadoop. Each shard is then filled by one thread and within its cache, which takes half
    // as long as workers that contend for all shards at random.
    let partition = |part: Part| {
        let mut partitions: Vec<_> = (0..shards).map(|_| Vec::with_capacity(expected / shards * 9 / 8)).collect();
        part.for_each(|(key, count)| partitions[sums.determine_map(&key)].push((key, count)));
        partitions
    };
    while !parts.is_empty() {
        let turn = parts.split_off(parts.len().saturating_sub(PARTS_AT_ONCE));
        let mut by_shard: Vec<_> = (0..shards).map(|_| Vec::new()).collect();
        for partitions in turn.into_par_iter().map(partition).collect::<Vec<_>>() {
            for (shard, partition) in by_shard.iter_mut().zip(partitions) {
                shard.push(partition);
            }
        }
        let entries = by_shard.into_par_iter().flatten_iter().flatten_iter();
        entries.for_each(|(key, count)| *sums.entry(key).or_insert(0) += count);
    }
    sums.into_iter().collect()
}

/// The order of every ranking: by count, descending, then by code point.
pub(crate) fn by_count<K: Ord>(a: &(K, u64), b: &(K, u64)) -> Ordering {
    b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0))
}

/// Sorts `rows` and keeps the first `top`, without sorting the others.
pub(crate) fn keep_best<T: Send>(rows: &mut Vec<T>, top: Option<usize>, order: impl Fn(&T, &T) -> Ordering + Sync) {
    if let Some(top) = top.filter(|&top| top < rows.len()) {
        // The best so far gather at the front. Most rows lose to the last of those on their count alone, whereas
        // selecting among all rows would compare the spellings of the countless ties.
        let mut kept = top + 1;
        rows[..kept].select_nth_unstable_by(top, &order);
        for next in top + 1..rows.len() {
            if order(&rows[next], &rows[top]).is_lt() {
                rows.swap(kept, next);
                kept += 1;
                if kept > 2 * top + 1 {
                    rows[..kept].select_nth_unstable_by(top, &order);
                    kept = top + 1;
                }
            }
        }
        rows[..kept].select_nth_unstable_by(top, &order);
        rows.truncate(top);
    }
    rows.par_sort_unstable_by(order);
}

/// Sums the workers' small tallies, and ranks them.
pub(crate) fn ranked_sums(parts: Vec<FxHashMap<String, u64>>) -> Vec<(String, u64)> {
    let mut sums = FxHashMap::<String, u64>::default();
    for (key, count) in parts.into_iter().flatten() {
        *sums.entry(key).or_default() += count;
    }
    let mut ranked: Vec<_> = sums.into_iter().collect();
    ranked.par_sort_unstable_by(by_count);
    ranked
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_rows_are_those_of_a_full_sort() {
        let rows: Vec<(u32, u64)> = (0..500).map(|n| (n * 37 % 500, u64::from(n * n % 23))).collect();
        let mut sorted = rows.clone();
        sorted.sort_by(by_count);
        for top in [0, 1, 2, 20, 249, 499, 500, 600] {
            let mut best = rows.clone();
            keep_best(&mut best, Some(top), by_count);
            assert_eq!(best, sorted[..top.min(500)]);
        }
    }
}
