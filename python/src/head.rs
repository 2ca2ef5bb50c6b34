//! The command's table of a result's first rows, for Python's prompt.

use std::io;

use serde::Serialize;
use zhcount::render::{self, Column, Sheet};

/// What is shown of a matrix that is far wider, as it may have a column for every term.
const MOST_COLUMNS: usize = 13;

#[derive(Serialize)]
struct Head<'a, T> {
    sheet: &'a T,
    shown: usize,
}

impl<T: Sheet> Sheet for Head<'_, T> {
    type Row = T::Row;

    fn rows(&self) -> &[T::Row] {
        &self.sheet.rows()[..self.shown]
    }

    fn columns(&self) -> Vec<Column<'_, T::Row>> {
        let mut columns = self.sheet.columns();
        if self.sheet.needs_header() && columns.len() > 2 * MOST_COLUMNS {
            columns.truncate(MOST_COLUMNS);
        }
        columns
    }

    fn summary(&self) -> Option<String> {
        self.sheet.summary()
    }

    fn is_one_record(&self) -> bool {
        self.sheet.is_one_record()
    }

    fn footer(&self) -> String {
        let all = self.sheet.rows().len();
        if self.shown < all { format!("rows: {} of {all}", self.shown) } else { format!("rows: {all}") }
    }
}

pub fn table(sheet: &impl Sheet, most: usize) -> io::Result<String> {
    let result = Head { sheet, shown: most.min(sheet.rows().len()) };
    let mut table = Vec::new();
    render::write_table(&result, "", &mut table)?;
    String::from_utf8(table).map_err(io::Error::other)
}
