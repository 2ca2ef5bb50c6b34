//! From paths, readers and strings to passages.

mod bytes;
mod choice;
mod context;
mod decode;
mod document;
mod encoding;
mod files;
mod format;
mod limits;
mod list;
mod order;
mod prose;
mod reader;
mod sink;
mod source;
mod table;

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::PathBuf;

use self::choice::Choice;
pub(crate) use self::files::files_under;
use self::files::open;
pub(crate) use self::list::read_list;
use self::reader::Reader;
pub(crate) use self::sink::Sink;
pub(crate) use self::source::Reading;
pub use self::source::Source;
use crate::error::{Error, Result};
use crate::settings::ReadSettings;

/// What a run reads, in order. Paths and texts have separate constructors, so neither is taken for the other.
#[derive(Default)]
pub struct Inputs {
    items: Vec<Input>,
    /// The column whose value becomes each passage's `Place::group`.
    pub(crate) group_column: Option<String>,
    /// Whether every file is plain lines, never a table, markup or wrapped, whatever its name or its opening.
    pub(crate) plain_lines: bool,
}

enum Input {
    Path(PathBuf),
    Stream { name: String, reader: Box<dyn Read + Send> },
    Spooled { name: String, file: File },
    Texts(Box<dyn Iterator<Item = Result<String>> + Send>),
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

    /// The files that the paths stand for.
    pub fn files(&self) -> Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for input in &self.items {
            if let Input::Path(path) = input {
                files.extend(files_under(path)?);
            }
        }
        Ok(files)
    }

    /// Lets the inputs be read more than once: pipes go to temporary files, and streamed texts to memory.
    pub(crate) fn make_replayable(&mut self) -> Result<()> {
        for input in &mut self.items {
            match input {
                Input::Stream { name, reader } => *input = spool(name, reader)?,
                Input::Path(path) if path.metadata().is_ok_and(|meta| !meta.is_file() && !meta.is_dir()) => {
                    *input = spool(&path.display().to_string(), &mut open(path)?)?;
                }
                Input::Texts(texts) => *input = Input::KeptTexts(texts.collect::<Result<_>>()?),
                _ => {}
            }
        }
        Ok(())
    }

    /// Pushes every passage into `sink`, in order.
    pub(crate) fn read(&mut self, settings: ReadSettings, sink: &mut Sink) -> Result<Reading> {
        let is_alone = self.items.len() == 1;
        let choice = Choice::new(settings.columns, self.group_column.as_deref());
        let mut reader = Reader::new(settings, &choice, is_alone, sink)?;
        if self.plain_lines {
            reader.take_plain_lines();
        }
        for input in &mut self.items {
            match input {
                Input::Path(path) => reader.read_path(path),
                Input::Stream { name, reader: stream } => reader.read_stream(name, stream),
                Input::Spooled { name, file } => {
                    file.rewind().map_err(Error::io(&name))?;
                    reader.read_stream(name, file)
                }
                Input::Texts(texts) => reader.read_texts(texts),
                Input::KeptTexts(texts) => reader.read_texts(texts.iter().map(Ok)),
                Input::Text(text) => reader.read_text(text),
            }?;
        }
        reader.finish()
    }
}

fn spool(name: &str, reader: &mut dyn Read) -> Result<Input> {
    let copy = tempfile::tempfile().and_then(|mut file| io::copy(reader, &mut file).map(|_| file));
    Ok(Input::Spooled { name: name.to_owned(), file: copy.map_err(Error::io(format!("a temporary copy of {name}")))? })
}
