//! What can go wrong, and where. An error is a kind with its data; a [`Dialect`] puts its advice into a user's words.

mod dialect;
mod fault;
mod misuse;

use std::fmt::{self, Display};
use std::io;

pub use self::dialect::Dialect;
pub(crate) use self::dialect::Library;
pub use self::fault::Fault;
pub use self::misuse::Misuse;

/// The result of anything that can fail in zhcount.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a run failed.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be opened, read or written.
    Io {
        /// The file, as the user named it.
        path: String,
        /// What the system said.
        source: io::Error,
    },
    /// A file's contents cannot be used.
    Invalid {
        /// The file, as the user named it.
        path: String,
        /// The line or row, from 1, where one is to blame.
        line: Option<u64>,
        /// The cause.
        message: Fault,
    },
    /// The options contradict each other, or ask for something impossible.
    Usage(Misuse),
    /// The progress callback stopped the run.
    Cancelled,
    /// The caller's own iterator of texts failed.
    Caller(Box<dyn std::error::Error + Send + Sync>),
}

impl Error {
    /// The place, the cause and what to do about it, with options spelled in `dialect`.
    pub fn worded(&self, dialect: &dyn Dialect) -> String {
        match self {
            Self::Io { path, source } => format!("{path}: {source}"),
            Self::Invalid { path, line: Some(line), message } => format!("{path}:{line}: {}", message.worded(dialect)),
            Self::Invalid { path, line: None, message } => format!("{path}: {}", message.worded(dialect)),
            Self::Usage(misuse) => misuse.worded(dialect),
            Self::Cancelled => "cancelled".to_owned(),
            Self::Caller(cause) => cause.to_string(),
        }
    }

    /// For `map_err`: blames an I/O error on `path`.
    pub(crate) fn io(path: impl Display) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Io { path: path.to_string(), source }
    }

    pub(crate) fn invalid(path: impl Display, line: impl Into<Option<u64>>, fault: impl Into<Fault>) -> Self {
        Self::Invalid { path: path.to_string(), line: line.into(), message: fault.into() }
    }

    pub(crate) fn usage(misuse: impl Into<Misuse>) -> Self {
        Self::Usage(misuse.into())
    }
}

impl From<Misuse> for Error {
    fn from(misuse: Misuse) -> Self {
        Self::Usage(misuse)
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.worded(&Library))
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match self {
            Self::Io { source, .. } => Some(source),
            Self::Caller(cause) => cause.source(),
            _ => None,
        }
    }
}
