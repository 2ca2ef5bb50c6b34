//! One pass over the inputs: hands each file to its format's reader, and keeps the record of what was read.

use std::fmt::Display;
use std::io::Read;
use std::path::Path;

use encoding_rs::Encoding;

use super::bytes::{Bytes, Counted};
use super::decode::{Declared, Decoder};
use super::document::{self, Package};
use super::format::{self, Format, Unsupported};
use super::notices::{Notices, Topic};
use super::table::{self, Choice};
use super::{Reading, Sink, Source, encoding, files, prose};
use crate::error::{Error, Result};
use crate::settings::{Settings, Wrap};

pub(super) struct Reader<'a, 's> {
    pub sink: &'a mut Sink<'s>,
    pub notices: Notices,
    pub choice: &'a Choice,
    pub wrap: Wrap,
    /// The file being read.
    pub source: Source,
    sources: Vec<Source>,
    encoding: Option<&'static Encoding>,
    is_verbatim: bool,
    plain_lines: bool,
    /// Whether the run has one input, which `--column` must then be meant for.
    is_alone: bool,
    in_folder: bool,
    met_table: bool,
}

impl<'a, 's> Reader<'a, 's> {
    pub fn new(settings: &Settings, choice: &'a Choice, is_alone: bool, sink: &'a mut Sink<'s>) -> Result<Self> {
        let is_verbatim = settings.split.is_verbatim();
        Ok(Self {
            sink,
            notices: Notices::default(),
            choice,
            wrap: if is_verbatim { Wrap::Keep } else { settings.wrap },
            source: Source::default(),
            sources: Vec::new(),
            encoding: settings.encoding.as_deref().map(encoding::named).transpose()?,
            is_verbatim,
            plain_lines: false,
            is_alone,
            in_folder: false,
            met_table: false,
        })
    }

    pub fn take_plain_lines(&mut self) {
        (self.plain_lines, self.wrap) = (true, Wrap::Keep);
    }

    pub fn read_path(&mut self, path: &Path) -> Result<()> {
        if !files::is_folder(path)? {
            return self.read_stream(&path.display().to_string(), &mut super::open(path)?);
        }
        let before = self.sources.len();
        self.in_folder = true;
        for file in files::walk(path, &mut self.notices)? {
            self.read_stream(&file.to_string_lossy(), &mut super::open(&file)?)?;
        }
        self.in_folder = false;
        if self.sources.len() == before {
            self.notices.add(Topic::EmptyFolder, path.display(), "this folder holds nothing to read");
        }
        Ok(())
    }

    pub fn read_stream(&mut self, name: &str, stream: &mut dyn Read) -> Result<()> {
        self.begin(name);
        let mut size = 0;
        let unsupported = self.read_bytes(name, Bytes::open(name, Counted(stream, &mut size))?)?;
        match unsupported {
            None => self.end(size),
            Some(kind) if self.in_folder => {
                self.notices.add(Topic::SkippedFile, name, format_args!("skipped, {}", kind.what));
            }
            Some(Unsupported { what, advice }) => {
                return Err(self.invalid(None, format!("this is {what}, which zhcount does not read; {advice}")));
            }
        }
        Ok(())
    }

    /// Reads strings as the rows of one source.
    pub fn read_texts(&mut self, texts: impl Iterator<Item = Result<impl AsRef<str>>>) -> Result<()> {
        self.begin("<texts>");
        self.expect_no_table()?;
        let mut size = 0;
        for (row, text) in (1..).zip(texts) {
            let text = text?;
            let text = text.as_ref();
            size += text.len() as u64;
            prose::read_string(text.strip_prefix('\u{FEFF}').unwrap_or(text), row, self.wrap, self.sink)?;
        }
        self.end(size);
        Ok(())
    }

    pub fn finish(self) -> Result<Reading> {
        if let (false, false, Some(source)) = (self.met_table, self.choice.is_empty(), self.sources.first()) {
            return Err(self.choice.no_table(&source.path));
        }
        Ok(Reading { sources: self.sources, notices: self.notices.into_lines() })
    }

    /// An error in the file being read.
    pub fn invalid(&self, line: impl Into<Option<u64>>, message: impl Display) -> Error {
        Error::invalid(&self.source.path, line, message)
    }

    pub fn notice(&mut self, topic: Topic, message: impl Display) {
        self.notices.add(topic, &self.source.path, message);
    }

    /// What `--encoding` says of a file among many, such as a book's chapter.
    pub fn declared_for_many(&self) -> Declared {
        self.encoding.map_or(Declared::Nothing, Declared::ForFolder)
    }

    fn begin(&mut self, name: &str) {
        self.sink.begin(self.sources.len(), name);
        self.source = Source { path: name.to_owned(), encoding: "UTF-8", ..Source::default() };
    }

    fn end(&mut self, bytes: u64) {
        let Source { encoding, invalid_sequences, .. } = self.source;
        if invalid_sequences > 0 {
            self.notice(Topic::Damage, format_args!("skipped {invalid_sequences} damaged {encoding} byte sequence(s)"));
        }
        self.sources.push(Source { bytes, ..std::mem::take(&mut self.source) });
    }

    /// Reads a file, or says what it is instead of text.
    fn read_bytes(&mut self, name: &str, bytes: Bytes) -> Result<Option<Unsupported>> {
        let format = match format::of(name, bytes.head(), self.encoding) {
            _ if self.plain_lines && !encoding::is_binary(bytes.head(), self.encoding) => Format::Text,
            Format::Unsupported(kind) => return Ok(Some(kind)),
            Format::Zip => return self.read_package(name, bytes),
            format => format,
        };
        let declared = match self.encoding {
            Some(encoding) if !self.in_folder => Declared::ForFile(encoding),
            _ => self.declared_for_many(),
        };
        let mut text = Decoder::new(name, bytes, declared)?;
        let format = self.refine(format, &mut text)?;
        if matches!(format, Format::Delimited(_) | Format::Json) {
            self.met_table = true;
        } else {
            self.expect_no_table()?;
        }
        match format {
            Format::Delimited(separator) => table::read_delimited(&mut text, separator, self),
            Format::Json => table::read_json(&mut text, self),
            Format::Html => document::read_html(&mut text, self),
            Format::Subtitles => document::read_subtitles(&mut text, self),
            _ => prose::read(&mut text, format == Format::Markdown, self.wrap, self.sink),
        }?;
        (self.source.encoding, self.source.invalid_sequences) = (text.encoding(), text.invalid_sequences);
        Ok(None)
    }

    /// Settles the format of a text file by the options and its opening.
    fn refine(&self, format: Format, text: &mut Decoder) -> Result<Format> {
        Ok(match format {
            Format::Text | Format::Unnamed if !self.choice.is_empty() && !self.plain_lines => {
                table::format_of(text.head()?, self.choice, self.needs_table()).unwrap_or(Format::Text)
            }
            // Hadoop's WordCount knows only lines.
            Format::Delimited(_) | Format::Json | Format::Unnamed if self.is_verbatim && self.choice.is_empty() => {
                Format::Text
            }
            Format::Unnamed => format::of_opening(text.head()?),
            format => format,
        })
    }

    fn read_package(&mut self, name: &str, bytes: Bytes) -> Result<Option<Unsupported>> {
        let package = match Package::open(name, bytes)? {
            Ok(package) => package,
            Err(kind) => return Ok(Some(kind)),
        };
        if matches!(package, Package::Workbook(_)) {
            self.met_table = true;
        } else {
            self.expect_no_table()?;
        }
        match package {
            Package::Workbook(file) => table::read_workbook(file, self),
            Package::Epub(file) => document::read_epub(file, self),
            Package::Docx(archive) => document::read_docx(archive, self),
        }?;
        Ok(None)
    }

    fn needs_table(&self) -> bool {
        self.choice.is_grouped() || (!self.choice.is_empty() && self.is_alone && !self.in_folder)
    }

    fn expect_no_table(&self) -> Result<()> {
        if self.needs_table() { Err(self.choice.no_table(&self.source.path)) } else { Ok(()) }
    }
}
