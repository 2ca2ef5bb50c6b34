//! Gathers a sheet's cells into rows, within the limits.

use crate::error::{Error, Result};
use crate::input::limits::{self, damaged};
use crate::input::row::Row;

pub(super) struct Rows<'a, F> {
    name: &'a str,
    /// The bytes of the workbook's cells so far.
    size: &'a mut usize,
    row: Row,
    /// Takes a row, and says whether it wants more.
    take: F,
    are_wanted: bool,
}

impl<'a, F: FnMut(&Row) -> Result<bool>> Rows<'a, F> {
    pub fn new(name: &'a str, size: &'a mut usize, take: F) -> Self {
        Self { name, size, row: Row::default(), take, are_wanted: true }
    }

    pub fn are_wanted(&self) -> bool {
        self.are_wanted
    }

    /// Takes the cell at a row and a column, both from 0.
    pub fn add(&mut self, position: (u32, u32), text: &str) -> Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        let (line, column) = (u64::from(position.0) + 1, position.1 as usize);
        if line != self.row.line {
            self.are_wanted = (self.take)(&self.row)?;
            self.row.restart(line);
        }
        if !(self.row.ranges.len()..limits::COLUMNS).contains(&column) {
            return Err(Error::invalid(self.name, line, damaged("a cell is out of place")));
        }
        *self.size += text.len() + column - self.row.ranges.len();
        self.row.ranges.resize(column, 0..0);
        self.row.push(text, '\t');
        let within = limits::RECORD.check(self.row.text.len()).and(limits::ARCHIVE.check(*self.size));
        within.map_err(|refusal| Error::invalid(self.name, line, refusal))
    }

    pub fn finish(mut self) -> Result<()> {
        (self.take)(&self.row).map(drop)
    }
}
