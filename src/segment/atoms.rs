//! Tokens that need no dictionary: numbers, words of alphabetic scripts, and emoji.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use crate::fold::{class, class_of};

/// The classes of character with which an atom starts.
pub(super) const STARTS: u8 = class::LETTER | class::EMOJI;

/// The first atom of the folded `text` that starts at `from` or later.
pub(super) fn next(text: &str, from: usize) -> Option<Range<usize>> {
    let (offset, first) = text[from..].char_indices().find(|&(_, c)| class_of(c) & STARTS != 0)?;
    let (start, rest) = (from + offset, &text[from + offset..]);
    let len = if is_letter(first) { word_len(rest, first) } else { rest.graphemes(true).next()?.len() };
    Some(start..start + len)
}

/// Whether a cut at `at` would part two letters of one word, or fall within a number or an emoji.
pub(super) fn is_inseparable(text: &str, at: usize) -> bool {
    let (mut before, mut after) = (text[..at].chars().rev(), text[at..].chars());
    let (Some(last), Some(next)) = (before.next(), after.next()) else { return false };
    let digit = |c: Option<char>| c.is_some_and(|c| c.is_ascii_digit());
    (is_letter(last) && !is_syllabic(last) && continues_word(last, next))
        || (digit(Some(last)) && matches!(next, '.' | ',') && digit(after.next()))
        || (digit(Some(next)) && matches!(last, '.' | ',') && digit(before.next()))
        || (is_letter(last) && suffix_len(&text[..at], &text[at..]) > 0 && next != '%')
        || (class_of(next) & (class::EMOJI | class::INVISIBLE) != 0
            && (last == '\u{200D}' || matches!(next, '\u{200D}' | '🏻'..='🏿')))
}

fn word_len(text: &str, first: char) -> usize {
    let mut end = 0;
    loop {
        end += text[end..].find(|c| !continues_word(first, c)).unwrap_or(text.len() - end);
        let (word, rest) = text.split_at(end);
        match connector_len(word, rest) {
            0 => return end + suffix_len(word, rest),
            len => end += len,
        }
    }
}

/// The length of the mark at the start of `rest`, if `word` goes on after it.
fn connector_len(word: &str, rest: &str) -> usize {
    let mut after = rest.chars();
    let (Some(last), Some(mark), Some(next)) = (word.chars().next_back(), after.next(), after.next()) else {
        return 0;
    };
    if !is_letter(next) || is_syllabic(next) || is_syllabic(last) {
        return 0;
    }
    let between_digits = last.is_ascii_digit() && next.is_ascii_digit();
    let digits_after = || rest[1..].bytes().take_while(u8::is_ascii_digit).count();
    let joins = match mark {
        '-' | '_' | '&' | '@' => true,
        // Not the dot of a numbered item, as in "1.Introduction".
        '.' => between_digits || !word.bytes().all(|byte| byte.is_ascii_digit()),
        '\'' | '’' => last.is_alphabetic() && next.is_alphabetic(),
        ':' | '/' => between_digits,
        ',' => between_digits && digits_after() == 3 && word.bytes().rev().take_while(u8::is_ascii_digit).count() <= 3,
        _ => false,
    };
    if joins { mark.len_utf8() } else { 0 }
}

/// The length of the `%`, `++` or `#` that ends `word`, if `rest` starts with one.
fn suffix_len(word: &str, rest: &str) -> usize {
    if word.ends_with(|c: char| c.is_ascii_digit()) {
        return ["%", "‰"].iter().find(|&sign| rest.starts_with(sign)).map_or(0, |sign| sign.len());
    }
    // Only after a single letter, or the # that closes a hashtag would stick to it.
    let single_letter = word.chars().rev().take_while(|&c| is_letter(c)).take(2).count() == 1;
    match rest.as_bytes() {
        [b'+', b'+', ..] => 2,
        [b'#', ..] if single_letter => 1,
        _ => 0,
    }
}

fn continues_word(first: char, c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_alphanumeric() && !is_syllabic(first);
    }
    (is_letter(c) && is_syllabic(c) == is_syllabic(first)) || is_combining_mark(c)
}

fn is_letter(c: char) -> bool {
    class_of(c) & class::LETTER != 0
}

/// Kana and Hangul, which stand next to Latin words without a space.
fn is_syllabic(c: char) -> bool {
    c >= '\u{2E80}'
}
