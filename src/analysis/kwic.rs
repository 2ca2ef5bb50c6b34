//! Every occurrence of a term, in its context.

use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::terms::{Wanted, WantedForms};
use super::{Analysis, Workers};
use crate::error::Result;
use crate::input::Source;
use crate::sections::{By, Outline, Sectioning};
use crate::segment::{Segmenter, Token, Vocabulary};
use crate::sheet::{Cell, Column, Sheet, shown_of};
use crate::text::{Locator, Passage};

/// What to find, and how to show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct KwicOptions {
    /// The terms. Each is listed for the run, and any form of an alias finds all its forms.
    pub terms: Vec<String>,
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
        Self { terms: Vec::new(), width: 15, sort: HitOrder::Position, top: None, sections: Sectioning::default() }
    }
}

/// The order of a concordance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum HitOrder {
    /// As in the text.
    #[default]
    Position,
    /// By what stands before the term, read outward from it.
    Left,
    /// By what follows the term.
    Right,
}

/// The occurrences of some terms.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Concordance {
    /// The hits that were asked for.
    pub hits: Vec<Hit>,
    /// The number of hits before `top`, which is the sum of the terms' counts.
    pub count: usize,
    /// What the sections are, after any fallback.
    pub by: By,
}

/// A row of a [`Concordance`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Hit {
    /// The term that it counts toward.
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

pub(crate) struct Find<'a> {
    pub wanted: Wanted<'a>,
    pub width: usize,
}

/// A hit whose section is not known yet. Its context is one string, as most are never shown.
pub(crate) struct Found {
    pub term: usize,
    pub position: u64,
    pub source: usize,
    pub line: u64,
    pub locator: Option<Locator>,
    pub group: Option<Arc<str>>,
    context: Box<str>,
    start: usize,
    end: usize,
}

impl Found {
    pub fn new(term: usize, passage: &Passage, token: &Token, width: usize) -> Self {
        let (text, range) = (passage.text, token.range());
        let (before, after) = (text[..range.start].trim_start(), text[range.end..].trim_end());
        let left = before.char_indices().rev().take(width).last().map_or(0, |(at, _)| before.len() - at);
        let right = after.char_indices().nth(width).map_or(after.len(), |(at, _)| at);
        Self {
            term,
            position: passage.position + range.start as u64,
            source: passage.place.source,
            line: passage.line_at(range.start),
            locator: passage.locator_at(range.start),
            group: passage.place.group.clone(),
            context: text[range.start - left..range.end + right].into(),
            start: left,
            end: left + range.len(),
        }
    }

    /// The text before the term, the term, and the text after it.
    pub fn parts(&self) -> [&str; 3] {
        [&self.context[..self.start], &self.context[self.start..self.end], &self.context[self.end..]]
    }
}

impl Analysis for Find<'_> {
    type State = (WantedForms, Vec<Found>);
    type Output = Vec<Found>;
    const NEEDS_RECORDS: bool = false;

    fn start(&self) -> Self::State {
        Default::default()
    }

    fn observe(&self, (wanted_forms, hits): &mut Self::State, passage: &Passage, tokens: &[Token], terms: &Vocabulary) {
        wanted_forms.update(&self.wanted, terms);
        hits.extend(tokens.iter().filter_map(|it| Some(Found::new(wanted_forms.find(it)?, passage, it, self.width))));
    }

    fn finish(self, workers: Workers<Self::State>, _: &Segmenter) -> Result<Vec<Found>> {
        Ok(workers.into_iter().flat_map(|((_, hits), _)| hits).collect())
    }
}

impl Concordance {
    pub(crate) fn new(
        mut found: Vec<Found>,
        terms: &[String],
        options: &KwicOptions,
        outline: &Outline,
        sources: &[Source],
    ) -> Self {
        let count = found.len();
        crate::tally::keep_best(&mut found, options.top, |a, b| {
            let by_neighbour = match options.sort {
                HitOrder::Position => std::cmp::Ordering::Equal,
                HitOrder::Left => a.parts()[0].chars().rev().cmp(b.parts()[0].chars().rev()),
                HitOrder::Right => a.parts()[2].cmp(b.parts()[2]),
            };
            by_neighbour.then(a.position.cmp(&b.position))
        });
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
        Self { hits: found.into_par_iter().map(hit).collect(), count, by: outline.by.clone() }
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
            let page = |hit: &Hit| hit.page.map_or(Cell::Number(f64::NAN), |page| Cell::Count(page.into()));
            columns.push(Column::new("page", move |hit: &Hit| page(hit)).data_only());
        }
        if self.hits.iter().any(|hit| hit.time.is_some()) {
            columns.push(Column::new("time", |hit: &Hit| Cell::Number(hit.time.unwrap_or(f64::NAN))).data_only());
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
}
