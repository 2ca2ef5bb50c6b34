//! Excel workbooks: every visible sheet that has the chosen columns.

use std::borrow::Cow;
use std::io::{BufReader, Read, Seek};

use calamine::{DataRef, Reader as _, SheetType, SheetVisible, Xlsx};

use super::grid::Grid;
use super::row::Row;
use crate::error::{Fault, Result};
use crate::input::context::Context;
use crate::input::document::damaged;
use crate::input::limits;
use crate::notice::Remark;

pub(in crate::input) fn read(file: impl Read + Seek, context: &mut Context) -> Result<()> {
    let mut workbook = Xlsx::new(BufReader::new(file)).map_err(|error| context.invalid(None, damaged(error)))?;
    let (mut was_read, mut first_misfit, mut size) = (false, None, 0);
    for sheet in workbook.sheets_metadata().to_vec().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        let name = &sheet.name;
        if sheet.visible != SheetVisible::Visible {
            context.remark(Remark::SkippedSheet { sheet: name.clone(), fault: None });
            continue;
        }
        let mut grid = Grid::default();
        read_sheet(&mut workbook, name, &mut grid, &mut size, context)?;
        was_read |= grid.finish(context)?;
        if let Some(misfit) = grid.misfit {
            let error = context
                .invalid(misfit.line, Fault::InSheet { sheet: name.clone(), fault: Box::new(misfit.fault.clone()) });
            // The other sheets of a workbook may well lack the column.
            if !matches!(misfit.fault, Fault::NoSuchColumn { .. }) {
                return Err(error);
            }
            context.remark(Remark::SkippedSheet { sheet: name.clone(), fault: Some(misfit.fault) });
            first_misfit.get_or_insert(error);
        }
    }
    first_misfit.filter(|_| !was_read).map_or(Ok(()), Err)
}

/// `size` sums the cells' text, as one shared string can stand for any amount of it.
fn read_sheet(
    workbook: &mut Xlsx<impl Read + Seek>,
    name: &str,
    grid: &mut Grid,
    size: &mut usize,
    context: &mut Context,
) -> Result<()> {
    // Cell by cell: a whole range is as large as its farthest corner, however empty.
    let mut cells = workbook.worksheet_cells_reader(name).map_err(|error| context.invalid(None, damaged(error)))?;
    let mut row = Row::default();
    while grid.misfit.is_none()
        && let Some(cell) = cells.next_cell().map_err(|error| context.invalid(row.line.max(1), damaged(error)))?
    {
        let (line, column) = (u64::from(cell.get_position().0) + 1, cell.get_position().1 as usize);
        let text = text_of(cell.get_value());
        if text.is_empty() {
            continue;
        }
        if line != row.line {
            grid.take(&row, context)?;
            row.restart(line);
        }
        if !(row.ranges.len()..limits::COLUMNS).contains(&column) {
            return Err(context.invalid(line, damaged("a cell is out of place")));
        }
        *size += text.len() + column - row.ranges.len();
        row.ranges.resize(column, 0..0);
        row.push(&text, '\t');
        let within = limits::RECORD.check(row.text.len()).and(limits::ARCHIVE.check(*size));
        within.map_err(|refusal| context.invalid(line, refusal))?;
    }
    grid.take(&row, context)
}

fn text_of<'a>(value: &'a DataRef) -> Cow<'a, str> {
    match value {
        DataRef::SharedString(text) => (*text).into(),
        DataRef::DateTimeIso(text) => text.strip_suffix("T00:00:00").unwrap_or(text).into(),
        DataRef::String(text) | DataRef::DurationIso(text) => text.into(),
        DataRef::Int(number) => number.to_string().into(),
        DataRef::Float(number) => number.to_string().into(),
        DataRef::Bool(truth) => if *truth { "TRUE" } else { "FALSE" }.into(),
        // Past the year 9999 it is a number that was formatted by mistake.
        DataRef::DateTime(time) if time.is_duration() || !(0.0..2_958_466.0).contains(&time.as_f64()) => {
            time.as_f64().to_string().into()
        }
        DataRef::DateTime(time) => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            let (date, clock) =
                (format!("{year:04}-{month:02}-{day:02}"), format!("{hour:02}:{minute:02}:{second:02}"));
            match (time.as_f64() < 1.0, (hour, minute, second)) {
                (true, _) => clock,
                (false, (0, 0, 0)) => date,
                (false, _) => format!("{date} {clock}"),
            }
            .into()
        }
        DataRef::Error(_) | DataRef::Empty => "".into(),
    }
}
