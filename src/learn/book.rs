//! A sample's text in memory, folded, so that a string can be judged by all its occurrences.

use crate::fold::{self, class};

/// Stands between lines, and pads both ends so that neighbours can be read without a check.
pub(super) const BREAK: char = '\n';
/// Stands for every digit.
pub(super) const DIGIT: char = '0';
pub(super) const PADDING: usize = 24;

pub(super) struct Book {
    pub chars: Vec<char>,
    /// By character: whether it is within quotation marks.
    pub quoted: Vec<bool>,
    /// One more than the highest code point in `chars`.
    pub character_limit: usize,
    written: Vec<char>,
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
    pub fn of(lines: &[&str]) -> Self {
        let len = lines.iter().map(|line| line.chars().count() + 1).sum::<usize>() + 2 * PADDING;
        let mut book = Self {
            chars: Vec::with_capacity(len),
            quoted: Vec::with_capacity(len),
            character_limit: 0,
            written: Vec::with_capacity(len),
        };
        book.pad(PADDING);
        for line in lines {
            book.add(line);
            book.pad(1);
        }
        book.pad(PADDING);
        book.character_limit = book.chars.iter().map(|&c| c as usize + 1).max().unwrap_or(0);
        book
    }

    fn add(&mut self, line: &str) {
        let mut is_quoted = false;
        for written in line.chars() {
            let class = fold::class_of(written);
            // Nine characters in ten need no folding.
            if class & !class::SIMPLIFIED == class::HAN {
                self.push(written, is_quoted, written);
            } else if class & class::INVISIBLE == 0 {
                let c = match plain_punctuation(fold::fold_fully(written)) {
                    '"' if is_quoted => '”',
                    '"' => '“',
                    c => c,
                };
                is_quoted = c == '“' || (is_quoted && c != '”');
                self.push(c, is_quoted, written);
            }
        }
    }

    fn pad(&mut self, breaks: usize) {
        for _ in 0..breaks {
            self.push(BREAK, false, BREAK);
        }
    }

    #[inline]
    fn push(&mut self, c: char, is_quoted: bool, written: char) {
        self.chars.push(c);
        self.quoted.push(is_quoted);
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
