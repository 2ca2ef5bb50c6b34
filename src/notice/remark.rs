//! What there is to say about one file that a run met.

use crate::error::{Dialect, Fault};

/// What was odd about a file, though the run went on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text explains its fields")]
pub enum Remark {
    /// It was passed over, being `what` this says.
    Skipped { what: &'static str },
    /// It is a folder with nothing to read.
    EmptyFolder,
    /// A `sheet` was passed over, because of a `fault` or else because it is hidden.
    SkippedSheet { sheet: String, fault: Option<Fault> },
    /// The row on this `line`, where the text's column holds `name`, was taken for the header.
    AssumedHeader { line: u64, name: String },
    /// So many `rows` have more cells than the header.
    ExtraCells { rows: u64, first_line: u64 },
    /// So many byte `sequences` are not valid in its `encoding`.
    Damage { sequences: u64, encoding: &'static str },
}

impl Remark {
    pub(super) fn worded(&self, dialect: &dyn Dialect) -> String {
        match self {
            Self::Skipped { what } => format!("skipped, {what}"),
            Self::EmptyFolder => "this folder holds nothing to read".to_owned(),
            Self::SkippedSheet { sheet, fault: None } => format!("skipped the hidden sheet {sheet:?}"),
            Self::SkippedSheet { sheet, fault: Some(fault) } => {
                format!("skipped the sheet {sheet:?}, as {}", fault.worded(dialect))
            }
            Self::AssumedHeader { line, name } => format!("took line {line} ({name}) for the header"),
            Self::ExtraCells { rows, first_line } => {
                let cause = "is a separator in a text not quoted?";
                format!("{rows} row(s) have more cells than the header, first on line {first_line}; {cause}")
            }
            Self::Damage { sequences, encoding } => format!("skipped {sequences} damaged {encoding} byte sequence(s)"),
        }
    }

    /// What is said of many files with remarks of this kind, after their number.
    pub(super) fn of_many(&self) -> &'static str {
        match self {
            Self::Skipped { .. } => "files were skipped",
            Self::EmptyFolder => "folders hold nothing to read",
            Self::SkippedSheet { .. } => "sheets were skipped",
            Self::AssumedHeader { .. } => "tables were taken to have a header",
            Self::ExtraCells { .. } => "tables have rows longer than their header",
            Self::Damage { .. } => "files have damaged bytes",
        }
    }
}
