//! How terms move across sections.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::count::{Ranking, Totals};
use super::matrix::Matrix;
use super::rows::Rows;
use crate::sections::{By, Section, Sectioning};
use crate::segment::Segmenter;
use crate::sheet::{Cell, Column, Sheet, grouped, shown_of};

/// Rates are per this many tokens.
pub const RATE_BASE: f64 = 10_000.0;

/// The blocks of a sparkline that fit a terminal beside the other columns.
const SPARKLINE_WIDTH: usize = 40;
/// Shops or files have no order that would tell a sparkline's blocks apart, so this many get a column each.
const MOST_GROUP_COLUMNS: usize = 12;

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
#[non_exhaustive]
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
#[non_exhaustive]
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

impl Sheet for Trend {
    type Row = TermTrend;

    fn rows(&self) -> &[TermTrend] {
        &self.terms
    }

    fn columns(&self) -> Vec<Column<'_, TermTrend>> {
        let spark = |row: &TermTrend| sparkline(&row.pooled_rates(&self.sections, SPARKLINE_WIDTH));
        let is_present = |count: &u64| *count > 0;
        let short_name =
            |at: Option<usize>| Cell::Text(at.map(|at| self.sections[at].short_name()).unwrap_or_default().into());
        let mut columns: Vec<Column<TermTrend>> = vec![
            Column::new("term", |row: &TermTrend| (&row.term).into()),
            Column::new("count", |row: &TermTrend| Cell::Count(row.count)),
            Column::new("rate", move |row| Cell::Text(spark(row).into())).terminal_only(),
            Column::new("first", move |row: &TermTrend| short_name(row.counts.iter().position(is_present)))
                .terminal_only(),
            Column::new("last", move |row: &TermTrend| short_name(row.counts.iter().rposition(is_present)))
                .terminal_only(),
            Column::new("first", |row: &TermTrend| title(&row.first)).spreadsheet_only(),
            Column::new("last", |row: &TermTrend| title(&row.last)).spreadsheet_only(),
            Column::new("range", |row: &TermTrend| Cell::Count(row.range as u64)).headed_only(),
            Column::new("dp", |row: &TermTrend| Cell::Number(row.dp.unwrap_or(f64::NAN))).headed_only(),
        ];
        let shows_groups = !matches!(self.by, By::Chapter | By::Parts(_)) && self.sections.len() <= MOST_GROUP_COLUMNS;
        // Headers must differ, though each volume may have its 第一章.
        let mut uses: FxHashMap<_, _> = columns.iter().map(|column| (column.name.to_string(), 1)).collect();
        for (at, section) in self.sections.iter().enumerate() {
            let nth = uses.entry(section.title.clone()).and_modify(|uses| *uses += 1).or_insert(1);
            let name = if *nth == 1 { section.title.clone() } else { format!("{} ({nth})", section.title) };
            let count = move |row: &TermTrend| Cell::Count(row.counts[at]);
            if shows_groups {
                columns.push(Column::new(section.short_name(), move |row| count(row)).terminal_only());
            }
            columns.push(Column::new(name, move |row| count(row)).data_only());
        }
        columns
    }

    fn matching(&self) -> usize {
        self.matching
    }

    fn footer(&self) -> String {
        shown_of(self.terms.len(), self.matching, "terms")
    }

    fn footnote(&self) -> String {
        format!("; {} {}; {} tokens", grouped(self.sections.len()), self.by.noun(), grouped(self.totals.tokens))
    }
}

fn title(title: &Option<String>) -> Cell<'_> {
    Cell::Text(title.as_deref().unwrap_or_default().into())
}

/// A block for each value, as high as its share of the highest. A zero is a dot.
fn sparkline(values: &[f64]) -> String {
    let highest = values.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    let blocks = ['·', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    values.iter().map(|value| blocks[(value / highest * 8.0).ceil() as usize]).collect()
}
