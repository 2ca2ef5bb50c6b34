//! Everything that the one-page report shows, and the two small analyses that only it needs.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::count::{Ranking, TermCount};
use super::keywords::Keywords;
use super::kwic::Found;
use super::network::Network;
use super::sections::Sectioning;
use super::terms::{Lookout, Wanted};
use super::trend::Trend;
use super::{Analysis, Workers};
use crate::error::Result;
use crate::segment::{Kind, Segmenter, Token, Vocabulary};
use crate::text::Passage;

const SAMPLES: usize = 3;
const SAMPLE_WIDTH: usize = 22;

/// What goes into a report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ReportOptions {
    /// Its title, in place of the first file's name.
    pub title: Option<String>,
    /// What a section is.
    pub sections: Sectioning,
    /// The rows of the term table, from which the cloud also draws: 1,000 by default.
    pub top: usize,
    /// Keep the common stop words, which are otherwise left out.
    pub keep_common: bool,
    /// Do not look for a cast.
    pub no_names: bool,
}

impl Default for ReportOptions {
    fn default() -> Self {
        Self { title: None, sections: Sectioning::default(), top: 1000, keep_common: false, no_names: false }
    }
}

/// The contents of a report, which [`crate::render::report_html`] lays out.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// The title that was asked for.
    pub title: Option<String>,
    /// The text's length.
    pub length: Length,
    /// The rows of the term table.
    pub ranking: Ranking,
    /// The most frequent people, if there is a cast.
    pub cast: Vec<TermCount>,
    /// The people that were found in all.
    pub people: usize,
    /// The number of sections, not counting front matter.
    pub section_count: usize,
    /// How many neighbouring sections `trend` and `keywords` take as one: 1, unless there are very many.
    pub pooled: usize,
    /// Every term that the report names, the table's first.
    pub trend: Trend,
    /// Some occurrences of each term of `trend`.
    pub samples: Vec<Vec<Sample>>,
    /// The cast's network.
    pub network: Network,
    /// Each section's keywords.
    pub keywords: Keywords,
}

/// A text's length, before any stop list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Length {
    /// Characters, with punctuation and without spaces.
    pub characters: u64,
    /// Words, with stop words.
    pub words: u64,
}

/// An occurrence of a term.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Sample {
    /// The index of its section in the report's trend.
    pub section: usize,
    /// Its line.
    pub line: u64,
    /// The text before the term, the term as written, and the text after it.
    pub parts: [String; 3],
}

impl Sample {
    /// Quotes whole clauses where the context has any, and marks a cut elsewhere.
    pub(crate) fn new(hit: &Found, section: usize) -> Self {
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
        Self { section, line: hit.line, parts: [left, matched.to_owned(), right] }
    }
}

pub(crate) struct Measure;

impl Analysis for Measure {
    type State = Length;
    type Output = Length;

    fn start(&self) -> Length {
        Length::default()
    }

    fn observe(&self, length: &mut Length, passage: &Passage, tokens: &[Token], _: &Vocabulary) {
        length.characters += passage.text.chars().filter(|c| !c.is_whitespace()).count() as u64;
        length.words += tokens.iter().filter(|token| token.kind() != Kind::Break).count() as u64;
    }

    fn finish(self, workers: Workers<Length>, _: &Segmenter) -> Result<Length> {
        let sum = |of: fn(&Length) -> u64| workers.iter().map(|(length, _)| of(length)).sum();
        Ok(Length { characters: sum(|length| length.characters), words: sum(|length| length.words) })
    }
}

/// Draws a few occurrences of each term from all over the text. The lot is a hash of the position, so the draw is
/// the same for any number of workers.
pub(crate) struct Draw<'a> {
    wanted: Wanted<'a>,
    terms: usize,
}

impl<'a> Draw<'a> {
    pub fn new(terms: &'a [String]) -> Self {
        Self { wanted: Wanted::new(terms), terms: terms.len() }
    }
}

fn lot(position: u64) -> (u64, u64) {
    (FxBuildHasher.hash_one(position), position)
}

impl Analysis for Draw<'_> {
    /// For each term, the hits with the lowest lots so far, in the order of their lots.
    type State = (Lookout, Vec<Vec<Found>>);
    type Output = Vec<Vec<Found>>;

    fn start(&self) -> Self::State {
        (Lookout::default(), (0..self.terms).map(|_| Vec::new()).collect())
    }

    fn observe(&self, (lookout, drawn): &mut Self::State, passage: &Passage, tokens: &[Token], terms: &Vocabulary) {
        lookout.update(&self.wanted, terms);
        for (term, token) in tokens.iter().filter_map(|token| Some((lookout.find(token)?, token))) {
            let (kept, own) = (&mut drawn[term], lot(passage.position + token.range().start as u64));
            if kept.get(SAMPLES - 1).is_none_or(|last| own < lot(last.position)) {
                kept.truncate(SAMPLES - 1);
                let at = kept.partition_point(|hit| lot(hit.position) < own);
                kept.insert(at, Found::new(term, passage, token, SAMPLE_WIDTH));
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
