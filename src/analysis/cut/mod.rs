//! How a text was cut: as lines with a space between tokens, or as lists of tokens.

mod lines;
mod lists;
mod shown;

pub(crate) use self::lines::WriteLines;
pub(crate) use self::lists::ListTokens;
pub use self::lists::TokenLists;
pub use self::shown::CutOptions;
pub(crate) use self::shown::Selection;
