//! Goes through the XML of one part of a DOCX.

use std::io::BufReader;

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use zip::result::ZipError;

use crate::error::{Error, Result};
use crate::input::document::package::Archive;
use crate::input::limits::{self, damaged};

/// What is deleted, a pronunciation, a copy for older programs, earlier formatting, and tab stops, which are no tabs.
const SKIPPED: [&str; 7] = ["del", "moveFrom", "rt", "Fallback", "pPrChange", "rPrChange", "tabs"];

pub(super) enum Node<'a> {
    Start(&'a BytesStart<'a>),
    /// An element whose contents are not visited.
    Skipped(&'a str),
    End(&'a str),
    Text(&'a str),
}

pub(super) enum Failure {
    /// A message about the document.
    Content(String),
    Run(Error),
}

impl Failure {
    fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::Content(damaged(cause))
    }

    pub fn at(self, name: &str, paragraph: Option<u64>) -> Error {
        match self {
            Self::Content(message) => Error::invalid(name, paragraph, message),
            Self::Run(error) => error,
        }
    }
}

/// Visits a part, if the document has it.
pub(super) fn walk(
    archive: &mut Archive,
    part: &str,
    visit: &mut dyn FnMut(Node) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let part = match archive.by_name(part) {
        Err(ZipError::FileNotFound) => return Ok(()),
        part => part.map_err(Failure::damaged)?,
    };
    let mut parser = quick_xml::Reader::from_reader(BufReader::new(part));
    parser.config_mut().expand_empty_elements = true;
    let (mut buffer, mut depth, mut skipped_at) = (Vec::new(), 0, None);
    loop {
        buffer.clear();
        match parser.read_event_into(&mut buffer).map_err(Failure::damaged)? {
            Event::Start(tag) => {
                depth += 1;
                limits::check_depth(depth).map_err(Failure::Content)?;
                let name = tag.local_name();
                if skipped_at.is_some() {
                    continue;
                } else if SKIPPED.contains(&name.as_ref()) {
                    skipped_at = Some(depth);
                    visit(Node::Skipped(name.as_ref()))?;
                } else {
                    visit(Node::Start(&tag))?;
                }
            }
            Event::End(tag) => {
                if skipped_at.is_none() {
                    visit(Node::End(tag.local_name().as_ref()))?;
                }
                if skipped_at == Some(depth) {
                    skipped_at = None;
                }
                depth -= 1;
            }
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => return Err(Failure::damaged("its text breaks off")),
            _ if skipped_at.is_some() => {}
            Event::Text(text) => visit(Node::Text(&text))?,
            Event::CData(text) => visit(Node::Text(&text))?,
            Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(Failure::damaged)? {
                Some(c) => visit(Node::Text(c.encode_utf8(&mut [0; 4])))?,
                None => visit(Node::Text(resolve_xml_entity(&entity).ok_or(Failure::damaged("an unknown entity"))?))?,
            },
            _ => {}
        }
    }
}

pub(super) fn attribute(tag: &BytesStart, name: &str) -> String {
    let mut attributes = tag.attributes();
    let found =
        attributes.with_checks(false).map_while(Result::ok).find(|found| found.key.local_name().as_ref() == name);
    found.map(|found| found.value.into_owned()).unwrap_or_default()
}

/// Whether a property such as `vanish` is set, as it is unless its value says otherwise.
pub(super) fn is_on(tag: &BytesStart) -> bool {
    !matches!(attribute(tag, "val").as_str(), "0" | "false" | "off")
}
