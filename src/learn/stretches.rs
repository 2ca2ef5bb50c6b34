//! The part of a text in which its cast is looked for: whole stretches, in order and with their repeats.
//!
//! Who is who shows in scenes, which a sample of lines tears apart. Stretches are chosen by their place in the run, so
//! the choice depends on neither threads nor batches.

use std::collections::BTreeMap;

/// In bytes: several chapters, so that few scenes are cut in two.
const STRETCH: u64 = 128 * 1024;
/// What a line costs beside its text, so that a text of tiny lines is bounded too.
const LINE_OVERHEAD: usize = 32;

pub(crate) struct Stretches {
    /// In bytes.
    budget: usize,
    /// By their rank.
    stretches: BTreeMap<u64, Stretch>,
    bytes: usize,
    /// No stretch of this rank or a higher one can be in it.
    cutoff: u64,
}

#[derive(Default)]
struct Stretch {
    lines: Vec<(u64, Box<str>)>,
    bytes: usize,
}

impl Stretches {
    /// This takes all but the very longest web novels whole. Finding a cast needs some 15 bytes for each.
    pub const BUDGET: usize = 16_000_000;

    pub fn new(budget: usize) -> Self {
        Self { budget, stretches: BTreeMap::new(), bytes: 0, cutoff: u64::MAX }
    }

    /// The rank of the stretch that has `position`. Multiples of the golden ratio spread the lowest ranks evenly.
    pub fn rank(position: u64) -> u64 {
        (position / STRETCH).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }

    /// Takes a line, and returns the rank from which lines need no longer be offered.
    pub fn offer(&mut self, text: &str, position: u64) -> u64 {
        let (rank, bytes) = (Self::rank(position), text.len() + LINE_OVERHEAD);
        if rank < self.cutoff {
            let stretch = self.stretches.entry(rank).or_default();
            stretch.lines.push((position, text.into()));
            stretch.bytes += bytes;
            self.bytes += bytes;
        }
        while self.bytes > self.budget
            && let Some((rank, dropped)) = self.stretches.pop_last()
        {
            (self.cutoff, self.bytes) = (rank, self.bytes - dropped.bytes);
        }
        self.cutoff
    }

    /// Its lines, in the order of the text.
    pub fn lines(&self) -> Vec<&str> {
        let mut lines: Vec<_> = self.stretches.values().flat_map(|stretch| &stretch.lines).collect();
        lines.sort_unstable_by_key(|(position, _)| position);
        lines.into_iter().map(|(_, text)| &**text).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Four lines to a stretch, each of which spells its number.
    fn kept_of(numbers: impl Iterator<Item = u64>) -> Vec<u64> {
        let mut stretches = Stretches::new(10 * (3 + LINE_OVERHEAD));
        for number in numbers {
            stretches.offer(&format!("{number:03}"), number * STRETCH / 4);
        }
        stretches.lines().iter().map(|line| line.parse().unwrap()).collect()
    }

    #[test]
    fn whole_stretches_are_kept_in_order_however_they_arrive() {
        assert_eq!(kept_of(0..40), [0, 1, 2, 3, 20, 21, 22, 23]);
        assert_eq!(kept_of((0..40).rev()), kept_of(0..40));
        assert_eq!(kept_of((0..40).map(|number| number * 7 % 40)), kept_of(0..40));
    }
}
