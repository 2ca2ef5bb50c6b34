//! Bridges between the workers' own term ids and terms that all of them share.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::Workers;
use crate::segment::{Kind, TermId, Token, Vocabulary};

/// The terms of all workers, numbered in code point order, so that a finish stage sorts and sums integers alone.
pub(crate) struct Merged<'v> {
    pub spellings: Vec<&'v str>,
    /// For each worker, the shared number of each of its terms and forms that count.
    pub numbers: Vec<Vec<u32>>,
}

impl<'v> Merged<'v> {
    pub fn new<State>(workers: &Workers<'v, State>) -> Self {
        let mut words = Vec::new();
        for (worker, (_, vocabulary)) in workers.iter().enumerate() {
            let forms = (0..vocabulary.id_limit() as TermId).filter(|&form| vocabulary.kind(form) == Some(Kind::Word));
            words.extend(forms.map(|form| {
                let spelling = vocabulary.spelling(vocabulary.term(form));
                (sort_prefix(spelling), spelling, worker as u32, form)
            }));
        }
        words.par_sort_unstable_by_key(|&(prefix, spelling, ..)| (prefix, spelling));
        let mut numbers: Vec<_> = workers.iter().map(|(_, terms)| vec![u32::MAX; terms.id_limit()]).collect();
        let mut spellings = Vec::new();
        for same in words.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            for &(_, _, worker, form) in same {
                for id in [form, workers[worker as usize].1.term(form)] {
                    numbers[worker as usize][id as usize] = spellings.len() as u32;
                }
            }
            spellings.push(same[0].1);
        }
        Self { spellings, numbers }
    }

    /// Sums a number that each worker keeps by id.
    pub fn sum<'c>(&self, counts: impl Iterator<Item = &'c [u64]>) -> Vec<u64> {
        let mut sums = vec![0; self.spellings.len()];
        for (numbers, counts) in self.numbers.iter().zip(counts) {
            let counted = numbers.iter().zip(counts).filter(|&(&number, _)| number != u32::MAX);
            counted.for_each(|(&number, count)| sums[number as usize] += count);
        }
        sums
    }
}

/// The first bytes as a number, which settles most comparisons without following a pointer.
fn sort_prefix(text: &str) -> u64 {
    let (mut bytes, length) = ([0; 8], text.len().min(8));
    bytes[..length].copy_from_slice(&text.as_bytes()[..length]);
    u64::from_be_bytes(bytes)
}

/// Sums the counts of equal keys in a sorted list.
pub(crate) fn sum_runs<K: PartialEq>(counts: &mut Vec<(K, u64)>) {
    let mut kept = 0;
    for next in 0..counts.len() {
        if kept > 0 && counts[kept - 1].0 == counts[next].0 {
            counts[kept - 1].1 += counts[next].1;
        } else {
            counts.swap(kept, next);
            kept += 1;
        }
    }
    counts.truncate(kept);
}

/// Some terms to find, as a ranking spells them. They need not be listed, which would change the cuts.
pub(crate) struct Wanted<'a>(FxHashMap<&'a str, u32>);

/// One worker's answers, by form, to which wanted term that is.
#[derive(Default)]
pub(crate) struct WantedForms(Vec<Option<u32>>);

impl<'a> Wanted<'a> {
    pub fn new(terms: impl IntoIterator<Item = &'a String>) -> Self {
        Self(terms.into_iter().map(String::as_str).zip(0..).collect())
    }

    pub fn contains(&self, term: &str) -> bool {
        self.0.contains_key(term)
    }
}

impl WantedForms {
    /// Catches up with a vocabulary that has grown.
    #[inline]
    pub fn update(&mut self, wanted: &Wanted, vocabulary: &Vocabulary) {
        let new = self.0.len() as TermId..vocabulary.id_limit() as TermId;
        self.0.extend(new.map(|form| wanted.0.get(vocabulary.spelling(vocabulary.term(form))).copied()));
    }

    /// Whether `form` is of a wanted term.
    pub fn has(&self, form: TermId) -> bool {
        self.0[form as usize].is_some()
    }

    /// The index of the wanted term that `token` counts toward.
    #[inline]
    pub fn find(&self, token: &Token) -> Option<usize> {
        self.0[token.form() as usize].filter(|_| token.kind() == Kind::Word).map(|index| index as usize)
    }
}

/// Whether `token` is punctuation that ends a sentence.
#[inline]
pub(crate) fn ends_sentence(token: &Token, text: &str) -> bool {
    token.kind() == Kind::Break && text[token.range()].contains(['。', '！', '？', '!', '?', '.', '．', '｡'])
}
