//! Everything that the one-page report shows.

use serde::{Deserialize, Serialize};

use super::count::{Ranking, TermCount};
use super::keywords::Keywords;
pub use super::length::Length;
use super::network::Network;
pub use super::samples::Sample;
use super::trend::Trend;
use crate::sections::Sectioning;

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
#[non_exhaustive]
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
