//! From the rows of a CSV file or a worksheet to passages.

use super::header::{self, Basis, Header, Misfit, OPENING_ROWS};
use super::row::Row;
use crate::error::Result;
use crate::input::choice::{self, Group};
use crate::input::context::Context;
use crate::input::limits;
use crate::notice::Remark;
use crate::text::Place;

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

    pub fn take(&mut self, row: &Row, context: &mut Context) -> Result<()> {
        if let Some(body) = &mut self.body {
            return body.take(row, self.is_delimited, context);
        }
        if self.misfit.is_none() && row.width() > 0 {
            self.opening.push(row.clone());
            let held: usize = self.opening.iter().map(|row| row.text.len()).sum();
            if self.opening.len() == OPENING_ROWS || held > limits::RECORD.bytes {
                self.open(context)?;
            }
        }
        Ok(())
    }

    /// Says whether there was a table that the choice fits.
    pub fn finish(&mut self, context: &mut Context) -> Result<bool> {
        if !self.opening.is_empty() {
            self.open(context)?;
        }
        if let Some(Body { overlong: (rows @ 1.., first), .. }) = self.body {
            context.remark(Remark::ExtraCells { rows, first_line: first });
        }
        Ok(self.body.is_some())
    }

    fn open(&mut self, context: &mut Context) -> Result<()> {
        let rows = std::mem::take(&mut self.opening);
        let header = match header::find(&rows, context.choice) {
            Ok(header) => header,
            Err(misfit) => {
                self.misfit = Some(misfit);
                return Ok(());
            }
        };
        let (names, data) = (rows[header.row].clone(), if header.basis == Basis::Absent { 0 } else { header.row + 1 });
        if header.basis == Basis::Assumed {
            let name = choice::shortened(names.cell(header.texts[0]));
            context.remark(Remark::AssumedHeader { line: names.line, name });
        }
        let mut body = Body { header, width: names.width(), names, group: Group::default(), overlong: (0, 0) };
        rows[data..].iter().try_for_each(|row| body.take(row, self.is_delimited, context))?;
        self.body = Some(body);
        Ok(())
    }
}

impl Body {
    fn take(&mut self, row: &Row, is_delimited: bool, context: &mut Context) -> Result<()> {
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
                return context.sink.push_row(&[&row.text[..row.ranges[width - 1].end]], &place);
            }
            self.overlong = (self.overlong.0 + 1, if self.overlong.0 == 0 { row.line } else { self.overlong.1 });
        }
        context.sink.push_row(&texts.iter().map(|&index| row.cell(index)).collect::<Vec<_>>(), &place)
    }
}
