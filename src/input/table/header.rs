//! Finds a table's header below any title rows, and the chosen columns in it.

use crate::error::Fault;
use crate::input::choice::{self, Choice, Column};
use crate::input::row::Row;

/// The rows among which the header is looked for.
pub(super) const OPENING_ROWS: usize = 50;

/// No column's name has more characters.
const LONGEST_NAME: usize = 30;

/// Where a table's text is.
pub(super) struct Header {
    /// Its index among the opening rows.
    pub row: usize,
    pub basis: Basis,
    pub texts: Vec<usize>,
    pub group: Option<usize>,
    /// The column of each condition.
    pub tested: Vec<usize>,
}

impl Header {
    /// Every column that is read.
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        self.texts.iter().chain(&self.group).chain(&self.tested).copied()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Basis {
    /// The row holds the names that the user gave.
    Named,
    /// The row only looks like a header.
    Assumed,
    /// There is no header: every row is data.
    Absent,
}

/// Why the choice does not fit a table.
pub(super) struct Misfit {
    pub line: u64,
    pub fault: Fault,
}

/// `rows` are the opening rows that are not blank, of which there is at least one.
pub(super) fn find(rows: &[Row], choice: &Choice) -> Result<Header, Misfit> {
    let named = by_name(rows, choice);
    let row = named.unwrap_or_else(|| by_shape(rows));
    let header = &rows[row];
    let width = rows[row..].iter().map(Row::width).max().unwrap_or(0);
    let misfit = |fault: Fault| Misfit { line: header.line, fault };
    let locate = |column: &Column| {
        if let Some(index) = column.index.filter(|&index| index < width) {
            return Ok(index);
        }
        let mut matches: Vec<_> = header.cells().enumerate().filter(|(_, name)| is_named(name, column)).collect();
        if matches.iter().any(|(_, name)| name.trim() == column.given) {
            matches.retain(|(_, name)| name.trim() == column.given);
        }
        match matches[..] {
            [(index, _)] => Ok(index),
            [] => Err(misfit(column.is_missing_from(header.cells()))),
            [(first, _), (second, _), ..] => {
                let both = format!("columns {} and {} are both named {:?}", first + 1, second + 1, column.given);
                Err(misfit(format!("{both}; choose by number").into()))
            }
        }
    };
    let group = choice.group.as_ref().map(locate).transpose()?;
    let tested = choice.tested().map(locate).collect::<Result<_, _>>()?;
    let mut texts = choice.texts.iter().map(locate).collect::<Result<Vec<_>, _>>()?;
    texts.sort_unstable();
    texts.dedup();
    if texts.is_empty() {
        let is_used = |index: usize| rows[row..].iter().any(|row| !row.cell(index).trim().is_empty());
        texts.extend((0..header.width()).filter(|&index| Some(index) != group && is_used(index)));
        if texts.len() != 1 {
            return Err(misfit(choice::needs_a_choice(header.cells())));
        }
    }
    let basis = match named {
        Some(_) => Basis::Named,
        None if choice.all().any(|column| column.index.is_some_and(|index| index >= width)) => Basis::Named,
        None if is_data(header, &texts) => Basis::Absent,
        None => Basis::Assumed,
    };
    Ok(Header { row, basis, texts, group, tested })
}

/// The row that holds the names that the user gave. A title above it may repeat one of them.
pub(super) fn by_name(rows: &[Row], choice: &Choice) -> Option<usize> {
    let names = || choice.all().filter(|column| column.index.is_none());
    names().next()?;
    let has_names = |&row: &usize| names().all(|column| rows[row].cells().any(|name| is_named(name, column)));
    let (first, shaped) = ((0..rows.len()).find(has_names)?, by_shape(rows));
    Some(if shaped > first && has_names(&shaped) { shaped } else { first })
}

/// The first row that is as wide as rows usually are. Titles and export notes are narrower.
pub(super) fn by_shape(rows: &[Row]) -> usize {
    let mut widths: Vec<_> = rows.iter().map(Row::width).filter(|&width| width > 1).collect();
    if widths.len() * 2 < rows.len() {
        return 0;
    }
    widths.sort_unstable();
    let usual = widths.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map_or(0, |run| run[0]);
    // A title that is centred over the table is as wide as it, but has one cell.
    let is_title = |row: &Row| usual > 2 && row.cells().filter(|cell| !cell.trim().is_empty()).count() == 1;
    let first = rows.iter().position(|row| row.width() >= usual && !is_title(row)).unwrap_or(0);
    // If that is data already, unquoted separators have made most rows wider than the header.
    let narrower = rows[..first].iter().rev().take_while(|row| row.width() > 1 && !is_title(row));
    if rows.get(first).is_some_and(has_number) { first - narrower.count() } else { first }
}

fn is_named(name: &str, column: &Column) -> bool {
    // Spares folding the long cells of the rows that are no header.
    name.trim().len() <= column.given.len() * 4 + 16 && choice::key(name) == column.key
}

/// Whether a row holds a number, or a sentence where the text is, as no header does.
fn is_data(row: &Row, texts: &[usize]) -> bool {
    let is_sentence = |cell: &str| cell.contains(['。', '！', '，']) || cell.chars().nth(LONGEST_NAME).is_some();
    has_number(row) || texts.iter().any(|&index| is_sentence(row.cell(index).trim()))
}

fn has_number(row: &Row) -> bool {
    row.cells().map(str::trim).any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()) && cell.parse::<f64>().is_ok())
}
