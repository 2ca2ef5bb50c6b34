//! What must be known of an OpenDocument workbook before calamine holds it whole: its extent and its merged cells.

use std::io::{self, BufReader, Seek};

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use rustc_hash::FxHashMap;
use tempfile::SpooledTempFile;

use crate::input::limits::{self, LOCKED, damaged};
use crate::input::merges::Merge;

/// The merges by sheet, or a refusal. A few bytes can repeat a cell a billion times.
pub(super) fn survey(file: &mut SpooledTempFile) -> Result<FxHashMap<String, Vec<Merge>>, String> {
    let mut archive = zip::ZipArchive::new(&mut *file).map_err(damaged)?;
    let manifest = io::read_to_string(archive.by_name("META-INF/manifest.xml").map_err(damaged)?).map_err(damaged)?;
    if manifest.contains(":encryption-data") {
        return Err(LOCKED.to_owned());
    }
    let mut parser = quick_xml::Reader::from_reader(BufReader::new(archive.by_name("content.xml").map_err(damaged)?));
    parser.config_mut().expand_empty_elements = true;
    let (mut survey, mut buffer) = (Survey::default(), Vec::new());
    loop {
        buffer.clear();
        match parser.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => survey.enter(&tag)?,
            Event::Text(text) => survey.add_text(text.trim().len())?,
            Event::Eof => break,
            _ => {}
        }
    }
    drop(parser);
    file.rewind().map_err(damaged)?;
    Ok(survey.merges)
}

#[derive(Default)]
struct Survey {
    merges: FxHashMap<String, Vec<Merge>>,
    sheet: String,
    /// The rows before this one, and how often this one is repeated.
    rows: usize,
    row_repeats: usize,
    /// The same for this row's cells.
    columns: usize,
    column_repeats: usize,
    /// The extent of this sheet's values, and the cells of the sheets before it.
    width: usize,
    height: usize,
    earlier_cells: usize,
    /// The bytes of all values, with their repeats.
    size: usize,
}

impl Survey {
    fn enter(&mut self, tag: &BytesStart) -> Result<(), String> {
        match tag.local_name().as_ref() {
            "table" => {
                *self = Self {
                    merges: std::mem::take(&mut self.merges),
                    sheet: attribute(tag, "table:name").unwrap_or_default(),
                    earlier_cells: self.cells(),
                    size: self.size,
                    ..Self::default()
                };
            }
            "table-row" => {
                self.rows += std::mem::replace(&mut self.row_repeats, number(tag, "table:number-rows-repeated"));
                (self.columns, self.column_repeats) = (0, 0);
            }
            "table-cell" | "covered-table-cell" => return self.enter_cell(tag),
            "s" => return self.add_text(number(tag, "text:c")),
            _ => {}
        }
        Ok(())
    }

    fn enter_cell(&mut self, tag: &BytesStart) -> Result<(), String> {
        self.columns += std::mem::replace(&mut self.column_repeats, number(tag, "table:number-columns-repeated"));
        let (rows, columns) = (number(tag, "table:number-rows-spanned"), number(tag, "table:number-columns-spanned"));
        if rows > 1 || columns > 1 {
            let lines = self.rows as u64 + 1..=(self.rows + rows) as u64;
            let merge = Merge { lines, columns: self.columns..=self.columns + columns - 1 };
            self.merges.entry(self.sheet.clone()).or_default().push(merge);
        }
        // Blank cells fill a sheet to its edges, and cost nothing.
        if tag.attributes().flatten().any(|found| found.key.prefix().is_some_and(|prefix| prefix.as_ref() == "office"))
        {
            self.width = self.width.max(self.columns + self.column_repeats);
            self.height = self.rows + self.row_repeats;
            self.add_text(attribute(tag, "office:string-value").map_or(0, |value| value.len()))?;
        }
        if self.cells() > limits::HELD_CELLS { Err(limits::too_many_cells()) } else { Ok(()) }
    }

    fn add_text(&mut self, bytes: usize) -> Result<(), String> {
        self.size =
            self.size.saturating_add(bytes.saturating_mul(self.row_repeats.saturating_mul(self.column_repeats)));
        limits::ARCHIVE.check(self.size)
    }

    fn cells(&self) -> usize {
        self.earlier_cells.saturating_add(self.width.saturating_mul(self.height))
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

/// A number of repeats, which is 1 unless given.
fn number(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|value| value.parse::<u32>().ok()).map_or(1, |number| number.max(1) as usize)
}
