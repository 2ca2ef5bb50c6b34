//! CSV for spreadsheets, and TSV for other programs.

use std::borrow::Cow;
use std::io::{self, Write};

use crate::sheet::{Cell, Reach, Sheet};

pub(super) fn write_csv(sheet: &impl Sheet, out: &mut dyn Write) -> io::Result<()> {
    let mut columns = sheet.columns();
    columns.retain(|column| column.is_data());
    let mut csv = csv::Writer::from_writer(out);
    // The csv crate's own conversion would hide a closed pipe's kind.
    let io_error = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    };
    csv.write_record(columns.iter().map(|column| inert(&column.name).into_owned())).map_err(io_error)?;
    let mut field = Vec::new();
    for row in sheet.rows() {
        for column in &columns {
            field.clear();
            write_cell(&column.cell(row), inert, &mut field)?;
            csv.write_field(&field).map_err(io_error)?;
        }
        csv.write_record(None::<&[u8]>).map_err(io_error)?;
    }
    csv.flush()
}

/// Writes rows without a header. `inverted` swaps the first two fields, as the Hadoop job's sort stage does.
pub(super) fn write_tsv(sheet: &impl Sheet, inverted: bool, out: &mut dyn Write) -> io::Result<()> {
    let mut columns = sheet.columns();
    columns.retain(|column| matches!(column.reach, Reach::Everywhere | Reach::Data));
    if inverted && columns.len() >= 2 && !sheet.needs_header() {
        columns.swap(0, 1);
    }
    if sheet.needs_header() {
        writeln!(out, "{}", columns.iter().map(|column| one_field(&column.name)).collect::<Vec<_>>().join("\t"))?;
    }
    let mut line = Vec::new();
    for row in sheet.rows() {
        line.clear();
        for column in &columns {
            write_cell(&column.cell(row), one_field, &mut line)?;
            line.push(b'\t');
        }
        line.pop();
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}

fn write_cell(cell: &Cell, escape: fn(&str) -> Cow<str>, out: &mut Vec<u8>) -> io::Result<()> {
    match cell {
        Cell::Text(text) => out.write_all(escape(text).as_bytes()),
        // Most of a matrix.
        Cell::Count(0) => out.write_all(b"0"),
        Cell::Count(count) => Ok(serde_json::to_writer(out, count)?),
        Cell::Number(number) | Cell::Share(number) if number.is_finite() => Ok(serde_json::to_writer(out, number)?),
        Cell::Number(_) | Cell::Share(_) | Cell::Empty => Ok(()),
    }
}

/// Puts an apostrophe before text that a spreadsheet would run as a formula.
fn inert(text: &str) -> Cow<'_, str> {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula || text.starts_with(['\t', '\r']) { format!("'{text}").into() } else { text.into() }
}

/// Terms never hold these characters, but a quoted line or a section's title can.
fn one_field(text: &str) -> Cow<'_, str> {
    let breaks_field = memchr::memchr3(b'\t', b'\n', b'\r', text.as_bytes()).is_some();
    if breaks_field { text.replace(['\t', '\n', '\r'], " ").into() } else { text.into() }
}
