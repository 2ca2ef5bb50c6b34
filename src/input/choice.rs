//! The columns that the user asked for.

use std::sync::Arc;

use crate::error::{Error, Fault};
use crate::fold;

/// The characters of a cell that a message quotes.
const QUOTED: usize = 60;

pub(super) struct Choice {
    pub texts: Vec<Column>,
    pub group: Option<Column>,
}

pub(super) struct Column {
    pub given: String,
    pub key: String,
    /// Its index, if it can be read as a number from 1.
    pub index: Option<usize>,
}

impl Choice {
    pub fn new(texts: &[String], group: Option<&str>) -> Self {
        let column = |given: &str| {
            let key = key(given);
            Column { given: given.to_owned(), index: key.parse::<usize>().ok().and_then(|n| n.checked_sub(1)), key }
        };
        Self { texts: texts.iter().map(|given| column(given)).collect(), group: group.map(column) }
    }

    pub fn is_empty(&self) -> bool {
        self.texts.is_empty() && self.group.is_none()
    }

    pub fn is_grouped(&self) -> bool {
        self.group.is_some()
    }

    pub fn no_table(&self, path: &str) -> Error {
        let column = self.group.as_ref().or(self.texts.first()).map(|column| column.given.clone());
        Error::invalid(path, None, Fault::NotATable { column: column.unwrap_or_default(), grouping: self.is_grouped() })
    }

    pub fn all(&self) -> impl Iterator<Item = &Column> {
        self.texts.iter().chain(&self.group)
    }
}

impl Column {
    pub fn is_missing_from<'a>(&self, names: impl Iterator<Item = &'a str>) -> Fault {
        Fault::NoSuchColumn { column: self.given.clone(), columns: names.map(shortened).collect() }
    }
}

/// What two spellings of a column's name have in common. Some programs put `#` before the header.
pub(super) fn key(name: &str) -> String {
    let name = fold::key(name, fold::fold);
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    name.strip_prefix('#').filter(|rest| !rest.is_empty()).map_or(name.as_str(), str::trim_start).to_owned()
}

pub(super) fn needs_a_choice<'a>(names: impl Iterator<Item = &'a str>) -> Fault {
    Fault::ColumnNotChosen { columns: names.map(shortened).collect() }
}

pub(super) fn shortened(cell: &str) -> String {
    let cell = cell.trim();
    cell.char_indices().nth(QUOTED).map_or_else(|| cell.to_owned(), |(end, _)| format!("{}…", &cell[..end]))
}

/// The value of the grouping column, shared among the rows that repeat it.
#[derive(Default)]
pub(super) struct Group(Option<Arc<str>>);

impl Group {
    pub fn of(&mut self, value: &str) -> Arc<str> {
        let value = value.trim();
        self.0.take_if(|last| **last != *value);
        self.0.get_or_insert_with(|| value.into()).clone()
    }
}
