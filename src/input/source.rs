//! The record of what a pass has read.

use serde::Serialize;

use crate::notice::Notice;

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
}

/// What a pass over the inputs met.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reading {
    pub sources: Vec<Source>,
    pub notices: Vec<Notice>,
}
