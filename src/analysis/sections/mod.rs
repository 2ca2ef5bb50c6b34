//! Divides the inputs into chapters, files, equal parts or the values of a column.

mod chapters;
mod groups;
mod heading;
mod outline;
mod range;
mod scan;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub(crate) use self::outline::Outline;
pub use self::range::SectionRange;
pub(crate) use self::scan::Scan;
use crate::error::Error;

/// The title of a long text before the first chapter.
pub(crate) const FRONT_MATTER: &str = "front matter";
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

/// What a section is. It parses from, and serialises as, the values of `--by`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum By {
    /// A chapter.
    #[default]
    Chapter,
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

/// A chapter, file, part or group of rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Section {
    /// Its heading, path, number or value.
    pub title: String,
    /// Its occurrences of terms.
    pub tokens: u64,
    /// The file that it is in, if it is a chapter or a file.
    pub source: Option<String>,
    /// The line on which it starts, if it is a chapter or a file.
    pub line: Option<u64>,
}

impl Section {
    /// Its title, without the folders if that is a path.
    pub(crate) fn name(&self) -> String {
        if self.source.as_ref() == Some(&self.title) { file_name(&self.title) } else { self.title.clone() }
    }
}

/// Pictures and reports get passed around, and a path would give away the user's name and folders.
pub(crate) fn file_name(path: &str) -> String {
    std::path::Path::new(path).file_name().map_or(path.into(), |name| name.to_string_lossy()).into_owned()
}

impl By {
    /// The column that the reader must supply.
    pub(crate) fn column(&self) -> Option<&String> {
        match self {
            Self::Column(name) | Self::Day(name) | Self::Month(name) | Self::Year(name) => Some(name),
            Self::Chapter | Self::File | Self::Parts(_) => None,
        }
    }
}

impl FromStr for By {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(match (text, text.split_once([':', '：']).filter(|(_, name)| !name.is_empty()), text.parse()) {
            ("chapter", ..) => Self::Chapter,
            ("file", ..) => Self::File,
            (_, Some(("column", name)), _) => Self::Column(name.to_owned()),
            (_, Some(("day", name)), _) => Self::Day(name.to_owned()),
            (_, Some(("month", name)), _) => Self::Month(name.to_owned()),
            (_, Some(("year", name)), _) => Self::Year(name.to_owned()),
            (.., Ok(parts @ 1..=MOST_PARTS)) => Self::Parts(parts),
            _ => {
                return Err(Error::Usage(format!(
                    "cannot divide by {text}; use chapter, file, a number of parts from 1 to {MOST_PARTS}, \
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

/// A chapter's number without its long title, where there is little room.
pub(crate) fn short_title(title: &str) -> String {
    const LONGEST: usize = 14;
    let number = title.find('第').and_then(|start| {
        let (at, unit) = title[start..].match_indices(['回', '章', '节', '節']).next()?;
        Some(&title[start..start + at + unit.len()])
    });
    let name = std::path::Path::new(title).extension().and_then(|_| title.rsplit(['/', '\\']).next());
    let title = number.or(name).unwrap_or(title);
    if title.chars().count() <= LONGEST {
        title.to_owned()
    } else {
        title.chars().take(LONGEST - 1).chain(['…']).collect()
    }
}
