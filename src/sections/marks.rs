//! Notes on where files start, which lines may be headings, and which values a column has.

use std::sync::Arc;

use regex::Regex;
use rustc_hash::FxHashMap;

use super::by::Sectioning;
use super::heading::{Heading, is_overlong};
use crate::error::{Misuse, Result};
use crate::input::date::Zone;
use crate::settings::ReadSettings;
use crate::text::{Locator, Passage, Place};

/// What to look for in each passage.
pub(crate) struct Scan {
    finds_headings: bool,
    pattern: Option<Regex>,
    zone: Zone,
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

/// The first row that has a value.
#[derive(Clone, Copy, Debug)]
pub(super) struct FirstRow {
    pub position: u64,
    pub source: usize,
    pub line: u64,
}

/// What a [`Scan`] notes.
#[derive(Debug, Default)]
pub(crate) struct Marks {
    pub(super) stretches: Vec<Stretch>,
    pub(super) values: FxHashMap<Arc<str>, FirstRow>,
    /// The position after the last passage.
    pub(super) end: u64,
    /// The zone in which the values are dated.
    pub(super) zone: Zone,
}

impl Scan {
    pub fn new(options: &Sectioning, settings: ReadSettings) -> Result<Self> {
        if options.chapter_pattern.is_some() && !options.by.needs_chapters() {
            return Err(Misuse::PatternWithoutChapters { by: options.by.to_string() }.into());
        }
        let pattern = options.chapter_pattern.as_deref().map(Regex::new).transpose();
        let pattern = pattern.map_err(|error| Misuse::bad_pattern("chapter_pattern", &error))?;
        Ok(Self { finds_headings: options.by.needs_chapters(), pattern, zone: Zone::named(settings.timezone)? })
    }

    fn heading(&self, line: &str, place: &Place) -> Option<Heading> {
        match &self.pattern {
            _ if line.is_empty() || !self.finds_headings => None,
            Some(pattern) => pattern.is_match(line).then(|| Heading::matched(line)),
            // 第二部 in subtitles or danmaku is something that somebody says.
            None if matches!(place.locator, Some(Locator::Time(_))) => None,
            None => Heading::parse(line, place.heading),
        }
    }
}

impl Marks {
    /// Notes one of a worker's passages.
    pub fn add(&mut self, scan: &Scan, passage: &Passage) {
        let Passage { text, place, position, .. } = *passage;
        let heading = scan.heading(text.trim(), place);
        let prose = if heading.is_some() && !is_overlong(text.trim()) { 0 } else { text.trim().len() as u64 };
        let (source, line, end) = (place.source, place.line, position + text.len() as u64 + 1);
        match self.stretches.last_mut() {
            Some(last) if heading.is_none() && position == self.end && last.source == source => last.prose += prose,
            _ => self.stretches.push(Stretch { position, source, line, heading, heading_end: end, prose }),
        }
        self.end = end;
        let value = place.group.as_deref().unwrap_or_default();
        if prose > 0 || !value.is_empty() {
            self.note_value(value, FirstRow { position, source, line });
        }
    }

    fn note_value(&mut self, value: &str, row: FirstRow) {
        match self.values.get_mut(value) {
            Some(first) if row.position < first.position => *first = row,
            Some(_) => {}
            None => drop(self.values.insert(value.into(), row)),
        }
    }

    /// Puts the workers' notes together, in the order of the text.
    pub fn merge(scan: &Scan, parts: impl IntoIterator<Item = Self>) -> Self {
        let mut all = Self { zone: scan.zone, ..Self::default() };
        let mut stretches = Vec::new();
        for part in parts {
            stretches.extend(part.stretches);
            all.end = all.end.max(part.end);
            for (value, row) in part.values {
                all.note_value(&value, row);
            }
        }
        stretches.sort_unstable_by_key(|stretch| stretch.position);
        for stretch in stretches {
            match all.stretches.last_mut() {
                // Only the end of a batch divided these.
                Some(last) if stretch.heading.is_none() && stretch.source == last.source => last.prose += stretch.prose,
                _ => all.stretches.push(stretch),
            }
        }
        all
    }
}
