//! A run of sections, by number.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::section::{Section, SectionKind};
use crate::error::{Error, Result};

/// Sections numbered from 1, without front matter. It parses from, and serialises as, `1-80`, `81-` or `5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SectionRange {
    first: usize,
    last: Option<usize>,
}

impl SectionRange {
    pub(crate) const ALL: Self = Self { first: 1, last: None };

    /// The indices of these among `sections`.
    pub(crate) fn indices(self, sections: &[Section]) -> Result<Vec<usize>> {
        let numbered: Vec<_> =
            (0..sections.len()).filter(|&at| sections[at].kind != SectionKind::FrontMatter).collect();
        let chosen = numbered.get(self.first - 1..self.last.unwrap_or(numbered.len())).filter(|run| !run.is_empty());
        let advice = "a trend lists them";
        chosen.map(<[_]>::to_vec).ok_or_else(|| {
            Error::usage(format!("cannot take sections {self} of a text that has {}; {advice}", numbered.len()))
        })
    }
}

impl FromStr for SectionRange {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (first, last) = text.split_once(['-', '–', '~']).unwrap_or((text, text));
        let last = Some(last.trim()).filter(|last| !last.is_empty()).map(str::parse).transpose();
        match (first.trim().parse(), last) {
            (Ok(first @ 1..), Ok(last)) if last.is_none_or(|last| last >= first) => Ok(Self { first, last }),
            _ => Err(Error::usage(format!("{text} is no range of sections; write it as 1-80, 81- or 5"))),
        }
    }
}

impl fmt::Display for SectionRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.first, self.last.map(|last| last.to_string()).unwrap_or_default())
    }
}

impl TryFrom<String> for SectionRange {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<SectionRange> for String {
    fn from(range: SectionRange) -> Self {
        range.to_string()
    }
}
