//! How terms move across sections.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::count::{Ranking, Totals};
use super::matrix::Matrix;
use super::rows::Rows;
use super::sections::{By, Section, Sectioning};
use crate::segment::Segmenter;

/// Rates are per this many tokens.
pub const RATE_BASE: f64 = 10_000.0;

/// Which terms to follow, and across what.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TrendOptions {
    /// The terms, in the order wanted. Each is listed for the run.
    pub terms: Vec<String>,
    /// Without `terms`, the rows of the ranking to follow: by default the top 20.
    pub rows: Rows,
    /// What a section is.
    pub sections: Sectioning,
}

impl Default for TrendOptions {
    fn default() -> Self {
        Self { terms: Vec::new(), rows: Rows::top(20), sections: Sectioning::default() }
    }
}

/// Terms with their counts in each section.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Trend {
    /// The terms.
    pub terms: Vec<TermTrend>,
    /// The sections, whose tokens sum to the total.
    pub sections: Vec<Section>,
    /// What the sections are, after any fallback.
    pub by: By,
    /// The totals over all terms.
    pub totals: Totals,
    /// How many terms passed the filters, before `top`.
    #[serde(skip)]
    pub matching: usize,
}

/// A row of a [`Trend`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TermTrend {
    /// The term.
    pub term: String,
    /// Its occurrences in all.
    pub count: u64,
    /// Its occurrences in each section.
    pub counts: Vec<u64>,
    /// The same per 10,000 of the section's tokens.
    pub rates: Vec<f64>,
    /// The title of the first section that has it.
    pub first: Option<String>,
    /// The title of the last section that has it.
    pub last: Option<String>,
    /// The number of sections that have it.
    pub range: usize,
    /// Gries's deviation of proportions: 0 if it is spread as the text is, near 1 if it is in one small section.
    pub dp: Option<f64>,
}

impl Trend {
    /// Follows `terms`, spelled as a ranking spells them, or without any, the `rows` of the ranking.
    pub(crate) fn new(matrix: &Matrix, terms: &[String], rows: &Rows, segmenter: &Segmenter) -> Self {
        let tokens = matrix.sections.iter().map(|section| section.tokens).sum();
        let (terms, matching) = if terms.is_empty() {
            let counts = matrix.terms.iter().zip(&matrix.totals).map(|(term, total)| (term.as_str(), total.0));
            let ranking = Ranking::new(counts.collect(), rows, segmenter);
            (ranking.terms.into_iter().map(|row| row.term).collect(), ranking.matching)
        } else {
            (terms.to_vec(), terms.len())
        };
        let follow = |term: String| TermTrend::new(matrix.counts_of(&term), term, &matrix.sections, tokens);
        Self {
            terms: terms.into_par_iter().map(follow).collect(),
            sections: matrix.sections.clone(),
            by: matrix.by.clone(),
            totals: Totals { tokens, distinct: matrix.terms.len() },
            matching,
        }
    }
}

impl TermTrend {
    fn new(counts: Vec<u64>, term: String, sections: &[Section], tokens: u64) -> Self {
        let count: u64 = counts.iter().sum();
        let cells = || counts.iter().zip(sections);
        let present = || cells().filter(|(count, _)| **count > 0).map(|(_, section)| &section.title);
        let deviation = |(&here, section): (&u64, &Section)| (ratio(here, count) - ratio(section.tokens, tokens)).abs();
        Self {
            term,
            count,
            rates: cells().map(|(&count, section)| rate(count, section.tokens)).collect(),
            first: present().next().cloned(),
            last: present().next_back().cloned(),
            range: present().count(),
            dp: (count > 0).then(|| cells().map(deviation).sum::<f64>() / 2.0),
            counts,
        }
    }

    /// The rates in at most `most` runs of neighbouring sections, for a picture too small to show each.
    pub(crate) fn pooled_rates(&self, sections: &[Section], most: usize) -> Vec<f64> {
        let size = sections.len().div_ceil(most).max(1);
        let pooled = |(counts, sections): (&[u64], &[Section])| {
            rate(counts.iter().sum(), sections.iter().map(|section| section.tokens).sum())
        };
        self.counts.chunks(size).zip(sections.chunks(size)).map(pooled).collect()
    }
}

/// `count` per [`RATE_BASE`] tokens.
pub(crate) fn rate(count: u64, tokens: u64) -> f64 {
    count as f64 * RATE_BASE / tokens.max(1) as f64
}

fn ratio(part: u64, whole: u64) -> f64 {
    part as f64 / whole.max(1) as f64
}
