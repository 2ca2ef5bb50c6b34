//! Plain text: a passage per line.

use std::io::Read;

use super::decode::Decoder;
use super::{Sink, Source};
use crate::error::Result;
use crate::settings::Settings;
use crate::text::Place;

pub(super) fn read(name: &str, reader: &mut dyn Read, settings: &Settings, sink: &mut Sink) -> Result<Source> {
    let mut decoder = Decoder::new(name, reader, settings.encoding.as_deref())?;
    let (mut pending, mut line, mut more) = (String::new(), 1, true);
    while more {
        more = decoder.read_into(&mut pending)?;
        let mut rest = pending.as_str();
        // A final CR may be half of a CRLF.
        while let Some((text, after)) = split_line(rest).filter(|(_, after)| !(more && after.is_empty())) {
            sink.push(text, Place { line, ..Place::default() }, &[])?;
            (rest, line) = (after, line + 1);
        }
        let place = Place { line, ..Place::default() };
        if more {
            rest = sink.push_overflow(rest, &place)?;
        } else if !rest.is_empty() {
            sink.push(rest, place, &[])?;
        }
        pending.drain(..pending.len() - rest.len());
    }
    Ok(decoder.into_source())
}

/// Reads strings as the rows of one source.
pub(super) fn read_texts(texts: impl Iterator<Item = Result<impl AsRef<str>>>, sink: &mut Sink) -> Result<Source> {
    let mut source = Source { path: "<texts>".to_owned(), encoding: "UTF-8", ..Source::default() };
    for (line, text) in (1..).zip(texts) {
        let text = text?;
        let mut rest = text.as_ref();
        source.bytes += rest.len() as u64;
        loop {
            let (text, after) = split_line(rest).unwrap_or((rest, ""));
            sink.push(text, Place { line, ..Place::default() }, &[])?;
            rest = after;
            if rest.is_empty() {
                break;
            }
        }
    }
    Ok(source)
}

/// The text before the first LF, CRLF or CR, and the text after it.
fn split_line(text: &str) -> Option<(&str, &str)> {
    let (line, end) = text.split_at(memchr::memchr2(b'\n', b'\r', text.as_bytes())?);
    Some((line, end.strip_prefix("\r\n").unwrap_or(&end[1..])))
}
