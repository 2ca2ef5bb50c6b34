//! Which words keep a term company.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::count::Totals;
use super::rows::Rows;
use super::terms::{Merged, Wanted, WantedForms, ends_sentence};
use super::{Analysis, Workers};
use crate::error::Result;
use crate::segment::{Kind, Segmenter, Token, Vocabulary};
use crate::sheet::{Cell, Column, Sheet, grouped, shown_of};
use crate::tally;
use crate::text::Passage;

/// Whose company to find, and how near it must be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CollocateOptions {
    /// The term. It is listed for the run.
    pub term: String,
    /// The words on each side that count as near, within the sentence: 5 by default.
    pub window: usize,
    /// What the rows are ranked by.
    pub rank_by: Association,
    /// Which rows to give. `min_count` applies to the count within the window.
    pub rows: Rows,
}

impl Default for CollocateOptions {
    fn default() -> Self {
        Self { term: String::new(), window: 5, rank_by: Association::default(), rows: Rows::all() }
    }
}

/// A measure of how strongly two words go together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum), value(rename_all = "lowercase"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Association {
    /// logDice, which favours words that are both frequent and particular to the term.
    #[default]
    LogDice,
    /// Mutual information, which favours rare words.
    Mi,
    /// The count within the window.
    Count,
}

/// The words near a term.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Collocates {
    /// The rows that were asked for.
    pub terms: Vec<Collocate>,
    /// The term that they are near.
    pub node: String,
    /// Its occurrences.
    pub node_count: u64,
    /// The totals over all terms of the text.
    pub totals: Totals,
    /// How many rows passed the filters, before `top`.
    #[serde(skip)]
    pub matching: usize,
}

/// A row of [`Collocates`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Collocate {
    /// From 1.
    pub rank: usize,
    /// The word.
    pub term: String,
    /// How often it stands in a window.
    pub count: u64,
    /// The part of `count` before the node.
    pub left: u64,
    /// The part of `count` after the node.
    pub right: u64,
    /// Its occurrences in the whole text.
    pub frequency: u64,
    /// `14 + log2(2 · count / (node_count + frequency))`.
    pub log_dice: f64,
    /// `log2(count · tokens / (node_count · frequency))`.
    pub mi: f64,
}

/// See [`Collocate::log_dice`].
pub(crate) fn log_dice(count: u64, node_count: u64, frequency: u64) -> f64 {
    14.0 + (2.0 * count as f64 / (node_count + frequency) as f64).log2()
}

pub(crate) struct Neighbours<'a> {
    node: &'a String,
    wanted: Wanted<'a>,
    options: &'a CollocateOptions,
}

/// Counts by form.
#[derive(Default)]
pub(crate) struct Windows {
    wanted_forms: WantedForms,
    anywhere: Vec<u64>,
    left: Vec<u64>,
    right: Vec<u64>,
}

impl<'a> Neighbours<'a> {
    pub fn new(node: &'a String, options: &'a CollocateOptions) -> Self {
        Self { node, wanted: Wanted::new([node]), options }
    }

    /// Counts the words on one side, read outward. A stop word takes up a place, so a stop list brings nothing nearer.
    fn count_side<'t>(&self, side: impl Iterator<Item = &'t Token>, text: &str, counts: &mut [u64]) {
        let words = side.take_while(|token| !ends_sentence(token, text)).filter(|token| token.kind() != Kind::Break);
        words.take(self.options.window).for_each(|token| counts[token.form() as usize] += 1);
    }
}

impl Analysis for Neighbours<'_> {
    type State = Windows;
    type Output = Collocates;
    const NEEDS_RECORDS: bool = false;

    fn start(&self) -> Windows {
        Windows::default()
    }

    fn observe(&self, windows: &mut Windows, passage: &Passage, tokens: &[Token], vocabulary: &Vocabulary) {
        let Windows { wanted_forms, anywhere, left, right } = windows;
        wanted_forms.update(&self.wanted, vocabulary);
        [&mut *anywhere, left, right].into_iter().for_each(|counts| counts.resize(vocabulary.id_limit(), 0));
        for (at, token) in tokens.iter().enumerate() {
            anywhere[token.form() as usize] += 1;
            if wanted_forms.find(token).is_some() {
                self.count_side(tokens[..at].iter().rev(), passage.text, left);
                self.count_side(tokens[at + 1..].iter(), passage.text, right);
            }
        }
    }

    fn finish(self, workers: Workers<Windows>, segmenter: &Segmenter) -> Result<Collocates> {
        let merged = Merged::new(&workers);
        let sum = |of: fn(&Windows) -> &[u64]| merged.sum(workers.iter().map(|(windows, _)| of(windows)));
        let (anywhere, left, right) = (sum(|it| &it.anywhere), sum(|it| &it.left), sum(|it| &it.right));
        let totals = Totals { tokens: anywhere.iter().sum(), distinct: anywhere.len() };
        let node_count = merged.spellings.binary_search(&self.node.as_str()).map_or(0, |number| anywhere[number]);
        let CollocateOptions { rows, rank_by, .. } = self.options;
        let row = |(number, &term): (usize, &&str)| {
            let (left, right, frequency) = (left[number], right[number], anywhere[number]);
            let count = left + right;
            (count > 0 && term != self.node && rows.admits(term, count, segmenter)).then(|| {
                let log_dice = log_dice(count, node_count, frequency);
                let mi = (count as f64 / frequency as f64 * totals.tokens as f64 / node_count as f64).log2();
                Collocate { rank: 0, term: term.to_owned(), count, left, right, frequency, log_dice, mi }
            })
        };
        let mut terms: Vec<_> = merged.spellings.par_iter().enumerate().filter_map(row).collect();
        let matching = terms.len();
        let score = |row: &Collocate| match rank_by {
            Association::LogDice => row.log_dice,
            Association::Mi => row.mi,
            Association::Count => row.count as f64,
        };
        tally::keep_best(&mut terms, rows.top, |a, b| {
            score(b).total_cmp(&score(a)).then_with(|| tally::by_count(&(&a.term, a.count), &(&b.term, b.count)))
        });
        (1..).zip(&mut terms).for_each(|(rank, row)| row.rank = rank);
        rows.arrange(&mut terms, |row| &row.term);
        Ok(Collocates { terms, node: self.node.clone(), node_count, totals, matching })
    }
}

impl Sheet for Collocates {
    type Row = Collocate;

    fn rows(&self) -> &[Collocate] {
        &self.terms
    }

    fn columns(&self) -> Vec<Column<'_, Collocate>> {
        vec![
            Column::new("rank", |row: &Collocate| Cell::Count(row.rank as u64)).headed_only(),
            Column::new("term", |row: &Collocate| (&row.term).into()),
            Column::new("count", |row: &Collocate| Cell::Count(row.count)),
            Column::new("left", |row: &Collocate| Cell::Count(row.left)).headed_only(),
            Column::new("right", |row: &Collocate| Cell::Count(row.right)).headed_only(),
            Column::new("frequency", |row: &Collocate| Cell::Count(row.frequency)).headed_only(),
            Column::new("log_dice", |row: &Collocate| Cell::Number(row.log_dice)).headed_only(),
            Column::new("mi", |row: &Collocate| Cell::Number(row.mi)).headed_only(),
        ]
    }

    fn matching(&self) -> usize {
        self.matching
    }

    fn footer(&self) -> String {
        shown_of(self.terms.len(), self.matching, "terms")
    }

    fn footnote(&self) -> String {
        format!(" near {}, which occurs {} times", self.node, grouped(self.node_count))
    }
}
