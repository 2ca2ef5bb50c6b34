//! Running text, from a plain file or a document: a passage per line, or per paragraph where it is hard-wrapped.
//!
//! Wrapping is judged a window at a time, as a book pasted together from several sources is wrapped in parts. Where a
//! window ends depends on the text alone, so every encoding and container gives the same passages.

mod layout;
mod line;

use std::collections::VecDeque;

use self::layout::{Joint, Layout, Survey};
use self::line::Line;
#[cfg(feature = "pdf")]
pub(super) use self::line::{is_open, is_spaced, starts_block};
use super::decode::{Decoder, push_with_lf};
use super::sink::Sink;
use crate::error::Result;
use crate::settings::Wrap;
use crate::text::Place;

/// Some hundreds of wrapped lines: enough to show a margin, and less than a chapter from another source.
const WINDOW: usize = 32 * 1024;
/// A paragraph that grows past this ends with its next sentence, and at four times this regardless.
const LONG_PARAGRAPH: usize = 128 * 1024;
/// No shorter string has the lines that it takes to be seen as wrapped.
const SHORTEST_WRAPPED: usize = 90;

pub(super) fn read(text: &mut Decoder, is_markdown: bool, wrap: Wrap, sink: &mut Sink) -> Result<()> {
    let mut prose = Prose::new(wrap, sink);
    prose.markdown = is_markdown.then_some(Markdown { in_code: false });
    while text.read_into(&mut prose.pending)? {
        prose.drain(false)?;
    }
    prose.finish()
}

/// Reads one string of many as its file would be read, but with all its passages on one row.
pub(super) fn read_string(text: &str, row: u64, wrap: Wrap, sink: &mut Sink) -> Result<()> {
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    let (least_size, least_breaks) = if wrap == Wrap::Join { (0, 1) } else { (SHORTEST_WRAPPED, layout::LEAST_BREAKS) };
    let has_breaks = || memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).nth(least_breaks - 1).is_some();
    if wrap == Wrap::Keep || text.len() < least_size || !has_breaks() {
        return sink.push_cell(text, Place { line: row, ..Place::default() });
    }
    let mut prose = Prose { row: Some(row), ..Prose::new(wrap, sink) };
    push_with_lf(&mut prose.pending, text);
    prose.finish()
}

pub(super) struct Prose<'a, 's> {
    sink: &'a mut Sink<'s>,
    wrap: Wrap,
    /// The line that every passage reports, if not its own.
    row: Option<u64>,
    markdown: Option<Markdown>,
    /// Text that does not fill a window yet.
    pending: String,
    /// Whether `pending` starts in the middle of an overlong line.
    overflowing: bool,
    /// The number of the first pending line.
    line: u64,
    /// The lines that a document has added, and the numbers and levels of the pending headings among them.
    added: u64,
    headings: VecDeque<(u64, u8)>,
    /// The layouts of this window and the one before, which may reach into this one.
    layouts: [Option<Layout>; 2],
    paragraph: Paragraph,
}

/// Lines that have been joined, while the next may yet continue them.
#[derive(Default)]
struct Paragraph {
    text: String,
    joins: Vec<u32>,
    first_line: u64,
    /// `None` when there is no paragraph.
    last: Option<Line>,
    /// The blank lines since.
    gap: usize,
}

struct Markdown {
    in_code: bool,
}

impl<'a, 's> Prose<'a, 's> {
    pub fn new(wrap: Wrap, sink: &'a mut Sink<'s>) -> Self {
        Self {
            sink,
            wrap,
            row: None,
            markdown: None,
            pending: String::new(),
            overflowing: false,
            line: 1,
            added: 0,
            headings: VecDeque::new(),
            layouts: [None; 2],
            paragraph: Paragraph::default(),
        }
    }

    /// Takes a paragraph of a document, which holds no line break.
    pub fn add(&mut self, text: &str, heading: Option<u8>) -> Result<()> {
        self.added += 1;
        self.headings.extend(heading.map(|level| (self.added, level)));
        self.pending.extend([text, "\n"]);
        self.drain(false)
    }

    /// The number of the paragraph that comes next.
    pub fn next_number(&self) -> u64 {
        self.added + 1
    }

    pub fn finish(mut self) -> Result<()> {
        if !self.pending.is_empty() && !self.pending.ends_with('\n') {
            self.pending.push('\n');
        }
        self.drain(true)?;
        self.end_paragraph()
    }

    /// Passes on every whole window, and at the end of the text the rest too.
    fn drain(&mut self, is_last: bool) -> Result<()> {
        let mut pending = std::mem::take(&mut self.pending);
        let mut rest = pending.as_str();
        while rest.len() >= if is_last { 1 } else { WINDOW } {
            let window_end = memchr::memrchr(b'\n', &rest.as_bytes()[..rest.len().min(WINDOW)]);
            if let Some(end) = window_end.filter(|_| !self.overflowing) {
                self.read_window(&rest[..=end])?;
                rest = &rest[end + 1..];
                continue;
            }
            self.end_paragraph()?;
            let Some(end) = memchr::memchr(b'\n', rest.as_bytes()) else {
                rest = self.sink.push_overflow(rest, &self.place(self.line))?;
                self.overflowing = true;
                break;
            };
            let heading = self.heading_of(&rest[..end]);
            self.sink.push(&rest[..end], Place { heading, ..self.place(self.line) }, &[])?;
            (rest, self.line, self.overflowing) = (&rest[end + 1..], self.line + 1, false);
        }
        pending.drain(..pending.len() - rest.len());
        self.pending = pending;
        Ok(())
    }

    fn read_window(&mut self, window: &str) -> Result<()> {
        let earlier = self.layouts[0];
        let layout = match self.wrap {
            Wrap::Keep => None,
            Wrap::Join => Some(Survey::of(window).forced_layout(earlier)),
            Wrap::Auto if earlier.is_none() && layout::is_plainly_unwrapped(window) => None,
            Wrap::Auto => Survey::of(window).layout(earlier),
        };
        self.layouts = [layout, earlier.filter(|_| self.wrap == Wrap::Auto)];
        let is_wrapped = self.layouts.iter().any(Option::is_some);
        if !is_wrapped {
            self.end_paragraph()?;
            if self.markdown.is_none() && self.headings.is_empty() && self.row.is_none() {
                self.line = self.sink.push_lines(window, self.line)?;
                return Ok(());
            }
        }
        for text in line::split(window) {
            let heading = self.heading_of(text);
            if is_wrapped && heading.is_none() {
                self.join_or_begin(text)?;
            } else {
                self.end_paragraph()?;
                self.sink.push(text, Place { heading, ..self.place(self.line) }, &[])?;
            }
            self.line += 1;
        }
        Ok(())
    }

    fn join_or_begin(&mut self, text: &str) -> Result<()> {
        let paragraph = &mut self.paragraph;
        let Some(line) = Line::of(text) else {
            if paragraph.last.is_some() && paragraph.gap < layout::WIDEST_GAP {
                paragraph.gap += 1;
                return Ok(());
            }
            self.end_paragraph()?;
            return self.sink.push(text, self.place(self.line), &[]);
        };
        let has_room = |last: &Line| paragraph.text.len() < LONG_PARAGRAPH * if last.is_open { 4 } else { 1 };
        let joint = paragraph.last.filter(has_room).and_then(|last| {
            self.layouts.iter().flatten().find_map(|layout| layout.joint(&last, paragraph.gap, &line))
        });
        if let Some(joint) = joint {
            paragraph.text.truncate(paragraph.text.trim_end().len());
            if joint == Joint::Space {
                paragraph.text.push(' ');
            }
            paragraph.joins.extend(std::iter::repeat_n(paragraph.text.len() as u32, paragraph.gap + 1));
            paragraph.text.push_str(text.trim_start());
        } else {
            self.end_paragraph()?;
            self.paragraph.text.push_str(text);
            self.paragraph.first_line = self.line;
        }
        (self.paragraph.last, self.paragraph.gap) = (Some(line), 0);
        Ok(())
    }

    fn end_paragraph(&mut self) -> Result<()> {
        if self.paragraph.last.take().is_none() {
            return Ok(());
        }
        let Paragraph { text, joins, first_line, gap, .. } = &self.paragraph;
        self.sink.push(text, self.place(*first_line), if self.row.is_some() { &[] } else { joins })?;
        for blank in (first_line + joins.len() as u64 + 1..).take(*gap) {
            self.sink.push("", self.place(blank), &[])?;
        }
        self.paragraph.text.clear();
        self.paragraph.joins.clear();
        Ok(())
    }

    fn place(&self, line: u64) -> Place {
        Place { line: self.row.unwrap_or(line), ..Place::default() }
    }

    /// The level of the current line, if markup makes it a heading.
    fn heading_of(&mut self, text: &str) -> Option<u8> {
        if let Some(markdown) = &mut self.markdown {
            markdown.in_code ^= text.starts_with("```") || text.starts_with("~~~");
            return line::markdown_level(text).filter(|_| !markdown.in_code);
        }
        self.headings.front().filter(|(line, _)| *line == self.line)?;
        self.headings.pop_front().map(|(_, level)| level)
    }
}
