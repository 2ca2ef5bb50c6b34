//! Gathers passages into batches, and cuts overlong lines so that memory stays bounded.

use super::repeats::{Seen, Variety};
use super::replay::{Entry, Step, Tape};
use crate::error::{Error, Fault, Result};
use crate::fold;
use crate::settings::Split;
use crate::text::{Batch, Place};

/// A batch's usual size, so that a queue of pieces takes no more memory than one of lines.
const LONGEST_PASSAGE: usize = 64 * 1024;
/// A verbatim token cannot be cut, so it gets more room.
const LONGEST_VERBATIM: usize = 256 * 1024;
/// Offsets within a batch have 32 bits, so even a record that is to stay whole is parted here.
const LARGEST_BATCH: usize = 1 << 30;

/// Where every format's reader puts its passages.
pub(crate) struct Sink<'a> {
    /// The index and the name of the source being read.
    source: usize,
    name: String,
    split: Split,
    longest: usize,
    batch: Batch,
    batch_size: usize,
    /// Whether a record must stay within one batch, and whether one is being read.
    keeps_records_whole: bool,
    in_record: bool,
    deliver: &'a mut dyn FnMut(Batch) -> Result<()>,
    /// The rows that the source has given.
    pub(super) rows: u64,
    /// The records so far, if repeats are to be left out.
    pub(super) seen: Option<Seen>,
    pub(super) variety: Variety,
    /// Where to write down what is pushed, if a later pass is to play it back.
    pub(super) tape: Option<Tape>,
    /// Whether the run is bound to fail, and reads on only to find what else is wrong.
    pub(super) discards_text: bool,
    /// Whether an error has come from beyond the sink, so that no file is to blame.
    pub(super) is_broken: bool,
}

impl<'a> Sink<'a> {
    pub fn new(
        split: Split,
        batch_size: usize,
        keeps_records_whole: bool,
        deliver: &'a mut dyn FnMut(Batch) -> Result<()>,
    ) -> Self {
        let longest = if split.is_verbatim() { LONGEST_VERBATIM } else { LONGEST_PASSAGE };
        Self {
            source: 0,
            name: String::new(),
            split,
            longest,
            batch: Batch::default(),
            batch_size: batch_size.min(LARGEST_BATCH),
            keeps_records_whole,
            in_record: false,
            deliver,
            rows: 0,
            seen: None,
            variety: Variety::default(),
            tape: None,
            discards_text: false,
            is_broken: false,
        }
    }

    pub(super) fn begin(&mut self, source: usize, name: &str) {
        self.source = source;
        self.rows = 0;
        name.clone_into(&mut self.name);
    }

    /// Takes whole lines, each with its LF and none overlong, and returns the number of the line after them.
    pub(super) fn push_lines(&mut self, mut text: &str, mut line: u64) -> Result<u64> {
        self.note(Step::Lines, &[text], &Place { line, ..Place::default() }, &[])?;
        if self.seen.is_some() {
            for text in text.split_terminator('\n') {
                self.add(text, Place { line, ..Place::default() }, [], false)?;
                line += 1;
            }
            return Ok(line);
        }
        while !text.is_empty() {
            let least = self.batch_size.min(text.len() - 1);
            let end = memchr::memchr(b'\n', &text.as_bytes()[least..]).map_or(text.len(), |at| least + at + 1);
            line += self.batch.push_lines(&text[..end], Place { source: self.source, line, ..Place::default() });
            text = &text[end..];
            self.deliver_if_full()?;
        }
        Ok(line)
    }

    /// Takes the chosen cells of a table's row as one record.
    pub(super) fn push_row(&mut self, cells: &[&str], place: &Place) -> Result<()> {
        self.note(Step::Row, cells, place, &[])?;
        self.record(cells, |sink| cells.iter().try_for_each(|cell| sink.push_cell(cell, place.clone())))
    }

    /// Makes one record of all the passages that `fill` makes of `cells`. Outside it, each is a record of its own.
    pub(super) fn record(&mut self, cells: &[&str], fill: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        if self.is_repeat(cells, false) {
            return Ok(());
        }
        if self.seen.is_none() {
            self.variety.add(cells);
        }
        self.rows += 1;
        self.in_record = true;
        let filled = fill(self);
        self.in_record = false;
        filled?;
        self.batch.end_record();
        self.deliver_if_full()
    }

    /// Takes a cell: a passage for each of its lines, all at one place.
    pub(super) fn push_cell(&mut self, mut text: &str, place: Place) -> Result<()> {
        while let Some(at) = memchr::memchr2(b'\n', b'\r', text.as_bytes()) {
            self.push(&text[..at], place.clone(), &[])?;
            text = text[at..].strip_prefix("\r\n").unwrap_or(&text[at + 1..]);
            if text.is_empty() {
                return Ok(());
            }
        }
        self.push(text, place, &[])
    }

    /// Takes a line, or the rest of one. `joins` are as in [`crate::Passage`].
    pub(super) fn push(&mut self, mut text: &str, mut place: Place, mut joins: &[u32]) -> Result<()> {
        if !self.in_record {
            self.note(Step::Line, &[text], &place, joins)?;
        }
        let mut done = 0;
        while text.len() > self.longest {
            let (piece, rest) = text.split_at(self.piece_len(text, &place)?);
            let (within, later) = joins.split_at(joins.partition_point(|&join| join < done + piece.len() as u32));
            self.add(piece, place.clone(), within.iter().map(|join| join - done), true)?;
            text = rest;
            joins = later;
            done += piece.len() as u32;
            place.line += within.len() as u64;
            place.locator = place.locator.map(|locator| locator.after(within.len()));
        }
        self.add(text, place, joins.iter().map(|join| join - done), false)
    }

    /// Takes the full-size pieces of a line whose end has not been read yet, and returns what remains of it.
    pub(super) fn push_overflow<'t>(&mut self, mut text: &'t str, place: &Place) -> Result<&'t str> {
        while text.len() > self.longest {
            let (piece, rest) = text.split_at(self.piece_len(text, place)?);
            self.note(Step::Piece, &[piece], place, &[])?;
            self.add(piece, place.clone(), [], true)?;
            text = rest;
        }
        Ok(text)
    }

    /// Takes again what an earlier pass has taped.
    pub(super) fn replay(&mut self, Entry { step, texts, place, joins }: Entry) -> Result<()> {
        match step {
            Step::Line => self.push(&texts[0], place, &joins),
            Step::Piece => self.add(&texts[0], place, [], true),
            Step::Lines => self.push_lines(&texts[0], place.line).map(drop),
            Step::Row => self.push_row(&texts.iter().map(String::as_str).collect::<Vec<_>>(), &place),
        }
    }

    /// Lets the run be cancelled while reading yields no text, as when rows are left out or a page takes long.
    pub(super) fn check_in(&mut self) -> Result<()> {
        let mut batch = self.batch.take();
        if self.discards_text {
            batch.clear();
        }
        let delivered = (self.deliver)(batch);
        self.is_broken |= delivered.is_err();
        delivered
    }

    /// Delivers the last batch.
    pub fn finish(self) -> Result<()> {
        (self.deliver)(self.batch)
    }

    fn note(&mut self, step: Step, texts: &[&str], place: &Place, joins: &[u32]) -> Result<()> {
        let Some(tape) = &mut self.tape else { return Ok(()) };
        let written = tape.write(step, texts, place, joins);
        self.is_broken |= written.is_err();
        written
    }

    fn is_repeat(&mut self, cells: &[&str], continues: bool) -> bool {
        self.seen.as_mut().is_some_and(|seen| seen.is_repeat(cells, continues))
    }

    fn add(&mut self, text: &str, place: Place, joins: impl IntoIterator<Item = u32>, continues: bool) -> Result<()> {
        if !self.in_record && self.is_repeat(&[text], continues) {
            return Ok(());
        }
        // Within a record, the latest passage is held back, as only what follows tells whether it is the last.
        if self.in_record && (!self.keeps_records_whole || self.batch.size() >= LARGEST_BATCH) {
            self.deliver_if_full()?;
        }
        self.batch.push(text, Place { source: self.source, ..place }, joins, continues);
        if self.in_record {
            return Ok(());
        }
        self.batch.end_record();
        self.deliver_if_full()
    }

    fn deliver_if_full(&mut self) -> Result<()> {
        if self.batch.weight() >= self.batch_size { self.check_in() } else { Ok(()) }
    }

    /// Where an overlong line is cut. It depends on the text alone, not on how it was encoded or read.
    fn piece_len(&self, text: &str, place: &Place) -> Result<usize> {
        let head = &text[..text.floor_char_boundary(self.longest)];
        let after_last = |wanted: &dyn Fn(char) -> bool| {
            head.char_indices().rfind(|&(_, c)| wanted(c)).map(|(at, c)| at + c.len_utf8())
        };
        if self.split.is_verbatim() {
            let fault = Fault::OverlongToken { limit: LONGEST_VERBATIM };
            return after_last(&|c| self.split.separates(c)).ok_or(Error::invalid(&self.name, place.line, fault));
        }
        Ok(after_last(&|c| "。！？，；".contains(c))
            .or_else(|| after_last(&char::is_whitespace))
            .or_else(|| after_last(&|c| !fold::is_wordlike(c)))
            .unwrap_or(head.len()))
    }
}
