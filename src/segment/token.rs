//! Tokens and their labels.

use std::ops::Range;

/// A term's number in one worker's [`Vocabulary`](super::Vocabulary). Listed words have the same numbers in all workers.
pub type TermId = u32;

/// What a token is to the analyses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A term that counts.
    Word,
    /// A stop word.
    Stop,
    /// Punctuation, space, or anything else that is no term.
    Break,
}

/// A piece of a passage. A passage's tokens tile it.
#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub(super) start: u32,
    pub(super) end: u32,
    pub(super) label: Label,
}

impl Token {
    /// Its bytes in the passage's text.
    pub fn range(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Whether it counts.
    pub fn kind(&self) -> Kind {
        self.label.kind()
    }

    /// Its term before aliases are merged. [`Vocabulary::term`](super::Vocabulary::term) gives the row that it counts toward.
    pub fn form(&self) -> TermId {
        self.label.payload()
    }
}

/// A term's id and kind in one integer; or, for a guess that must be parted, the place to part it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Label(pub u32);

impl Label {
    const PARTED: u32 = 3;
    /// Not looked up yet. It reads as parted, so that one test finds every token that needs more work.
    pub const UNKNOWN: Self = Self(Self::PARTED);

    pub fn parted(at: usize) -> Self {
        Self((at as u32) << 2 | Self::PARTED)
    }

    pub fn term(id: TermId, kind: Kind) -> Self {
        Self(id << 2 | kind as u32)
    }

    fn kind(self) -> Kind {
        [Kind::Word, Kind::Stop, Kind::Break, Kind::Break][self.0 as usize & 3]
    }

    fn payload(self) -> u32 {
        self.0 >> 2
    }

    /// The offset at which the word is to be parted.
    pub fn parted_at(self) -> Option<u32> {
        (self.0 & 3 == Self::PARTED).then_some(self.payload())
    }
}
