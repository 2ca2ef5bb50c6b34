//! How long a text is.

use serde::Serialize;

use super::{Analysis, Workers};
use crate::error::Result;
use crate::segment::{Kind, Segmenter, Token, Vocabulary};
use crate::text::Passage;

/// A text's length, before any stop list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Length {
    /// Characters, with punctuation and without spaces.
    pub characters: u64,
    /// Words, with stop words.
    pub words: u64,
}

pub(crate) struct Measure;

impl Analysis for Measure {
    type State = Length;
    type Output = Length;
    const NEEDS_RECORDS: bool = false;

    fn start(&self) -> Length {
        Length::default()
    }

    fn observe(&self, length: &mut Length, passage: &Passage, tokens: &[Token], _: &Vocabulary) {
        length.characters += passage.text.chars().filter(|c| !c.is_whitespace()).count() as u64;
        length.words += tokens.iter().filter(|token| token.kind() != Kind::Break).count() as u64;
    }

    fn finish(self, workers: Workers<Length>, _: &Segmenter) -> Result<Length> {
        let sum = |of: fn(&Length) -> u64| workers.iter().map(|(length, _)| of(length)).sum();
        Ok(Length { characters: sum(|length| length.characters), words: sum(|length| length.words) })
    }
}
