//! The pass that finds where sections start. It cuts nothing.

use super::{Analysis, Workers};
use crate::error::Result;
use crate::sections::{Marks, Scan};
use crate::segment::{Segmenter, Token, Vocabulary};
use crate::text::Passage;

impl Analysis for Scan {
    type State = Marks;
    type Output = Marks;
    const NEEDS_TOKENS: bool = false;
    const NEEDS_RECORDS: bool = false;

    fn start(&self) -> Marks {
        Marks::default()
    }

    fn observe(&self, marks: &mut Marks, passage: &Passage, _: &[Token], _: &Vocabulary) {
        marks.add(self, passage);
    }

    fn finish(self, workers: Workers<Marks>, _: &Segmenter) -> Result<Marks> {
        Ok(Marks::merge(&self, workers.into_iter().map(|(marks, _)| marks)))
    }
}
