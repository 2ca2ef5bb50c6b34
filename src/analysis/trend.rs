//! How terms move across sections.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::count::Totals;
use super::rows::Rows;
use super::tabulation::{Sparse, Tabulation};
use crate::sections::{By, Section, Sectioning};
use crate::segment::Segmenter;
use crate::sheet::{Cell, Column, Headers, Sheet, grouped, shown_of};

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
    /// Without `terms`, the rows of the ranking to follow: by default the top 20. With `only_listed` and no `top`, it
    /// follows every listed word, in the list's order.
    pub rows: Rows,
    /// What a section is.
    pub sections: Sectioning,
    /// Whether the sections' columns in CSV and the other sheets hold rates rather than counts.
    pub rates: bool,
}

impl Default for TrendOptions {
    fn default() -> Self {
        Self { terms: Vec::new(), rows: Rows::top(20), sections: Sectioning::default(), rates: false }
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
    #[serde(skip)]
    shows_rates: bool,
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
    pub counts: Sparse<u64>,
    /// The same per 10,000 of the section's tokens.
    pub rates: Sparse<f64>,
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
    pub(crate) fn new(table: &Tabulation, terms: &[String], options: &TrendOptions, segmenter: &Segmenter) -> Self {
        let totals = table.totals();
        let (terms, matching) =
            if terms.is_empty() { table.choose(&options.rows, segmenter) } else { (terms.to_vec(), terms.len()) };
        let follow = |(counts, term)| TermTrend::new(counts, term, &table.sections, totals.tokens);
        Self {
            terms: table.by_term(&terms).into_par_iter().zip(terms).map(follow).collect(),
            sections: table.sections.clone(),
            by: table.by.clone(),
            totals,
            matching,
            shows_rates: options.rates,
        }
    }
}

impl TermTrend {
    fn new(counts: Sparse<u64>, term: String, sections: &[Section], tokens: u64) -> Self {
        let count: u64 = counts.nonzero().map(|(_, count)| count).sum();
        let excess = |(at, here): (usize, u64)| excess([here, count], [sections[at].tokens, tokens]);
        let rates = counts.nonzero().map(|(at, count)| (at as u32, rate(count, sections[at].tokens)));
        let title = |cell: Option<(usize, u64)>| cell.map(|(at, _)| sections[at].title.clone());
        let (first, last) = (title(counts.nonzero().next()), title(counts.nonzero().next_back()));
        let (rates, range) = (Sparse::new(sections.len(), rates.collect()), counts.nonzero().len());
        let dp = (count > 0).then(|| counts.nonzero().map(excess).sum());
        Self { term, count, counts, rates, first, last, range, dp }
    }

    /// The rates in at most `most` runs of neighbouring sections, for a picture too small to show each.
    fn pooled_rates(&self, sections: &[Section], most: usize) -> Vec<f64> {
        let size = sections.len().div_ceil(most).max(1);
        let pooled = |(counts, sections): (&[u64], &[Section])| {
            rate(counts.iter().sum(), sections.iter().map(|section| section.tokens).sum())
        };
        self.counts.to_vec().chunks(size).zip(sections.chunks(size)).map(pooled).collect()
    }
}

/// `count` per [`RATE_BASE`] tokens.
pub(crate) fn rate(count: u64, tokens: u64) -> f64 {
    count as f64 * RATE_BASE / tokens.max(1) as f64
}

/// What a section adds to a term's DP, from its part of the term's count and its part of the tokens. Both sets of
/// shares sum to 1, so half their differences is the sum of those where the term's is greater.
pub(crate) fn excess([here, count]: [u64; 2], [size, tokens]: [u64; 2]) -> f64 {
    (ratio(here, count) - ratio(size, tokens)).max(0.0)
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
        let short_name = |cell: Option<(usize, u64)>| {
            Cell::Text(cell.map(|(at, _)| self.sections[at].short_name()).unwrap_or_default().into())
        };
        let mut columns: Vec<Column<TermTrend>> = vec![
            Column::new("term", |row: &TermTrend| (&row.term).into()),
            Column::new("count", |row: &TermTrend| Cell::Count(row.count)),
            Column::new("rate", move |row| Cell::Text(spark(row).into())).terminal_only(),
            Column::new("first", move |row: &TermTrend| short_name(row.counts.nonzero().next())).terminal_only(),
            Column::new("last", move |row: &TermTrend| short_name(row.counts.nonzero().next_back())).terminal_only(),
            Column::new("first", |row: &TermTrend| title(&row.first)).spreadsheet_only(),
            Column::new("last", |row: &TermTrend| title(&row.last)).spreadsheet_only(),
            Column::new("range", |row: &TermTrend| Cell::Count(row.range as u64)).headed_only(),
            Column::new("dp", |row: &TermTrend| Cell::Number(row.dp.unwrap_or(f64::NAN))).headed_only(),
        ];
        let shows_groups = !matches!(self.by, By::Chapter | By::Chapters(_) | By::Parts(_))
            && self.sections.len() <= MOST_GROUP_COLUMNS;
        let mut headers = Headers::after(&columns);
        for (at, section) in self.sections.iter().enumerate() {
            let value = move |row: &TermTrend| {
                if self.shows_rates { Cell::Number(row.rates[at]) } else { Cell::Count(row.counts[at]) }
            };
            if shows_groups {
                columns.push(Column::new(section.short_name(), move |row| value(row)).terminal_only());
            }
            columns.push(Column::new(headers.next(&section.title), move |row| value(row)).data_only());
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
