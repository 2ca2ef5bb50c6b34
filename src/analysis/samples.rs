//! A few occurrences of each term, to quote.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::kwic::Found;
use super::terms::{Wanted, WantedForms};
use super::{Analysis, Workers};
use crate::error::Result;
use crate::sections::Outline;
use crate::segment::{Segmenter, Token, Vocabulary};
use crate::text::{Locator, Passage};

/// Enough to show how a word is used, and few enough for a page of a thousand words.
const SAMPLES: usize = 3;
/// The characters quoted on each side: two clauses or so.
const SAMPLE_WIDTH: usize = 22;

/// An occurrence of a term.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Sample {
    /// The index of its section in the report's trend.
    pub section: usize,
    /// The index of its file among the report's sources.
    pub source: usize,
    /// Its line, or its row in a table.
    pub line: u64,
    /// Its page or time, if its file has them.
    #[serde(skip)]
    pub locator: Option<Locator>,
    /// The text before the term, the term as written, and the text after it.
    pub parts: [String; 3],
}

impl Sample {
    /// A text that is repeated, as reviews often are, is quoted once.
    pub(crate) fn of_hits(hits: &[Found], outline: &Outline) -> Vec<Self> {
        let mut samples: Vec<Self> = Vec::new();
        for hit in hits {
            let sample = Self::new(hit, outline.section_at(hit.position, hit.group.as_deref()));
            if samples.iter().all(|earlier| earlier.parts != sample.parts) {
                samples.push(sample);
            }
        }
        samples
    }

    /// Quotes whole clauses where the context has any, and marks a cut elsewhere.
    fn new(hit: &Found, section: usize) -> Self {
        let [left, matched, right] = hit.parts();
        let (ends_clause, is_cut) =
            (|c| "，。！？；,!?;”」".contains(c), |side: &str| side.chars().count() == SAMPLE_WIDTH);
        let left = match left.find(ends_clause) {
            _ if !is_cut(left) => left.to_owned(),
            Some(at) => left[at..].trim_start_matches(ends_clause).trim_start().to_owned(),
            None => format!("…{left}"),
        };
        let right = match right.trim_end_matches(|c| !ends_clause(c)) {
            _ if !is_cut(right) => right.to_owned(),
            "" => format!("{right}…"),
            clauses => {
                clauses.strip_suffix(['，', ',', '；', ';']).map_or(clauses.to_owned(), |rest| format!("{rest}…"))
            }
        };
        let parts = [left, matched.to_owned(), right];
        Self { section, source: hit.source, line: hit.line, locator: hit.locator, parts }
    }
}

/// Draws a few occurrences of each term from all over the text. The lot is a hash of the position, so the draw is
/// the same for any number of workers.
pub(crate) struct PickSamples<'a> {
    wanted: Wanted<'a>,
    terms: usize,
}

impl<'a> PickSamples<'a> {
    pub fn new(terms: &'a [String]) -> Self {
        Self { wanted: Wanted::new(terms), terms: terms.len() }
    }
}

fn lot(position: u64) -> (u64, u64) {
    (FxBuildHasher.hash_one(position), position)
}

impl Analysis for PickSamples<'_> {
    /// For each term, the hits with the lowest lots so far, in the order of their lots.
    type State = (WantedForms, Vec<Vec<Found>>);
    type Output = Vec<Vec<Found>>;
    const NEEDS_RECORDS: bool = false;

    fn start(&self) -> Self::State {
        (WantedForms::default(), (0..self.terms).map(|_| Vec::new()).collect())
    }

    fn observe(
        &self,
        (wanted_forms, drawn): &mut Self::State,
        passage: &Passage,
        tokens: &[Token],
        terms: &Vocabulary,
    ) {
        wanted_forms.update(&self.wanted, terms);
        for (term, token) in tokens.iter().filter_map(|token| Some((wanted_forms.find(token)?, token))) {
            let (kept, own) = (&mut drawn[term], lot(passage.position + token.range().start as u64));
            if kept.get(SAMPLES - 1).is_none_or(|last| own < lot(last.position)) {
                kept.truncate(SAMPLES - 1);
                let at = kept.partition_point(|hit| lot(hit.position) < own);
                kept.insert(at, Found::new(term, passage, token.range(), SAMPLE_WIDTH));
            }
        }
    }

    fn finish(self, workers: Workers<Self::State>, _: &Segmenter) -> Result<Self::Output> {
        let (_, mut all) = self.start();
        workers.into_iter().flat_map(|((_, drawn), _)| drawn).flatten().for_each(|hit| all[hit.term].push(hit));
        for hits in &mut all {
            hits.sort_unstable_by_key(|hit| lot(hit.position));
            hits.truncate(SAMPLES);
            hits.sort_unstable_by_key(|hit| hit.position);
        }
        Ok(all)
    }
}
