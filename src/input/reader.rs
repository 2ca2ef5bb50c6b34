//! One pass over the inputs: goes through files and folders, and keeps the record of what was read.

use std::io::Read;
use std::path::Path;

use super::bytes::{Bytes, Counted};
use super::context::Context;
use super::extract::{Expected, Occasion};
use super::failures::Failures;
use super::format::Unsupported;
use super::replay::Extracts;
use super::source::{Findings, Reading, Source};
use super::{earlier_output, files, prose};
use crate::error::{Error, Fault, Result};
use crate::notice::{Notice, Remark};

/// What stands for strings where a file's path would.
const TEXTS: &str = "<texts>";

pub(super) struct Reader<'a, 's> {
    context: Context<'a, 's>,
    occasion: Occasion,
    extracts: Option<&'a mut Extracts>,
    files_met: usize,
    sources: Vec<Source>,
    remarks: Vec<(String, Remark)>,
    failures: Failures,
    /// The rows that have not met the conditions.
    unmet: u64,
}

impl<'a, 's> Reader<'a, 's> {
    pub fn new(context: Context<'a, 's>, occasion: Occasion, extracts: Option<&'a mut Extracts>) -> Self {
        Self {
            context,
            occasion,
            extracts,
            files_met: 0,
            sources: Vec::new(),
            remarks: Vec::new(),
            failures: Failures::default(),
            unmet: 0,
        }
    }

    /// Notes a file's error and lets the pass go on, so that the user hears of all bad files at once.
    pub fn go_on_after(&mut self, error: Error) -> Result<()> {
        if self.context.sink.is_broken {
            return Err(error);
        }
        self.context.sink.discards_text = true;
        self.failures.add(error)
    }

    pub fn read_path(&mut self, path: &Path) -> Result<()> {
        if !files::is_folder(path)? {
            return self.read_stream(&path.display().to_string(), &mut files::open(path)?);
        }
        self.occasion.in_folder = true;
        let read = self.read_folder(path);
        self.occasion.in_folder = false;
        read
    }

    pub fn read_stream(&mut self, name: &str, stream: &mut dyn Read) -> Result<()> {
        match self.read_file(name, None, stream)? {
            None => Ok(()),
            Some(Unsupported { what, advice }) => {
                Err(Error::invalid(name, None, format!("this is {what}, which zhcount does not read; {advice}")))
            }
        }
    }

    /// Reads strings as the rows of one source.
    pub fn read_texts(&mut self, texts: impl Iterator<Item = Result<impl AsRef<str>>>) -> Result<()> {
        self.begin(TEXTS);
        self.occasion.expect_no_table(&self.context)?;
        let wrap = self.context.wrap;
        for (row, text) in (1..).zip(texts) {
            let text = text?;
            let text = text.as_ref();
            self.context.file.source.bytes += text.len() as u64;
            self.context.sink.record(&[text], |sink| prose::read_string(text, row, wrap, sink))?;
        }
        self.end();
        Ok(())
    }

    /// Reads one string as running text.
    pub fn read_text(&mut self, text: &str) -> Result<()> {
        self.begin(TEXTS);
        self.occasion.expect_no_table(&self.context)?;
        prose::read_string(text, 1, self.context.wrap, self.context.sink)?;
        self.context.file.source.bytes = text.len() as u64;
        self.end();
        Ok(())
    }

    pub fn finish(mut self) -> Result<Reading> {
        std::mem::take(&mut self.failures).check()?;
        let wants_table = !self.context.choice.is_empty() && self.occasion.expected != Expected::SavedCounts;
        let has_table = self.sources.iter().any(|source| source.rows.is_some());
        if let Some(source) = self.sources.first().filter(|_| wants_table && !has_table) {
            return Err(Error::invalid(&source.path, None, self.context.choice.no_table()));
        }
        self.remark_on_rows();
        Ok(Reading { sources: self.sources, notices: Notice::of_files(self.remarks) })
    }

    fn read_folder(&mut self, folder: &Path) -> Result<()> {
        let (earlier_sources, earlier_failures) = (self.sources.len(), self.failures.len());
        let files::Listing { files, mut skipped } = files::walk(folder)?;
        let mut unchosen_tables = Vec::new();
        for file in files {
            let name = file.to_string_lossy().into_owned();
            match files::open(&file).and_then(|mut stream| self.read_file(&name, Some(&file), &mut stream)) {
                Ok(None) => {}
                Ok(Some(kind)) => skipped.push((name, kind.what)),
                Err(error) if self.lacks_a_choice(&error) => unchosen_tables.push((name, error)),
                Err(error) => self.go_on_after(error)?,
            }
        }
        let has_books = self.sources[earlier_sources..].iter().any(is_book);
        for (name, error) in unchosen_tables {
            if has_books {
                self.remarks.push((name, Remark::SkippedTable));
            } else {
                self.go_on_after(error)?;
            }
        }
        if self.sources.len() == earlier_sources && self.failures.len() == earlier_failures {
            return Err(Error::invalid(folder.display(), None, Fault::NothingToRead { skipped }));
        }
        self.remarks.extend(skipped.into_iter().map(|(name, what)| (name, Remark::Skipped { what })));
        Ok(())
    }

    /// Whether a table was refused for its several columns, before any of it was read.
    fn lacks_a_choice(&self, error: &Error) -> bool {
        let Error::Invalid { message, .. } = error else { return false };
        let fault = if let Fault::InSheet { fault, .. } = message { fault } else { message };
        matches!(fault, Fault::ColumnNotChosen { .. }) && self.context.choice.is_empty() && self.context.sink.rows == 0
    }

    /// Reads a file, or says what it is instead of text. `found_at` is its path, if it was found in a folder.
    fn read_file(&mut self, name: &str, found_at: Option<&Path>, stream: &mut dyn Read) -> Result<Option<Unsupported>> {
        self.begin(name);
        self.files_met += 1;
        if let Some(extracts) = &mut self.extracts
            && let Some(findings) = extracts.play(self.files_met, name, |entry| self.context.sink.replay(entry))?
        {
            self.context.file = findings;
            self.end();
            return Ok(None);
        }
        let mut size = 0;
        let bytes = Bytes::open(name, Counted(stream, &mut size))?;
        let reads_texts = matches!(self.occasion.expected, Expected::Anything | Expected::Verbatim);
        if reads_texts && found_at.is_some_and(|path| earlier_output::is_result(path, bytes.head())) {
            return Ok(Some(Unsupported { what: "a result of zhcount", advice: "" }));
        }
        let format = self.occasion.format(name, &bytes, &self.context);
        if let Some(extracts) = self.extracts.as_mut().filter(|_| format.is_costly()) {
            self.context.sink.tape = Some(extracts.lend_tape()?);
        }
        let extracted = self.occasion.extract(format, bytes, &mut self.context);
        self.context.file.source.bytes = size;
        let is_read = matches!(extracted, Ok(None));
        if let (Some(extracts), Some(tape)) = (&mut self.extracts, self.context.sink.tape.take()) {
            extracts.take_back(tape, self.files_met, is_read.then_some(&self.context.file))?;
        }
        if is_read {
            self.end();
        }
        extracted
    }

    fn begin(&mut self, name: &str) {
        self.context.sink.begin(self.sources.len(), name);
        let source = Source { path: name.to_owned(), encoding: "UTF-8", ..Source::default() };
        self.context.file = Findings { source, ..Findings::default() };
    }

    fn end(&mut self) {
        let Findings { mut source, mut remarks, is_table, unmet } = std::mem::take(&mut self.context.file);
        if source.invalid_sequences > 0 {
            remarks.push(Remark::Damage { sequences: source.invalid_sequences, encoding: source.encoding });
        }
        source.rows = is_table.then_some(self.context.sink.rows);
        self.unmet += unmet;
        self.remarks.extend(remarks.into_iter().map(|remark| (source.path.clone(), remark)));
        self.sources.push(source);
    }

    /// Says what was left out, or might be, of all the sources together.
    fn remark_on_rows(&mut self) {
        let name = match &self.sources[..] {
            [] => return,
            [only] => only.path.clone(),
            [first, others @ ..] => format!("{} and {} more", first.path, others.len()),
        };
        let sink = &self.context.sink;
        let repeats = sink.seen.as_ref().map_or(0, |seen| seen.repeats);
        if self.context.choice.has_conditions() {
            let kept = self.sources.iter().filter_map(|source| source.rows).sum::<u64>() + repeats;
            self.remarks.push((name.clone(), Remark::RowsLeftOut { rows: self.unmet, of: self.unmet + kept }));
        }
        if repeats > 0 {
            self.remarks.push((name, Remark::RepeatsLeftOut { records: repeats }));
        } else if let Some(percent) = sink.variety.percent_repeated()
            && self.occasion.expected == Expected::Anything
        {
            self.remarks.push((name, Remark::MostlyRepeats { percent }));
        }
    }
}

/// Whether a source is running text for its own sake. A folder of tables often has a README too.
fn is_book(source: &Source) -> bool {
    let name = source.path.rsplit(std::path::is_separator).next().unwrap_or_default().to_lowercase();
    source.rows.is_none() && !["readme", "license", "licence", "说明"].iter().any(|start| name.starts_with(start))
}
