//! From a passage to labelled tokens.

mod atoms;
pub(crate) mod dictionary;
mod entries;
mod folded;
pub(crate) mod guesses;
mod listed;
mod recent;
mod segmenter;
mod short_map;
mod token;
mod tokenizer;
mod trie;
mod vocabulary;

pub(crate) use self::folded::Folded;
pub use self::segmenter::Segmenter;
pub use self::token::{Kind, TermId, Token};
pub(crate) use self::tokenizer::Tokenizer;
pub use self::vocabulary::Vocabulary;
