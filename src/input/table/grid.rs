//! From the rows of a CSV file or a worksheet to passages.

use std::ops::Range;

use super::choice::{self, Group};
use super::header::{self, Basis, Header, Misfit, OPENING_ROWS};
use crate::error::Result;
use crate::input::limits;
use crate::input::notices::Topic;
use crate::input::reader::Reader;
use crate::text::Place;

#[derive(Clone, Default)]
pub(super) struct Row {
    pub line: u64,
    /// The cells, with a separator after each.
    pub text: String,
    pub ranges: Vec<Range<usize>>,
}

impl Row {
    pub fn restart(&mut self, line: u64) {
        self.line = line;
        self.text.clear();
        self.ranges.clear();
    }

    pub fn push(&mut self, cell: &str, separator: char) {
        self.ranges.push(self.text.len()..self.text.len() + cell.len());
        self.text.push_str(cell);
        self.text.push(separator);
    }

    /// A cell, which is empty if the row ends before it.
    pub fn cell(&self, index: usize) -> &str {
        self.ranges.get(index).map_or("", |range| &self.text[range.clone()])
    }

    /// The cells up to the last that is not blank.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.width()).map(|index| self.cell(index))
    }

    pub fn width(&self) -> usize {
        (0..self.ranges.len()).rfind(|&index| !self.cell(index).trim_start().is_empty()).map_or(0, |last| last + 1)
    }
}

/// Holds the opening rows back until the header is found.
#[derive(Default)]
pub(super) struct Grid {
    opening: Vec<Row>,
    body: Option<Body>,
    /// Why nothing is read, if the choice does not fit.
    pub misfit: Option<Misfit>,
    /// Whether cells are cut at a separator that may also stand in a text, unquoted.
    is_delimited: bool,
}

struct Body {
    header: Header,
    names: Row,
    width: usize,
    group: Group,
    /// The rows with more cells than the header, and the line of the first.
    overlong: (u64, u64),
}

impl Grid {
    pub fn delimited() -> Self {
        Self { is_delimited: true, ..Self::default() }
    }

    pub fn take(&mut self, row: &Row, reader: &mut Reader) -> Result<()> {
        if let Some(body) = &mut self.body {
            return body.take(row, self.is_delimited, reader);
        }
        if self.misfit.is_none() && row.width() > 0 {
            self.opening.push(row.clone());
            let held: usize = self.opening.iter().map(|row| row.text.len()).sum();
            if self.opening.len() == OPENING_ROWS || held > limits::RECORD.bytes {
                self.open(reader)?;
            }
        }
        Ok(())
    }

    /// Says whether there was a table that the choice fits.
    pub fn finish(&mut self, reader: &mut Reader) -> Result<bool> {
        if !self.opening.is_empty() {
            self.open(reader)?;
        }
        if let Some(Body { overlong: (rows @ 1.., first), .. }) = self.body {
            let cause = "is a separator in a text not quoted?";
            let message = format!("{rows} row(s) have more cells than the header, first on line {first}; {cause}");
            reader.notice(Topic::ExtraCells, message);
        }
        Ok(self.body.is_some())
    }

    fn open(&mut self, reader: &mut Reader) -> Result<()> {
        let rows = std::mem::take(&mut self.opening);
        let Some(header) = header::find(&rows, reader.choice).map_err(|misfit| self.misfit = Some(misfit)).ok() else {
            return Ok(());
        };
        let (names, data) = (rows[header.row].clone(), if header.basis == Basis::Absent { 0 } else { header.row + 1 });
        if header.basis == Basis::Assumed {
            let name = choice::shortened(names.cell(header.texts[0]));
            reader.notice(Topic::AssumedHeader, format_args!("took line {} ({name}) for the header", names.line));
        }
        let mut body = Body { header, width: names.width(), names, group: Group::default(), overlong: (0, 0) };
        rows[data..].iter().try_for_each(|row| body.take(row, self.is_delimited, reader))?;
        self.body = Some(body);
        Ok(())
    }
}

impl Body {
    fn take(&mut self, row: &Row, is_delimited: bool, reader: &mut Reader) -> Result<()> {
        let (Header { texts, group, basis, .. }, width) = (&self.header, row.width());
        // Exports that were joined into one file repeat their header, perhaps after a BOM.
        let repeats_header = *basis != Basis::Absent
            && self.width > 1
            && (1..self.width).all(|index| row.cell(index) == self.names.cell(index))
            && row.cell(0).trim_start_matches('\u{FEFF}') == self.names.cell(0);
        if width == 0 || repeats_header {
            return Ok(());
        }
        let group = group.map(|index| self.group.of(row.cell(index)));
        let place = Place { line: row.line, group, ..Place::default() };
        if is_delimited && width > self.width {
            // With a single column, a comma can only be part of the text.
            if self.width == 1 && texts[..] == [0] {
                return reader.sink.push_record(&row.text[..row.ranges[width - 1].end], place);
            }
            self.overlong = (self.overlong.0 + 1, if self.overlong.0 == 0 { row.line } else { self.overlong.1 });
        }
        texts.iter().try_for_each(|&index| reader.sink.push_record(row.cell(index), place.clone()))
    }
}
