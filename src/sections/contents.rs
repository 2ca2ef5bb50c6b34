//! Tells the entries of a contents list from the headings that they name.

use rustc_hash::FxHashMap;

use super::headings::{CONTENTS_ENTRY, Candidate, Headings};

/// A chapter has at least so many times the text that its entry has.
const CHAPTER_TO_ENTRY: u64 = 10;
/// The most text, in bytes, under an entry that lists its chapter's sections too.
const DETAILED_ENTRY: u64 = 2000;

#[derive(Default)]
pub(super) struct Parted<'a> {
    pub entries: Vec<Candidate<'a>>,
    pub headings: Vec<Candidate<'a>>,
}

/// The headings that share a number or a title.
#[derive(Default)]
struct Twins {
    count: usize,
    longest_body: u64,
}

/// Sorts `all` the headings of one style. Entries have next to nothing under them.
pub(super) fn part<'a>(all: &[Candidate<'a>], file: &Headings) -> Parted<'a> {
    let bodies = file.bodies(all);
    let mut twins = FxHashMap::<_, Twins>::default();
    for (found, &body) in all.iter().zip(&bodies) {
        let twins = twins.entry(found.key()).or_default();
        twins.count += 1;
        twins.longest_body = twins.longest_body.max(body);
    }
    let is_slight = |at: usize| {
        let has_long_twin = twins[&all[at].key()].longest_body > (bodies[at] * CHAPTER_TO_ENTRY).max(CONTENTS_ENTRY);
        bodies[at] == 0 || (bodies[at] < DETAILED_ENTRY && has_long_twin)
    };
    let rises = |a: usize, b: usize| all[a].heading.number.is_none() || all[a].heading.number < all[b].heading.number;
    let mut parted = Parted::default();
    let places: Vec<_> = (0..all.len()).collect();
    for run in places.chunk_by(|&a, &b| is_slight(a) && rises(a, b)) {
        let recurs = |&at: &usize| twins[&all[at].key()].count > 1;
        let is_list = run.len() >= 3 || (run.len() == 2 && run.iter().all(recurs));
        let last = run[run.len() - 1];
        // A list's last entry has the preface under it. It is the first chapter if the list has named it already,
        // or if the numbers go on from it.
        let is_chapter = || match all[last].heading.number {
            None => run[..run.len() - 1].iter().any(|&at| all[at].key() == all[last].key()),
            Some(_) => all.get(last + 1).is_some_and(|next| next.step_from(&all[last]) == Some(1)),
        };
        let listed = if is_list { run.len() - usize::from(bodies[last] > 0 && is_chapter()) } else { 0 };
        parted.entries.extend(run[..listed].iter().map(|&at| all[at]));
        parted.headings.extend(run[listed..].iter().map(|&at| all[at]));
    }
    parted
}
