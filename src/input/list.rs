//! Reads a list or a configuration file whole.

use std::path::Path;

use super::bytes::Bytes;
use super::decode::{Declared, Decoder};
use super::format::{self, Format};
use super::limits::{LIST, LIST_ENTRIES};
use crate::error::{Error, Fault, Result};

/// Its text with LF line ends, in whatever encoding it was saved.
pub(crate) fn read_list(path: &Path) -> Result<String> {
    let name = path.display().to_string();
    let refuse = |message: String| Err(Error::invalid(&name, None, message));
    let bytes = Bytes::open(&name, super::files::open(path)?)?;
    // By its bytes alone: a list may have any name.
    let what = match format::of("", bytes.head(), None) {
        Format::Unsupported(kind) => Some(kind.what),
        Format::Zip => Some("a workbook, document or archive"),
        _ => None,
    };
    if let Some(what) = what {
        return refuse(format!("this is {what}, not a list; save it as plain text, an entry per line"));
    }
    // A named encoding is for the texts, so advice to name one would mislead here.
    let text = Decoder::new(&name, bytes, Declared::Nothing).and_then(|mut text| text.read_all(LIST));
    let text = text.map_err(|error| match error {
        Error::Invalid { path, line, message: Fault::Undecodable { .. } | Fault::Unmarked { .. } } => {
            Error::invalid(path, line, Fault::UndecodableList)
        }
        error => error,
    })?;
    if text.len() > LIST_ENTRIES && text.split(['\n', '\t', '、']).nth(LIST_ENTRIES).is_some() {
        return refuse(format!("the list has more than the limit of {LIST_ENTRIES} entries; is it a text?"));
    }
    Ok(text)
}
