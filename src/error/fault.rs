//! What can be wrong with a file's contents.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use super::dialect::{Dialect, Library};

/// More of a table's columns than this are not listed in a message.
const LISTED_COLUMNS: usize = 40;
/// So many skipped files show what a folder holds.
const LISTED_FILES: usize = 3;

/// Why a file's contents cannot be used. Whatever an option can mend has a kind of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text explains its fields")]
pub enum Fault {
    /// The bytes are not text in `encoding`, or in any that could be detected.
    Undecodable { encoding: Option<&'static str> },
    /// The encoding that was `named` for every split of a file is not the one `found` in its byte order mark.
    OtherEncoding { named: &'static str, found: &'static str },
    /// A word list is in an encoding that cannot be detected.
    UndecodableList,
    /// It is UTF-16, which a cluster cannot split.
    Unsplittable,
    /// A `column` was asked for, to group by or to read, and the file has none.
    NotATable { column: String, grouping: bool },
    /// Rows were to be chosen by a `column`, and the file has none.
    NoRowsToChoose { column: String },
    /// The table has these `columns`, and not the one that was asked for.
    NoSuchColumn { column: String, columns: Vec<String> },
    /// The table has several `columns`, and none was chosen.
    ColumnNotChosen { columns: Vec<String> },
    /// A `fault` of one `sheet` in a workbook.
    InSheet { sheet: String, fault: Box<Fault> },
    /// Rows are grouped by date, and this `value` is none.
    NotADate { value: String },
    /// Nothing in its column shows whether this date's `value` has the day or the month first.
    AmbiguousDate { value: String },
    /// The `condition` compares numbers or dates, and this `value` of its `column` is neither.
    NotComparable { value: String, column: String, condition: String },
    /// It is a folder whose files were all `skipped`, each with what it is.
    NothingToRead { skipped: Vec<(String, &'static str)> },
    /// The file has this `fault`, and `others` cannot be read either: each has its path, line and fault.
    AmongOthers { fault: Box<Fault>, others: Vec<(String, Option<u64>, Fault)> },
    /// A token that counts as written has more than `limit` bytes.
    OverlongToken { limit: usize },
    /// A line of saved counts has the layout `found`, unlike those before it.
    MixedLayouts { expected: &'static str, found: &'static str },
    /// Saved counts whose terms are all numbers, so that either field could be the count.
    AmbiguousLayout,
    /// Any other cause, which only changing the file can mend.
    Other(String),
}

impl Fault {
    /// The cause and what to do about it, with options spelled in `dialect`.
    pub fn worded(&self, dialect: &dyn Dialect) -> String {
        let option = |name| dialect.option(name);
        match self {
            Self::Undecodable { encoding } => {
                let advice = format!("name it with {} (utf-8, gbk, big5, utf-16le, ...)", option("encoding"));
                match encoding {
                    Some(encoding) => format!(
                        "the text from here is not valid {encoding}, so the file may mix encodings; \
                         save each part as UTF-8, or if all is in another encoding, {advice}"
                    ),
                    None => format!(
                        "cannot tell the encoding, as the file is damaged, binary, \
                         or UTF-16 without a byte order mark; {advice}, or save it as UTF-8"
                    ),
                }
            }
            Self::OtherEncoding { named, found } => {
                let advice = dialect.option_with("encoding", &found.to_lowercase());
                format!("this file is marked as {found}, and its splits would be read as {named}; use {advice}")
            }
            Self::UndecodableList => "cannot tell the list's encoding; save the list as UTF-8".to_owned(),
            Self::Unsplittable => {
                "Hadoop splits UTF-16 in the middle of characters; convert the text with `iconv -f utf-16 -t utf-8`"
                    .to_owned()
            }
            Self::NotATable { column, grouping } => {
                not_a_table(column, &option(if *grouping { "by" } else { "column" }))
            }
            Self::NoRowsToChoose { column } => not_a_table(column, &option("where")),
            Self::NoSuchColumn { column, columns } => {
                format!("there is no column {column:?}; the columns are {}", numbered(columns))
            }
            Self::ColumnNotChosen { columns } => {
                let (option, columns) = (option("column"), numbered(columns));
                format!("choose the text to read with {option}, by name or number; the columns are {columns}")
            }
            Self::InSheet { sheet, fault } => format!("in the sheet {sheet:?}, {}", fault.worded(dialect)),
            Self::NotADate { value } => {
                let by_value = dialect.option_with("by", "column:NAME");
                format!("\"{value}\" is not a date; write dates year first, as in 2024-05-01, or use {by_value}")
            }
            Self::AmbiguousDate { value } => format!(
                "\"{value}\" may have the day or the month first, and its column does not settle which; \
                 write dates year first, as in 2024-05-01"
            ),
            Self::NotComparable { value, column, condition } => {
                let other = dialect.option_with("where", &format!("{column}!={value}"));
                format!("\"{value}\" is no number or date for {condition}; correct it, or leave it out with {other}")
            }
            Self::NothingToRead { skipped } => nothing_to_read(skipped),
            Self::AmongOthers { fault, others } => {
                let files = if others.len() == 1 { "file" } else { "files" };
                let heading = format!("{} more {files} cannot be read:", others.len());
                [fault.worded(dialect), heading, by_cause(others, dialect)].join("\n")
            }
            Self::OverlongToken { limit } => {
                format!("a token of over {limit} bytes; is {} right for this text?", option("split"))
            }
            Self::MixedLayouts { expected, found } => {
                let advice = format!("give each layout in a file of its own, and leave {} out", option("from"));
                format!("expected {expected}, but this line is {found}; {advice}")
            }
            Self::AmbiguousLayout => {
                let [tsv, hadoop] = ["tsv", "hadoop"].map(|layout| dialect.option_with("from", layout));
                let advice = format!("add {tsv} if the term comes first, or {hadoop} if the count does");
                format!("both fields of every line are numbers; {advice}")
            }
            Self::Other(message) => message.clone(),
        }
    }
}

fn not_a_table(column: &str, option: &str) -> String {
    let advice = format!("leave {option} out, or name a CSV, TSV, xlsx or JSON Lines file");
    format!("this is not a table, so it has no column {column:?}; {advice}")
}

fn nothing_to_read(skipped: &[(String, &str)]) -> String {
    let mut message = "this folder holds nothing to read".to_owned();
    for (path, what) in skipped.iter().take(LISTED_FILES) {
        message += &format!("; {path} is {what}");
    }
    if skipped.len() > LISTED_FILES {
        message += &format!("; {} more were skipped", skipped.len() - LISTED_FILES);
    }
    message
}

/// A line for each cause, with all the files that have it.
fn by_cause(files: &[(String, Option<u64>, Fault)], dialect: &dyn Dialect) -> String {
    let mut places = BTreeMap::<_, Vec<_>>::new();
    for (path, line, fault) in files {
        let place = line.map_or_else(|| path.clone(), |line| format!("{path}:{line}"));
        places.entry(fault.worded(dialect)).or_default().push(place);
    }
    let lines: Vec<_> = places.iter().map(|(cause, places)| format!("  {}: {cause}", places.join(", "))).collect();
    lines.join("\n")
}

fn numbered(columns: &[String]) -> String {
    let shown = (1..).zip(columns).take(LISTED_COLUMNS);
    let mut names: Vec<_> = shown.map(|(number, name)| format!("{number} \"{name}\"")).collect();
    if columns.len() > LISTED_COLUMNS {
        names.push("and more".to_owned());
    }
    names.join(", ")
}

impl From<String> for Fault {
    fn from(message: String) -> Self {
        Self::Other(message)
    }
}

impl From<&str> for Fault {
    fn from(message: &str) -> Self {
        Self::Other(message.to_owned())
    }
}

impl Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.worded(&Library))
    }
}
