//! Which terms one text uses more, or less, than another.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::count::{Ranking, Totals};
use super::rows::Rows;
use super::trend::rate;
use crate::input::Source;
use crate::sections::{SectionRange, Sectioning};
use crate::segment::Segmenter;
use crate::sheet::{Cell, Column, Sheet, grouped, shown_of};
use crate::tally;

/// Stands in for a count of zero in the log ratio, which would otherwise be infinite.
const ABSENT: f64 = 0.5;

/// Which sections of one text to set against each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SectionComparison {
    /// The sections whose terms are ranked.
    pub range: SectionRange,
    /// The sections to compare them with; by default all the others.
    pub against: Option<SectionRange>,
    /// How the text is divided.
    #[serde(default)]
    pub sections: Sectioning,
    /// Which rows to give, in each direction.
    #[serde(default)]
    pub rows: Rows,
}

/// Terms by keyness.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The terms that the text uses more, then those that it uses less, each by log-likelihood.
    pub terms: Vec<Contrast>,
    /// The text's totals.
    pub totals: Totals,
    /// The other text's totals.
    pub against_totals: Totals,
    /// The other text's files.
    pub against_sources: Vec<Source>,
    /// How many rows passed the filters, before `top`.
    #[serde(skip)]
    pub matching: usize,
}

/// A row of a [`Comparison`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Contrast {
    /// From 1, within its direction.
    pub rank: usize,
    /// The term.
    pub term: String,
    /// Its occurrences in the text.
    pub count: u64,
    /// Its occurrences in the other text.
    pub against_count: u64,
    /// `count` per 10,000 tokens.
    pub rate: f64,
    /// `against_count` per 10,000 tokens.
    pub against_rate: f64,
    /// G²: how sure the difference is. Above 15.13, p < 0.0001.
    pub log_likelihood: f64,
    /// How large the difference is: each unit doubles the ratio of the rates.
    pub log_ratio: f64,
    /// Which way it goes.
    pub direction: Direction,
}

/// How a text's rate stands to the other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Direction {
    /// It is higher, or the same.
    More,
    /// It is lower.
    Less,
}

impl Comparison {
    /// Compares two whole rankings, neither empty. `rows.top` applies to each direction.
    pub(crate) fn new(text: &Ranking, against: &Ranking, rows: &Rows, segmenter: &Segmenter) -> Self {
        let mut counts: FxHashMap<_, _> = text.terms.iter().map(|row| (row.term.as_str(), [row.count, 0])).collect();
        against.terms.iter().for_each(|row| counts.entry(&row.term).or_default()[1] = row.count);
        let sizes = [text.totals.tokens, against.totals.tokens];
        let (more, less): (Vec<_>, Vec<_>) = counts
            .into_par_iter()
            .filter(|(term, [a, b])| rows.admits(term, *a.max(b), segmenter))
            .map(|(term, counts)| Contrast::new(term, counts, sizes))
            .partition(|row| row.direction == Direction::More);
        let matching = more.len() + less.len();
        let ranked = [more, less].map(|mut side| {
            tally::keep_best(&mut side, rows.top, |a, b| {
                b.log_likelihood.total_cmp(&a.log_likelihood).then_with(|| a.term.cmp(&b.term))
            });
            (1..).zip(&mut side).for_each(|(rank, row)| row.rank = rank);
            rows.arrange(&mut side, |row| &row.term);
            side
        });
        let terms = ranked.into_iter().flatten().collect();
        Self { terms, totals: text.totals, against_totals: against.totals, against_sources: Vec::new(), matching }
    }
}

/// G² of a term's counts in two texts of these sizes.
pub(super) fn log_likelihood(counts: [f64; 2], sizes: [f64; 2]) -> f64 {
    let rate = (counts[0] + counts[1]) / (sizes[0] + sizes[1]);
    let evidence =
        |side: usize| if counts[side] == 0.0 { 0.0 } else { counts[side] * (counts[side] / (sizes[side] * rate)).ln() };
    (2.0 * (evidence(0) + evidence(1))).max(0.0)
}

impl Contrast {
    fn new(term: &str, [a, b]: [u64; 2], [size_a, size_b]: [u64; 2]) -> Self {
        let share = |count: u64, size: u64| (count as f64).max(ABSENT) / size as f64;
        let is_less = u128::from(a) * u128::from(size_b) < u128::from(b) * u128::from(size_a);
        Self {
            rank: 0,
            term: term.to_owned(),
            count: a,
            against_count: b,
            rate: rate(a, size_a),
            against_rate: rate(b, size_b),
            log_likelihood: log_likelihood([a as f64, b as f64], [size_a as f64, size_b as f64]),
            log_ratio: (share(a, size_a) / share(b, size_b)).log2(),
            direction: if is_less { Direction::Less } else { Direction::More },
        }
    }
}

impl Sheet for Comparison {
    type Row = Contrast;

    fn rows(&self) -> &[Contrast] {
        &self.terms
    }

    fn columns(&self) -> Vec<Column<'_, Contrast>> {
        let direction = |row: &Contrast| if row.direction == Direction::More { "more" } else { "less" };
        vec![
            Column::new("direction", move |row| Cell::Text(direction(row).into())).headed_only(),
            Column::new("rank", |row: &Contrast| Cell::Count(row.rank as u64)).headed_only(),
            Column::new("term", |row: &Contrast| (&row.term).into()),
            Column::new("count", |row: &Contrast| Cell::Count(row.count)),
            Column::new("against_count", |row: &Contrast| Cell::Count(row.against_count)),
            Column::new("log_likelihood", |row: &Contrast| Cell::Number(row.log_likelihood)).headed_only(),
            Column::new("log_ratio", |row: &Contrast| Cell::Number(row.log_ratio)).headed_only(),
        ]
    }

    fn matching(&self) -> usize {
        self.matching
    }

    fn footer(&self) -> String {
        shown_of(self.terms.len(), self.matching, "terms")
    }

    fn footnote(&self) -> String {
        format!("; {} tokens against {}", grouped(self.totals.tokens), grouped(self.against_totals.tokens))
    }
}
