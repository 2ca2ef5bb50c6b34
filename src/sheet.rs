//! The one description of a result from which every row-based format is written.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use serde::Serialize;

/// The characters of a full bar in the terminal table.
const BAR_WIDTH: usize = 20;

/// A result that is a list of rows.
pub trait Sheet: Serialize {
    /// One row, as JSON Lines prints it.
    type Row: Serialize;

    /// The rows.
    fn rows(&self) -> &[Self::Row];

    /// The columns, the term and its count first among those that TSV has.
    fn columns(&self) -> Vec<Column<'_, Self::Row>>;

    /// A line below the terminal table that says how much there is.
    fn footer(&self) -> String;

    /// What follows the footer, and any advice on getting more rows, on its line.
    fn footnote(&self) -> String {
        String::new()
    }

    /// Lines of findings beyond the rows, for the terminal table to end with.
    fn summary(&self) -> Option<String> {
        None
    }

    /// Whether its one row is a list of figures, which a terminal shows best one below the other.
    fn is_one_record(&self) -> bool {
        false
    }

    /// Whether TSV has a header too, as the columns are not the same in every run.
    fn needs_header(&self) -> bool {
        false
    }

    /// How many rows there would be without a limit on their number.
    fn matching(&self) -> usize {
        self.rows().len()
    }

    /// Whether such a limit has left something out.
    fn is_cut_short(&self) -> bool {
        self.rows().len() < self.matching()
    }
}

/// A value in a [`Sheet`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cell<'a> {
    /// Text, which no format may take for anything else.
    Text(Cow<'a, str>),
    /// A whole number.
    Count(u64),
    /// A score.
    Number(f64),
    /// No value.
    Empty,
    /// A fraction, which a table shows as a percentage.
    Share(f64),
}

/// A column of a [`Sheet`].
pub struct Column<'a, Row> {
    /// Its header.
    pub name: Cow<'a, str>,
    pub(crate) reach: Reach,
    pub(crate) right_aligned: bool,
    cell: Box<dyn Fn(&Row) -> Cell<'_> + 'a>,
}

/// The formats that have a column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    Everywhere,
    /// Those with a header: the table, CSV and workbooks.
    Headed,
    /// CSV and workbooks.
    Spreadsheets,
    /// The table alone.
    Terminal,
    /// All but the table.
    Data,
}

impl<'a, Row> Column<'a, Row> {
    /// A column that every format has.
    pub fn new(name: impl Into<Cow<'a, str>>, cell: impl Fn(&Row) -> Cell<'_> + 'a) -> Self {
        Self { name: name.into(), reach: Reach::Everywhere, right_aligned: false, cell: Box::new(cell) }
    }

    /// A bar in the terminal table, full for the largest `value` among `rows`.
    pub fn bar(rows: &[Row], value: impl Fn(&Row) -> f64 + 'a) -> Self {
        let largest = rows.iter().map(&value).fold(f64::MIN_POSITIVE, f64::max);
        Self::new("", move |row| Cell::Text(bar(value(row) / largest).into())).terminal_only()
    }

    /// Leaves it out of the formats without a header, TSV and `hadoop`.
    pub fn headed_only(self) -> Self {
        Self { reach: Reach::Headed, ..self }
    }

    /// Shows it in CSV and workbooks alone, where the terminal table has a shorter form of it.
    pub fn spreadsheet_only(self) -> Self {
        Self { reach: Reach::Spreadsheets, ..self }
    }

    /// Shows it in the terminal table alone.
    pub fn terminal_only(self) -> Self {
        Self { reach: Reach::Terminal, ..self }
    }

    /// Leaves it out of the terminal table.
    pub fn data_only(self) -> Self {
        Self { reach: Reach::Data, ..self }
    }

    /// Aligns its text to the right, as numbers are.
    pub fn right_aligned(self) -> Self {
        Self { right_aligned: true, ..self }
    }

    /// Whether CSV, workbooks and data frames have it.
    pub fn is_data(&self) -> bool {
        self.reach != Reach::Terminal
    }

    /// Its value in `row`.
    pub fn cell<'r>(&self, row: &'r Row) -> Cell<'r> {
        (self.cell)(row)
    }
}

impl<'a> From<&'a String> for Cell<'a> {
    fn from(text: &'a String) -> Self {
        Self::Text(text.into())
    }
}

/// Makes headers differ, though each volume may have its 第一章 and a term may be `tokens`.
pub(crate) struct Headers(FxHashMap<String, usize>);

impl Headers {
    pub fn after<Row>(columns: &[Column<Row>]) -> Self {
        Self(columns.iter().map(|column| (column.name.to_string(), 1)).collect())
    }

    pub fn next(&mut self, name: &str) -> String {
        let nth = self.0.entry(name.to_owned()).and_modify(|uses| *uses += 1).or_insert(1);
        if *nth == 1 { name.to_owned() } else { format!("{name} ({nth})") }
    }
}

/// The usual footer: how many rows are shown of how many.
pub(crate) fn shown_of(shown: usize, matching: usize, noun: &str) -> String {
    let all = grouped(matching);
    if shown < matching { format!("{shown} of {all} {noun}") } else { format!("{all} {noun}") }
}

/// A bar that fills `fraction` of its column, in eighths of a character.
fn bar(fraction: f64) -> String {
    let eighths = (fraction.clamp(0.0, 1.0) * (BAR_WIDTH * 8) as f64).ceil() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

/// A number with commas between its thousands.
pub(crate) fn grouped(whole_number: impl ToString) -> String {
    let mut digits = whole_number.to_string();
    (1..digits.len()).rev().skip(2).step_by(3).for_each(|at| digits.insert(at, ','));
    digits
}
