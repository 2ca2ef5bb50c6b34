//! A cut as lists, which keep the edges of a token that holds a space.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::shown::{Decisions, Selection};
use crate::analysis::{Analysis, Workers};
use crate::error::Result;
use crate::segment::{Segmenter, Token, Vocabulary};
use crate::text::Passage;

/// The tokens of each text, row or line. A string is stored once, however often it occurs.
#[derive(Clone, Debug, Default)]
pub struct TokenLists {
    strings: Vec<Box<str>>,
    tokens: Vec<u32>,
    ends: Vec<usize>,
}

impl TokenLists {
    /// The strings that [`TokenLists::indices`] refer to.
    pub fn strings(&self) -> &[Box<str>] {
        &self.strings
    }

    /// Each list, as indices into [`TokenLists::strings`].
    pub fn indices(&self) -> impl ExactSizeIterator<Item = &[u32]> {
        (0..self.ends.len())
            .map(|at| &self.tokens[at.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[at]])
    }

    /// Each list.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Vec<&str>> {
        self.indices().map(|list| list.iter().map(|&index| &*self.strings[index as usize]).collect())
    }
}

pub(crate) struct ListTokens<'a>(pub Selection<'a>);

/// One worker's share.
#[derive(Default)]
pub(crate) struct Listed {
    decisions: Decisions,
    strings: Strings,
    tokens: Vec<u32>,
    pieces: Vec<Piece>,
}

#[derive(Default)]
struct Strings {
    all: Vec<Box<str>>,
    /// By form: the string that it was first shown as, which is nearly always the one that it is shown as again.
    usual: Vec<Option<u32>>,
    unusual: FxHashMap<String, u32>,
}

struct Piece {
    position: u64,
    /// The source and the line.
    list: (usize, u64),
    tokens: Range<usize>,
}

impl Strings {
    #[inline]
    fn index_of(&mut self, form: usize, [word, tag]: [&str; 2]) -> u32 {
        let next = self.all.len() as u32;
        let index = match *self.usual[form].get_or_insert(next) {
            usual if usual == next || self.all[usual as usize].strip_suffix(tag) == Some(word) => usual,
            _ => *self.unusual.entry([word, tag].concat()).or_insert(next),
        };
        if index == next {
            self.all.push([word, tag].concat().into());
        }
        index
    }
}

impl Analysis for ListTokens<'_> {
    type State = Listed;
    type Output = TokenLists;
    const NEEDS_RECORDS: bool = false;

    fn start(&self) -> Listed {
        Listed::default()
    }

    fn observe(&self, listed: &mut Listed, passage: &Passage, tokens: &[Token], vocabulary: &Vocabulary) {
        listed.strings.usual.resize(vocabulary.id_limit(), None);
        let first = listed.tokens.len();
        for token in tokens {
            if let Some(shown) = self.0.show(token, &passage.text[token.range()], vocabulary, &mut listed.decisions) {
                listed.tokens.push(listed.strings.index_of(token.form() as usize, shown));
            }
        }
        let list = (passage.place.source, passage.place.line);
        listed.pieces.push(Piece { position: passage.position, list, tokens: first..listed.tokens.len() });
    }

    fn finish(self, mut workers: Workers<Listed>, _: &Segmenter) -> Result<TokenLists> {
        let (mut lists, mut pieces) = (TokenLists::default(), Vec::new());
        for (listed, _) in &mut workers {
            let offset = lists.strings.len() as u32;
            lists.strings.append(&mut listed.strings.all);
            pieces.extend(listed.pieces.iter().map(|piece| (piece, &listed.tokens[piece.tokens.clone()], offset)));
        }
        pieces.sort_by_key(|(piece, ..)| piece.position);
        for list in pieces.chunk_by(|a, b| a.0.list == b.0.list) {
            for (_, tokens, offset) in list {
                lists.tokens.extend(tokens.iter().map(|index| index + offset));
            }
            lists.ends.push(lists.tokens.len());
        }
        Ok(lists)
    }
}
