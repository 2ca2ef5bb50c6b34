//! Python's paths and iterables as a run's inputs.

use std::collections::VecDeque;
use std::io::Cursor;
use std::path::PathBuf;

use encoding_rs::UTF_8;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyIterator, PyString};
use zhcount::{Error, Inputs};

/// The text drawn each time that the GIL is taken. A busy Python thread makes each taking cost milliseconds.
const DRAW_BYTES: usize = 256 * 1024;

/// What `_sources.py` makes of `files(...)`, `texts(...)` and frames.
#[derive(FromPyObject)]
pub enum Source {
    /// An iterator, and the function that deals with items that are not strings.
    Texts(Py<PyIterator>, Py<PyAny>),
    Text(Py<PyString>),
    /// A frame, as JSON Lines.
    Frame(PyBackedBytes),
    Files(Vec<PathBuf>),
}

impl From<Source> for Inputs {
    fn from(source: Source) -> Self {
        match source {
            Source::Files(paths) => Self::paths(paths),
            Source::Frame(lines) => Self::reader("frame.jsonl", Cursor::new(lines)),
            Source::Text(text) => Python::attach(|py| Self::text(owned(text.bind(py)))),
            Source::Texts(items, as_text) => Self::text_stream(Texts { items, as_text, drawn: VecDeque::new() }),
        }
    }
}

/// Borrowing would leave a UTF-8 copy inside each of the caller's strings for as long as they live.
fn owned(text: &Bound<PyString>) -> String {
    match text.encode_utf8() {
        Ok(encoded) => UTF_8.decode_without_bom_handling(encoded.as_bytes()).0.into_owned(),
        Err(_) => text.to_string_lossy().into_owned(),
    }
}

struct Texts {
    items: Py<PyIterator>,
    as_text: Py<PyAny>,
    /// `None` marks the end.
    drawn: VecDeque<Option<String>>,
}

impl Texts {
    fn draw(&mut self, py: Python) -> PyResult<()> {
        let mut bytes = 0;
        for item in self.items.bind(py) {
            let text = match item?.cast_into::<PyString>() {
                Ok(text) => text,
                Err(other) => self.as_text.bind(py).call1((other.into_inner(),))?.cast_into()?,
            };
            let text = owned(&text);
            bytes += text.len() + 1;
            self.drawn.push_back(Some(text));
            if bytes >= DRAW_BYTES {
                return py.check_signals();
            }
        }
        self.drawn.push_back(None);
        Ok(())
    }
}

impl Iterator for Texts {
    type Item = zhcount::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.drawn.is_empty()
            && let Err(raised) = Python::attach(|py| self.draw(py))
        {
            return Some(Err(Error::Caller(raised.into())));
        }
        self.drawn.pop_front()?.map(Ok)
    }
}
