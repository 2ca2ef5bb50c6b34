//! HTML: the text that a browser shows, a block at a time.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, State, Tokenizer};
use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::input::context::Context;
use crate::input::decode::Decoder;
use crate::input::limits;
use crate::input::prose::Prose;

pub(in crate::input) fn read(text: &mut Decoder, context: &mut Context) -> Result<()> {
    let page = text.read_all(limits::DOCUMENT)?;
    let mut prose = Prose::new(context.wrap, context.sink);
    extract(&page, &mut Outline::default(), &mut |text, heading| prose.add(text, heading))?;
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
}

impl Outline {
    pub fn reach(&mut self, anchor: &str) {
        self.due = self.due.into_iter().chain(self.anchors.remove(anchor)).min();
    }
}

/// Takes a block's text and its level as a heading.
type Take<'a> = &'a mut dyn FnMut(&str, Option<u8>) -> Result<()>;

pub(super) fn extract(html: &str, outline: &mut Outline, take: Take) -> Result<()> {
    let mut page = Page {
        outline,
        take,
        block: String::new(),
        tag: Vec::new(),
        heading: None,
        space: None,
        in_anchor: false,
        in_raw: false,
        in_ruby_text: false,
        templates: 0,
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
    /// The start tag being read.
    tag: Vec<u8>,
    heading: Option<u8>,
    /// The white space since the last text: a line break if it held one.
    space: Option<char>,
    in_anchor: bool,
    in_raw: bool,
    in_ruby_text: bool,
    templates: usize,
    preformatted: usize,
}

impl Page<'_, '_> {
    /// Returns the state in which the tokenizer is to go on, if that changes.
    fn on(&mut self, event: CallbackEvent) -> Result<Option<State>> {
        let text = |bytes| encoding_rs::UTF_8.decode_without_bom_handling(bytes).0;
        match event {
            CallbackEvent::OpenStartTag { name } => {
                name.clone_into(&mut self.tag);
                self.at_tag(name)?;
            }
            CallbackEvent::AttributeName { name } => self.in_anchor = name == b"id" || name == b"name",
            CallbackEvent::AttributeValue { value } if self.in_anchor => self.outline.reach(&text(value)),
            CallbackEvent::CloseStartTag { self_closing: false } => return Ok(self.enter()),
            CallbackEvent::EndTag { name } => {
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

    fn at_tag(&mut self, name: &[u8]) -> Result<()> {
        if name == b"br" && self.heading.is_some() {
            self.space = Some(' ');
        } else if is_block(name) {
            self.in_ruby_text = false;
            self.end_block()?;
        }
        Ok(())
    }

    fn enter(&mut self) -> Option<State> {
        match &self.tag[..] {
            b"script" | b"style" | b"title" | b"noscript" | b"iframe" | b"noembed" | b"noframes" => {
                self.in_raw = true;
                return Some(if self.tag == b"script" { State::ScriptData } else { State::RawText });
            }
            b"rt" | b"rp" | b"rtc" => self.in_ruby_text = true,
            b"rb" | b"ruby" => self.in_ruby_text = false,
            b"template" => self.templates += 1,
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
            b"template" => self.templates = self.templates.saturating_sub(1),
            b"pre" | b"textarea" => self.preformatted = self.preformatted.saturating_sub(1),
            [b'h', b'1'..=b'6'] => self.heading = None,
            _ => {}
        }
    }

    fn add_text(&mut self, text: &str) -> Result<()> {
        if self.in_raw || self.in_ruby_text || self.templates > 0 {
            return Ok(());
        }
        let is_wide = |c: char| c >= '\u{2014}';
        for piece in text.split_inclusive(|c: char| c.is_ascii_whitespace()) {
            let word = piece.trim_ascii_end();
            if !word.is_empty() {
                // As in CSS, a line break in the source is nothing between two Chinese characters.
                let is_wrap = self.space == Some('\n') && self.block.ends_with(is_wide) && word.starts_with(is_wide);
                if self.space.take().is_some() && !is_wrap && !self.block.is_empty() {
                    self.block.push(' ');
                }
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
