//! What can be wrong with a file's contents.

use std::fmt::{self, Display};

use super::dialect::{Dialect, Library};

/// More of a table's columns than this are not listed in a message.
const LISTED_COLUMNS: usize = 40;

/// Why a file's contents cannot be used. Whatever an option can mend has a kind of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text explains its fields")]
pub enum Fault {
    /// The bytes are not text in `encoding`, or in any that could be detected.
    Undecodable { encoding: Option<&'static str> },
    /// It looks like this kind of UTF-16, but has no byte order mark.
    Unmarked { encoding: &'static str },
    /// The encoding that was `named` is not the one `found`.
    OtherEncoding { named: &'static str, found: &'static str },
    /// A word list is in an encoding that cannot be detected.
    UndecodableList,
    /// It is UTF-16, which a cluster cannot split.
    Unsplittable,
    /// A `column` was asked for, to group by or to read, and the file has none.
    NotATable { column: String, grouping: bool },
    /// The table has these `columns`, and not the one that was asked for.
    NoSuchColumn { column: String, columns: Vec<String> },
    /// The table has several `columns`, and none was chosen.
    ColumnNotChosen { columns: Vec<String> },
    /// A `fault` of one `sheet` in a workbook.
    InSheet { sheet: String, fault: Box<Fault> },
    /// Rows are grouped by date, and this `value` is none.
    NotADate { value: String },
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
                let cause = match encoding {
                    Some(encoding) => format!("much of this is not valid {encoding}"),
                    None => "cannot tell the encoding, perhaps because the first lines are damaged".to_owned(),
                };
                let option = option("encoding");
                format!("{cause}; name the text's encoding with {option} (utf-8, gbk, big5, ...), or save it as UTF-8")
            }
            Self::Unmarked { encoding } => {
                let named = dialect.option_with("encoding", &encoding.to_lowercase());
                format!("this looks like {encoding} without a byte order mark; add {named}, or save the file as UTF-8")
            }
            Self::OtherEncoding { named, found } => {
                format!("{0} says {named}, but this file is {found}; leave {0} out", option("encoding"))
            }
            Self::UndecodableList => "cannot tell the list's encoding; save the list as UTF-8".to_owned(),
            Self::Unsplittable => {
                "Hadoop splits UTF-16 in the middle of characters; convert the text with `iconv -f utf-16 -t utf-8`"
                    .to_owned()
            }
            Self::NotATable { column, grouping } => {
                let option = option(if *grouping { "by" } else { "column" });
                let advice = format!("leave {option} out, or name a CSV, TSV, xlsx or JSON Lines file");
                format!("this is not a table, so it has no column {column:?}; {advice}")
            }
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
