//! The part of a text that is learnt from: its distinct lines with the smallest hashes.
//!
//! Chosen by content alone, it is the same for any order of the lines, any threads and any split, and the sample of
//! some samples is that of all their text. Repeated spam is in it once.

use std::hash::Hasher;

use rustc_hash::FxHasher;

/// What a line costs beside its text, so that a sample of tiny lines is bounded too.
const LINE_OVERHEAD: usize = 8;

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
    /// Where it first stands in the inputs.
    position: u64,
}

impl Sample {
    /// A long novel, taken whole. The 2,000th word of a collection of any size has some 30 occurrences in this much.
    pub const FOR_LEARNING: usize = 3_000_000;
    /// Who is who shows in scenes, which a sample tears apart, so this takes even the longest novels whole.
    pub const FOR_A_CAST: usize = 24_000_000;

    pub fn new(budget: usize) -> Self {
        Self { budget, lines: Vec::new(), bytes: 0, cutoff: u64::MAX }
    }

    /// A line as a sample would hold it, and its hash, unless it has nothing to teach.
    #[inline]
    pub fn prepare(line: &str) -> Option<(&str, u64)> {
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
        let mut hasher = FxHasher::default();
        hasher.write(line.as_bytes());
        (!line.is_ascii()).then(|| (line, hasher.finish()))
    }

    /// Takes what [`Sample::prepare`] gave, and returns the hash above which lines need no longer be offered.
    pub fn offer(&mut self, text: &str, hash: u64, position: u64) -> u64 {
        self.lines.push(Line { hash, text: text.into(), position });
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
                merged.offer(&line.text, line.hash, line.position);
            }
        }
        merged.settle();
        merged
    }

    /// Its lines, in an order that depends on their contents alone.
    pub fn shuffled(&self) -> Vec<&str> {
        self.lines.iter().map(|line| &*line.text).collect()
    }

    /// Its lines in the order of the text.
    pub fn in_order(&self) -> Vec<&str> {
        let mut lines: Vec<_> = self.lines.iter().map(|line| (line.position, &*line.text)).collect();
        lines.sort_unstable();
        lines.into_iter().map(|(_, text)| text).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn sample_of(lines: &[String], budget: usize) -> Sample {
        let mut sample = Sample::new(budget);
        for (text, hash) in lines.iter().filter_map(|line| Sample::prepare(line)) {
            sample.offer(text, hash, 0);
        }
        sample.settle();
        sample
    }

    proptest! {
        #[test]
        fn samples_of_any_split_merge_into_the_sample_of_the_whole(
            lines in prop::collection::vec("[甲乙 ]{0,12}", 0..80),
            split in 1..30usize,
            budget in 1..400usize,
        ) {
            let parts: Vec<_> = lines.rchunks(split).map(|part| sample_of(part, budget)).collect();
            let (merged, whole) = (Sample::merged(&Vec::from_iter(&parts), budget), sample_of(&lines, budget));
            prop_assert_eq!(merged.shuffled(), whole.shuffled());
            prop_assert!(whole.bytes < budget + 36 + LINE_OVERHEAD);
        }
    }
}
