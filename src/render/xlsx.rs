//! Excel workbooks. Text is stored as text, so `=1+1`, `007` and `2024-05-01` stay what they are.
//!
//! The one worksheet is streamed into its archive row by row, so that a matrix of any size takes no memory.

use std::io::{self, BufWriter, Write};

use unicode_width::UnicodeWidthStr;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::sheet::{Cell, Column, Sheet};

const MOST_ROWS: usize = 1_048_576;
const MOST_COLUMNS: usize = 16_384;
/// In UTF-16 code units.
const LONGEST_TEXT: usize = 32_767;
/// The rows from which a column's width is chosen, and its bounds in characters.
const MEASURED_ROWS: usize = 200;
const WIDTHS: [usize; 2] = [10, 60];
/// A worksheet of more cells may pass 4 GB, which takes a form of archive that old programs cannot read.
const MOST_CELLS_IN_A_PLAIN_ARCHIVE: usize = 20_000_000;
/// The next level takes twice as long, for a file that is a fifth smaller.
const COMPRESSION: i64 = 1;

const PARTS: [(&str, &str); 6] = [
    ("[Content_Types].xml", include_str!("../../templates/xlsx/types.xml")),
    ("_rels/.rels", include_str!("../../templates/xlsx/package.rels")),
    ("docProps/core.xml", include_str!("../../templates/xlsx/core.xml")),
    ("xl/workbook.xml", include_str!("../../templates/xlsx/workbook.xml")),
    ("xl/_rels/workbook.xml.rels", include_str!("../../templates/xlsx/workbook.rels")),
    ("xl/styles.xml", include_str!("../../templates/xlsx/styles.xml")),
];
const OPENING: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">"#;
const FROZEN_HEADER: &str = r#"<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>"#;
/// How each kind of cell opens. The numbers are those of the formats in `styles.xml`.
const HEADER_CELL: &str = r#"<c s="1" t="inlineStr"><is><t xml:space="preserve">"#;
const TEXT_CELL: &str = r#"<c s="2" t="inlineStr"><is><t xml:space="preserve">"#;
const SHARE_CELL: &str = r#"<c s="3"><v>"#;
const NUMBER_CELL: &str = "<c><v>";

pub(super) fn write(sheet: &impl Sheet, out: &mut dyn Write) -> io::Result<()> {
    let (mut columns, rows) = (sheet.columns(), sheet.rows());
    columns.retain(Column::is_data);
    if rows.len() >= MOST_ROWS || columns.len() > MOST_COLUMNS {
        let advice = "ask for fewer, or write .csv";
        return Err(io::Error::other(format!("a worksheet holds at most 1,048,576 rows and 16,384 columns; {advice}")));
    }
    let mut archive = ZipWriter::new_stream(out);
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .compression_level(Some(COMPRESSION));
    for (name, contents) in PARTS {
        archive.start_file(name, options)?;
        archive.write_all(contents.as_bytes())?;
    }
    let is_large = rows.len() * columns.len() > MOST_CELLS_IN_A_PLAIN_ARCHIVE;
    archive.start_file("xl/worksheets/sheet1.xml", options.large_file(is_large))?;
    let mut worksheet = BufWriter::with_capacity(256 * 1024, &mut archive);
    write_worksheet(&columns, rows, &mut worksheet)?;
    worksheet.into_inner().map_err(io::IntoInnerError::into_error)?;
    archive.finish()?;
    Ok(())
}

fn write_worksheet<Row>(columns: &[Column<Row>], rows: &[Row], out: &mut impl Write) -> io::Result<()> {
    let (last_column, last_row) = (column_letters(columns.len().max(1)), rows.len() + 1);
    write!(out, r#"{OPENING}<dimension ref="A1:{last_column}{last_row}"/>{FROZEN_HEADER}<cols>"#)?;
    for (number, column) in (1..).zip(columns) {
        let text_width = |row| if let Cell::Text(text) = column.cell(row) { text.width() } else { 0 };
        let widest = rows.iter().take(MEASURED_ROWS).map(text_width).fold(column.name.width(), usize::max);
        let width = (widest + 2).clamp(WIDTHS[0], WIDTHS[1]);
        write!(out, r#"<col min="{number}" max="{number}" width="{width}" customWidth="1"/>"#)?;
    }
    out.write_all(br#"</cols><sheetData><row r="1">"#)?;
    for column in columns {
        write_text(HEADER_CELL, &column.name, out)?;
    }
    for (number, row) in (2_usize..).zip(rows) {
        write!(out, r#"</row><row r="{number}">"#)?;
        for column in columns {
            match column.cell(row) {
                Cell::Text(text) => write_text(TEXT_CELL, &text, out),
                Cell::Count(count) => write_number(NUMBER_CELL, count, out),
                Cell::Number(number) if number.is_finite() => write_number(NUMBER_CELL, number, out),
                Cell::Share(share) if share.is_finite() => write_number(SHARE_CELL, share, out),
                Cell::Number(_) | Cell::Share(_) | Cell::Empty => out.write_all(b"<c/>"),
            }?;
        }
    }
    out.write_all(b"</row></sheetData></worksheet>")
}

fn write_number(opening: &str, number: impl serde::Serialize, out: &mut impl Write) -> io::Result<()> {
    out.write_all(opening.as_bytes())?;
    serde_json::to_writer(&mut *out, &number)?;
    out.write_all(b"</v></c>")
}

fn write_text(opening: &str, text: &str, out: &mut impl Write) -> io::Result<()> {
    if text.len() > LONGEST_TEXT && text.encode_utf16().count() > LONGEST_TEXT {
        return Err(io::Error::other("a cell holds at most 32,767 characters; write .csv"));
    }
    out.write_all(opening.as_bytes())?;
    let mut done = 0;
    for (at, c) in text.char_indices() {
        // What XML cannot hold is written as _x001B_, so text that looks like that has its underscore escaped.
        let looks_escaped = || text[at..].starts_with("_x") && text.as_bytes().get(at + 6) == Some(&b'_');
        let is_forbidden = matches!(c, '\0'..='\u{8}' | '\u{B}'..='\u{1F}' | '\u{FFFE}' | '\u{FFFF}');
        if matches!(c, '<' | '>' | '&') {
            write!(out, "{}&#{};", &text[done..at], u32::from(c))?;
        } else if is_forbidden || (c == '_' && looks_escaped()) {
            write!(out, "{}_x{:04X}_", &text[done..at], u32::from(c))?;
        } else {
            continue;
        }
        done = at + c.len_utf8();
    }
    out.write_all(&text.as_bytes()[done..])?;
    out.write_all(b"</t></is></c>")
}

/// A for the first column, and AA for the 27th.
fn column_letters(number: usize) -> String {
    match number.checked_sub(1) {
        Some(index) => format!("{}{}", column_letters(index / 26), char::from(b'A' + (index % 26) as u8)),
        None => String::new(),
    }
}
