//! From paths, readers and strings to passages.

mod decode;
mod files;
mod plain;
mod sink;

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use serde::Serialize;

pub(crate) use self::files::{files_under, read_list};
pub(crate) use self::sink::Sink;
use crate::error::{Error, Result};
use crate::settings::Settings;

/// What a run reads, in order. Paths and texts have separate constructors, so neither is taken for the other.
#[derive(Default)]
pub struct Inputs {
    items: Vec<Input>,
    /// The column whose value becomes each passage's `Place::group`.
    pub(crate) group_column: Option<String>,
}

enum Input {
    Path(PathBuf),
    Stream { name: String, reader: Box<dyn Read + Send> },
    Spooled { name: String, file: File },
    Texts(Box<dyn Iterator<Item = Result<String>> + Send>),
    KeptTexts(Vec<String>),
}

/// A file that a run has read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Source {
    /// Its path, as given.
    pub path: String,
    /// The encoding in which it was read.
    pub encoding: &'static str,
    /// Its size.
    pub bytes: u64,
    /// Its damaged byte sequences, each of which was read as a break between words.
    pub invalid_sequences: u64,
}

/// What a pass over the inputs met.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reading {
    pub sources: Vec<Source>,
    /// What the user should hear of, a line each.
    pub notices: Vec<String>,
}

impl Inputs {
    /// A file, or every file under a folder.
    pub fn path(path: impl Into<PathBuf>) -> Self {
        Self::paths([path])
    }

    /// Files and folders.
    pub fn paths(paths: impl IntoIterator<Item: Into<PathBuf>>) -> Self {
        Self { items: paths.into_iter().map(|path| Input::Path(path.into())).collect(), group_column: None }
    }

    /// The bytes of one file, from anywhere. `name` stands for it in results and errors.
    pub fn reader(name: impl Into<String>, reader: impl Read + Send + 'static) -> Self {
        Self::of(Input::Stream { name: name.into(), reader: Box::new(reader) })
    }

    /// Strings, such as the comments of a column. Each is a record of its own, never joined to the next.
    pub fn texts(texts: impl IntoIterator<Item: Into<String>>) -> Self {
        Self::of(Input::KeptTexts(texts.into_iter().map(Into::into).collect()))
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
        Self { items: vec![input], group_column: None }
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
    pub(crate) fn read(&mut self, settings: &Settings, sink: &mut Sink) -> Result<Reading> {
        let mut reading = Reading::default();
        let sources = &mut reading.sources;
        for input in &mut self.items {
            sink.source = sources.len();
            match input {
                Input::Path(path) => {
                    for file in files_under(path)? {
                        sink.source = sources.len();
                        sources.push(plain::read(&file.display().to_string(), &mut open(&file)?, settings, sink)?);
                    }
                }
                Input::Stream { name, reader } => sources.push(plain::read(name, reader, settings, sink)?),
                Input::Spooled { name, file } => {
                    file.rewind().map_err(Error::io(&name))?;
                    sources.push(plain::read(name, file, settings, sink)?);
                }
                Input::Texts(texts) => sources.push(plain::read_texts(texts, sink)?),
                Input::KeptTexts(texts) => sources.push(plain::read_texts(texts.iter().map(Ok), sink)?),
            }
        }
        for source in sources.iter().filter(|source| source.invalid_sequences > 0) {
            let Source { path, encoding, invalid_sequences, .. } = source;
            reading.notices.push(format!("{path}: skipped {invalid_sequences} damaged {encoding} byte sequence(s)"));
        }
        Ok(reading)
    }
}

fn open(path: &Path) -> Result<File> {
    File::open(path).map_err(Error::io(path.display()))
}

fn spool(name: &str, reader: &mut dyn Read) -> Result<Input> {
    let copy = tempfile::tempfile().and_then(|mut file| io::copy(reader, &mut file).map(|_| file));
    Ok(Input::Spooled { name: name.to_owned(), file: copy.map_err(Error::io(format!("a temporary copy of {name}")))? })
}
