//! From the elements of a DOCX to the paragraphs that Word shows.

use quick_xml::events::BytesStart;

use super::styles::{Style, Styles, outline_level};
use super::walk::{Failure, Node, attribute, is_on};
use crate::error::Result;
use crate::input::limits;
use crate::input::prose::Prose;

pub(super) struct Text<'a, 's> {
    styles: Styles,
    prose: Prose<'a, 's>,
    /// The open paragraphs: a text box puts some inside another.
    open: Vec<Paragraph>,
    /// The text of paragraphs whose marks are deleted, which runs on into the next.
    carried: String,
    /// For each open content control, whether it or one around it holds a prompt or the table of contents.
    controls: Vec<bool>,
    within: Within,
}

#[derive(Default)]
struct Paragraph {
    text: String,
    style: Style,
    /// Whether the open run is hidden, if one is open.
    run_is_hidden: Option<bool>,
    in_properties: bool,
    is_mark_deleted: bool,
    is_contents_entry: bool,
    /// The instruction of the field being read.
    field: String,
}

#[derive(PartialEq, Eq)]
enum Within {
    Markup,
    Text,
    Instruction,
}

impl<'a, 's> Text<'a, 's> {
    pub fn new(styles: Styles, prose: Prose<'a, 's>) -> Self {
        Self { styles, prose, open: Vec::new(), carried: String::new(), controls: Vec::new(), within: Within::Markup }
    }

    pub fn next_number(&self) -> u64 {
        self.prose.next_number()
    }

    pub fn finish(mut self) -> Result<()> {
        if !self.carried.is_empty() {
            add_lines(&mut self.prose, &self.carried, None)?;
        }
        self.prose.finish()
    }

    pub fn on(&mut self, node: Node) -> Result<(), Failure> {
        match (node, self.open.last_mut()) {
            (Node::Start(tag), _) => self.enter(tag)?,
            (Node::Skipped("del" | "moveFrom"), Some(open)) if open.in_properties => open.is_mark_deleted = true,
            (Node::Text(more), _) if self.within == Within::Text => self.write(more),
            (Node::Text(more), Some(open)) if self.within == Within::Instruction => open.field.push_str(more),
            (Node::End("t" | "instrText"), _) => self.within = Within::Markup,
            (Node::End("pPr"), Some(open)) => open.in_properties = false,
            (Node::End("r"), Some(open)) => open.run_is_hidden = None,
            (Node::End("sdt"), _) => drop(self.controls.pop()),
            (Node::End("p"), _) => self.end_paragraph().map_err(Failure::Run)?,
            // No text runs on from one cell into the next.
            (Node::End("tc"), _) if !self.carried.is_empty() => self.carried.push('\n'),
            _ => {}
        }
        let held = self.open.last().map_or(0, |open| open.text.len() + open.field.len());
        limits::RECORD.check(held).map_err(Failure::Content)
    }

    fn enter(&mut self, tag: &BytesStart) -> Result<(), Failure> {
        match (tag.local_name().as_ref(), self.open.last_mut()) {
            ("p", _) => self.open.push(Paragraph { text: std::mem::take(&mut self.carried), ..Paragraph::default() }),
            ("pPr", Some(open)) => open.in_properties = true,
            ("pStyle", Some(open)) => open.style = self.styles.get(&attribute(tag, "val")),
            ("outlineLvl", Some(open)) => open.style.level = outline_level(tag),
            ("r", Some(open)) => open.run_is_hidden = Some(open.style.is_hidden),
            ("rStyle", Some(Paragraph { run_is_hidden: Some(is_hidden), .. })) => {
                *is_hidden |= self.styles.get(&attribute(tag, "val")).is_hidden;
            }
            ("vanish", Some(Paragraph { run_is_hidden: Some(is_hidden), .. })) => *is_hidden = is_on(tag),
            ("t", _) => self.within = Within::Text,
            ("instrText", _) => self.within = Within::Instruction,
            ("fldChar", Some(open)) => {
                let instruction = std::mem::take(&mut open.field);
                self.follow(&instruction);
            }
            ("fldSimple", _) => self.follow(&attribute(tag, "instr")),
            ("tab" | "ptab", _) => self.write("\t"),
            ("br" | "cr", Some(open)) if open.style.level.is_some() => self.write(" "),
            ("br" | "cr", _) => self.write("\n"),
            ("noBreakHyphen", _) => self.write("-"),
            // A glyph of a symbol font, which has no character, but parts those around it.
            ("sym", _) => self.write(" "),
            ("symEx", _) => {
                let emoji = u32::from_str_radix(&attribute(tag, "char"), 16).ok().and_then(char::from_u32);
                self.write(emoji.unwrap_or(' ').encode_utf8(&mut [0; 4]));
            }
            ("sdt", _) => self.controls.push(self.controls.last() == Some(&true)),
            ("showingPlcHdr", _) if is_on(tag) => self.hide_control(),
            ("docPartGallery", _) if attribute(tag, "val") == "Table of Contents" => self.hide_control(),
            ("altChunk", _) => {
                let message = "some text is embedded in another format; open the file in Word and save it again";
                return Err(Failure::Content(message.to_owned()));
            }
            _ => {}
        }
        Ok(())
    }

    fn hide_control(&mut self) {
        if let Some(is_hidden) = self.controls.last_mut() {
            *is_hidden = true;
        }
    }

    /// Acts on a field's instruction. Most fields also hold their result, as ordinary text.
    fn follow(&mut self, instruction: &str) {
        match (instruction.trim().split_once(' '), self.open.last_mut()) {
            (Some(("PAGEREF", target)), Some(open)) => {
                open.is_contents_entry |= target.trim_start().starts_with("_Toc")
            }
            // Pinyin guides and circled characters are overstrikes, whose last part is the text: \o\ad(\s\up 9(pú),葡)
            (Some(("EQ" | "eq", equation)), _) if equation.contains("\\o") => {
                let last_part = equation.strip_suffix(')').and_then(|parts| parts.rsplit_once([',', ';']));
                self.write(last_part.map_or("", |(_, text)| text));
            }
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        if let Some(open) = self.open.last_mut()
            && open.run_is_hidden != Some(true)
            && self.controls.last() != Some(&true)
        {
            open.text.push_str(text);
        }
    }

    fn end_paragraph(&mut self) -> Result<()> {
        let Paragraph { text, style, is_mark_deleted, is_contents_entry, .. } = self.open.pop().unwrap_or_default();
        if is_mark_deleted {
            self.carried.push_str(&text);
            return Ok(());
        }
        // The contents only repeat the headings. Their paragraphs stay, so that the others keep their numbers.
        add_lines(&mut self.prose, if is_contents_entry { "" } else { &text }, style.level)
    }
}

fn add_lines(prose: &mut Prose, text: &str, level: Option<u8>) -> Result<()> {
    for line in text.replace("\r\n", "\n").split(['\n', '\r']) {
        prose.add(line, level.filter(|_| !line.trim().is_empty()))?;
    }
    Ok(())
}
