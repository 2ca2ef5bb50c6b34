//! Finds the listed words wherever their characters stand, whatever the cuts.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::folded::Folded;
use super::segmenter::Segmenter;
use super::token::TermId;
use crate::fold::{self, class};

/// Scratch memory, kept between passages.
#[derive(Default)]
pub(crate) struct Occurrences {
    folded: Folded,
    starts: Vec<u32>,
    found: Vec<(Range<usize>, TermId)>,
    /// By term: where its latest occurrence in the passage ends.
    reached: FxHashMap<TermId, usize>,
}

impl Occurrences {
    /// The places in `text` of the listed forms, by their starts. They may overlap, but those of one term never do:
    /// 哈哈哈 has 哈哈 once, and 刘玄德 is one mention though 玄德 is a form too.
    pub fn find(&mut self, segmenter: &Segmenter, text: &str) -> &[(Range<usize>, TermId)] {
        let Self { folded, starts, found, reached } = self;
        let entries = &segmenter.entries;
        let classes = segmenter.openings.scan(text, starts) & !class::AMBIGUOUS;
        let needs_folding = classes & Folded::CHANGES != 0;
        if needs_folding {
            folded.fill(text, classes, |_| 0);
            segmenter.openings.scan(&folded.text, starts);
        }
        let text = if needs_folding { &folded.text } else { text };
        found.clear();
        for &start in starts.iter() {
            entries.trie.find(text, start as usize, |range, form| found.push((range, form)));
        }
        if !entries.characters.is_empty() {
            let form = |(at, c): (usize, char)| Some((at..at + c.len_utf8(), *entries.characters.get(&fold::fold(c))?));
            found.extend(text.char_indices().filter_map(form));
        }
        found.sort_unstable_by_key(|(range, _)| (range.start, Reverse(range.end)));

        reached.clear();
        for (range, form) in std::mem::take(found) {
            let reached = reached.entry(entries.listed[form as usize].head).or_insert(0);
            if range.start >= *reached {
                *reached = range.end;
                found.push((if needs_folding { folded.original_range(range) } else { range }, form));
            }
        }
        found
    }
}
