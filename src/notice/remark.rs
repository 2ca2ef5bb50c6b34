//! What there is to say about one file that a run met.

use crate::error::{Dialect, Fault};

/// More page numbers than this would not fit a line.
const PAGES_SHOWN: usize = 8;

/// What was odd about a file, though the run went on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text explains its fields")]
pub enum Remark {
    /// It was passed over, being `what` this says.
    Skipped { what: &'static str },
    /// It is a table of several columns that lies beside running text, and no column was chosen.
    SkippedTable,
    /// A `sheet` was passed over, because of a `fault` or else because it is hidden.
    SkippedSheet { sheet: String, fault: Option<Fault> },
    /// The row on this `line`, where the text's column holds `name`, was taken for the header.
    AssumedHeader { line: u64, name: String },
    /// So many `rows` have more cells than the header.
    ExtraCells { rows: u64, first_line: u64 },
    /// So many byte `sequences` are not valid in its `encoding`.
    Damage { sequences: u64, encoding: &'static str },
    /// So many chosen `cells` of a `sheet` hold a formula that no spreadsheet has computed yet.
    UncomputedFormulas { sheet: String, cells: u64 },
    /// These `pages` of a PDF are pictures without text.
    ScannedPages { pages: Vec<u32> },
    /// Text on these `pages` of a PDF is damaged, or in fonts that do not say which characters they draw.
    UndecodablePages { pages: Vec<u32> },
    /// So many `rows`, `of` all in the run, do not meet the conditions.
    RowsLeftOut { rows: u64, of: u64 },
    /// So many `records` of the run repeat an earlier one, and were left out.
    RepeatsLeftOut { records: u64 },
    /// About this `percent` of the run's rows repeat an earlier one, and were counted.
    MostlyRepeats { percent: u8 },
}

impl Remark {
    pub(super) fn worded(&self, dialect: &dyn Dialect) -> String {
        match self {
            Self::Skipped { what } => format!("skipped, {what}"),
            Self::SkippedTable => format!("skipped, a table; {} chooses its text", dialect.option("column")),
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
            Self::UncomputedFormulas { sheet, cells } => {
                let advice = "open the workbook in a spreadsheet and save it";
                format!("{cells} formula(s) in the sheet {sheet:?} have no value yet, and read as blank; {advice}")
            }
            Self::ScannedPages { pages } => format!("skipped {} with a picture and no text", listed(pages)),
            Self::UndecodablePages { pages } => format!("some text cannot be decoded on {}", listed(pages)),
            Self::RowsLeftOut { rows, of } => format!("{} left out {rows} of {of} rows", dialect.option("where")),
            Self::RepeatsLeftOut { records } => format!("{} left out {records} repeat(s)", dialect.option("dedupe")),
            Self::MostlyRepeats { percent } => {
                format!("about {percent}% of the rows are repeats; {} counts each text once", dialect.option("dedupe"))
            }
        }
    }

    /// What is said of many files with remarks of this kind, after their number.
    pub(super) fn of_many(&self) -> &'static str {
        match self {
            Self::Skipped { .. } => "files were skipped",
            Self::SkippedTable => "tables were skipped",
            Self::SkippedSheet { .. } => "sheets were skipped",
            Self::AssumedHeader { .. } => "tables were taken to have a header",
            Self::ExtraCells { .. } => "tables have rows longer than their header",
            Self::Damage { .. } => "files have damaged bytes",
            Self::UncomputedFormulas { .. } => "sheets have formulas without values",
            Self::ScannedPages { .. } => "PDFs have pages without text",
            Self::UndecodablePages { .. } => "PDFs have text that cannot be decoded",
            Self::RowsLeftOut { .. } | Self::RepeatsLeftOut { .. } => "inputs had rows left out",
            Self::MostlyRepeats { .. } => "inputs are mostly repeats",
        }
    }
}

fn listed(pages: &[u32]) -> String {
    let shown: Vec<_> = pages.iter().take(PAGES_SHOWN).map(u32::to_string).collect();
    let more = if pages.len() > PAGES_SHOWN { ", ..." } else { "" };
    format!("{} page(s) ({}{more})", pages.len(), shown.join(", "))
}
