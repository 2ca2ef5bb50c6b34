//! One file's possible headings, and the prose between them.

use super::heading::Heading;
use super::marks::Stretch;

/// The most text, in bytes, under an entry of a contents list: a subtitle or a page number.
pub(super) const CONTENTS_ENTRY: u64 = 300;

#[derive(Clone, Copy)]
pub(super) struct Candidate<'a> {
    /// Among the file's stretches.
    pub index: usize,
    pub heading: &'a Heading,
}

impl<'a> Candidate<'a> {
    /// What a contents entry shares with its chapter: the number, or else the title.
    pub fn key(&self) -> Result<u64, &'a str> {
        self.heading.number.ok_or(&self.heading.title)
    }

    /// By how much its number is above that of `earlier`.
    pub fn step_from(&self, earlier: &Self) -> Option<u64> {
        self.heading.number?.checked_sub(earlier.heading.number?)
    }
}

pub(super) struct Headings<'a> {
    pub all: Vec<Candidate<'a>>,
    /// The bytes of prose before each stretch, and in all.
    pub prose_before: Vec<u64>,
}

impl<'a> Headings<'a> {
    pub fn of(stretches: &'a [Stretch]) -> Self {
        let (mut all, mut prose_before) = (Vec::new(), vec![0]);
        for (index, stretch) in stretches.iter().enumerate() {
            all.extend(stretch.heading.as_ref().map(|heading| Candidate { index, heading }));
            prose_before.push(prose_before[index] + stretch.prose);
        }
        Self { all, prose_before }
    }

    /// The prose under each of these headings, up to the next of them.
    pub fn bodies(&self, headings: &[Candidate]) -> Vec<u64> {
        let starts = headings.iter().map(|found| self.prose_before[found.index]);
        let bounds: Vec<_> = starts.chain([self.prose()]).collect();
        bounds.windows(2).map(|pair| pair[1] - pair[0]).collect()
    }

    pub fn prose(&self) -> u64 {
        self.prose_before[self.prose_before.len() - 1]
    }
}
