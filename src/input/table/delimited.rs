//! CSV and TSV.
//!
//! csv-core is fed a line at a time. The `csv` reader on top of it would let a quote that never closes swallow the
//! rows after it without a word.

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::grid::Grid;
use super::header::{self, OPENING_ROWS};
use crate::error::{Error, Result};
use crate::input::choice::Choice;
use crate::input::context::Context;
use crate::input::decode::Decoder;
use crate::input::limits;
use crate::input::row::Row;

const UNCLOSED: &str = "a quote opens a cell here and does not close it; \
    put the whole cell in quotes and double those inside it, or check whether the file is truncated";
const PADDED: &str = "a space stands before a quoted cell, so its separators would split it; remove the space";

pub(in crate::input) fn read(text: &mut Decoder, usual: u8, context: &mut Context) -> Result<()> {
    let separator = find_separator(text.head()?, usual, context.choice).byte;
    let name = context.name();
    let (mut splitter, mut grid) = (Splitter::new(&name, separator), Grid::delimited());
    let check = |grid: &Grid| match &grid.misfit {
        Some(misfit) => Err(Error::invalid(&name, misfit.line, misfit.fault.clone())),
        None => Ok(()),
    };
    let mut take = |row: &Row| grid.take(row, context).and_then(|()| check(&grid));
    text.for_each_line(|number, line| splitter.feed(number, line, &mut take))?;
    splitter.finish(&mut take)?;
    grid.finish(context)?;
    check(&grid)
}

/// How good a table a separator makes of a file's opening. The better one is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Separator {
    /// Whether a row holds the names that the user gave.
    pub shows_names: bool,
    /// The rows with as many cells as the header.
    even_rows: usize,
    /// Its place in the order of preference, which settles a tie.
    rank: usize,
    /// Whether nothing but a table would look so.
    pub is_evident: bool,
    pub byte: u8,
}

pub(super) fn find_separator(head: &str, usual: u8, choice: &Choice) -> Separator {
    if let Some(byte) = head.lines().next().and_then(declared_separator) {
        return Separator { is_evident: true, ..judge(head, byte, 0, choice) };
    }
    let others = [b'|', b';', b',', b'\t'];
    let mut best = judge(head, usual, others.len(), choice);
    for (rank, other) in others.into_iter().enumerate() {
        if other != usual && head.contains(other as char) {
            best = best.max(judge(head, other, rank, choice));
        }
    }
    best
}

fn judge(head: &str, byte: u8, rank: usize, choice: &Choice) -> Separator {
    let (mut splitter, mut rows) = (Splitter::new("", byte), Vec::new());
    for (number, line) in (1..).zip(head.lines()) {
        let fed = splitter.feed(number, line, &mut |row| {
            if row.width() > 0 {
                rows.push(row.clone());
            }
            Ok(())
        });
        // Any error comes up again when the file is read.
        if fed.is_err() || rows.len() >= OPENING_ROWS {
            break;
        }
    }
    let named = header::by_name(&rows, choice);
    let table = &rows[named.unwrap_or_else(|| header::by_shape(&rows))..];
    let cells = table.first().filter(|header| header.width() > 1).map(|header| header.ranges.len());
    let even_rows = table.iter().filter(|row| Some(row.ranges.len()) == cells).count();
    let is_evident = even_rows > 2 && even_rows == rows.len();
    Separator { shows_names: named.is_some(), even_rows, rank, is_evident, byte }
}

/// Excel's `sep=;` line.
fn declared_separator(line: &str) -> Option<u8> {
    match line.trim_matches('"').as_bytes() {
        [b's', b'e', b'p', b'=', separator] if *separator != b'"' => Some(*separator),
        _ => None,
    }
}

#[derive(Default)]
struct Splitter<'a> {
    name: &'a str,
    separator: u8,
    /// Built for the first line with a quote.
    parser: Option<csv_core::Reader>,
    /// Whether quotes have turned out to be mere text, as they are in most TSV.
    is_literal: bool,
    /// The lines of the record being parsed, and its cells so far.
    raw: String,
    cells: Vec<u8>,
    ends: Vec<usize>,
    filled: (usize, usize),
    row: Row,
    /// The cells in the record before this one.
    usual_cells: usize,
}

impl<'a> Splitter<'a> {
    fn new(name: &'a str, separator: u8) -> Self {
        Self { name, separator, ..Self::default() }
    }

    fn feed(&mut self, number: u64, line: &str, take: &mut impl FnMut(&Row) -> Result<()>) -> Result<()> {
        if self.raw.is_empty() {
            // A table copied from a chat or a README has a code fence around it.
            let is_fence = line.starts_with("```") && line[3..].bytes().all(|byte| byte.is_ascii_alphabetic());
            if is_fence || (number == 1 && declared_separator(line).is_some()) {
                return Ok(());
            }
            if self.row.ranges.len() > 1 {
                self.usual_cells = self.row.ranges.len();
            }
            self.row.restart(number);
            if self.is_literal || memchr::memchr(b'"', line.as_bytes()).is_none() {
                return self.split_plainly(line).and_then(|()| take(&self.row));
            }
        }
        let start = self.raw.len();
        self.raw.extend([line, "\n"]);
        self.cells.resize(self.cells.len().max(self.raw.len() + 1), 0);
        self.ends.resize(limits::COLUMNS, 0);
        let parser = self.parser.get_or_insert_with(|| ReaderBuilder::new().delimiter(self.separator).build());
        let (bytes, cells) = self.filled;
        let (result, _, more_bytes, more_cells) =
            parser.read_record(&self.raw.as_bytes()[start..], &mut self.cells[bytes..], &mut self.ends[cells..]);
        self.filled = (bytes + more_bytes, cells + more_cells);
        match result {
            ReadRecordResult::Record => self.end_record(take),
            ReadRecordResult::OutputEndsFull => Err(self.too_wide()),
            _ => match limits::RECORD.check(self.raw.len()) {
                Ok(()) => Ok(()),
                Err(refusal) => self.misquoted(&format!("{UNCLOSED} ({refusal})"), take),
            },
        }
    }

    fn finish(&mut self, take: &mut impl FnMut(&Row) -> Result<()>) -> Result<()> {
        if self.raw.is_empty() { Ok(()) } else { self.misquoted(UNCLOSED, take) }
    }

    fn split_plainly(&mut self, line: &str) -> Result<()> {
        self.row.text.push_str(line);
        let mut start = 0;
        for end in memchr::memchr_iter(self.separator, line.as_bytes()).chain([line.len()]).take(limits::COLUMNS + 1) {
            self.row.ranges.push(start..end);
            start = end + 1;
        }
        if self.row.ranges.len() > limits::COLUMNS { Err(self.too_wide()) } else { Ok(()) }
    }

    fn end_record(&mut self, take: &mut impl FnMut(&Row) -> Result<()>) -> Result<()> {
        let (bytes, cells) = std::mem::take(&mut self.filled);
        let (text, _) = encoding_rs::UTF_8.decode_without_bom_handling(&self.cells[..bytes]);
        let (mut start, mut unchecked, mut fault) = (0, self.raw.as_str(), None);
        for &end in &self.ends[..cells] {
            let cell = &text[std::mem::replace(&mut start, end)..end];
            self.row.push(cell, self.separator as char);
            if cell.starts_with(' ') || cell.contains(['\n', '\t']) {
                // A cell that spans lines must have been quoted properly, or it has swallowed its neighbours.
                let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
                let spans = cell.contains('\n') || (self.separator == b'\t' && cell.contains('\t'));
                let is_cut = cell.trim_start().starts_with('"') && cell.matches('"').count() % 2 == 1;
                match (spans || is_cut).then(|| unchecked.split_once(&quoted)) {
                    Some(Some((_, rest))) => unchecked = rest,
                    Some(None) => {
                        fault = Some(if spans { UNCLOSED } else { PADDED });
                        break;
                    }
                    None => {}
                }
            }
        }
        if let Some(fault) = fault.or(self.has_swallowed_cells().then_some(UNCLOSED)) {
            return self.misquoted(fault, take);
        }
        self.raw.clear();
        take(&self.row)
    }

    /// Whether two stray quotes of a TSV happen to match: they enclose a tab, and each line is a full row without them.
    fn has_swallowed_cells(&self) -> bool {
        let is_full_row = |line: &str| line.matches('\t').count() + 1 == self.usual_cells;
        self.separator == b'\t'
            && self.row.cells().any(|cell| cell.contains('\t'))
            && self.raw.lines().filter(|line| !line.is_empty()).all(is_full_row)
    }

    /// Fails for CSV. TSV is read on with quotes as text, from the start of the record.
    fn misquoted(&mut self, message: &str, take: &mut impl FnMut(&Row) -> Result<()>) -> Result<()> {
        if self.separator != b'\t' {
            return Err(Error::invalid(self.name, self.row.line, message));
        }
        self.is_literal = true;
        let raw = std::mem::take(&mut self.raw);
        for (number, line) in (self.row.line..).zip(raw.lines()) {
            self.feed(number, line, take)?;
        }
        Ok(())
    }

    fn too_wide(&self) -> Error {
        let message = format!("a row has more than the limit of {} cells; is this a table?", limits::COLUMNS);
        Error::invalid(self.name, self.row.line, message)
    }
}
