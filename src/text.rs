//! Passages, and the batches in which they travel from the reader to the workers.

use std::cell::OnceCell;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// Where a passage comes from, and what its file says about it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The index of its file among the run's sources.
    pub source: usize,
    /// Its first line in that file, from 1: the row in a table, the paragraph in a document.
    pub line: u64,
    /// Its level, from 1, if the file's own markup makes it a heading.
    pub heading: Option<u8>,
    /// Its row's value in the grouping column.
    pub group: Option<Arc<str>>,
    /// Its first page in a PDF, or its time in subtitles, lyrics or danmaku.
    pub locator: Option<Locator>,
}

/// Where a reader looks for a passage in a file that is not read by its lines. It displays as `p. 12` or `1:02:03`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Locator {
    /// A page, from 1, as a viewer numbers them.
    Page(u32),
    /// Milliseconds from the start.
    Time(u32),
}

impl Locator {
    /// The page, if it is one.
    pub fn page(self) -> Option<u32> {
        if let Self::Page(page) = self { Some(page) } else { None }
    }

    /// The seconds from the start, if it is a time.
    pub fn seconds(self) -> Option<f64> {
        if let Self::Time(milliseconds) = self { Some(f64::from(milliseconds) / 1000.0) } else { None }
    }

    /// The same after so many of a passage's joins, which in a PDF are the ends of pages.
    pub(crate) fn after(self, joins: usize) -> Self {
        match self {
            Self::Page(page) => Self::Page(page + joins as u32),
            time => time,
        }
    }
}

impl fmt::Display for Locator {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Page(page) => write!(formatter, "p. {page}"),
            Self::Time(milliseconds) => {
                let seconds = milliseconds / 1000;
                write!(formatter, "{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
            }
        }
    }
}

/// A line or a rejoined paragraph, without its line end. No word reaches from one passage into the next.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Passage<'a> {
    /// The text as written.
    pub text: &'a str,
    /// Where it comes from.
    pub place: &'a Place,
    /// The bytes of text before it in the whole run, counting one for each passage's end. It orders and
    /// identifies passages, and is the same in every pass over the same inputs.
    pub position: u64,
    /// The offsets in `text` at which a line break of a hard-wrapped file was removed, once for each break. In a
    /// PDF, they are those at which a page ended.
    pub joins: &'a [u32],
    /// Whether this is a piece of an overlong line, which the next passage continues.
    pub continues: bool,
    /// Whether it is the last of its record. A record is a table's row, a JSON record or one of several strings, with
    /// all its cells and lines. In running text, each passage is one.
    pub ends_record: bool,
}

impl Passage<'_> {
    /// The line of the file on which the byte at `offset` stands.
    pub fn line_at(&self, offset: usize) -> u64 {
        self.place.line + self.joins_before(offset) as u64
    }

    /// The page or the time of the byte at `offset`, if its file has them.
    pub fn locator_at(&self, offset: usize) -> Option<Locator> {
        self.place.locator.map(|locator| locator.after(self.joins_before(offset)))
    }

    fn joins_before(&self, offset: usize) -> usize {
        self.joins.partition_point(|&join| join as usize <= offset)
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
    records: u64,
    /// The entries with each run of lines taken apart. The worker does that, as reading is the one serial stage.
    lines: OnceCell<Vec<Entry>>,
}

#[derive(Clone, Debug)]
struct Entry {
    text: Range<u32>,
    joins: Range<u32>,
    place: Place,
    extent: Extent,
    ends_record: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Extent {
    Line,
    /// A piece of a line that the next entry continues.
    Piece,
    /// A run of lines, each with its LF.
    Lines,
}

impl Batch {
    /// Takes a passage, whose record stays open until [`Batch::end_record`].
    pub fn push(&mut self, text: &str, place: Place, joins: impl IntoIterator<Item = u32>, continues: bool) {
        let first_join = self.joins.len() as u32;
        self.joins.extend(joins);
        let (text, extent) = (self.store(text), if continues { Extent::Piece } else { Extent::Line });
        self.entries.push(Entry {
            text,
            joins: first_join..self.joins.len() as u32,
            place,
            extent,
            ends_record: false,
        });
        self.text.push('\n');
    }

    /// Makes the latest passage the last of its record.
    pub fn end_record(&mut self) {
        if let Some(entry) = self.entries.last_mut() {
            entry.ends_record = true;
            self.records += u64::from(entry.extent != Extent::Piece);
        }
    }

    /// Takes whole lines, each with its LF, of which the first is at `place`. Returns how many they are.
    pub fn push_lines(&mut self, text: &str, place: Place) -> u64 {
        let (lines, text) = (count_lines(text), self.store(text));
        self.entries.push(Entry { text, joins: 0..0, place, extent: Extent::Lines, ends_record: true });
        self.records += lines;
        lines
    }

    fn store(&mut self, text: &str) -> Range<u32> {
        let start = self.text.len() as u32;
        self.text.push_str(text);
        start..self.text.len() as u32
    }

    /// The bytes that it holds.
    pub fn size(&self) -> usize {
        self.text.len()
    }

    /// Its size with something for each entry, so that a batch of empty rows fills up too.
    pub fn weight(&self) -> usize {
        self.text.len() + self.entries.len() * 8 + self.joins.len()
    }

    /// The lines, rows or paragraphs that end in it.
    pub fn records(&self) -> u64 {
        self.records
    }

    /// Drops its passages, and keeps its place in the order of batches.
    pub fn clear(&mut self) {
        *self = Self { index: self.index, position: self.position, ..Self::default() };
    }

    /// Returns what has been pushed, and becomes the empty batch that follows it.
    pub fn take(&mut self) -> Self {
        let next = Self {
            index: self.index + 1,
            position: self.position + self.text.len() as u64,
            text: String::with_capacity(self.text.len() + self.text.len() / 8),
            entries: Vec::with_capacity(self.entries.len()),
            ..Self::default()
        };
        std::mem::replace(self, next)
    }

    pub fn passages(&self) -> impl Iterator<Item = Passage<'_>> {
        let has_runs = self.entries.iter().any(|entry| entry.extent == Extent::Lines);
        let entries = if has_runs { self.lines.get_or_init(|| self.split_runs()) } else { &self.entries };
        entries.iter().map(move |entry| Passage {
            text: &self.text[widen(&entry.text)],
            place: &entry.place,
            position: self.position + u64::from(entry.text.start),
            joins: &self.joins[widen(&entry.joins)],
            continues: entry.extent == Extent::Piece,
            ends_record: entry.ends_record,
        })
    }

    fn split_runs(&self) -> Vec<Entry> {
        let mut lines = Vec::with_capacity(self.records as usize + 1);
        for entry in &self.entries {
            if entry.extent != Extent::Lines {
                lines.push(entry.clone());
                continue;
            }
            let mut start = entry.text.start;
            let ends = memchr::memchr_iter(b'\n', &self.text.as_bytes()[widen(&entry.text)]);
            for (line, end) in (entry.place.line..).zip(ends.map(|end| entry.text.start + end as u32)) {
                let place = Place { source: entry.place.source, line, ..Place::default() };
                lines.push(Entry { text: start..end, joins: 0..0, place, extent: Extent::Line, ends_record: true });
                start = end + 1;
            }
        }
        lines
    }
}

fn widen(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

/// The LFs in `text`.
pub(crate) fn count_lines(text: &str) -> u64 {
    memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64
}
