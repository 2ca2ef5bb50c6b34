//! Whether a string's edges fall within the dictionary's words.
//!
//! Only a few characters around an occurrence are cut, as cutting the whole sample would take as long as counting it.

use super::book::{Book, is_letter};
use super::repeats::spread;
use crate::segment::dictionary;

/// The characters on each side that settle how jieba cuts at an edge: an idiom's rest, and one more.
const CONTEXT: usize = 4;
/// The occurrences that are looked at. A name seldom breaks a word, and a fragment nearly always does.
const PROBES: usize = 8;
/// The dictionary's rarer entries include much that is no word, such as a name with its verb.
const COMMON_FREQUENCY: usize = 100;

/// What the gap between two characters lies in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gap {
    BetweenWords,
    /// A rare dictionary entry, or a name that the dictionary has.
    InRareWord,
    /// A common word, or a Latin one.
    InCommonWord,
}

/// The gaps before and after the `len` characters at `start`.
pub(super) fn around(book: &Book, start: usize, len: usize) -> [Gap; 2] {
    let (chars, end) = (&book.chars, start + len);
    let from = start - chars[..start].iter().rev().take(CONTEXT).take_while(|&&c| is_letter(c)).count();
    let to = end + chars[end..].iter().take(CONTEXT).take_while(|&&c| is_letter(c)).count();
    let mut gaps = [Gap::BetweenWords; 2];
    if (from, to) == (start, end) {
        return gaps;
    }
    let window = String::from_iter(&chars[from..to]);
    for (word, range) in dictionary::words(&window) {
        for (gap, edge) in gaps.iter_mut().zip([start - from, end - from]) {
            if range.start < edge && edge < range.end {
                *gap = if is_common(word) { Gap::InCommonWord } else { Gap::InRareWord };
            }
        }
    }
    gaps
}

fn is_common(word: &str) -> bool {
    word.is_ascii() || (dictionary::frequency(word) >= COMMON_FREQUENCY && !dictionary::is_name(word))
}

/// The shares of a string's occurrences whose start, and whose end, fall within a word.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Crossings {
    pub rare: [f32; 2],
    pub common: [f32; 2],
}

impl Crossings {
    pub fn of(book: &Book, starts: &[u32], len: usize) -> Self {
        let (mut crossings, probes) = (Self::default(), spread(starts, PROBES));
        let each = 1.0 / probes.len() as f32;
        // Every other one goes first. If those are clean, the rest are not worth their time.
        let (first, rest) = (probes.clone().step_by(2), probes.skip(1).step_by(2));
        for (done, start) in first.chain(rest).enumerate() {
            if done == PROBES / 2 && crossings == Self::default() {
                break;
            }
            for (side, gap) in around(book, start, len).into_iter().enumerate() {
                match gap {
                    Gap::BetweenWords => {}
                    Gap::InRareWord => crossings.rare[side] += each,
                    Gap::InCommonWord => crossings.common[side] += each,
                }
            }
        }
        crossings
    }

    /// Whether the string is mostly a piece of common words.
    pub fn is_fragment(&self) -> bool {
        const MOSTLY: f32 = 0.5;
        self.common.iter().any(|&share| share >= MOSTLY)
    }
}
