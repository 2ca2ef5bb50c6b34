//! The table for a terminal.

use std::io::{self, Write};

use comfy_table::{CellAlignment, ColumnConstraint, LineStyle, Table, Width, presets};
use unicode_width::UnicodeWidthStr;

use super::sheet::Reach;
use super::{Cell, Column, Sheet, printable};

const BAR_WIDTH: usize = 20;
/// comfy-table holds several copies of what it lays out, so a full ranking goes to it in pieces.
const ROWS_AT_ONCE: usize = 500;

pub(super) fn write(sheet: &impl Sheet, out: &mut dyn Write) -> io::Result<()> {
    let mut columns = sheet.columns();
    columns.retain(|column| column.reach != Reach::Data);
    let rows = sheet.rows();
    let decimals: Vec<_> = columns.iter().map(|column| decimals(column, rows)).collect();
    let texts = |row| columns.iter().zip(&decimals).map(move |(column, &decimals)| text_of(column, row, decimals));
    let mut widths: Vec<_> = columns.iter().map(|column| printable(&column.name).width()).collect();
    for row in rows {
        widths.iter_mut().zip(texts(row)).for_each(|(widest, text)| *widest = text.width().max(*widest));
    }
    for (nth, chunk) in rows.chunks(ROWS_AT_ONCE).enumerate() {
        // No vertical rules: some terminals draw them twice as wide, and the columns would drift.
        let mut table = Table::new();
        table.load_style(presets::NOTHING.header_separator(LineStyle::none().fill('-')));
        if nth == 0 {
            table.set_header(columns.iter().map(|column| printable(&column.name)));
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
    if !rows.is_empty() {
        writeln!(out)?;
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
