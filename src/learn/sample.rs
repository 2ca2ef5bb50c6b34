//! The part of a text that is learnt from: its distinct lines with the smallest hashes.
//!
//! Chosen by content alone, it is the same for any order of the lines, any threads and any split, and the sample of
//! some samples is that of all their text. Repeated spam is in it once.

use std::hash::Hasher;

use rustc_hash::FxHasher;

/// What a line costs beside its text, so that a sample of tiny lines is bounded too.
const LINE_OVERHEAD: usize = 8;
/// In bytes: a long paragraph. A book with a chapter to a line would otherwise be in the sample a chapter at a time, and
/// most of its people not at all.
const LONGEST_LINE: usize = 900;

#[derive(Clone)]
pub(crate) struct Sample {
    /// In bytes.
    budget: usize,
    lines: Vec<Line>,
    bytes: usize,
    /// No line with a greater hash can be in it.
    cutoff: u64,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Line {
    hash: u64,
    text: Box<str>,
}

impl Sample {
    /// A long novel, taken whole. The 2,000th word of a collection of any size has some 30 occurrences in this much.
    pub const BUDGET: usize = 3_000_000;

    pub fn new(budget: usize) -> Self {
        Self { budget, lines: Vec::new(), bytes: 0, cutoff: u64::MAX }
    }

    pub fn of(lines: &[impl AsRef<str>], budget: usize) -> Self {
        let mut sample = Self::new(budget);
        for (text, hash) in lines.iter().flat_map(|line| Self::prepare(line.as_ref())) {
            sample.offer(text, hash);
        }
        sample.settle();
        sample
    }

    /// A line as a sample would hold it: its pieces that have something to teach, each with its hash.
    #[inline]
    pub fn prepare(line: &str) -> impl Iterator<Item = (&str, u64)> {
        let mut rest = line;
        let pieces = std::iter::from_fn(move || {
            let piece;
            (piece, rest) = rest.split_at(piece_len(rest));
            (!piece.is_empty()).then(|| piece.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}'))
        });
        pieces.filter(|piece| !piece.is_ascii()).map(|piece| {
            let mut hasher = FxHasher::default();
            hasher.write(piece.as_bytes());
            (piece, hasher.finish())
        })
    }

    /// Takes what [`Sample::prepare`] gave, and returns the hash above which lines need no longer be offered.
    pub fn offer(&mut self, text: &str, hash: u64) -> u64 {
        self.lines.push(Line { hash, text: text.into() });
        self.bytes += text.len() + LINE_OVERHEAD;
        if self.bytes > self.budget + self.budget / 2 {
            self.settle();
        }
        self.cutoff
    }

    /// Drops what is repeated or beyond the budget. It must follow the last offer.
    pub fn settle(&mut self) {
        self.lines.sort_unstable();
        self.lines.dedup_by(|line, kept| line.text == kept.text);
        self.bytes = 0;
        // The line that exhausts the budget stays. Without it, merged samples could go on to a line past it.
        for (at, line) in self.lines.iter().enumerate() {
            self.bytes += line.text.len() + LINE_OVERHEAD;
            if self.bytes >= self.budget {
                self.cutoff = line.hash;
                self.lines.truncate(at + 1);
                break;
            }
        }
    }

    /// The sample that all the text of `samples` would give, within a `budget` that is no larger than theirs.
    pub fn merged(samples: &[&Self], budget: usize) -> Self {
        let mut merged = Self::new(budget);
        for line in samples.iter().flat_map(|sample| &sample.lines) {
            if line.hash <= merged.cutoff {
                merged.offer(&line.text, line.hash);
            }
        }
        merged.settle();
        merged
    }

    /// Its lines, in an order that depends on their contents alone.
    pub fn lines(&self) -> Vec<&str> {
        self.lines.iter().map(|line| &*line.text).collect()
    }
}

/// Where a long line is parted: after a sentence, if it has one. A piece is never parted again.
fn piece_len(line: &str) -> usize {
    if line.len() <= LONGEST_LINE {
        return line.len();
    }
    let head = &line[..line.floor_char_boundary(LONGEST_LINE)];
    let after_last = |ends: &[char]| head.rmatch_indices(ends).next().map(|(at, end)| at + end.len());
    after_last(&['。', '！', '？', '”', '」']).or_else(|| after_last(&['，', ',', ' '])).unwrap_or(head.len())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_long_line_is_sampled_in_sentences_that_stay_as_they_are() {
        let line: String = (0..200).map(|number| format!("他说：“这是第{number}句。”")).collect();
        let sample = Sample::of(&[&line], usize::MAX / 2);
        assert_eq!(sample.lines().concat().len(), line.len());
        assert!(sample.lines().iter().all(|piece| piece.len() <= LONGEST_LINE && piece.ends_with(['。', '”'])));
        assert_eq!(Sample::of(&sample.lines(), usize::MAX / 2).lines(), sample.lines());
    }

    proptest! {
        #[test]
        fn samples_of_any_split_merge_into_the_sample_of_the_whole(
            lines in prop::collection::vec("[甲乙 ]{0,12}", 0..80),
            split in 1..30usize,
            budget in 1..400usize,
        ) {
            let parts: Vec<_> = lines.rchunks(split).map(|part| Sample::of(part, budget)).collect();
            let (merged, whole) = (Sample::merged(&Vec::from_iter(&parts), budget), Sample::of(&lines, budget));
            prop_assert_eq!(merged.lines(), whole.lines());
            prop_assert!(whole.bytes < budget + 36 + LINE_OVERHEAD);
        }
    }
}
