//! Rejoins the lines of a paragraph, across columns and pages, but never those of two cells.

use super::margins;
use super::page::{Heading, Line, Page};
use crate::input::prose::{is_open, is_spaced, starts_block};

// Distances are in character widths.
/// Lines of a paragraph are no farther apart, even in a double-spaced one.
const WIDEST_LEADING: f32 = 3.3;
/// A line that starts this far right of the one before is indented.
const INDENT: f32 = 0.9;
/// The lines of a list item hang from its number by less.
const DEEPEST_HANG: f32 = 6.0;

pub(super) struct Paragraph {
    pub text: String,
    /// Its first page, from 1.
    pub page: u32,
    /// The offsets in `text` at which a page ended.
    pub page_ends: Vec<u32>,
    pub heading: Option<u8>,
    /// The page and the index of its last line.
    end: (usize, usize),
}

pub(super) fn of(pages: &[Page]) -> Vec<Paragraph> {
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    for (at, page) in pages.iter().enumerate() {
        // The paragraph that the last line went to.
        let mut current = page.lines.first().and_then(|first| unfinished(&paragraphs, pages, at, first));
        for (index, line) in page.lines.iter().enumerate() {
            current = current.filter(|&current| continues(pages, paragraphs[current].end, at, line));
            if let Some(current) = current {
                paragraphs[current].append(line, (at, index));
                continue;
            }
            let heading = if let Some(Heading::Starts(level)) = line.heading { Some(level) } else { None };
            current = Some(paragraphs.len());
            let text = line.text.clone();
            paragraphs.push(Paragraph { text, page: at as u32 + 1, page_ends: Vec::new(), heading, end: (at, index) });
        }
    }
    paragraphs
}

/// The paragraph that the `first` line of the page `at` may continue: the last of the page before, above any footnotes.
fn unfinished(paragraphs: &[Paragraph], pages: &[Page], at: usize, first: &Line) -> Option<usize> {
    let last_line = |paragraph: &Paragraph| &pages[paragraph.end.0].lines[paragraph.end.1];
    let is_note = |line: &Line| line.size < first.size && !line.is_like(first);
    let mut before = paragraphs.iter().enumerate().rev().take_while(|(_, paragraph)| paragraph.end.0 + 1 == at);
    before.find(|(_, paragraph)| !is_note(last_line(paragraph))).map(|(index, _)| index)
}

/// Whether `next`, on the page `at`, goes on from the line at `end`.
fn continues(pages: &[Page], end: (usize, usize), at: usize, next: &Line) -> bool {
    let last = &pages[end.0].lines[end.1];
    if let Some(heading) = next.heading {
        return heading == Heading::Continues;
    }
    if !last.is_like(next) || last.is_tabular || next.is_tabular || starts_block(&next.text) {
        return false;
    }
    let drop = (next.baseline - last.baseline) / last.size;
    let is_placed = if end.0 == at && drop > 0.0 {
        let is_ruled_off = last.rule_below.is_some_and(|distance| distance < drop * last.size);
        let indent = (next.left - last.left) / last.size;
        let deepest = if is_open(&last.text) { DEEPEST_HANG } else { INDENT };
        let is_under = next.left < last.right && last.left < next.right + DEEPEST_HANG * last.size && indent < deepest;
        drop < WIDEST_LEADING && !is_ruled_off && (is_under || last.cell.is_some()) && is_same_cell(last, next)
    } else {
        // The top of the next column or page, where an indent cannot be seen. A frame may surround both.
        let is_further = end.0 < at || (drop < -WIDEST_LEADING && next.left > last.right);
        let is_in_table = last.cell.is_some() && last.rule_below.is_some_and(|distance| distance < last.size);
        is_further && is_open(&last.text) && !is_in_table && is_same_cell(last, next)
    };
    is_placed && margins::is_full(pages, end.0, end.1, next)
}

fn is_same_cell(last: &Line, next: &Line) -> bool {
    match (&last.cell, &next.cell) {
        (Some(a), Some(b)) => (a.start - b.start).abs() < last.size && (a.end - b.end).abs() < last.size,
        (a, b) => a.is_none() && b.is_none(),
    }
}

impl Paragraph {
    fn append(&mut self, line: &Line, end: (usize, usize)) {
        let mut ending = self.text.chars().rev();
        let (last, before) = (ending.next().unwrap_or(' '), ending.next().unwrap_or(' '));
        let first = line.text.chars().next().unwrap_or(' ');
        let is_hyphenated = matches!(last, '-' | '\u{AD}') && before.is_ascii_lowercase() && first.is_ascii_lowercase();
        // A narrow cell breaks a long number anywhere.
        let splits_number =
            line.cell.is_some() && [last, first].iter().all(|c| c.is_ascii_digit() || ",.".contains(*c));
        if is_hyphenated {
            self.text.pop();
        } else if (is_spaced(last) || ",.;:!?)\"".contains(last)) && is_spaced(first) && !splits_number {
            self.text.push(' ');
        }
        if end.0 > self.end.0 {
            self.page_ends.push(self.text.len() as u32);
        }
        self.text.push_str(&line.text);
        self.end = end;
    }
}
