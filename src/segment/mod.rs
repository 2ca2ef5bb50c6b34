//! From a passage to labelled tokens.

pub(crate) use self::classical::Register;

mod anywhere;
mod atoms;
mod claims;
mod classical;
pub(crate) mod dictionary;
mod entries;
mod folded;
pub(crate) mod guesses;
mod laughter;
pub(crate) mod markup;
mod negation;
mod overlay;
mod recent;
mod segmenter;
mod short_map;
mod supplement;
mod tags;
mod token;
mod tokenizer;
mod trie;
mod vocabulary;

pub(crate) use self::anywhere::Occurrences;
pub(crate) use self::folded::Folded;
pub use self::segmenter::Segmenter;
pub(crate) use self::supplement::is_known_word;
pub use self::token::{Kind, TermId, Token};
pub(crate) use self::tokenizer::Tokenizer;
pub use self::vocabulary::Vocabulary;
