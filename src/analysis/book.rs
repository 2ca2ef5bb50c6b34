//! Keeps the whole text, and then asks a question of it.

use super::{Analysis, Workers};
use crate::error::Result;
use crate::learn::{Book, Pages};
use crate::segment::{Segmenter, Token, Vocabulary};
use crate::text::Passage;

pub(crate) struct AskBook<Question>(pub Question);

impl<Question: Fn(&Book) -> Answer + Send + Sync, Answer: Send> Analysis for AskBook<Question> {
    type State = Pages;
    type Output = Answer;
    const NEEDS_RECORDS: bool = false;

    fn start(&self) -> Pages {
        Pages::default()
    }

    fn observe(&self, pages: &mut Pages, passage: &Passage, tokens: &[Token], vocabulary: &Vocabulary) {
        pages.add(passage, tokens, vocabulary);
    }

    fn finish(self, workers: Workers<Pages>, _: &Segmenter) -> Result<Answer> {
        Ok(self.0(&Book::bind(workers.into_iter().map(|(pages, _)| pages).collect())?))
    }
}
