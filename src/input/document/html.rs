//! HTML: the text that a browser shows, a block at a time.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, State, Tokenizer};
use rustc_hash::FxHashMap;

use super::hidden::{self, Hidden};
use crate::error::Result;
use crate::input::context::Context;
use crate::input::decode::Decoder;
use crate::input::limits;
use crate::input::prose::Prose;

pub(in crate::input) fn read(text: &mut Decoder, context: &mut Context) -> Result<()> {
    let page = text.read_all(limits::DOCUMENT)?;
    let mut prose = Prose::new(context.wrap, context.sink);
    text_of(&page, &mut |text, heading| prose.add(text, heading))?;
    prose.finish()
}

/// The headings that a book's table of contents adds to a page's own.
#[derive(Default)]
pub(super) struct Outline {
    /// The levels of the entries that point into the page, by anchor.
    pub anchors: FxHashMap<String, u8>,
    /// The level of an entry whose first block is still to come.
    pub due: Option<u8>,
    /// The levels that the contents take up. `h1` comes below them.
    pub depth: u8,
    /// Whether the page shows the contents, whose links only repeat the headings.
    pub lists_contents: bool,
}

impl Outline {
    pub fn reach(&mut self, anchor: &str) {
        self.due = self.due.into_iter().chain(self.anchors.remove(anchor)).min();
    }
}

/// Takes a block's text and its level as a heading.
type Take<'a> = &'a mut dyn FnMut(&str, Option<u8>) -> Result<()>;

pub(in crate::input) fn text_of(html: &str, take: Take) -> Result<()> {
    extract(html, &mut Outline::default(), take)
}

pub(super) fn extract(html: &str, outline: &mut Outline, take: Take) -> Result<()> {
    let mut page = Page {
        outline,
        take,
        block: String::new(),
        tag: Tag::default(),
        heading: None,
        space: None,
        in_raw: false,
        in_ruby_text: false,
        hidden: Hidden::default(),
        preformatted: 0,
    };
    let emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, _: Span<()>| page.on(event).transpose());
    let mut tokenizer = Tokenizer::new_with_emitter(html, emitter);
    // Not the emitter's own switching, under which XHTML's `<script/>` would swallow the page.
    while let Some(Ok(state)) = tokenizer.next() {
        tokenizer.set_state(state?);
    }
    drop(tokenizer);
    page.end_block()
}

struct Page<'a, 't> {
    outline: &'a mut Outline,
    take: Take<'t>,
    block: String,
    tag: Tag,
    heading: Option<u8>,
    /// The white space since the last text: a line break if it held one.
    space: Option<char>,
    in_raw: bool,
    in_ruby_text: bool,
    hidden: Hidden,
    preformatted: usize,
}

/// The start tag being read.
#[derive(Default)]
struct Tag {
    name: Vec<u8>,
    attribute: Vec<u8>,
    is_hidden: bool,
}

impl Page<'_, '_> {
    /// Returns the state in which the tokenizer is to go on, if that changes.
    fn on(&mut self, event: CallbackEvent) -> Result<Option<State>> {
        let text = |bytes| encoding_rs::UTF_8.decode_without_bom_handling(bytes).0;
        match event {
            CallbackEvent::OpenStartTag { name } => {
                name.clone_into(&mut self.tag.name);
                self.tag.is_hidden = false;
                self.hidden.meet(name, is_block(name));
                self.at_tag(name)?;
            }
            CallbackEvent::AttributeName { name } => {
                name.clone_into(&mut self.tag.attribute);
                self.tag.is_hidden |= name == b"hidden" || (name == b"href" && self.outline.lists_contents);
            }
            CallbackEvent::AttributeValue { value } => self.on_value(&text(value)),
            CallbackEvent::CloseStartTag { self_closing: false } => return Ok(self.enter()),
            CallbackEvent::EndTag { name } => {
                self.hidden.leave(name, is_block(name));
                self.at_tag(name)?;
                self.leave(name);
            }
            CallbackEvent::String { value } => self.add_text(&text(value))?,
            CallbackEvent::Comment { value } => {
                if let Some(data) = value.strip_prefix(b"[CDATA[") {
                    self.add_text(&text(data.strip_suffix(b"]]").unwrap_or(data)))?;
                }
            }
            _ => {}
        }
        Ok(None)
    }

    fn on_value(&mut self, value: &str) {
        match &self.tag.attribute[..] {
            b"id" | b"name" => self.outline.reach(value),
            b"hidden" => self.tag.is_hidden = hidden::hides(b"hidden", value),
            b"epub:type" if self.tag.name == b"nav" && self.outline.lists_contents => self.tag.is_hidden = true,
            attribute => self.tag.is_hidden |= hidden::hides(attribute, value),
        }
    }

    fn at_tag(&mut self, name: &[u8]) -> Result<()> {
        if self.hidden.is_inside() {
            return Ok(());
        }
        if name == b"br" && self.heading.is_some() {
            self.space = Some(' ');
        } else if is_block(name) {
            self.in_ruby_text = false;
            self.end_block()?;
        }
        Ok(())
    }

    fn enter(&mut self) -> Option<State> {
        self.hidden.enter(&self.tag.name, self.tag.is_hidden);
        match &self.tag.name[..] {
            b"script" | b"style" | b"title" | b"noscript" | b"iframe" | b"noembed" | b"noframes" => {
                self.in_raw = true;
                return Some(if self.tag.name == b"script" { State::ScriptData } else { State::RawText });
            }
            b"rt" | b"rp" | b"rtc" => self.in_ruby_text = true,
            b"rb" | b"ruby" => self.in_ruby_text = false,
            b"pre" | b"textarea" => self.preformatted += 1,
            &[b'h', level @ b'1'..=b'6'] => self.heading = Some(level - b'0'),
            // A heading that was left open.
            b"p" if self.outline.due.is_none() => self.heading = None,
            _ => {}
        }
        None
    }

    fn leave(&mut self, name: &[u8]) {
        self.in_raw = false;
        match name {
            b"rt" | b"rp" | b"rtc" | b"ruby" => self.in_ruby_text = false,
            b"pre" | b"textarea" => self.preformatted = self.preformatted.saturating_sub(1),
            [b'h', b'1'..=b'6'] => self.heading = None,
            _ => {}
        }
    }

    fn add_text(&mut self, text: &str) -> Result<()> {
        if self.in_raw || self.in_ruby_text || self.hidden.is_inside() {
            return Ok(());
        }
        let is_wide = |c: char| c >= '\u{2014}';
        for piece in text.split_inclusive(|c: char| c.is_ascii_whitespace()) {
            let word = piece.trim_ascii_end();
            if !word.is_empty() {
                // As in CSS, a line break in the source is nothing between two Chinese characters.
                let is_wrap = self.space == Some('\n') && self.block.ends_with(is_wide) && word.starts_with(is_wide);
                if self.space.is_some() && !is_wrap && !self.block.is_empty() {
                    self.block.push(' ');
                }
                self.space = None;
                self.block.push_str(word);
            }
            match (&piece[word.len()..], self.preformatted > 0) {
                ("", _) => {}
                ("\n" | "\r", true) => self.pass_block()?,
                (space, true) => self.block.push_str(space),
                ("\n" | "\r", false) => self.space = Some('\n'),
                (_, false) => self.space = self.space.or(Some(' ')),
            }
        }
        Ok(())
    }

    fn end_block(&mut self) -> Result<()> {
        if self.block.trim_start().is_empty() {
            self.block.clear();
            return Ok(());
        }
        self.pass_block()
    }

    fn pass_block(&mut self) -> Result<()> {
        let own = self.heading.map(|level| level.saturating_add(self.outline.depth));
        let heading = if self.block.trim_start().is_empty() { None } else { self.outline.due.take().or(own) };
        (self.take)(&self.block, heading)?;
        self.block.clear();
        Ok(())
    }
}

/// Whether no word runs across this element's edges.
#[rustfmt::skip]
fn is_block(name: &[u8]) -> bool {
    matches!(
        name,
        b"p" | b"br" | b"div" | [b'h', b'1'..=b'6'] | b"li" | b"ul" | b"ol" | b"dl" | b"dt" | b"dd" | b"hr" | b"pre"
            | b"table" | b"caption" | b"tr" | b"td" | b"th" | b"body" | b"main" | b"nav" | b"header" | b"footer"
            | b"article" | b"section" | b"aside" | b"blockquote" | b"address" | b"center" | b"figure" | b"figcaption"
            | b"details" | b"summary" | b"dialog" | b"form" | b"fieldset" | b"legend" | b"label" | b"button"
            | b"select" | b"option" | b"textarea" | b"svg" | b"text"
    )
}
