//! The columns that the user asked for.

use std::sync::Arc;

use crate::error::Error;
use crate::fold;

/// More names than this are not listed in an error.
const LISTED: usize = 40;

pub(in crate::input) struct Choice {
    pub(super) texts: Vec<Column>,
    pub(super) group: Option<Column>,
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
        let (option, name) = self.group.as_ref().map_or(("--column", self.texts.first()), |by| ("--by", Some(by)));
        let name = name.map_or("", |column| &column.given);
        let advice = format!("leave {option} out, or name a CSV, TSV, xlsx or JSON Lines file");
        Error::invalid(path, None, format!("this is not a table, so it has no column {name:?}; {advice}"))
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Column> {
        self.texts.iter().chain(&self.group)
    }
}

impl Column {
    pub fn is_missing_from<'a>(&self, names: impl Iterator<Item = &'a str>) -> String {
        format!("there is no column {:?}; the columns are {}", self.given, list(names))
    }
}

/// What two spellings of a column's name have in common. Some programs put `#` before the header.
pub(super) fn key(name: &str) -> String {
    let name = fold::key(name, fold::fold);
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    name.strip_prefix('#').filter(|rest| !rest.is_empty()).map_or(name.as_str(), str::trim_start).to_owned()
}

pub(super) fn needs_a_choice<'a>(names: impl Iterator<Item = &'a str>) -> String {
    format!("choose the text to read with --column, by name or number; the columns are {}", list(names))
}

fn list<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let show = |(number, name): (usize, &str)| format!("{number} \"{}\"", shortened(name));
    let mut names: Vec<_> = (1..).zip(names).take(LISTED + 1).map(show).collect();
    if let Some(more) = names.get_mut(LISTED) {
        "and more".clone_into(more);
    }
    names.join(", ")
}

pub(super) fn shortened(cell: &str) -> String {
    let cell = cell.trim();
    cell.char_indices().nth(60).map_or_else(|| cell.to_owned(), |(end, _)| format!("{}…", &cell[..end]))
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
