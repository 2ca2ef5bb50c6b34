//! The record of what a pass has read.

use serde::Serialize;

use crate::notice::{Notice, Remark};

/// A file that a run has read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Source {
    /// Its path, as given.
    pub path: String,
    /// The encoding in which it was read.
    pub encoding: &'static str,
    /// Its size.
    pub bytes: u64,
    /// Its damaged byte sequences, each of which was read as a break between words.
    pub invalid_sequences: u64,
    /// If it is a table, its rows or records that were read: without the header, and without any that were left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rows: Option<u64>,
    /// The names of the columns whose text was read, if it has a header.
    #[serde(skip)]
    pub(crate) columns: Vec<String>,
}

/// What reading a file has shown, apart from its text.
#[derive(Clone, Default)]
pub(super) struct Findings {
    pub source: Source,
    pub remarks: Vec<Remark>,
    pub is_table: bool,
    /// Its rows that have not met the conditions.
    pub unmet: u64,
}

/// What a pass over the inputs met.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reading {
    pub sources: Vec<Source>,
    pub notices: Vec<Notice>,
}
