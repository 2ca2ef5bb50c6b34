//! Hands one file to the reader of its format.

use encoding_rs::Encoding;

use super::bytes::Bytes;
use super::context::Context;
use super::decode::{Declared, Decoder};
use super::document::{self, Package};
use super::format::{self, Format, Unsupported};
use super::{prose, table, timed};
use crate::error::{Fault, Result};

/// What a run takes its files for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expected {
    /// Whatever they are.
    Anything,
    /// The same, but tables are mere lines unless a column is chosen, as Hadoop's WordCount knows only lines.
    Verbatim,
    /// Lines, whatever the name or the opening, as they may be cut from the middle of a file.
    PlainLines,
    /// Lines, or tables that have the chosen columns.
    SavedCounts,
}

/// How a file has come to be read.
#[derive(Clone, Copy)]
pub(super) struct Occasion {
    pub expected: Expected,
    pub in_folder: bool,
    /// Whether the run has one input, which the chosen columns must then be meant for.
    pub is_alone: bool,
}

impl Occasion {
    pub fn format(self, name: &str, bytes: &Bytes, context: &Context) -> Format {
        let format = format::of(name, bytes.head(), context.encoding);
        let is_lines = match self.expected {
            Expected::Anything | Expected::Verbatim => false,
            Expected::PlainLines => true,
            Expected::SavedCounts => !format.is_costly(),
        };
        if is_lines && !format::is_binary(bytes.head(), context.encoding) { Format::Text } else { format }
    }

    /// Reads a file, or says what it is instead of text.
    pub fn extract(self, format: Format, bytes: Bytes, context: &mut Context) -> Result<Option<Unsupported>> {
        let name = context.name();
        match format {
            Format::Unsupported(kind) => return Ok(Some(kind)),
            Format::Undecodable => return Err(context.invalid(None, Fault::Undecodable { encoding: None })),
            Format::Zip | Format::Workbook | Format::Compound => match Package::open(&name, bytes)? {
                Ok(package) => self.read_package(package, context)?,
                Err(kind) => return Ok(Some(kind)),
            },
            #[cfg(feature = "pdf")]
            Format::Pdf => {
                self.expect_no_table(context)?;
                super::pdf::read(bytes, context)?;
            }
            _ => self.read_text(format, bytes, context)?,
        }
        Ok(None)
    }

    pub fn expect_no_table(self, context: &Context) -> Result<()> {
        if self.needs_table(context) { Err(context.invalid(None, context.choice.no_table())) } else { Ok(()) }
    }

    fn needs_table(self, context: &Context) -> bool {
        let choice = context.choice;
        let is_meant = choice.needs_rows() || (!choice.is_empty() && self.is_alone && !self.in_folder);
        is_meant && self.expected != Expected::SavedCounts
    }

    fn read_package(self, package: Package, context: &mut Context) -> Result<()> {
        match package {
            Package::Workbook(workbook) => {
                context.file.is_table = true;
                table::read_workbook(workbook, context)
            }
            Package::Epub(file) => self.expect_no_table(context).and_then(|()| document::read_epub(file, context)),
            Package::Docx(parts) => self.expect_no_table(context).and_then(|()| document::read_docx(parts, context)),
        }
    }

    fn read_text(self, format: Format, bytes: Bytes, context: &mut Context) -> Result<()> {
        if self.expected == Expected::PlainLines {
            check_mark(&bytes, context)?;
        }
        let declared = match context.encoding {
            Some(encoding) if !self.in_folder => Declared::ForFile(encoding),
            _ => context.declared_for_many(),
        };
        let name = context.name();
        let mut text = Decoder::new(&name, bytes, declared);
        let format = self.refine(format, &mut text, context)?;
        context.file.is_table = matches!(format, Format::Delimited(_) | Format::Json);
        if !context.file.is_table {
            self.expect_no_table(context)?;
        }
        match format {
            Format::Delimited(separator) => table::read_delimited(&mut text, separator, context),
            Format::Json => table::read_json(&mut text, context),
            Format::Html => document::read_html(&mut text, context),
            Format::Cues => timed::read_cues(&mut text, context),
            Format::Ass => timed::read_ass(&mut text, context),
            Format::Lyrics => timed::read_lyrics(&mut text, context),
            Format::Danmaku => timed::read_danmaku(&mut text, context),
            _ => prose::read(&mut text, format == Format::Markdown, context.wrap, context.sink),
        }?;
        context.file.source.encoding = text.encoding().name();
        context.file.source.invalid_sequences = text.invalid_sequences();
        Ok(())
    }

    /// Settles the format of a text file by the options and its opening.
    fn refine(self, format: Format, text: &mut Decoder, context: &Context) -> Result<Format> {
        let choice = context.choice;
        Ok(match (self.expected, format) {
            (Expected::PlainLines, _) => format,
            (Expected::SavedCounts, _) => table::format_by_header(text.head()?, choice).unwrap_or(Format::Text),
            (_, Format::Text | Format::Unnamed) if !choice.is_empty() => {
                table::format_of(text.head()?, choice, self.needs_table(context)).unwrap_or(Format::Text)
            }
            (Expected::Verbatim, Format::Delimited(_) | Format::Json | Format::Unnamed) if choice.is_empty() => {
                Format::Text
            }
            (_, Format::Unnamed) => format::of_opening(text.head()?),
            _ => format,
        })
    }
}

/// Only a file's first split has its BOM. The others would be read in the named encoding, unseen.
fn check_mark(bytes: &Bytes, context: &Context) -> Result<()> {
    match (context.encoding, Encoding::for_bom(bytes.head())) {
        (Some(named), Some((marked, _))) if named != marked => {
            Err(context.invalid(None, Fault::OtherEncoding { named: named.name(), found: marked.name() }))
        }
        _ => Ok(()),
    }
}
