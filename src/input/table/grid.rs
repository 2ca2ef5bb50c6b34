//! From the rows of a CSV file or a worksheet to passages.

use super::header::{self, Basis, Header, Misfit, OPENING_ROWS};
use super::selection::Selection;
use super::strays;
use crate::error::Result;
use crate::input::choice::{self, Group};
use crate::input::context::Context;
use crate::input::limits;
use crate::input::merges::{LabelColumn, Merge};
use crate::input::row::Row;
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
    merges: Vec<Merge>,
}

struct Body {
    header: Header,
    names: Row,
    width: usize,
    /// A row of the usual length, by which longer ones are mended. A worksheet has none.
    model: Option<Row>,
    group_column: Option<LabelColumn>,
    tested_columns: Vec<LabelColumn>,
    group: Group,
    selection: Selection,
    /// The rows with more cells than the header, and the line of the first.
    overlong_rows: u64,
    first_overlong: Option<u64>,
}

impl Grid {
    pub fn delimited() -> Self {
        Self { is_delimited: true, ..Self::default() }
    }

    pub fn worksheet(merges: Vec<Merge>) -> Self {
        Self { merges, ..Self::default() }
    }

    pub fn take(&mut self, row: &Row, context: &mut Context) -> Result<()> {
        if let Some(body) = &mut self.body {
            return body.take(row, context);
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

    /// Gives the header, if there was a table that the choice fits.
    pub fn finish(&mut self, context: &mut Context) -> Result<Option<Header>> {
        if !self.opening.is_empty() {
            self.open(context)?;
        }
        let Some(body) = self.body.take() else { return Ok(None) };
        body.selection.finish(context)?;
        if let Some(first_line) = body.first_overlong {
            context.remark(Remark::ExtraCells { rows: body.overlong_rows, first_line });
        }
        Ok(Some(body.header))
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
        let names = rows[header.row].clone();
        let data = &rows[if header.basis == Basis::Absent { 0 } else { header.row + 1 }..];
        if header.basis == Basis::Assumed {
            let name = choice::shortened(names.cell(header.texts[0]));
            context.remark(Remark::AssumedHeader { line: names.line, name });
        }
        if header.basis != Basis::Absent {
            context.file.source.columns = header.texts.iter().map(|&at| choice::shortened(names.cell(at))).collect();
        }
        let labels = |index: usize| LabelColumn::new(index, &self.merges);
        let body = self.body.insert(Body {
            model: self.is_delimited.then(|| model_row(&names, data).clone()),
            group_column: header.group.map(labels),
            tested_columns: header.tested.iter().copied().map(labels).collect(),
            header,
            width: names.width(),
            names,
            group: Group::default(),
            selection: Selection::default(),
            overlong_rows: 0,
            first_overlong: None,
        });
        for row in data {
            body.take(row, context)?;
        }
        Ok(())
    }
}

/// The fullest row that is as long as the header, unless all are longer alike, because some columns have no name.
fn model_row<'a>(names: &'a Row, data: &'a [Row]) -> &'a Row {
    let length = |row: &Row| row.ranges.len();
    if let [first, _, ..] = data
        && length(names) > 1
        && length(first) > length(names)
        && data.iter().all(|row| length(row) == length(first))
    {
        return first;
    }
    let filled = |row: &&Row| row.cells().filter(|cell| !cell.is_empty()).count();
    data.iter().filter(|row| length(row) == length(names)).max_by_key(filled).unwrap_or(names)
}

impl Body {
    fn take(&mut self, row: &Row, context: &mut Context) -> Result<()> {
        let width = row.width();
        if width == 0 || self.repeats_header(row) {
            return Ok(());
        }
        let Some(model) = &self.model else { return self.pass_on(row, context) };
        // With a single column, a comma can only be part of the text.
        if self.width == 1 && self.header.texts == [0] && width > 1 {
            let mut whole = row.clone();
            whole.ranges[0].end = row.ranges[width - 1].end;
            return self.pass_on(&whole, context);
        }
        if width > self.width {
            self.overlong_rows += 1;
            self.first_overlong.get_or_insert(row.line);
        }
        let is_within_model = self.header.columns().all(|index| index < model.ranges.len());
        if row.ranges.len() > model.ranges.len() && is_within_model {
            return self.pass_on(&strays::mend(row, model, &self.header.texts), context);
        }
        self.pass_on(row, context)
    }

    /// Exports that were joined into one file repeat their header, perhaps after a BOM.
    fn repeats_header(&self, row: &Row) -> bool {
        self.header.basis != Basis::Absent
            && self.width > 1
            && (1..self.width).all(|index| row.cell(index) == self.names.cell(index))
            && row.cell(0).trim_start_matches('\u{FEFF}') == self.names.cell(0)
    }

    fn pass_on(&mut self, row: &Row, context: &mut Context) -> Result<()> {
        let group = self.group_column.as_mut().map(|column| self.group.of(column.cell(row)));
        let place = Place { line: row.line, group, ..Place::default() };
        let tested: Vec<_> = self.tested_columns.iter_mut().map(|column| column.cell(row)).collect();
        if let [only] = self.header.texts[..] {
            return self.selection.take(&[row.cell(only)], &tested, place, context);
        }
        let cells: Vec<_> = self.header.texts.iter().map(|&index| row.cell(index)).collect();
        self.selection.take(&cells, &tested, place, context)
    }
}
