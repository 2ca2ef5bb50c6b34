//! The cast and the discovered words as sheets.

use super::count::ranking_columns;
use super::sheet::shown_of;
use super::{Cell, Column, Sheet};
use crate::analysis::names::{Cast, Discoveries, Discovery, Person};

impl Sheet for Cast {
    type Row = Person;

    fn rows(&self) -> &[Person] {
        &self.terms
    }

    fn columns(&self) -> Vec<Column<'_, Person>> {
        ranking_columns(&self.terms, |person| &person.row)
    }

    fn footer(&self) -> String {
        if self.matching == 0 {
            "no people found".to_owned()
        } else {
            shown_of(self.terms.len(), self.matching, "people")
        }
    }
}

impl Sheet for Discoveries {
    type Row = Discovery;

    fn rows(&self) -> &[Discovery] {
        &self.terms
    }

    fn columns(&self) -> Vec<Column<'_, Discovery>> {
        let mut columns = ranking_columns(&self.terms, |word| &word.row);
        columns.retain(|column| column.name != "forms");
        columns.push(Column::new("cohesion", |word: &Discovery| Cell::Number(word.cohesion)).headed_only());
        columns.push(Column::new("entropy", |word: &Discovery| Cell::Number(word.entropy)).headed_only());
        columns
    }

    fn footer(&self) -> String {
        shown_of(self.terms.len(), self.matching, "new words")
    }
}
