//! The table for a terminal.

use std::io::{self, Write};

use comfy_table::{CellAlignment, ColumnConstraint, LineStyle, Table, Width, presets};
use unicode_width::UnicodeWidthStr;

use super::terminal::printable;
use crate::sheet::{Cell, Column, Reach, Sheet, grouped};

/// comfy-table holds several copies of what it lays out, so a full ranking goes to it in pieces.
const ROWS_AT_ONCE: usize = 500;
/// In characters: several lines of any terminal. A longer cell would pad every other row to its width.
const LONGEST_CELL: usize = 400;

/// Writes a result as a table. If rows were left out, `how_to_get_more` follows its footer.
pub fn write_table(sheet: &impl Sheet, how_to_get_more: &str, out: &mut dyn Write) -> io::Result<()> {
    if sheet.is_one_record() {
        write_record(sheet, out)?;
    } else {
        write_rows(sheet, out)?;
    }
    if !sheet.rows().is_empty() {
        writeln!(out)?;
    }
    let advice = if sheet.is_cut_short() { how_to_get_more } else { "" };
    writeln!(out, "{}{advice}{}", printable(&sheet.footer()), printable(&sheet.footnote()))?;
    sheet.summary().unwrap_or_default().lines().try_for_each(|line| writeln!(out, "{}", printable(line)))
}

fn write_record(sheet: &impl Sheet, out: &mut dyn Write) -> io::Result<()> {
    let (mut table, rows) = (Table::new(), sheet.rows());
    table.load_style(presets::NOTHING);
    for column in sheet.columns().iter().filter(|column| column.is_data()) {
        let values = rows.iter().map(|row| text_of(column, row, decimals(column, rows)));
        table.add_row([column.name.to_string()].into_iter().chain(values));
    }
    for values in table.column_iter_mut().skip(1) {
        values.set_cell_alignment(CellAlignment::Right);
    }
    writeln!(out, "{}", table.trim_fmt())
}

fn write_rows(sheet: &impl Sheet, out: &mut dyn Write) -> io::Result<()> {
    let mut columns = sheet.columns();
    columns.retain(|column| !matches!(column.reach, Reach::Data | Reach::Spreadsheets));
    let rows = sheet.rows();
    let decimals: Vec<_> = columns.iter().map(|column| decimals(column, rows)).collect();
    let texts = |row| columns.iter().zip(&decimals).map(move |(column, &decimals)| text_of(column, row, decimals));
    let mut widths: Vec<_> = columns.iter().map(|column| fitted(&column.name).width()).collect();
    for row in rows {
        for (widest, text) in widths.iter_mut().zip(texts(row)) {
            *widest = text.width().max(*widest);
        }
    }
    for (nth, chunk) in rows.chunks(ROWS_AT_ONCE).enumerate() {
        // No vertical rules: some terminals draw them twice as wide, and the columns would drift.
        let mut table = Table::new();
        table.load_style(presets::NOTHING.header_separator(LineStyle::none().fill('-')));
        if nth == 0 {
            table.set_header(columns.iter().map(|column| fitted(&column.name)));
        }
        table.add_rows(chunk.iter().map(texts));
        for ((column, shown), &width) in columns.iter().zip(table.column_iter_mut()).zip(&widths) {
            let padded = u16::try_from(width).unwrap_or(u16::MAX).saturating_add(shown.padding_width());
            shown.set_constraint(ColumnConstraint::LowerBoundary(Width::Fixed(padded)));
            if column.right_aligned || !matches!(column.cell(&rows[0]), Cell::Text(_)) {
                shown.set_cell_alignment(CellAlignment::Right);
            }
        }
        writeln!(out, "{}", table.trim_fmt())?;
    }
    Ok(())
}

fn fitted(text: &str) -> String {
    match text.char_indices().nth(LONGEST_CELL) {
        Some((end, _)) => printable(&text[..end]).into_owned() + "…",
        None => printable(text).into_owned(),
    }
}

/// Two, or four for a column of small scores.
fn decimals<Row>(column: &Column<Row>, rows: &[Row]) -> usize {
    let is_small = |row| matches!(column.cell(row), Cell::Number(number) if number.abs() < 1.0 || number.is_nan());
    if rows.iter().all(is_small) { 4 } else { 2 }
}

fn text_of<Row>(column: &Column<Row>, row: &Row, decimals: usize) -> String {
    match column.cell(row) {
        Cell::Text(text) => fitted(&text),
        Cell::Empty => String::new(),
        Cell::Count(count) => grouped(count),
        Cell::Number(number) if number.is_nan() => String::new(),
        Cell::Number(number) => format!("{number:.decimals$}"),
        Cell::Share(share) => format!("{:.2}%", share * 100.0),
    }
}
