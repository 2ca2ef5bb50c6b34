//! The whole text in memory, folded, for the analyses that judge a string by all its occurrences.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::fold::{self, class};
use crate::segment::{Token, Vocabulary, dictionary};
use crate::text::Passage;

/// Stands between passages, and pads both ends so that neighbours can be read without a check.
pub(super) const BREAK: char = '\n';
/// Stands for every digit.
pub(super) const DIGIT: char = '0';
pub(super) const PADDING: usize = 24;

/// The gap before this character lies within a rare dictionary entry, or a name that the dictionary has.
pub(super) const IN_RARE_WORD: u8 = 1;
/// The gap before this character lies within a common word, or a Latin one.
pub(super) const IN_COMMON_WORD: u8 = 1 << 1;
/// The character is within quotation marks.
pub(super) const QUOTED: u8 = 1 << 2;

const COMMON_FREQUENCY: usize = 100;

#[derive(Default)]
pub(crate) struct Book {
    pub chars: Vec<char>,
    pub marks: Vec<u8>,
    written: Vec<char>,
}

/// One worker's share of a [`Book`].
#[derive(Default)]
pub struct Pages {
    text: Book,
    /// Each run of consecutive passages: its position in the inputs, and its start in `text`.
    runs: Vec<(u64, usize)>,
    next_position: u64,
    /// By form: the mark for the gaps within it, once that has been looked up.
    inner_marks: Vec<Option<u8>>,
}

impl Pages {
    pub(crate) fn add(&mut self, passage: &Passage, tokens: &[Token], vocabulary: &Vocabulary) {
        if self.runs.is_empty() || passage.position != self.next_position {
            self.runs.push((passage.position, self.text.chars.len()));
        }
        self.next_position = passage.position + passage.text.len() as u64 + 1;
        self.inner_marks.resize(vocabulary.id_limit(), None);
        let mut quoted = 0;
        for token in tokens {
            let word = &passage.text[token.range()];
            let inner = *self.inner_marks[token.form() as usize].get_or_insert_with(|| inner_mark(word));
            let mut gap = 0;
            for written in word.chars().filter(|&c| fold::class_of(c) & class::INVISIBLE == 0) {
                let c = plain_punctuation(fold::fold_fully(written));
                quoted = match c {
                    '“' => QUOTED,
                    '”' => 0,
                    '"' => quoted ^ QUOTED,
                    _ => quoted,
                };
                let c = if c != '"' {
                    c
                } else if quoted == QUOTED {
                    '“'
                } else {
                    '”'
                };
                self.text.push(c, gap | quoted, written);
                gap = inner;
            }
        }
        self.text.push(BREAK, 0, BREAK);
    }
}

fn inner_mark(word: &str) -> u8 {
    if word.chars().nth(1).is_none() {
        return 0;
    }
    let word = fold::key(word, fold::fold_fully);
    let is_common = || dictionary::frequency(&word) >= COMMON_FREQUENCY && !dictionary::tag(&word).starts_with("nr");
    if !word.starts_with(fold::is_han) || is_common() { IN_COMMON_WORD } else { IN_RARE_WORD }
}

/// One spelling for each kind of punctuation, so that what is learnt of one edition holds for another.
fn plain_punctuation(c: char) -> char {
    match c {
        '\u{4E00}'..='\u{9FFF}' => c,
        '「' => '“',
        '」' => '”',
        '『' => '‘',
        '』' => '’',
        ',' | '；' | ';' => '，',
        '0'..='9' => DIGIT,
        ':' | '︰' => '：',
        '!' => '！',
        '?' => '？',
        c if c.is_whitespace() => BREAK,
        c => c,
    }
}

impl Book {
    /// Puts the workers' shares back in order.
    pub fn bind(shares: Vec<Pages>) -> Result<Self> {
        let mut runs: Vec<(u64, &Book, Range<usize>)> = Vec::new();
        for Pages { text, runs: starts, .. } in &shares {
            let ends = starts.iter().skip(1).map(|run| run.1).chain([text.chars.len()]);
            runs.extend(starts.iter().zip(ends).map(|(&(position, start), end)| (position, text, start..end)));
        }
        runs.sort_unstable_by_key(|run| run.0);
        let len = runs.iter().map(|run| run.2.len()).sum::<usize>() + 2 * PADDING;
        if u32::try_from(len).is_err() {
            return Err(Error::usage("too much text to search for names at once; take one book at a time".to_owned()));
        }
        let mut book =
            Self { chars: Vec::with_capacity(len), marks: Vec::with_capacity(len), written: Vec::with_capacity(len) };
        (0..PADDING).for_each(|_| book.push(BREAK, 0, BREAK));
        for (_, text, range) in runs {
            book.chars.extend(&text.chars[range.clone()]);
            book.marks.extend(&text.marks[range.clone()]);
            book.written.extend(&text.written[range]);
        }
        (0..PADDING).for_each(|_| book.push(BREAK, 0, BREAK));
        Ok(book)
    }

    #[inline]
    fn push(&mut self, c: char, mark: u8, written: char) {
        self.chars.push(c);
        self.marks.push(mark);
        self.written.push(written);
    }

    /// How the text writes the `len` characters at `start`.
    pub fn spelling(&self, start: u32, len: usize, simplified: bool) -> String {
        let range = start as usize..start as usize + len;
        let spell = |(&c, &written): (&char, &char)| match c {
            '·' => c,
            _ if simplified && fold::is_han(c) => fold::fold(written),
            _ => written,
        };
        fold::spelling(&self.chars[range.clone()].iter().zip(&self.written[range]).map(spell).collect::<String>(), true)
    }
}

/// Whether `c` stands between clauses.
#[inline]
pub(super) fn is_pause(c: char) -> bool {
    !is_letter(c) && c != DIGIT
}

/// Whether `c` can be part of a name or a new word.
#[inline]
pub(super) fn is_letter(c: char) -> bool {
    fold::is_han(c) || c.is_ascii_lowercase() || c == '·'
}
