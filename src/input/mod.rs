//! From paths, readers and strings to passages.

mod bytes;
mod choice;
mod condition;
mod context;
mod damage;
pub(crate) mod date;
mod decode;
mod document;
mod earlier_output;
mod encoding;
mod extract;
mod failures;
mod files;
mod format;
mod limits;
mod list;
mod merges;
mod order;
#[cfg(feature = "pdf")]
mod pdf;
mod prose;
mod reader;
mod repeats;
mod replay;
mod row;
mod shield;
mod sink;
mod source;
mod spreadsheet;
mod table;
mod timed;

use std::io::{Read, Seek};
use std::path::PathBuf;

use tempfile::SpooledTempFile;

use self::choice::Choice;
use self::context::Context;
use self::extract::{Expected, Occasion};
use self::failures::Failures;
pub(crate) use self::files::files_under;
use self::files::open;
pub(crate) use self::list::read_list;
use self::reader::Reader;
use self::repeats::Seen;
use self::replay::{Extracts, Purpose};
#[cfg(feature = "cli")]
pub(crate) use self::shield::is_shielded;
#[cfg(feature = "png")]
pub(crate) use self::shield::shielded;
pub(crate) use self::sink::Sink;
use self::source::Findings;
pub(crate) use self::source::Reading;
pub use self::source::Source;
use crate::error::{Error, Result};
use crate::settings::{ReadSettings, Wrap};

/// What a run reads, in order. Paths and texts have separate constructors, so neither is taken for the other.
#[derive(Default)]
pub struct Inputs {
    items: Vec<Input>,
    /// The column whose value becomes each passage's `Place::group`.
    pub(crate) group_column: Option<String>,
    /// Whether every file is plain lines, never a table or markup, whatever its name or its opening.
    pub(crate) plain_lines: bool,
    /// Whether files are saved counts: lines, or tables whose rows come as a count in the group of its term.
    pub(crate) saved_counts: bool,
    is_replayable: bool,
    extracts: Option<Extracts>,
}

enum Input {
    Path(PathBuf),
    Stream { name: String, reader: Box<dyn Read + Send> },
    SpooledStream { name: String, spool: SpooledTempFile },
    Texts(Box<dyn Iterator<Item = Result<String>> + Send>),
    SpooledTexts(SpooledTempFile),
    KeptTexts(Vec<String>),
    Text(String),
}

impl Inputs {
    /// A file, or every file under a folder.
    pub fn path(path: impl Into<PathBuf>) -> Self {
        Self::paths([path])
    }

    /// Files and folders.
    pub fn paths(paths: impl IntoIterator<Item: Into<PathBuf>>) -> Self {
        Self { items: paths.into_iter().map(|path| Input::Path(path.into())).collect(), ..Self::default() }
    }

    /// The bytes of one file, from anywhere. `name` stands for it in results and errors.
    pub fn reader(name: impl Into<String>, reader: impl Read + Send + 'static) -> Self {
        Self::of(Input::Stream { name: name.into(), reader: Box::new(reader) })
    }

    /// Strings, such as the comments of a column. Each is a record of its own, never joined to the next.
    pub fn texts(texts: impl IntoIterator<Item: Into<String>>) -> Self {
        Self::of(Input::KeptTexts(texts.into_iter().map(Into::into).collect()))
    }

    /// One string of running text, such as a whole novel. As in a file, each of its paragraphs is a record.
    pub fn text(text: impl Into<String>) -> Self {
        Self::of(Input::Text(text.into()))
    }

    /// Like [`Inputs::texts`], but drawn as the run goes, on the calling thread.
    pub fn text_stream(texts: impl Iterator<Item = Result<String>> + Send + 'static) -> Self {
        Self::of(Input::Texts(Box::new(texts)))
    }

    /// These inputs, then `more`.
    pub fn and(mut self, more: Self) -> Self {
        self.items.extend(more.items);
        self
    }

    fn of(input: Input) -> Self {
        Self { items: vec![input], ..Self::default() }
    }

    /// The files that the paths stand for. In a folder, pictures and zhcount's own results are none.
    pub fn files(&self) -> Result<Vec<PathBuf>> {
        let (mut files, mut failures) = (Vec::new(), Failures::default());
        let is_read = |file: &PathBuf| self.saved_counts || !earlier_output::is_passed_over(file);
        for input in &self.items {
            let Input::Path(path) = input else { continue };
            match files_under(path) {
                Ok(found) => files.extend(found.into_iter().filter(|file| file == path || is_read(file))),
                Err(error) => failures.add(error)?,
            }
        }
        failures.check().map(|()| files)
    }

    /// Lets the inputs be read more than once, in flat memory. Pipes and streamed texts are spooled now. Documents
    /// and workbooks are spooled as the next pass extracts them, for those after it that read in the same way.
    pub(crate) fn make_replayable(&mut self) -> Result<()> {
        self.is_replayable = true;
        for input in &mut self.items {
            match input {
                Input::Stream { name, reader } => *input = spooled(name.clone(), reader)?,
                Input::Path(path) if path.metadata().is_ok_and(|meta| !meta.is_file() && !meta.is_dir()) => {
                    *input = spooled(path.display().to_string(), open(path)?)?;
                }
                Input::Texts(texts) => *input = Input::SpooledTexts(replay::spool_texts(texts)?),
                _ => {}
            }
        }
        Ok(())
    }

    /// Pushes every passage into `sink`, in order.
    pub(crate) fn read(&mut self, settings: ReadSettings, sink: &mut Sink) -> Result<Reading> {
        if self.is_replayable {
            let purpose = Purpose::new(settings, self.group_column.as_deref());
            let earlier = self.extracts.take().filter(|extracts| extracts.purpose == purpose);
            self.extracts = Some(earlier.unwrap_or_else(|| Extracts::new(purpose)));
        }
        let choice = if self.saved_counts {
            Choice::of_saved_counts()
        } else {
            Choice::new(settings, self.group_column.as_deref())?
        };
        sink.seen = settings.dedupe.then(Seen::default);
        let context = Context {
            sink,
            file: Findings::default(),
            choice: &choice,
            wrap: if settings.split.is_verbatim() { Wrap::Keep } else { settings.wrap },
            encoding: settings.encoding.map(encoding::named).transpose()?,
        };
        let occasion =
            Occasion { expected: self.expected(settings), in_folder: false, is_alone: self.items.len() == 1 };
        let mut reader = Reader::new(context, occasion, self.extracts.as_mut());
        for input in &mut self.items {
            if let Err(error) = input.read(&mut reader) {
                reader.go_on_after(error)?;
            }
        }
        reader.finish()
    }

    fn expected(&self, settings: ReadSettings) -> Expected {
        if self.saved_counts {
            Expected::SavedCounts
        } else if self.plain_lines {
            Expected::PlainLines
        } else if settings.split.is_verbatim() {
            Expected::Verbatim
        } else {
            Expected::Anything
        }
    }
}

impl Input {
    fn read(&mut self, reader: &mut Reader) -> Result<()> {
        match self {
            Self::Path(path) => reader.read_path(path),
            Self::Stream { name, reader: stream } => reader.read_stream(name, stream),
            Self::SpooledStream { name, spool } => {
                spool.rewind().map_err(Error::io(&name))?;
                reader.read_stream(name, spool)
            }
            Self::Texts(texts) => reader.read_texts(texts),
            Self::SpooledTexts(spool) => reader.read_texts(replay::spooled_texts(spool)?),
            Self::KeptTexts(texts) => reader.read_texts(texts.iter().map(Ok)),
            Self::Text(text) => reader.read_text(text),
        }
    }
}

fn spooled(name: String, reader: impl Read) -> Result<Input> {
    let spool = replay::spool_bytes(&name, reader)?;
    Ok(Input::SpooledStream { name, spool })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::settings::Settings;

    /// Everything that a pass yields.
    fn pass(inputs: &mut Inputs, settings: &Settings) -> String {
        let mut seen = String::new();
        let mut deliver = |batch: crate::text::Batch| {
            seen.extend(batch.passages().map(|passage| format!("{passage:?}\n")));
            Ok(())
        };
        let mut sink = Sink::new(settings.split, 100, true, &mut deliver);
        let reading = inputs.read(settings.parts().0, &mut sink).unwrap();
        sink.finish().unwrap();
        format!("{seen}{reading:?}")
    }

    fn workbook() -> Vec<u8> {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        let rows = [["店", "评论"], ["东", "好吃\n便宜"], ["西", ""]];
        workbook.add_worksheet().write_row_matrix(0, 0, rows).unwrap();
        workbook.add_worksheet().write(0, 0, "说明").unwrap();
        workbook.save_to_buffer().unwrap()
    }

    fn document() -> Vec<u8> {
        let paragraph = |text: &str| format!("<w:p><w:t>{text}</w:t></w:p>");
        let heading = r#"<w:p><w:outlineLvl w:val="0"/><w:t>开端</w:t></w:p>"#;
        let body = [heading, &paragraph(&"很长。".repeat(20_000)), &paragraph("很短。").repeat(9000)].concat();
        let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        archive.start_file("word/document.xml", zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut archive, body.as_bytes()).unwrap();
        archive.finish().unwrap().into_inner()
    }

    #[test]
    fn later_passes_yield_the_same_without_extracting_again() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.xlsx"), workbook()).unwrap();
        fs::write(folder.path().join("b.txt"), "学校").unwrap();
        fs::write(folder.path().join("c.docx"), document()).unwrap();
        let inputs = || {
            let texts = ["", "甲\n乙", &"丙".repeat(200)].map(|text| Ok(text.to_owned()));
            let piped = Inputs::reader("-", std::io::Cursor::new(document()));
            Inputs::path(folder.path()).and(piped).and(Inputs::text_stream(texts.into_iter()))
        };
        let settings = Settings { columns: vec!["评论".into()], ..Settings::default() };
        let expected = pass(&mut inputs(), &settings);
        let mut inputs = inputs();
        inputs.make_replayable().unwrap();
        assert!(pass(&mut inputs, &settings) == expected);
        for name in ["a.xlsx", "c.docx"] {
            fs::write(folder.path().join(name), "no longer readable").unwrap();
        }
        assert!(pass(&mut inputs, &settings) == expected);
        assert!(pass(&mut inputs, &settings) == expected);
    }

    #[test]
    fn a_grouping_column_may_be_set_before_any_pass() {
        let inputs = || Inputs::reader("-", std::io::Cursor::new(workbook()));
        let settings = Settings { columns: vec!["评论".into()], ..Settings::default() };
        let expected = pass(&mut Inputs { group_column: Some("店".into()), ..inputs() }, &settings);
        let mut inputs = inputs();
        inputs.make_replayable().unwrap();
        assert_ne!(pass(&mut inputs, &settings), expected);
        inputs.group_column = Some("店".into());
        assert_eq!(pass(&mut inputs, &settings), expected);
        assert_eq!(pass(&mut inputs, &settings), expected);
    }
}
