//! What can go wrong, and where.

use std::fmt::Display;
use std::io;

/// The result of anything that can fail in zhcount.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a run failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be opened, read or written.
    #[error("{path}: {source}")]
    Io {
        /// The file, as the user named it.
        path: String,
        /// What the system said.
        source: io::Error,
    },
    /// A file's contents cannot be used.
    #[error("{path}{}: {message}", line.map(|line| format!(":{line}")).unwrap_or_default())]
    Invalid {
        /// The file, as the user named it.
        path: String,
        /// The line or row, from 1, where one is to blame.
        line: Option<u64>,
        /// The cause, and what to do about it.
        message: String,
    },
    /// The options contradict each other, or ask for something impossible.
    #[error("{0}")]
    Usage(String),
    /// The progress callback stopped the run.
    #[error("cancelled")]
    Cancelled,
    /// The caller's own iterator of texts failed.
    #[error(transparent)]
    Caller(Box<dyn std::error::Error + Send + Sync>),
}

impl Error {
    /// For `map_err`: blames an I/O error on `path`.
    pub(crate) fn io(path: impl Display) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Io { path: path.to_string(), source }
    }

    pub(crate) fn invalid(path: impl Display, line: impl Into<Option<u64>>, message: impl Display) -> Self {
        Self::Invalid { path: path.to_string(), line: line.into(), message: message.to_string() }
    }
}
