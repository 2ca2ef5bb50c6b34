//! What can be wrong with a call.

use std::fmt::{self, Display};

use super::dialect::{Dialect, Library};
use super::fault::Fault;

/// Why a run's options cannot be followed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text explains its fields")]
pub enum Misuse {
    /// No encoding has this `label`.
    UnknownEncoding { label: String },
    /// The system would not start so many `threads`.
    TooManyThreads { threads: usize, cause: String },
    /// The `task` works on words, and the text is split in another way.
    NeedsWords { task: &'static str },
    /// Only listed words were asked for, and there are none.
    NothingListed,
    /// A network would have more `nodes` than the `limit`.
    TooManyNodes { nodes: usize, limit: usize },
    /// The value of `option` is no regular expression.
    BadPattern { option: &'static str, cause: String },
    /// A chapter pattern was given, and the sections are divided `by` something else.
    PatternWithoutChapters { by: String },
    /// The chapter `pattern` matches no line.
    NoChapterMatches { pattern: String },
    /// Merging names needs the whole text, and a cluster's task sees a part.
    CastOnCluster,
    /// Rejoining lines needs them in their order, and a frame's rows have none.
    JoiningOnCluster,
    /// Finding repeats needs the whole text, and a cluster's task sees a part.
    DedupingOnCluster,
    /// Choosing a column or rows needs the table's header, and a cluster's task sees only lines.
    ColumnOnCluster,
    /// UTF-16 was named for text that a cluster splits.
    Utf16OnCluster,
    /// The unknown words were asked for, and nothing says which are known.
    NoReader,
    /// An HSK level is not from 1 to 9.
    NoSuchHskLevel,
    /// The run would replace the file at `path`, which it reads.
    OverwritesInput { path: String },
    /// Two of the run's outputs are the one file at `path`.
    SameOutput { path: String },
    /// Any other cause, which reads the same in every front end.
    Other(String),
}

impl Misuse {
    /// The cause and what to do about it, with options spelled in `dialect`.
    pub fn worded(&self, dialect: &dyn Dialect) -> String {
        let option = |name| dialect.option(name);
        match self {
            Self::UnknownEncoding { label } => {
                format!("unknown {} {label:?}; try utf-8, gbk, gb18030, big5 or utf-16le", option("encoding"))
            }
            Self::TooManyThreads { threads, cause } => {
                format!("cannot start {threads} threads ({cause}); lower {}", option("threads"))
            }
            Self::NeedsWords { task } => format!("{task} works on words; leave out {}", option("split")),
            Self::NothingListed => {
                format!("no words are listed; add {}, {} or {}", option("ext"), option("alias"), option("term"))
            }
            Self::TooManyNodes { nodes, limit } => {
                let top = dialect.option_with("top", &limit.to_string());
                format!("{nodes} terms are too many to link; use {top} or less")
            }
            Self::BadPattern { option: name, cause } => {
                format!("{} is not a regular expression: {cause}", option(name))
            }
            Self::PatternWithoutChapters { by } => {
                format!("{} cannot be used with {}", option("chapter_pattern"), dialect.option_with("by", by))
            }
            Self::NoChapterMatches { pattern } => {
                format!("{} finds no chapter", dialect.option_with("chapter_pattern", pattern))
            }
            Self::CastOnCluster => format!(
                "{} needs the whole text, and a cluster's task sees only a part; \
                 save the cast that `names` finds on one machine, and pass it as {}",
                option("learn_names"),
                option("alias")
            ),
            Self::JoiningOnCluster => format!(
                "{} needs whole files, and a frame's rows are in no order; count such files on one machine",
                dialect.option_with("wrap", "join")
            ),
            Self::ColumnOnCluster => {
                let cause = "need a table's header, and a cluster's task sees only lines";
                format!("{} and {} {cause}; export the column", option("column"), option("where"))
            }
            Self::DedupingOnCluster => {
                let cause = "needs the whole text, and a cluster's task sees only a part";
                format!("{} {cause}; drop the repeats first", option("dedupe"))
            }
            Self::Utf16OnCluster => Fault::Unsplittable.worded(dialect),
            Self::NoReader => {
                format!(
                    "{} needs to know what is known; add {} or {}",
                    option("unknown"),
                    option("known"),
                    option("known_hsk")
                )
            }
            Self::NoSuchHskLevel => format!("{} takes a level from 1 to 9", option("known_hsk")),
            Self::OverwritesInput { path } => format!("{path} is read by this run; write to another file"),
            Self::SameOutput { path } => format!("two outputs name the same file, {path}; give each its own"),
            Self::Other(message) => message.clone(),
        }
    }

    /// Blames `option` for a pattern that does not compile.
    pub(crate) fn bad_pattern(option: &'static str, error: &regex::Error) -> Self {
        // The lines before the last draw the pattern with a caret under it.
        let cause = error.to_string().lines().last().unwrap_or_default().replace("error: ", "");
        Self::BadPattern { option, cause }
    }
}

impl From<String> for Misuse {
    fn from(message: String) -> Self {
        Self::Other(message)
    }
}

impl From<&str> for Misuse {
    fn from(message: &str) -> Self {
        Self::Other(message.to_owned())
    }
}

impl Display for Misuse {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.worded(&Library))
    }
}
