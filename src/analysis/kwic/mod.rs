//! Every occurrence of a term or a pattern, in its context.

mod found;
mod pattern;
mod terms;

use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::found::HitOrder;
pub(crate) use self::found::{Found, Gathered};
pub(crate) use self::pattern::FindPattern;
pub(crate) use self::terms::FindTerms;
use super::count::as_map;
use crate::input::Source;
use crate::sections::{By, Outline, Sectioning};
use crate::sheet::{Cell, Column, Sheet, grouped, shown_of};
use crate::text::Locator;

/// As many of a pattern's different matches as a reader would look through.
const COMMONEST_MATCHES: usize = 100;
/// As many of them as fit a terminal's line or two.
const MATCHES_IN_SUMMARY: usize = 12;

/// What to find, and how to show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct KwicOptions {
    /// The terms. Each is listed for the run, and any form of an alias finds all its forms.
    pub terms: Vec<String>,
    /// In their place, a regular expression. It matches characters, whatever the cuts, across script and width.
    pub pattern: Option<String>,
    /// The characters of context on each side, within the paragraph: 15 by default.
    pub width: usize,
    /// The order of the hits.
    pub sort: HitOrder,
    /// At most this many hits, the first in that order.
    pub top: Option<usize>,
    /// What a section is.
    pub sections: Sectioning,
}

impl Default for KwicOptions {
    fn default() -> Self {
        Self {
            terms: Vec::new(),
            pattern: None,
            width: 15,
            sort: HitOrder::Position,
            top: None,
            sections: Sectioning::default(),
        }
    }
}

impl KwicOptions {
    pub(crate) fn no_hits(&self) -> Gathered {
        Gathered::new(self.width, self.sort, self.top)
    }
}

/// The occurrences of some terms, or of a pattern.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Concordance {
    /// The hits that were asked for.
    pub hits: Vec<Hit>,
    /// The number of hits before `top`, which is the sum of the terms' counts.
    pub count: usize,
    /// A pattern's commonest matches, in Simplified characters, with their counts.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_map")]
    pub matches: Vec<(String, u64)>,
    /// What the sections are, after any fallback.
    pub by: By,
}

/// A row of a [`Concordance`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Hit {
    /// The term that it counts toward, or the pattern.
    pub term: Arc<str>,
    /// Its file.
    pub source: Arc<str>,
    /// The title of its section.
    pub section: Arc<str>,
    #[serde(skip)]
    short_section: Arc<str>,
    /// The line, row or paragraph on which it starts.
    pub line: u64,
    /// Its page, if it is in a PDF.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<u32>,
    /// Its seconds from the start, if it is in subtitles, lyrics or danmaku.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<f64>,
    #[serde(skip)]
    locator: Option<Locator>,
    /// The text before it.
    pub left: String,
    /// The term as the text writes it.
    #[serde(rename = "match")]
    pub matched: String,
    /// The text after it.
    pub right: String,
}

impl Concordance {
    pub(crate) fn new(hits: Gathered, terms: &[String], outline: &Outline, sources: &[Source]) -> Self {
        let Gathered { count, kept: found, .. } = hits;
        let terms: Vec<Arc<str>> = terms.iter().map(|term| term.as_str().into()).collect();
        let paths: Vec<Arc<str>> = sources.iter().map(|source| source.path.as_str().into()).collect();
        let titles: Vec<(Arc<str>, Arc<str>)> = outline
            .sections
            .iter()
            .map(|section| (section.title.as_str().into(), section.short_name().into()))
            .collect();
        let hit = |found: Found| {
            let [left, matched, right] = found.parts().map(str::to_owned);
            let (section, short_section) = titles[outline.section_at(found.position, found.group.as_deref())].clone();
            let (term, source) = (terms[found.term].clone(), paths[found.source].clone());
            let Found { line, locator, .. } = found;
            let (page, time) = (locator.and_then(Locator::page), locator.and_then(Locator::seconds));
            Hit { term, source, section, short_section, line, page, time, locator, left, matched, right }
        };
        Self { hits: found.into_par_iter().map(hit).collect(), count, matches: Vec::new(), by: outline.by.clone() }
    }

    pub(crate) fn with_matches(self, mut matches: Vec<(String, u64)>) -> Self {
        matches.truncate(COMMONEST_MATCHES);
        Self { matches, ..self }
    }
}

impl Sheet for Concordance {
    type Row = Hit;

    fn rows(&self) -> &[Hit] {
        &self.hits
    }

    fn columns(&self) -> Vec<Column<'_, Hit>> {
        let source = Column::new("source", |hit: &Hit| Cell::Text((*hit.source).into()));
        let section = Column::new("section", |hit: &Hit| Cell::Text((*hit.section).into())).data_only();
        let short_section = Column::new("section", |hit: &Hit| Cell::Text((*hit.short_section).into())).terminal_only();
        let one_source = self.hits.windows(2).all(|pair| pair[0].source == pair[1].source);
        let mut columns = vec![
            // A terminal has no room for what every row would repeat, so the footer names a lone file.
            if one_source { source.data_only() } else { source },
            section,
            Column::new("line", |hit: &Hit| Cell::Count(hit.line)),
            Column::new("left", |hit: &Hit| (&hit.left).into()).right_aligned(),
            Column::new("match", |hit: &Hit| (&hit.matched).into()),
            Column::new("right", |hit: &Hit| (&hit.right).into()),
            Column::new("term", |hit: &Hit| Cell::Text((*hit.term).into())).data_only(),
        ];
        if !matches!(self.by, By::File | By::Parts(_)) {
            columns.insert(2, short_section);
        }
        // Last in data, where programs may go by position, and in a table before the context.
        if self.hits.iter().any(|hit| hit.locator.is_some()) {
            let shown = |hit: &Hit| hit.locator.map(|locator| locator.to_string()).unwrap_or_default();
            let at = Column::new("at", move |hit: &Hit| Cell::Text(shown(hit).into()));
            columns.insert(columns.len() - 4, at.terminal_only().right_aligned());
        }
        if self.hits.iter().any(|hit| hit.page.is_some()) {
            let page = |hit: &Hit| hit.page.map_or(Cell::Empty, |page| Cell::Count(page.into()));
            columns.push(Column::new("page", move |hit: &Hit| page(hit)).data_only());
        }
        if self.hits.iter().any(|hit| hit.time.is_some()) {
            columns.push(Column::new("time", |hit: &Hit| hit.time.map_or(Cell::Empty, Cell::Number)).data_only());
        }
        columns
    }

    fn matching(&self) -> usize {
        self.count
    }

    fn footer(&self) -> String {
        shown_of(self.hits.len(), self.count, "hits")
    }

    fn footnote(&self) -> String {
        let in_one_file = self.hits.first().filter(|first| self.hits.iter().all(|hit| hit.source == first.source));
        in_one_file.map(|hit| format!("; these are in {}", hit.source)).unwrap_or_default()
    }

    fn summary(&self) -> Option<String> {
        let shown = self.matches.iter().take(MATCHES_IN_SUMMARY);
        let shown: Vec<_> = shown.map(|(text, count)| format!("{text} {}", grouped(count))).collect();
        (!shown.is_empty()).then(|| format!("commonest: {}", shown.join(", ")))
    }
}
