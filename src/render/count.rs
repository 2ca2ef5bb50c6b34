//! A ranking as a sheet.

use super::sheet::shown_of;
use super::table::grouped;
use super::{Cell, Column, Sheet};
use crate::analysis::count::{Ranking, TermCount};

impl Sheet for Ranking {
    type Row = TermCount;

    fn rows(&self) -> &[TermCount] {
        &self.terms
    }

    fn columns(&self) -> Vec<Column<'_, TermCount>> {
        let mut columns = ranking_columns(&self.terms, |row| row);
        if self.terms.iter().all(|row| row.forms.is_empty()) {
            columns.pop();
        }
        columns
    }

    fn footer(&self) -> String {
        format!("{}; {} tokens", shown_of(self.terms.len(), self.matching, "terms"), grouped(self.totals.tokens))
    }
}

/// Rank, term, count, share, bar and, last, the forms.
pub(super) fn ranking_columns<'a, Row: 'a>(rows: &[Row], of: fn(&Row) -> &TermCount) -> Vec<Column<'a, Row>> {
    let forms = |row: &TermCount| {
        row.forms.iter().map(|(form, count)| format!("{form} {count}")).collect::<Vec<_>>().join(", ")
    };
    vec![
        Column::new("rank", move |row| Cell::Count(of(row).rank as u64)).headed_only(),
        Column::new("term", move |row| (&of(row).term).into()),
        Column::new("count", move |row| Cell::Count(of(row).count)),
        Column::new("share", move |row| Cell::Share(of(row).share)).headed_only(),
        Column::bar(rows, move |row| of(row).count as f64),
        Column::new("forms", move |row| Cell::Text(forms(of(row)).into())).headed_only(),
    ]
}
