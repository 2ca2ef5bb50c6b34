//! DOCX: the body's paragraphs, then the footnotes and endnotes, as they read with tracked changes accepted.

use std::io::BufReader;

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use rustc_hash::FxHashMap;
use zip::result::ZipError;

use super::package::Archive;
use super::package::damaged;
use crate::error::{Error, Result};
use crate::input::context::Context;
use crate::input::limits;
use crate::input::prose::Prose;

pub(in crate::input) fn read(mut archive: Archive, context: &mut Context) -> Result<()> {
    let name = &context.source.path;
    let is_body = |part: &String| part.starts_with("word/document") && part.ends_with(".xml");
    let body = archive.file_names().flatten().map(String::from).filter(is_body).min();
    let body = body.ok_or_else(|| Error::invalid(name, None, damaged("its main part is missing")))?;

    let mut styles = Styles::default();
    walk(&mut archive, "word/styles.xml", &mut |node| {
        styles.on(node);
        Ok(())
    })
    .map_err(|fault| fault.at(name, None))?;
    let mut text = Text { styles, prose: Prose::new(context.wrap, context.sink), open: Vec::new(), in_text: false };
    for part in [&body, "word/footnotes.xml", "word/endnotes.xml"] {
        walk(&mut archive, part, &mut |node| text.on(node))
            .map_err(|fault| fault.at(name, Some(text.prose.next_number())))?;
    }
    text.prose.finish()
}

enum Node<'a> {
    Start(&'a BytesStart<'a>),
    End(&'a str),
    Text(&'a str),
}

enum Fault {
    /// A message about the document.
    Content(String),
    Run(Error),
}

impl Fault {
    fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::Content(damaged(cause))
    }

    fn at(self, name: &str, paragraph: Option<u64>) -> Error {
        match self {
            Self::Content(message) => Error::invalid(name, paragraph, message),
            Self::Run(error) => error,
        }
    }
}

/// Visits a part, if the document has it, without what is deleted, a pronunciation, or a copy for older programs.
fn walk(archive: &mut Archive, part: &str, visit: &mut dyn FnMut(Node) -> Result<(), Fault>) -> Result<(), Fault> {
    let part = match archive.by_name(part) {
        Err(ZipError::FileNotFound) => return Ok(()),
        part => part.map_err(Fault::damaged)?,
    };
    let mut parser = quick_xml::Reader::from_reader(BufReader::new(part));
    parser.config_mut().expand_empty_elements = true;
    let (mut buffer, mut depth, mut skipped_at) = (Vec::new(), 0, None);
    loop {
        buffer.clear();
        match parser.read_event_into(&mut buffer).map_err(Fault::damaged)? {
            Event::Start(tag) => {
                depth += 1;
                limits::check_depth(depth).map_err(Fault::Content)?;
                let name = tag.local_name();
                let is_skipped = matches!(name.as_ref(), "del" | "moveFrom" | "rt" | "Fallback" | "pPrChange" | "tabs");
                skipped_at = skipped_at.or(is_skipped.then_some(depth));
                if skipped_at.is_none() {
                    visit(Node::Start(&tag))?;
                }
            }
            Event::End(tag) => {
                if skipped_at.is_none() {
                    visit(Node::End(tag.local_name().as_ref()))?;
                }
                skipped_at.take_if(|at| *at == depth);
                depth -= 1;
            }
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => return Err(Fault::damaged("its text breaks off")),
            _ if skipped_at.is_some() => {}
            Event::Text(text) => visit(Node::Text(&text))?,
            Event::CData(text) => visit(Node::Text(&text))?,
            Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(Fault::damaged)? {
                Some(c) => visit(Node::Text(c.encode_utf8(&mut [0; 4])))?,
                None => visit(Node::Text(resolve_xml_entity(&entity).ok_or(Fault::damaged("an unknown entity"))?))?,
            },
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> String {
    let mut attributes = tag.attributes();
    let found =
        attributes.with_checks(false).map_while(Result::ok).find(|found| found.key.local_name().as_ref() == name);
    found.map(|found| found.value.into_owned()).unwrap_or_default()
}

/// The heading level of an `outlineLvl`, which counts from 0 and has 9 for body text.
fn outline_level(tag: &BytesStart) -> Option<u8> {
    attribute(tag, "val").parse::<u8>().ok().filter(|&level| level < 9).map(|level| level + 1)
}

/// The heading styles. Their ids depend on Word's language (`Heading1`, `1`), but their names do not.
#[derive(Default)]
struct Styles {
    levels: FxHashMap<String, u8>,
    current: String,
}

impl Styles {
    fn on(&mut self, node: Node) {
        let Node::Start(tag) = node else { return };
        let level = match tag.local_name().as_ref() {
            "style" => return self.current = attribute(tag, "styleId"),
            "name" => level_in_name(&attribute(tag, "val")),
            "basedOn" if !self.levels.contains_key(&self.current) => self.levels.get(&attribute(tag, "val")).copied(),
            "outlineLvl" => outline_level(tag),
            _ => return,
        };
        match level {
            Some(level) => self.levels.insert(self.current.clone(), level),
            None => self.levels.remove(&self.current),
        };
    }

    fn level(&self, id: &str) -> Option<u8> {
        self.levels.get(id).copied().or_else(|| level_in_name(id))
    }
}

fn level_in_name(name: &str) -> Option<u8> {
    name.to_lowercase().strip_prefix("heading")?.trim().parse().ok().filter(|&level| level > 0)
}

struct Text<'a, 's> {
    styles: Styles,
    prose: Prose<'a, 's>,
    /// The open paragraphs with their levels: a text box puts some inside another.
    open: Vec<(String, Option<u8>)>,
    in_text: bool,
}

impl Text<'_, '_> {
    fn on(&mut self, node: Node) -> Result<(), Fault> {
        match (node, self.open.last_mut()) {
            (Node::Start(tag), paragraph) => match (tag.local_name().as_ref(), paragraph) {
                ("p", _) => self.open.push(Default::default()),
                ("t", _) => self.in_text = true,
                ("pStyle", Some((_, level))) => *level = self.styles.level(&attribute(tag, "val")),
                ("outlineLvl", Some((_, level))) => *level = outline_level(tag),
                ("tab" | "ptab", Some((text, _))) => text.push('\t'),
                ("br" | "cr", Some((text, level))) => text.push(if level.is_some() { ' ' } else { '\n' }),
                ("noBreakHyphen", Some((text, _))) => text.push('-'),
                ("altChunk", _) => {
                    let message = "some text is embedded in another format; open the file in Word and save it again";
                    return Err(Fault::Content(message.to_owned()));
                }
                _ => {}
            },
            (Node::Text(more), Some((text, _))) if self.in_text => {
                text.push_str(more);
                limits::RECORD.check(text.len()).map_err(Fault::Content)?;
            }
            (Node::End("t"), _) => self.in_text = false,
            (Node::End("p"), _) => {
                let (text, level) = self.open.pop().unwrap_or_default();
                for line in text.replace("\r\n", "\n").split(['\n', '\r']) {
                    self.prose.add(line, level.filter(|_| !line.trim().is_empty())).map_err(Fault::Run)?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}
