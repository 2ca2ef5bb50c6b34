//! Passages, and the batches in which they travel from the reader to the workers.

use std::ops::Range;
use std::sync::Arc;

/// Where a passage comes from, and what its file says about it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The index of its file among the run's sources.
    pub source: usize,
    /// Its first line in that file, from 1: the row in a table, the paragraph in a document.
    pub line: u64,
    /// Its level, from 1, if the file's own markup makes it a heading.
    pub heading: Option<u8>,
    /// Its row's value in the grouping column.
    pub group: Option<Arc<str>>,
}

/// A line or a rejoined paragraph, without its line end. No word reaches from one passage into the next.
#[derive(Clone, Copy, Debug)]
pub struct Passage<'a> {
    /// The text as written.
    pub text: &'a str,
    /// Where it comes from.
    pub place: &'a Place,
    /// The bytes of text before it in the whole run, counting one for each passage's end. It orders and
    /// identifies passages, and is the same in every pass over the same inputs.
    pub position: u64,
    /// The offsets in `text` at which a line break of a hard-wrapped file was removed, once for each break.
    pub joins: &'a [u32],
    /// Whether this is a piece of an overlong line, which the next passage continues.
    pub continues: bool,
}

impl Passage<'_> {
    /// The line of the file on which the byte at `offset` stands.
    pub fn line_at(&self, offset: usize) -> u64 {
        self.place.line + self.joins.partition_point(|&join| join as usize <= offset) as u64
    }
}

/// Consecutive passages in one allocation, so that a million short rows and one huge file schedule alike.
#[derive(Debug, Default)]
pub(crate) struct Batch {
    /// Its place in the run's order of batches, from 0.
    pub index: u64,
    position: u64,
    text: String,
    joins: Vec<u32>,
    entries: Vec<Entry>,
}

#[derive(Debug)]
struct Entry {
    text: Range<u32>,
    joins: Range<u32>,
    place: Place,
    continues: bool,
}

impl Batch {
    pub fn push(&mut self, text: &str, place: Place, joins: impl IntoIterator<Item = u32>, continues: bool) {
        let (start, first_join) = (self.text.len() as u32, self.joins.len() as u32);
        self.text.push_str(text);
        self.joins.extend(joins);
        let (text, joins) = (start..self.text.len() as u32, first_join..self.joins.len() as u32);
        self.entries.push(Entry { text, joins, place, continues });
        self.text.push('\n');
    }

    /// The bytes that it holds.
    pub fn size(&self) -> usize {
        self.text.len()
    }

    /// Its passages that end a line.
    pub fn records(&self) -> u64 {
        self.entries.iter().filter(|entry| !entry.continues).count() as u64
    }

    /// Returns what has been pushed, and becomes the empty batch that follows it.
    pub fn take(&mut self) -> Self {
        let next = Self {
            index: self.index + 1,
            position: self.position + self.text.len() as u64,
            text: String::with_capacity(self.text.len() + self.text.len() / 8),
            joins: Vec::new(),
            entries: Vec::with_capacity(self.entries.len()),
        };
        std::mem::replace(self, next)
    }

    pub fn passages(&self) -> impl Iterator<Item = Passage<'_>> {
        let widen = |range: &Range<u32>| range.start as usize..range.end as usize;
        self.entries.iter().map(move |entry| Passage {
            text: &self.text[widen(&entry.text)],
            place: &entry.place,
            position: self.position + u64::from(entry.text.start),
            joins: &self.joins[widen(&entry.joins)],
            continues: entry.continues,
        })
    }
}
