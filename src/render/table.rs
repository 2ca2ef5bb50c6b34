//! The table for a terminal.

use std::io::{self, Write};

use comfy_table::{CellAlignment, LineStyle, Table, presets};

use super::sheet::Reach;
use super::{Cell, Column, Sheet, printable};

const BAR_WIDTH: usize = 20;

pub(super) fn write(sheet: &impl Sheet, out: &mut dyn Write) -> io::Result<()> {
    let mut columns = sheet.columns();
    columns.retain(|column| column.reach != Reach::Data);
    if let Some(first_row) = sheet.rows().first() {
        // No vertical rules: some terminals draw them twice as wide, and the columns would drift.
        let mut table = Table::new();
        table.load_style(presets::NOTHING.header_separator(LineStyle::none().fill('-')));
        table.set_header(columns.iter().map(|column| printable(&column.name)));
        let decimals: Vec<_> = columns.iter().map(|column| decimals(column, sheet.rows())).collect();
        for row in sheet.rows() {
            table.add_row(columns.iter().zip(&decimals).map(|(column, &decimals)| text_of(column, row, decimals)));
        }
        for (column, shown) in columns.iter().zip(table.column_iter_mut()) {
            if column.right_aligned || !matches!(column.cell(first_row), Cell::Text(_)) {
                shown.set_cell_alignment(CellAlignment::Right);
            }
        }
        writeln!(out, "{}\n", table.trim_fmt())?;
    }
    writeln!(out, "{}", printable(&sheet.footer()))
}

/// Two, or four for a column of small scores.
fn decimals<Row>(column: &Column<Row>, rows: &[Row]) -> usize {
    let is_small = |row| matches!(column.cell(row), Cell::Number(number) if number.abs() < 1.0 || number.is_nan());
    if rows.iter().all(is_small) { 4 } else { 2 }
}

fn text_of<Row>(column: &Column<Row>, row: &Row, decimals: usize) -> String {
    match column.cell(row) {
        Cell::Text(text) => {
            printable(&column.brief.map_or_else(|| text.to_string(), |shorten| shorten(&text))).into_owned()
        }
        Cell::Count(count) => grouped(count),
        Cell::Number(number) if number.is_nan() => String::new(),
        Cell::Number(number) => format!("{number:.decimals$}"),
        Cell::Share(share) => format!("{:.2}%", share * 100.0),
    }
}

/// A bar that fills `fraction` of its column, in eighths of a character.
pub(super) fn bar(fraction: f64) -> String {
    let eighths = (fraction.clamp(0.0, 1.0) * (BAR_WIDTH * 8) as f64).ceil() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

/// A number with commas between its thousands.
pub(super) fn grouped(whole_number: impl ToString) -> String {
    let mut digits = whole_number.to_string();
    (1..digits.len()).rev().skip(2).step_by(3).for_each(|at| digits.insert(at, ','));
    digits
}
