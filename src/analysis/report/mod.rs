//! Everything that the one-page report shows.

mod left_out;
mod neighbours;
mod spread;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub(crate) use self::left_out::CountLeftOut;
pub use self::left_out::LeftOut;
pub(crate) use self::neighbours::FindNeighbours;
pub use self::spread::Spread;
pub(crate) use self::spread::by_step;
use super::count::{Ranking, TermCount};
use super::course::Course;
use super::keywords::Keywords;
pub use super::length::Length;
use super::names::Suggestion;
use super::network::Network;
use super::profile::Profiles;
pub use super::samples::Sample;
use super::trend::Trend;
use crate::sections::Sectioning;

/// The longest novels have some 60,000 terms, and this many take half of a page.
pub(crate) const MOST_TERMS: usize = 100_000;
/// A page shows no more characters of a term or a title than this. Few links are longer.
pub(crate) const LONGEST_TEXT: usize = 100;
/// More words than this make a cloud that nobody reads.
const CLOUD_WORDS: usize = 150;
/// With fewer words of two or more characters, a cloud needs the single ones too.
const ENOUGH_LONGER_WORDS: usize = 30;

/// What goes into a report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ReportOptions {
    /// Its title, in place of the first file's name.
    pub title: Option<String>,
    /// What a section is.
    pub sections: Sectioning,
    /// The most rows of the term table, from which the cloud also draws: 100,000 by default. A lower number does not
    /// narrow the search.
    pub top: usize,
    /// Keep the common stop words, which are otherwise left out.
    pub keep_common: bool,
    /// Do not look for a cast or for places.
    pub no_names: bool,
}

impl Default for ReportOptions {
    fn default() -> Self {
        Self { title: None, sections: Sectioning::default(), top: MOST_TERMS, keep_common: false, no_names: false }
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
    /// The terms that can be searched for: all of them, unless the text is very large.
    pub ranking: Ranking,
    /// How many of those the table lists.
    pub table_rows: usize,
    /// What else is known of each term of `ranking`.
    pub entries: Vec<Entry>,
    /// The stop words that occur.
    pub left_out: LeftOut,
    /// The most frequent people, if there is a cast.
    pub cast: Vec<TermCount>,
    /// The people that were found in all.
    pub people: usize,
    /// The rows of `cast` that may be one person, those with the most mentions at stake first.
    pub suggestions: Vec<Suggestion>,
    /// The most frequent terms that are places.
    pub places: Vec<TermCount>,
    /// The number of sections, not counting front matter and undated rows.
    pub section_count: usize,
    /// The leading people or, without a cast, terms, in every section.
    pub trend: Trend,
    /// The network of the leading people.
    pub network: Network,
    /// The keywords of each section, or of each run of sections if there are very many.
    pub keywords: Keywords,
    /// The profile of the whole text, with its common stop words.
    pub profile: Profiles,
    /// The steps that `keywords` and each [`Spread`] count in.
    #[serde(skip)]
    pub(crate) course: Course,
    /// The terms that a reader is most likely to open, the likeliest first, by their index in `ranking`.
    #[serde(skip)]
    pub(crate) featured: Vec<usize>,
}

/// What a report knows of a term beside its count. In a large text, only the more frequent terms have each part.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Entry {
    /// Where it occurs.
    pub spread: Option<Spread>,
    /// The words that stand near it, each by its index in the ranking, with how often.
    pub neighbours: Option<Vec<(usize, u64)>>,
    /// If it is a person, those who share most paragraphs with them, in the same way.
    pub companions: Vec<(usize, u64)>,
    /// Some of its occurrences.
    pub samples: Vec<Sample>,
}

/// The top terms for pictures. Single characters are mostly verbs and measure words, so they come in only where there
/// is little else.
pub(crate) fn telling_terms(rows: &[TermCount]) -> Vec<&TermCount> {
    let longer: Vec<_> = rows.iter().filter(|row| row.term.chars().nth(1).is_some()).take(CLOUD_WORDS).collect();
    if longer.len() >= ENOUGH_LONGER_WORDS { longer } else { rows.iter().take(CLOUD_WORDS).collect() }
}

/// Each row's index in the ranking that it is from.
pub(crate) fn indices_of(rows: &[TermCount]) -> FxHashMap<&str, usize> {
    rows.iter().map(|row| (row.term.as_str(), row.rank - 1)).collect()
}

/// The indices of all `terms`, in the order in which they get room on the page.
pub(crate) fn featured_first(featured: &[usize], terms: usize) -> Vec<usize> {
    let mut is_featured = vec![false; terms];
    for &index in featured {
        is_featured[index] = true;
    }
    featured.iter().copied().chain((0..terms).filter(|&index| !is_featured[index])).collect()
}
