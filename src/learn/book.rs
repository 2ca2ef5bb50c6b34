//! A sample's text in memory, folded, so that a string can be judged by all its occurrences.

use std::ops::Range;

use crate::fold::{self, class};

/// Stands between lines, and pads both ends so that neighbours can be read without a check.
pub(super) const BREAK: char = '\n';
/// Stands for every digit.
pub(super) const DIGIT: char = '0';
pub(super) const PADDING: usize = 24;

/// What is known of a character's surroundings, as bits.
pub(super) mod mark {
    /// Within quotation marks.
    pub const QUOTED: u8 = 1;
    pub const LINE_WITH_SPEECH: u8 = 2;
    pub const LINE_WITH_PRONOUN: u8 = 4;
    pub const LINE_WITH_DIGIT: u8 = 8;
}

pub(super) struct Book {
    pub chars: Vec<char>,
    /// By character: its [`mark`]s.
    pub marks: Vec<u8>,
    /// One more than the highest code point in `chars`.
    pub character_limit: usize,
    /// The places that the text writes otherwise, in order, and how.
    written: Vec<(u32, char)>,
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
            marks: Vec::with_capacity(len),
            character_limit: 0,
            written: Vec::new(),
        };
        book.pad(PADDING);
        for line in lines {
            book.add(line);
            book.pad(1);
        }
        book.pad(PADDING);
        book.character_limit = book.chars.iter().map(|&c| u32::from(c)).max().map_or(0, |highest| highest as usize + 1);
        book
    }

    fn add(&mut self, line: &str) {
        let (start, mut quoted, mut line_marks) = (self.chars.len(), 0, 0);
        for written in line.chars() {
            let class = fold::class_of(written);
            // Nine characters in ten need no folding.
            if class & !class::SIMPLIFIED == class::HAN {
                self.chars.push(written);
            } else if class & class::INVISIBLE == 0 {
                let c = match plain_punctuation(fold::fold_fully(written)) {
                    '"' if quoted != 0 => '”',
                    '"' => '“',
                    c => c,
                };
                match c {
                    '“' | '”' => {
                        // The marks of a whole stretch are written at once, where it ends.
                        self.marks.resize(self.chars.len(), quoted);
                        quoted = if c == '“' { mark::QUOTED } else { 0 };
                        line_marks |= mark::LINE_WITH_SPEECH;
                    }
                    DIGIT => line_marks |= mark::LINE_WITH_DIGIT,
                    _ => {}
                }
                if c != written {
                    self.written.push((self.chars.len() as u32, written));
                }
                self.chars.push(c);
            }
        }
        self.marks.resize(self.chars.len(), quoted);
        if self.chars[start..].contains(&'他') || self.chars[start..].contains(&'她') {
            line_marks |= mark::LINE_WITH_PRONOUN;
        }
        for marks in &mut self.marks[start..] {
            *marks |= line_marks;
        }
    }

    fn pad(&mut self, breaks: usize) {
        self.chars.resize(self.chars.len() + breaks, BREAK);
        self.marks.resize(self.chars.len(), 0);
    }

    pub fn is_quoted(&self, at: u32) -> bool {
        self.marks[at as usize] & mark::QUOTED != 0
    }

    /// The log of its length, within the lengths that the model was fitted on: a page, and a long novel.
    pub fn log_size(&self) -> f32 {
        const SHORTEST: usize = 3000;
        const LONGEST: usize = 1_000_000;
        (self.chars.len().clamp(SHORTEST, LONGEST) as f32 / SHORTEST as f32).ln()
    }

    /// Where `text`, which is a slice of `chars`, stands.
    pub fn place_of(&self, text: &[char]) -> u32 {
        ((text.as_ptr().addr() - self.chars.as_ptr().addr()) / size_of::<char>()) as u32
    }

    fn written_at(&self, at: usize) -> char {
        let found = self.written.binary_search_by_key(&(at as u32), |&(at, _)| at);
        found.map_or(self.chars[at], |index| self.written[index].1)
    }

    /// A stretch of the text, as it is written.
    pub fn excerpt(&self, range: Range<usize>) -> String {
        range.map(|at| self.written_at(at)).collect()
    }

    /// How the `len` characters at `start` are reported.
    pub fn spelling(&self, start: u32, len: usize, simplified: bool) -> String {
        let spell = |at: usize| match self.chars[at] {
            '·' => '·',
            c if simplified && fold::is_han(c) => fold::fold(self.written_at(at)),
            _ => self.written_at(at),
        };
        fold::spelling(&(start as usize..start as usize + len).map(spell).collect::<String>(), true)
    }
}

/// Whether `c`, within a name, joins its parts. Texts type a full stop or a hyphen for the middle dot.
pub(super) fn is_joint(c: char) -> bool {
    matches!(c, '·' | '.' | '。' | '-')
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
