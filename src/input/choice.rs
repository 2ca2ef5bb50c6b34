//! The columns and rows that the user asked for.

use std::sync::Arc;

use super::condition::Condition;
use super::date::Zone;
use crate::error::{Fault, Result};
use crate::fold;
use crate::settings::ReadSettings;

/// The characters of a cell that a message quotes.
const QUOTED: usize = 60;

pub(super) struct Choice {
    pub texts: Vec<Column>,
    pub group: Option<Column>,
    pub conditions: Vec<(Column, Condition)>,
}

pub(super) struct Column {
    pub given: String,
    pub key: String,
    /// Its index, if it can be read as a number from 1.
    pub index: Option<usize>,
}

impl Choice {
    pub fn new(settings: ReadSettings, group: Option<&str>) -> Result<Self> {
        let zone = Zone::named(settings.timezone)?;
        let mut conditions = Vec::new();
        for written in settings.conditions {
            let condition = Condition::parse(written, zone)?;
            conditions.push((Column::new(&condition.column), condition));
        }
        let texts = settings.columns.iter().map(|given| Column::new(given)).collect();
        Ok(Self { texts, group: group.map(Column::new), conditions })
    }

    /// Reads a table of counts as a count for each row, in the group of its term.
    pub fn of_saved_counts() -> Self {
        Self { texts: vec![Column::new("count")], group: Some(Column::new("term")), conditions: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.texts.is_empty() && !self.needs_rows()
    }

    pub fn has_conditions(&self) -> bool {
        !self.conditions.is_empty()
    }

    /// Whether rows are grouped or chosen, so that a file without any has no place in the run.
    pub fn needs_rows(&self) -> bool {
        self.group.is_some() || self.has_conditions()
    }

    pub fn no_table(&self) -> Fault {
        match (&self.group, self.conditions.first()) {
            (Some(group), _) => Fault::NotATable { column: group.given.clone(), grouping: true },
            (None, Some((column, _))) => Fault::NoRowsToChoose { column: column.given.clone() },
            (None, None) => {
                let column = self.texts.first().map(|column| column.given.clone()).unwrap_or_default();
                Fault::NotATable { column, grouping: false }
            }
        }
    }

    pub fn tested(&self) -> impl Iterator<Item = &Column> {
        self.conditions.iter().map(|(column, _)| column)
    }

    pub fn all(&self) -> impl Iterator<Item = &Column> {
        self.texts.iter().chain(&self.group).chain(self.tested())
    }
}

impl Column {
    fn new(given: &str) -> Self {
        let key = key(given);
        let index = key.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        Self { given: given.to_owned(), key, index }
    }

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
        match &self.0 {
            Some(last) if **last == *value => last.clone(),
            _ => self.0.insert(value.into()).clone(),
        }
    }
}
