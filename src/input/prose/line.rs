//! What a line's shape says about its place in a paragraph.

use crate::{fold, numeral};

/// Marks that end a sentence or a clause that can stand alone.
const STOPS: [char; 6] = ['。', '！', '？', '；', '!', '?'];

/// A line that is not blank.
#[derive(Clone, Copy)]
pub(super) struct Line {
    /// Its width in half characters for each way of wrapping: by columns on the screen, and by characters.
    pub widths: [usize; 2],
    /// The same for its first word, or as much as a wrapping program would keep together.
    pub first_word: [usize; 2],
    /// The columns before its text.
    pub indent: usize,
    pub first: char,
    pub last: char,
    pub ends_in_space: bool,
    /// Whether it stops in the middle of a sentence.
    pub is_open: bool,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Text,
    /// It starts like a chapter's title, but so does 第二回合.
    PerhapsHeading,
    Heading,
    ListItem,
}

impl Line {
    pub fn of(text: &str) -> Option<Self> {
        let filled = text.trim_end();
        let body = filled.trim_start();
        let (first, last) = (body.chars().next()?, body.chars().next_back()?);
        Some(Self {
            widths: widths(filled),
            first_word: first_word(body, first),
            indent: filled[..filled.len() - body.len()].chars().map(|c| if c == ' ' { 1 } else { 2 }).sum(),
            first,
            last,
            ends_in_space: filled.len() < text.len(),
            is_open: is_open(filled),
            role: role(body),
        })
    }
}

/// The lines of a text that ends in LF.
pub(super) fn split(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    memchr::memchr_iter(b'\n', text.as_bytes()).map(move |end| &text[std::mem::replace(&mut start, end + 1)..end])
}

/// Whether `text`, which has no trailing space, stops in the middle of a sentence.
pub(in crate::input) fn is_open(text: &str) -> bool {
    text.ends_with(|c: char| fold::is_wordlike(c) || matches!(c, '，' | '、' | ',' | '“' | '「' | '《' | '（' | '·'))
}

/// Whether a trimmed line is a heading or a list item, which no line before it runs into.
#[cfg(feature = "pdf")]
pub(in crate::input) fn starts_block(text: &str) -> bool {
    matches!(role(text), Role::Heading | Role::ListItem)
}

/// How many characters stand before the first sentence that ends inside `text`.
pub(super) fn inner_stop(text: &str) -> Option<usize> {
    let text = text.trim();
    let at = text.find(STOPS).or_else(|| text.find(". ").filter(|&at| at > 3))?;
    Some(text[..at].chars().count())
}

pub(super) fn markdown_level(text: &str) -> Option<u8> {
    let title = text.trim_start_matches('#');
    let level = text.len() - title.len();
    ((1..=6).contains(&level) && title.starts_with(char::is_whitespace)).then_some(level as u8)
}

/// Whether `c` belongs to a script that puts spaces between its words.
pub(in crate::input) fn is_spaced(c: char) -> bool {
    c < '\u{2000}' && c.is_alphanumeric()
}

/// Counts as a GBK editor does: all but ASCII is two columns wide, curly quotes too.
fn widths(text: &str) -> [usize; 2] {
    let (characters, ascii) = (text.chars().count(), text.bytes().filter(u8::is_ascii).count());
    [characters * 2 - ascii, characters * 2]
}

fn first_word(body: &str, first: char) -> [usize; 2] {
    if is_spaced(first) {
        let letters = body.chars().take_while(|&c| is_spaced(c) || c.is_ascii_punctuation()).take(20).count();
        return [letters + 1, (letters + 1) * 2];
    }
    // Typesetting lets no line start with a comma, so the character before one moves down with it.
    let drags_mark =
        body[first.len_utf8()..].starts_with(|c| STOPS.contains(&c) || matches!(c, '，' | '、' | '：' | '”'));
    [if drags_mark { 4 } else { 2 }; 2]
}

fn role(body: &str) -> Role {
    if let Some((_, _, title)) = numeral::ordinal(body) {
        let is_set_off = title.chars().next().is_none_or(|c| c.is_whitespace() || "：:".contains(c));
        return if is_set_off { Role::Heading } else { Role::PerhapsHeading };
    }
    let chapter = body.get(..8).is_some_and(|word| word == "Chapter " || word == "CHAPTER ");
    if chapter || markdown_level(body).is_some() {
        return Role::Heading;
    }
    let is_numbered = numeral::leading(body.strip_prefix(['(', '（']).unwrap_or(body))
        .and_then(|(_, rest)| rest.strip_prefix(['.', '．', '、', ')', '）']))
        .is_some_and(|item| !item.starts_with(|c: char| c.is_ascii_digit()));
    let has_bullet = body.starts_with(['•', '●', '◆', '■', '|']) || body.starts_with("- ") || body.starts_with("* ");
    if is_numbered || has_bullet { Role::ListItem } else { Role::Text }
}
