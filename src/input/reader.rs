//! One pass over the inputs: hands each file to its format's reader, and keeps the record of what was read.

use std::io::Read;
use std::path::Path;

use super::bytes::{Bytes, Counted};
use super::choice::Choice;
use super::context::Context;
use super::decode::{Declared, Decoder};
use super::document::{self, Package};
use super::format::{self, Format, Unsupported};
use super::replay::{Extracts, Findings, Tape};
use super::sink::Sink;
use super::source::{Reading, Source};
use super::{encoding, files, prose, table};
use crate::error::Result;
use crate::notice::{Notice, Remark};
use crate::settings::{ReadSettings, Wrap};

/// What stands for strings where a file's path would.
const TEXTS: &str = "<texts>";

pub(super) struct Reader<'a, 's> {
    context: Context<'a, 's>,
    sources: Vec<Source>,
    is_verbatim: bool,
    plain_lines: bool,
    /// Whether the run has one input, which the chosen columns must then be meant for.
    is_alone: bool,
    in_folder: bool,
    met_table: bool,
    extracts: Option<&'a mut Extracts>,
    files_met: usize,
}

impl<'a, 's> Reader<'a, 's> {
    pub fn new(
        settings: ReadSettings,
        choice: &'a Choice,
        is_alone: bool,
        sink: &'a mut Sink<'s>,
        extracts: Option<&'a mut Extracts>,
    ) -> Result<Self> {
        let is_verbatim = settings.split.is_verbatim();
        let context = Context {
            sink,
            source: Source::default(),
            choice,
            wrap: if is_verbatim { Wrap::Keep } else { settings.wrap },
            encoding: settings.encoding.map(encoding::named).transpose()?,
            remarks: Vec::new(),
        };
        Ok(Self {
            context,
            sources: Vec::new(),
            is_verbatim,
            plain_lines: false,
            is_alone,
            in_folder: false,
            met_table: false,
            extracts,
            files_met: 0,
        })
    }

    pub fn take_plain_lines(&mut self) {
        self.plain_lines = true;
    }

    pub fn read_path(&mut self, path: &Path) -> Result<()> {
        if !files::is_folder(path)? {
            return self.read_stream(&path.display().to_string(), &mut files::open(path)?);
        }
        let before = self.sources.len();
        self.in_folder = true;
        for file in files::walk(path, &mut self.context.remarks)? {
            self.read_stream(&file.to_string_lossy(), &mut files::open(&file)?)?;
        }
        self.in_folder = false;
        if self.sources.len() == before {
            self.context.remarks.push((path.display().to_string(), Remark::EmptyFolder));
        }
        Ok(())
    }

    pub fn read_stream(&mut self, name: &str, stream: &mut dyn Read) -> Result<()> {
        self.begin(name);
        self.files_met += 1;
        if self.replay(name)? {
            return Ok(());
        }
        let (mut size, mut taped_from) = (0, None);
        let earlier_remarks = self.context.remarks.len();
        let met_table = std::mem::take(&mut self.met_table);
        let unsupported = self.read_bytes(name, Bytes::open(name, Counted(stream, &mut size))?, &mut taped_from)?;
        if let (Some(extracts), Some(start), Some(mut tape)) =
            (&mut self.extracts, taped_from, self.context.sink.tape.take())
        {
            let remarks = self.context.remarks[earlier_remarks..].iter().map(|(_, remark)| remark.clone()).collect();
            let source = Source { bytes: size, ..self.context.source.clone() };
            if unsupported.is_none() {
                let findings = Findings { source, remarks, is_table: self.met_table };
                extracts.files.insert(self.files_met, (start..tape.end()?, findings));
            }
            extracts.tape = Some(tape);
        }
        self.met_table |= met_table;
        match unsupported {
            None => self.end(size),
            Some(kind) if self.in_folder => self.context.remark(Remark::Skipped { what: kind.what }),
            Some(Unsupported { what, advice }) => {
                return Err(self
                    .context
                    .invalid(None, format!("this is {what}, which zhcount does not read; {advice}")));
            }
        }
        Ok(())
    }

    /// Reads strings as the rows of one source.
    pub fn read_texts(&mut self, texts: impl Iterator<Item = Result<impl AsRef<str>>>) -> Result<()> {
        self.begin(TEXTS);
        self.expect_no_table()?;
        let mut size = 0;
        for (row, text) in (1..).zip(texts) {
            let text = text?;
            let text = text.as_ref();
            size += text.len() as u64;
            let wrap = self.context.wrap;
            self.context.sink.record(|sink| prose::read_string(text, row, wrap, sink))?;
        }
        self.end(size);
        Ok(())
    }

    /// Reads one string as running text.
    pub fn read_text(&mut self, text: &str) -> Result<()> {
        self.begin(TEXTS);
        self.expect_no_table()?;
        prose::read_string(text, 1, self.context.wrap, self.context.sink)?;
        self.end(text.len() as u64);
        Ok(())
    }

    pub fn finish(self) -> Result<Reading> {
        if let (false, false, Some(source)) = (self.met_table, self.context.choice.is_empty(), self.sources.first()) {
            return Err(self.context.choice.no_table(&source.path));
        }
        Ok(Reading { sources: self.sources, notices: Notice::of_files(self.context.remarks) })
    }

    /// Plays the file back if an earlier pass has extracted it.
    fn replay(&mut self, name: &str) -> Result<bool> {
        let Some(Extracts { tape: Some(tape), files, .. }) = &mut self.extracts else { return Ok(false) };
        let Some((stretch, findings)) = files.get(&self.files_met).filter(|(_, it)| it.source.path == name).cloned()
        else {
            return Ok(false);
        };
        tape.play(stretch, |entry| self.context.sink.replay(entry))?;
        self.met_table |= findings.is_table;
        self.context.source = findings.source;
        for remark in findings.remarks {
            self.context.remark(remark);
        }
        self.end(self.context.source.bytes);
        Ok(true)
    }

    /// Has the sink tape the file for later passes, if there will be any, and says where on the tape it starts.
    fn start_taping(&mut self) -> Result<Option<u64>> {
        let Some(extracts) = &mut self.extracts else { return Ok(None) };
        // Without a tape, as after a pass that failed while writing, the stretches point nowhere.
        if extracts.tape.is_none() {
            extracts.files.clear();
        }
        self.context.sink.tape.insert(extracts.tape.take().unwrap_or_else(Tape::new)).end().map(Some)
    }

    fn begin(&mut self, name: &str) {
        self.context.sink.begin(self.sources.len(), name);
        self.context.source = Source { path: name.to_owned(), encoding: "UTF-8", ..Source::default() };
    }

    fn end(&mut self, bytes: u64) {
        let Source { encoding, invalid_sequences, .. } = self.context.source;
        if invalid_sequences > 0 {
            self.context.remark(Remark::Damage { sequences: invalid_sequences, encoding });
        }
        self.sources.push(Source { bytes, ..std::mem::take(&mut self.context.source) });
    }

    /// Reads a file, or says what it is instead of text.
    fn read_bytes(&mut self, name: &str, bytes: Bytes, taped_from: &mut Option<u64>) -> Result<Option<Unsupported>> {
        let format = match format::of(name, bytes.head(), self.context.encoding) {
            _ if self.plain_lines && !encoding::is_binary(bytes.head(), self.context.encoding) => Format::Text,
            Format::Unsupported(kind) => return Ok(Some(kind)),
            Format::Zip => {
                *taped_from = self.start_taping()?;
                return self.read_package(name, bytes);
            }
            format => format,
        };
        let declared = match self.context.encoding {
            Some(encoding) if !self.in_folder => Declared::ForFile(encoding),
            _ => self.context.declared_for_many(),
        };
        let mut text = Decoder::new(name, bytes, declared)?;
        let format = self.refine(format, &mut text)?;
        if matches!(format, Format::Delimited(_) | Format::Json) {
            self.met_table = true;
        } else {
            self.expect_no_table()?;
        }
        match format {
            Format::Delimited(separator) => table::read_delimited(&mut text, separator, &mut self.context),
            Format::Json => table::read_json(&mut text, &mut self.context),
            Format::Html => document::read_html(&mut text, &mut self.context),
            Format::Subtitles => document::read_subtitles(&mut text, &mut self.context),
            _ => prose::read(&mut text, format == Format::Markdown, self.context.wrap, self.context.sink),
        }?;
        (self.context.source.encoding, self.context.source.invalid_sequences) =
            (text.encoding(), text.invalid_sequences);
        Ok(None)
    }

    /// Settles the format of a text file by the options and its opening.
    fn refine(&self, format: Format, text: &mut Decoder) -> Result<Format> {
        Ok(match format {
            Format::Text | Format::Unnamed if !self.context.choice.is_empty() && !self.plain_lines => {
                table::format_of(text.head()?, self.context.choice, self.needs_table()).unwrap_or(Format::Text)
            }
            // Hadoop's WordCount knows only lines.
            Format::Delimited(_) | Format::Json | Format::Unnamed
                if self.is_verbatim && self.context.choice.is_empty() =>
            {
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
            Package::Workbook(file) => table::read_workbook(file, &mut self.context),
            Package::Epub(file) => document::read_epub(file, &mut self.context),
            Package::Docx(archive) => document::read_docx(archive, &mut self.context),
        }?;
        Ok(None)
    }

    fn needs_table(&self) -> bool {
        self.context.choice.is_grouped() || (!self.context.choice.is_empty() && self.is_alone && !self.in_folder)
    }

    fn expect_no_table(&self) -> Result<()> {
        if self.needs_table() { Err(self.context.choice.no_table(&self.context.source.path)) } else { Ok(()) }
    }
}
