//! Hits as the workers gather them, in memory that follows the rows to be shown.

use std::cmp::Ordering;
use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::tally;
use crate::text::{Locator, Passage};

/// With fewer spare hits than this, they would be sorted out too often.
const SPARE_HITS: usize = 1024;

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

impl HitOrder {
    fn compare(self, a: &Found, b: &Found) -> Ordering {
        let by_neighbour = match self {
            Self::Position => Ordering::Equal,
            Self::Left => a.parts()[0].chars().rev().cmp(b.parts()[0].chars().rev()),
            Self::Right => a.parts()[2].cmp(b.parts()[2]),
        };
        by_neighbour.then((a.position, a.term).cmp(&(b.position, b.term)))
    }
}

/// A hit whose section is not known yet. Its context is one string, as most are never shown.
#[derive(Clone)]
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
    pub fn new(term: usize, passage: &Passage, range: Range<usize>, width: usize) -> Self {
        let text = passage.text;
        let (before, after) = (&text[..range.start], &text[range.end..]);
        let start = before.char_indices().rev().take(width).last().map_or(before.len(), |(at, _)| at);
        let end = after.char_indices().nth(width).map_or(after.len(), |(at, _)| at);
        let (left, right) = (before[start..].trim_start().len(), after[..end].trim_end().len());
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

/// Counts every hit, and keeps those that may be among the first `top`.
#[derive(Clone)]
pub(crate) struct Gathered {
    width: usize,
    order: HitOrder,
    top: Option<usize>,
    /// In the order of the text, no hit after this position can be shown.
    horizon: u64,
    pub(super) count: usize,
    pub(super) kept: Vec<Found>,
}

impl Gathered {
    pub(super) fn new(width: usize, order: HitOrder, top: Option<usize>) -> Self {
        Self { width, order, top, horizon: u64::MAX, count: 0, kept: Vec::new() }
    }

    #[inline]
    pub(super) fn add(&mut self, term: usize, passage: &Passage, range: Range<usize>) {
        self.count += 1;
        if passage.position > self.horizon {
            return;
        }
        self.kept.push(Found::new(term, passage, range, self.width));
        if self.top.is_some_and(|top| self.kept.len() / 2 > top.max(SPARE_HITS)) {
            self.sort_out();
        }
    }

    /// All the workers' hits, in order.
    pub(super) fn merged(mut self, shares: impl Iterator<Item = Self>) -> Self {
        for mut share in shares {
            self.count += share.count;
            self.kept.append(&mut share.kept);
        }
        let order = self.order;
        tally::keep_best(&mut self.kept, self.top, |a, b| order.compare(a, b));
        self
    }

    /// Not in parallel: a worker runs it while the others have work of their own.
    fn sort_out(&mut self) {
        let top = self.top.unwrap_or_default();
        let (_, first_left_out, _) = self.kept.select_nth_unstable_by(top, |a, b| self.order.compare(a, b));
        if self.order == HitOrder::Position {
            self.horizon = first_left_out.position;
        }
        self.kept.truncate(top);
    }
}
