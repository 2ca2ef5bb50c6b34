//! What a section is to be.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::error::Error;

/// More parts than this would be a typo, and each costs memory in every row.
const MOST_PARTS: usize = 100_000;

/// How to divide the inputs. The default is by chapter; without chapters by file, and then into ten equal parts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sectioning {
    /// What a section is.
    pub by: By,
    /// A regular expression that finds the chapters' first lines, in place of the built-in rules.
    pub chapter_pattern: Option<String>,
}

/// What a section is. It parses from, and serialises as, `chapter`, `chapters:5`, `file`, `10`, `column:NAME`,
/// `month:NAME` and so on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum By {
    /// A chapter.
    #[default]
    Chapter,
    /// A block of this many chapters.
    Chapters(usize),
    /// A file.
    File,
    /// One of this many parts of equal length.
    Parts(usize),
    /// The rows that have the same value in this column.
    Column(String),
    /// The rows whose date in this column is on the same day.
    Day(String),
    /// The rows whose date in this column is in the same month.
    Month(String),
    /// The rows whose date in this column is in the same year.
    Year(String),
}

impl By {
    /// What such sections are called, in the plural.
    pub(crate) fn noun(&self) -> &'static str {
        match self {
            Self::Chapter => "chapters",
            Self::Chapters(_) => "blocks of chapters",
            Self::File => "files",
            Self::Parts(_) => "equal parts",
            Self::Column(_) => "groups of rows",
            Self::Day(_) => "days",
            Self::Month(_) => "months",
            Self::Year(_) => "years",
        }
    }

    /// The column that the reader must supply.
    pub(crate) fn column(&self) -> Option<&String> {
        match self {
            Self::Column(name) | Self::Day(name) | Self::Month(name) | Self::Year(name) => Some(name),
            Self::Chapter | Self::Chapters(_) | Self::File | Self::Parts(_) => None,
        }
    }

    pub(crate) fn needs_chapters(&self) -> bool {
        matches!(self, Self::Chapter | Self::Chapters(_))
    }
}

impl FromStr for By {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(match (text, text.split_once([':', '：']).filter(|(_, name)| !name.is_empty()), text.parse()) {
            ("chapter", ..) => Self::Chapter,
            ("file", ..) => Self::File,
            (_, Some(("chapters" | "chapter", size)), _) if size.parse().is_ok_and(|size: usize| size > 0) => {
                Self::Chapters(size.parse().unwrap_or(1))
            }
            (_, Some(("column", name)), _) => Self::Column(name.to_owned()),
            (_, Some(("day", name)), _) => Self::Day(name.to_owned()),
            (_, Some(("month", name)), _) => Self::Month(name.to_owned()),
            (_, Some(("year", name)), _) => Self::Year(name.to_owned()),
            (.., Ok(parts @ 1..=MOST_PARTS)) => Self::Parts(parts),
            _ => {
                return Err(Error::usage(format!(
                    "cannot divide by {text}; use chapter, chapters:N, file, a number of parts from 1 to {MOST_PARTS}, \
                     column:NAME, or day:NAME, month:NAME or year:NAME for a column of dates"
                )));
            }
        })
    }
}

impl fmt::Display for By {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Chapter => write!(f, "chapter"),
            Self::Chapters(size) => write!(f, "chapters:{size}"),
            Self::File => write!(f, "file"),
            Self::Parts(parts) => write!(f, "{parts}"),
            Self::Column(name) => write!(f, "column:{name}"),
            Self::Day(name) => write!(f, "day:{name}"),
            Self::Month(name) => write!(f, "month:{name}"),
            Self::Year(name) => write!(f, "year:{name}"),
        }
    }
}

impl TryFrom<String> for By {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<By> for String {
    fn from(by: By) -> Self {
        by.to_string()
    }
}
