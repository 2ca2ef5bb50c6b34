//! The pass that notes where files start, which lines may be headings, and which values a column has.

use std::sync::Arc;

use regex::Regex;
use rustc_hash::FxHashMap;

use super::heading::{Heading, is_overlong};
use super::{By, Sectioning};
use crate::analysis::{Analysis, Workers};
use crate::error::{Error, Result};
use crate::segment::{Segmenter, Token, Vocabulary};
use crate::text::Passage;

pub(crate) struct Scan {
    finds_headings: bool,
    pattern: Option<Regex>,
}

/// A possible heading or the start of a file, with the passages up to the next one.
#[derive(Debug)]
pub(super) struct Stretch {
    pub position: u64,
    pub source: usize,
    pub line: u64,
    pub heading: Option<Heading>,
    /// The position after its first passage.
    pub heading_end: u64,
    /// Its bytes outside the heading and blank lines.
    pub prose: u64,
}

/// The position, source and line of the first row that has a value.
pub(super) type FirstRow = (u64, usize, u64);

/// What a [`Scan`] notes.
#[derive(Debug, Default)]
pub(crate) struct Marks {
    pub(super) stretches: Vec<Stretch>,
    pub(super) values: FxHashMap<Arc<str>, FirstRow>,
    /// The position after the last passage.
    pub(super) end: u64,
}

impl Scan {
    pub fn new(options: &Sectioning) -> Result<Self> {
        if options.chapter_pattern.is_some() && options.by != By::Chapter {
            return Err(Error::Usage(format!("--chapter-pattern cannot be used with --by {}", options.by)));
        }
        let pattern = options.chapter_pattern.as_deref().map(Regex::new).transpose().map_err(|error| {
            let cause = error.to_string().lines().last().unwrap_or_default().replace("error: ", "");
            Error::Usage(format!("--chapter-pattern is not a regular expression: {cause}"))
        })?;
        Ok(Self { finds_headings: options.by == By::Chapter, pattern })
    }

    fn heading(&self, line: &str, level: Option<u8>) -> Option<Heading> {
        match &self.pattern {
            _ if line.is_empty() || !self.finds_headings => None,
            Some(pattern) => pattern.is_match(line).then(|| Heading::matched(line)),
            None => Heading::parse(line, level),
        }
    }
}

impl Analysis for Scan {
    /// The notes, and the position at which this worker's last passage ended.
    type State = (Marks, u64);
    type Output = Marks;
    const NEEDS_TOKENS: bool = false;

    fn start(&self) -> Self::State {
        Default::default()
    }

    fn observe(&self, (marks, reached): &mut Self::State, passage: &Passage, _: &[Token], _: &Vocabulary) {
        let Passage { text, place, position, .. } = *passage;
        let heading = self.heading(text.trim(), place.heading);
        let prose = if heading.is_some() && !is_overlong(text.trim()) { 0 } else { text.trim().len() as u64 };
        let (source, line, end) = (place.source, place.line, position + text.len() as u64 + 1);
        match marks.stretches.last_mut() {
            Some(last) if heading.is_none() && position == *reached && last.source == source => {
                last.prose += prose;
            }
            _ => marks.stretches.push(Stretch { position, source, line, heading, heading_end: end, prose }),
        }
        (*reached, marks.end) = (end, end.max(marks.end));
        let value = place.group.as_deref().unwrap_or_default();
        let row = (position, source, line);
        match marks.values.get_mut(value) {
            _ if prose == 0 && value.is_empty() => {}
            Some(first) => *first = row.min(*first),
            None => drop(marks.values.insert(value.into(), row)),
        }
    }

    fn finish(self, workers: Workers<Self::State>, _: &Segmenter) -> Result<Marks> {
        let mut all = Marks::default();
        for ((marks, _), _) in workers {
            all.stretches.extend(marks.stretches);
            all.end = all.end.max(marks.end);
            for (value, row) in marks.values {
                all.values.entry(value).and_modify(|first| *first = row.min(*first)).or_insert(row);
            }
        }
        all.stretches.sort_unstable_by_key(|stretch| stretch.position);
        // Joins what only the ends of batches divided.
        all.stretches.dedup_by(|next, last| {
            let goes_on = next.heading.is_none() && next.source == last.source;
            last.prose += if goes_on { next.prose } else { 0 };
            goes_on
        });
        Ok(all)
    }
}
