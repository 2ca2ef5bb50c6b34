//! A ranking for teachers and learners: further columns, and how much of the text a reader knows.

mod coverage;
mod details;
mod examples;
mod reader;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub use self::coverage::{Coverage, Portion};
pub(crate) use self::details::{Describer, detail_columns, running_shares};
pub use self::details::{Detail, Details};
pub(crate) use self::examples::FindExamples;
pub(crate) use self::reader::{Reader, Standing};
use crate::error::{Misuse, Result};
use crate::glossary::HIGHEST_HSK_LEVEL;

/// What to add to a ranking, and what its reader knows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Study {
    /// Further columns, in this order.
    pub show: Vec<Detail>,
    /// Words that the reader knows.
    pub known: Vec<String>,
    /// Lists of more of them, such as a flashcard program exports.
    pub known_files: Vec<PathBuf>,
    /// The reader also knows the words of the 2021 HSK up to this level, from 1 to 9.
    pub known_hsk: Option<u8>,
    /// Only the words that the reader does not know, without names. Shares stay shares of the whole.
    pub unknown: bool,
}

impl Study {
    /// The reader, if anything is said of one.
    pub(crate) fn reader(&self) -> Result<Option<Reader>> {
        if self.known_hsk.is_some_and(|level| !(1..=9).contains(&level)) {
            return Err(Misuse::NoSuchHskLevel.into());
        }
        if self.known.is_empty() && self.known_files.is_empty() && self.known_hsk.is_none() {
            return if self.unknown { Err(Misuse::NoReader.into()) } else { Ok(None) };
        }
        let mut reader = Reader::of_level(self.known_hsk.unwrap_or(0).min(HIGHEST_HSK_LEVEL));
        for word in &self.known {
            reader.add_line(word);
        }
        for file in &self.known_files {
            reader.add_file(file)?;
        }
        Ok(Some(reader))
    }
}
