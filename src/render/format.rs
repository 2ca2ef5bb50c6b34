//! The output formats, and the choice among them.

use std::io::{self, Write};
use std::path::Path;

use super::{delimited, table, xlsx};
use crate::sheet::Sheet;
use crate::tasks::Outcome;

/// An output format. Any result can be written in those up to `Xlsx`; the others have functions of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Format {
    /// Aligned columns for a terminal.
    Table,
    /// One object, with the sources and settings.
    Json,
    /// An object per row.
    Jsonl,
    /// With a header, for spreadsheets.
    Csv,
    /// Term, tab, count.
    Tsv,
    /// Count, tab, term.
    Hadoop,
    /// An Excel workbook.
    Xlsx,
    /// A picture.
    Svg,
    /// The same picture in pixels.
    Png,
    /// A network for Gephi or networkx.
    Graphml,
}

impl Format {
    /// The format that a file's extension stands for, looking past `.gz`.
    pub fn of_path(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        match name.trim_end_matches(".gz").rsplit_once('.')?.1 {
            "json" => Some(Self::Json),
            "jsonl" | "ndjson" => Some(Self::Jsonl),
            "csv" => Some(Self::Csv),
            "tsv" | "txt" => Some(Self::Tsv),
            "xlsx" => Some(Self::Xlsx),
            "svg" => Some(Self::Svg),
            "png" => Some(Self::Png),
            "graphml" => Some(Self::Graphml),
            _ => None,
        }
    }

    /// Whether [`write()`] can write it.
    pub fn is_for_sheets(self) -> bool {
        !matches!(self, Self::Svg | Self::Png | Self::Graphml)
    }
}

/// Writes a result.
pub fn write(outcome: &Outcome<impl Sheet>, format: Format, out: &mut dyn Write) -> io::Result<()> {
    let sheet = &outcome.result;
    // A concrete buffer, as JSON comes in pieces too small for a dynamic call each.
    let mut out = io::BufWriter::with_capacity(64 * 1024, out);
    match format {
        Format::Table => table::write_table(sheet, "", &mut out),
        Format::Json => write_json(outcome, &mut out),
        Format::Jsonl => sheet.rows().iter().try_for_each(|row| write_json(row, &mut out)),
        Format::Csv => delimited::write_csv(sheet, &mut out),
        Format::Tsv | Format::Hadoop => delimited::write_tsv(sheet, format == Format::Hadoop, &mut out),
        Format::Xlsx => xlsx::write(sheet, &mut out),
        Format::Svg | Format::Png | Format::Graphml => Err(io::Error::other("rows cannot be written in this format")),
    }?;
    out.flush()
}

/// Like [`write()`], for a file that people will open: without a BOM, Excel reads CSV as the system's code page.
pub fn write_for_file(outcome: &Outcome<impl Sheet>, format: Format, out: &mut dyn Write) -> io::Result<()> {
    if format == Format::Csv {
        out.write_all("\u{FEFF}".as_bytes())?;
    }
    write(outcome, format, out)
}

fn write_json(value: &impl serde::Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}
