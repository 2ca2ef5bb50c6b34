//! Reads a list or a configuration file whole.

use std::path::Path;

use super::bytes::Bytes;
use super::decode::{Declared, Decoder};
use super::document::Package;
use super::format::{self, Format};
use super::limits::{LIST, LIST_ENTRIES};
use super::spreadsheet::Workbook;
use crate::error::{Error, Fault, Result};

/// Its text with LF line ends, in whatever encoding it was saved. A workbook's rows come with tabs between the cells.
pub(crate) fn read_list(path: &Path) -> Result<String> {
    let name = path.display().to_string();
    let refuse = |message: String| Err(Error::invalid(&name, None, message));
    let no_list = |what| refuse(format!("this is {what}, not a list; save it as plain text, an entry per line"));
    let bytes = Bytes::open(&name, super::files::open(path)?)?;
    // By its bytes alone: a list may have any name.
    let text = match format::of("", bytes.head(), None) {
        Format::Zip | Format::Compound => match Package::open(&name, bytes)? {
            Ok(Package::Workbook(workbook)) => rows_as_lines(&name, workbook)?,
            Ok(_) => return no_list("a document"),
            Err(kind) => return no_list(kind.what),
        },
        Format::Unsupported(kind) => return no_list(kind.what),
        format if format.is_costly() => return no_list("a document"),
        _ => decode(&name, bytes)?,
    };
    if text.len() > LIST_ENTRIES && text.split(['\n', '\t', '、']).nth(LIST_ENTRIES).is_some() {
        return refuse(format!("the list has more than the limit of {LIST_ENTRIES} entries; is it a text?"));
    }
    Ok(text)
}

fn decode(name: &str, bytes: Bytes) -> Result<String> {
    // A named encoding is for the texts, so advice to name one would mislead here.
    Decoder::new(name, bytes, Declared::List).read_all(LIST).map_err(|error| match error {
        Error::Invalid { path, line, message: Fault::Undecodable { .. } } => {
            Error::invalid(path, line, Fault::UndecodableList)
        }
        error => error,
    })
}

fn rows_as_lines(name: &str, mut workbook: Workbook) -> Result<String> {
    let (mut text, mut lines) = (String::new(), 0);
    for sheet in workbook.sheets().into_iter().filter(|sheet| sheet.is_visible) {
        workbook.read_rows(&sheet.name, |row| {
            // Blank lines keep the first sheet's row numbers, which errors quote.
            let blank = (row.line as usize).saturating_sub(lines + 1);
            LIST.check(text.len() + blank + row.text.len()).map_err(|refusal| Error::invalid(name, None, refusal))?;
            if row.width() > 0 {
                text.extend(std::iter::repeat_n('\n', blank));
                // A tab after a lone cell keeps an alias list from parting it at its spaces.
                for cell in row.cells() {
                    text.extend([&cell.replace(['\n', '\r'], "\t"), "\t"]);
                }
                text.push('\n');
                lines += blank + 1;
            }
            Ok(true)
        })?;
    }
    Ok(text)
}
