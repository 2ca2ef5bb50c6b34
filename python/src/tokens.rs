//! `cut` as lists. The command's lines would lose the edges of a listed word that holds a space.

use zhcount::analysis::{Analysis, Workers};
use zhcount::{Kind, Passage, Result, Segmenter, Token, Vocabulary};

/// The tokens of each text, row or line, as written and without spaces.
pub struct Tokens;

pub struct Piece {
    position: u64,
    /// The source and the line.
    record: (usize, u64),
    tokens: Vec<String>,
}

impl Analysis for Tokens {
    type State = Vec<Piece>;
    type Output = Vec<Vec<String>>;

    fn start(&self) -> Vec<Piece> {
        Vec::new()
    }

    fn observe(&self, pieces: &mut Vec<Piece>, passage: &Passage, tokens: &[Token], _: &Vocabulary) {
        let text = |token: &Token| &passage.text[token.range()];
        let shown = tokens.iter().filter(|token| token.kind() != Kind::Break || !text(token).trim().is_empty());
        let tokens = shown.map(|token| text(token).to_owned()).collect();
        pieces.push(Piece { position: passage.position, record: (passage.place.source, passage.place.line), tokens });
    }

    fn finish(self, workers: Workers<Vec<Piece>>, _: &Segmenter) -> Result<Self::Output> {
        let mut pieces: Vec<_> = workers.into_iter().flat_map(|(pieces, _)| pieces).collect();
        pieces.sort_unstable_by_key(|piece| piece.position);
        let records = pieces.chunk_by_mut(|a, b| a.record == b.record);
        Ok(records.map(|record| record.iter_mut().flat_map(|piece| piece.tokens.drain(..)).collect()).collect())
    }
}
