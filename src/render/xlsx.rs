//! Excel workbooks. Text is stored as text, so `=1+1`, `007` and `2024-05-01` stay what they are.

use std::io::{self, Write};

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};
use unicode_width::UnicodeWidthStr;

use crate::sheet::{Cell, Sheet};

pub(super) fn write(sheet: &impl Sheet, out: &mut dyn Write) -> io::Result<()> {
    let advice = "ask for fewer rows, or write .csv";
    out.write_all(&workbook(sheet).map_err(|error| match error {
        XlsxError::RowColumnLimitError => {
            io::Error::other(format!("a worksheet holds at most 1,048,576 rows and 16,384 columns; {advice}"))
        }
        XlsxError::MaxStringLengthExceeded => io::Error::other("a cell holds at most 32,767 characters; write .csv"),
        error => io::Error::other(error),
    })?)
}

fn workbook(sheet: &impl Sheet) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // A fixed date, so that the same result is the same file.
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?));
    let (bold, percent) = (Format::new().set_bold(), Format::new().set_num_format("0.00%"));
    // Excel's Text format, under which a term stays text even when its cell is edited.
    let text_format = Format::new().set_num_format("@");
    let worksheet = workbook.add_worksheet();
    for (at, column) in (0..).zip(sheet.columns().iter().filter(|column| column.is_data())) {
        worksheet.write_string_with_format(0, at, &*column.name, &bold)?;
        for (line, row) in (1..).zip(sheet.rows()) {
            match column.cell(row) {
                Cell::Text(text) => worksheet.write_string_with_format(line, at, text, &text_format)?,
                Cell::Count(count) => worksheet.write_number(line, at, count as f64)?,
                Cell::Number(number) | Cell::Share(number) if !number.is_finite() => continue,
                Cell::Number(number) => worksheet.write_number(line, at, number)?,
                Cell::Share(share) => worksheet.write_number_with_format(line, at, share, &percent)?,
            };
        }
        let texts = sheet.rows().iter().take(200).map(|row| column.cell(row));
        let widest = texts.map(|cell| if let Cell::Text(text) = cell { text.width() } else { 0 }).max().unwrap_or(0);
        worksheet.set_column_width(at, (widest.max(column.name.width()) + 2).clamp(10, 60) as f64)?;
    }
    worksheet.set_freeze_panes(1, 0)?;
    workbook.save_to_buffer()
}
