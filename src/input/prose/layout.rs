//! Recognises hard wrapping.
//!
//! Wrapped text breaks its sentences at one margin. Verse and lists can have even lines too, so it also takes
//! sentences that end at odd places within the lines, and paragraphs whose short last line ends a sentence.

use super::line::{self, Line, Role};
use crate::text::count_lines;

/// The breaks at one margin that it takes to see wrapping.
pub(super) const LEAST_BREAKS: usize = 3;
/// The most blank lines between two lines of a paragraph.
pub(super) const WIDEST_GAP: usize = 3;
/// Margins, in half characters.
const NARROWEST: usize = 20;
const WIDEST: usize = 256;
/// With fewer lines in a window, surveying it takes little time beside cutting it.
const MANY_LINES: usize = 400;

/// How a stretch of text is wrapped.
#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    /// Which of [`Line::widths`] the margin is in.
    measure: usize,
    margin: usize,
    /// The blank lines and the indent before a line that continues another.
    gap: usize,
    indent: usize,
    /// Whether lines are cut at the margin even inside a Latin word.
    cuts_words: bool,
    /// Whether the user vouches for lines of any width.
    is_forced: bool,
}

/// What takes the place of a line break.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Joint {
    Nothing,
    Space,
}

impl Layout {
    /// How `next` continues `last`, if it does, after `gap` blank lines.
    pub fn joint(&self, last: &Line, gap: usize, next: &Line) -> Option<Joint> {
        let starts_anew = match next.role {
            Role::Heading | Role::ListItem => true,
            Role::PerhapsHeading => !last.is_open,
            // A short line with no full stop, after a finished sentence, is a title.
            Role::Text => !last.is_open && next.is_open && !self.is_full(next, next),
        };
        let is_title = last.role == Role::Heading || (last.role == Role::PerhapsHeading && !self.is_full(last, next));
        let runs_on = self.is_full(last, next) || (self.is_forced && last.is_open);
        if starts_anew || is_title || !runs_on || gap > self.gap || next.indent > self.indent + 1 {
            return None;
        }
        let ends_word = line::is_spaced(last.last) || ",.;:!?)\"".contains(last.last);
        let splits_number = next.first.is_ascii_digit() && matches!(last.last, '0'..='9' | '.' | ',');
        let splits_word = self.cuts_words && !(last.last.is_lowercase() && next.first.is_uppercase());
        let was_spaced = last.ends_in_space || next.indent > self.indent;
        let is_cut = (splits_number || splits_word) && !was_spaced && self.touches_margin(last);
        Some(if ends_word && line::is_spaced(next.first) && !is_cut { Joint::Space } else { Joint::Nothing })
    }

    /// Whether `line` reaches about as far as the margin lets it. Lines wrapped by eye vary a little.
    fn is_full(&self, line: &Line, next: &Line) -> bool {
        let (width, slack) = (line.widths[self.measure], (self.margin / 12).max(2));
        width + next.first_word[self.measure] + slack > self.margin && width <= self.margin + slack + 2
    }

    fn touches_margin(&self, line: &Line) -> bool {
        line.widths[self.measure].abs_diff(self.margin) <= 1
    }
}

/// A line that stops in the middle of a sentence, and what follows it.
struct Break<'a> {
    text: &'a str,
    line: Line,
    gap: usize,
    next: Line,
}

impl Break<'_> {
    /// The margins at which a program would have broken the line just here.
    fn margins(&self, measure: usize) -> std::ops::Range<usize> {
        self.line.widths[measure]..self.line.widths[measure] + self.next.first_word[measure]
    }

    fn is_wide(&self) -> bool {
        self.line.widths[1] >= NARROWEST
    }
}

/// The breaks in a window of text.
pub(super) struct Survey<'a>(Vec<Break<'a>>);

impl<'a> Survey<'a> {
    pub fn of(window: &'a str) -> Self {
        let (mut breaks, mut open, mut gap) = (Vec::new(), None, 0);
        for text in line::split(window) {
            let filled = text.trim_end();
            if filled.is_empty() {
                gap += 1;
                continue;
            }
            // Most lines of most files end a sentence, and are never measured.
            let is_open = filled.len() <= WIDEST * 2 && line::is_open(filled);
            let this = if is_open || open.is_some() { Line::of(text) } else { None };
            if let (Some((text, line)), Some(next), ..=WIDEST_GAP) = (open, this, gap) {
                breaks.push(Break { text, line, gap, next });
            }
            (open, gap) = (this.filter(|line| is_open && line.role != Role::Heading).map(|line| (text, line)), 0);
        }
        Self(breaks)
    }

    /// The layout, if the window is wrapped. It takes less to go on with the `earlier` window's.
    pub fn layout(&self, earlier: Option<Layout>) -> Option<Layout> {
        let goes_on = |layout: &Layout| {
            let at_margin = self.wide().filter(|at| at.margins(layout.measure).contains(&layout.margin));
            at_margin.count() * 4 > self.wide().count()
        };
        self.best_fit()
            .filter(|&(layout, votes)| self.is_wrapped(&layout, votes))
            .map(|(layout, _)| layout)
            .or_else(|| earlier.filter(goes_on))
    }

    /// The layout of a window that the user says is wrapped.
    pub fn forced_layout(&self, earlier: Option<Layout>) -> Layout {
        let layout = self.layout(earlier).unwrap_or_else(|| Layout {
            gap: commonest(self.0.iter().map(|at| at.gap)),
            indent: commonest(self.0.iter().map(|at| at.next.indent)),
            // No line reaches it, so those that end a sentence end a paragraph.
            margin: usize::MAX / 2,
            ..Layout::default()
        });
        Layout { is_forced: true, ..layout }
    }

    fn wide(&self) -> impl Iterator<Item = &Break<'a>> {
        self.0.iter().filter(|at| at.is_wide())
    }

    /// The layout whose margin explains the most breaks, and how many those are.
    fn best_fit(&self) -> Option<(Layout, usize)> {
        self.wide().nth(LEAST_BREAKS - 1)?;
        let mut votes = [[0; WIDEST]; 2];
        for (measure, votes) in votes.iter_mut().enumerate() {
            let margins = self.wide().flat_map(|at| at.margins(measure));
            for margin in margins.filter(|margin| (NARROWEST..WIDEST).contains(margin)) {
                votes[margin] += 1;
            }
        }
        let (at, &most) = votes.as_flattened().iter().enumerate().rev().max_by_key(|&(_, votes)| votes)?;
        if most < LEAST_BREAKS || most * 3 < self.wide().count() {
            return None;
        }
        let fit = Layout { measure: at / WIDEST, margin: at % WIDEST, ..Layout::default() };
        let full = || self.wide().filter(|at| fit.is_full(&at.line, &at.next));
        let in_latin = || full().filter(|at| line::is_spaced(at.line.last) && line::is_spaced(at.next.first));
        let at_margin = in_latin().filter(|at| fit.touches_margin(&at.line)).count();
        let layout = Layout {
            gap: commonest(full().map(|at| at.gap)),
            indent: commonest(full().map(|at| at.next.indent)),
            cuts_words: at_margin >= LEAST_BREAKS && at_margin * 4 >= in_latin().count() * 3,
            ..fit
        };
        Some((layout, most))
    }

    fn is_wrapped(&self, layout: &Layout, votes: usize) -> bool {
        let full: Vec<_> = self.wide().filter(|at| layout.is_full(&at.line, &at.next)).collect();
        let joined = || full.iter().filter(|at| layout.joint(&at.line, at.gap, &at.next).is_some());
        let stops: Vec<_> = joined().filter_map(|at| line::inner_stop(at.text)).collect();
        let usual_stop = commonest(stops.iter().copied());
        let has_sentences = stops.len() * 10 >= full.len()
            && stops.iter().filter(|&&stop| stop != usual_stop).count() * 2 >= stops.len().max(1);
        // What follows a full line is another, or the end of a sentence that stays within the margin.
        let is_within = |line: &Line| line.widths[layout.measure] < layout.margin || layout.is_full(line, line);
        let ends = joined().filter(|at| !at.next.is_open && is_within(&at.next)).count();
        let is_stray = |next: &Line| {
            let falls_short = !layout.is_full(next, next) && next.widths[layout.measure] * 4 < layout.margin * 3;
            !is_within(next) || (next.is_open && falls_short)
        };
        let strays = joined().filter(|at| is_stray(&at.next)).count();
        let is_sharp = votes * 2 > full.len() || joined().any(|at| at.line.indent > at.next.indent) || layout.gap > 0;
        joined().count() * 3 >= self.wide().count() * 2 && is_sharp && has_sentences && ends > strays * 3
    }
}

/// Spares the survey of a window of many short lines, unless their sizes pile up at the top as at a margin.
pub(super) fn is_plainly_unwrapped(window: &str) -> bool {
    let lines = count_lines(window) as usize;
    if lines < MANY_LINES {
        return false;
    }
    // Lines of less than half the narrowest margin, on average, are a word list.
    if window.len() < lines * NARROWEST / 2 {
        return true;
    }
    // How many lines have at least so many bytes.
    let mut at_least = [0; WIDEST * 2];
    for text in line::split(window) {
        at_least[text.len().min(WIDEST * 2 - 1)] += 1;
    }
    for size in (1..at_least.len()).rev() {
        at_least[size - 1] += at_least[size];
    }
    !(NARROWEST..at_least.len() * 4 / 5).any(|size| {
        let longer = at_least[size * 5 / 4];
        at_least[size] - longer > (longer * 4).max(at_least[NARROWEST] / 10)
    })
}

/// The most frequent value, the least of them in a tie, or 0.
fn commonest(values: impl Iterator<Item = usize>) -> usize {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values.chunk_by(|a, b| a == b).rev().max_by_key(|run| run.len()).map_or(0, |run| run[0])
}
