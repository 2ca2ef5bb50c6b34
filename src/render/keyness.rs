//! Keywords and comparisons as sheets.

use super::sheet::shown_of;
use super::table::grouped;
use super::{Cell, Column, Sheet};
use crate::analysis::compare::{Comparison, Contrast, Direction};
use crate::analysis::keywords::{Keyword, Keywords};
use crate::analysis::sections::short_title;

impl Sheet for Keywords {
    type Row = Keyword;

    fn rows(&self) -> &[Keyword] {
        &self.terms
    }

    fn columns(&self) -> Vec<Column<'_, Keyword>> {
        let mut columns = vec![
            Column::new("rank", |row: &Keyword| Cell::Count(row.rank as u64)).headed_only(),
            Column::new("term", |row: &Keyword| (&row.term).into()),
            Column::new("count", |row: &Keyword| Cell::Count(row.count)),
            Column::new("df", |row: &Keyword| Cell::Count(row.df)).headed_only(),
            Column::new("tf_idf", |row: &Keyword| Cell::Number(row.tf_idf)).headed_only(),
        ];
        if !self.sections.is_empty() {
            let title = Column::new("section", |row: &Keyword| Cell::Text(row.section.as_deref().unwrap_or("").into()));
            columns.push(title.brief(short_title));
        }
        columns
    }

    fn footer(&self) -> String {
        let documents = if self.sections.is_empty() { "paragraphs or rows" } else { "sections" };
        format!("{}; {} {documents}", shown_of(self.terms.len(), self.matching, "terms"), grouped(self.documents))
    }
}

impl Sheet for Comparison {
    type Row = Contrast;

    fn rows(&self) -> &[Contrast] {
        &self.terms
    }

    fn columns(&self) -> Vec<Column<'_, Contrast>> {
        let direction = |row: &Contrast| if row.direction == Direction::More { "more" } else { "less" };
        vec![
            Column::new("direction", move |row| Cell::Text(direction(row).into())).headed_only(),
            Column::new("rank", |row: &Contrast| Cell::Count(row.rank as u64)).headed_only(),
            Column::new("term", |row: &Contrast| (&row.term).into()),
            Column::new("count", |row: &Contrast| Cell::Count(row.count)),
            Column::new("against_count", |row: &Contrast| Cell::Count(row.against_count)),
            Column::new("log_likelihood", |row: &Contrast| Cell::Number(row.log_likelihood)).headed_only(),
            Column::new("log_ratio", |row: &Contrast| Cell::Number(row.log_ratio)).headed_only(),
        ]
    }

    fn footer(&self) -> String {
        let [tokens, against] = [self.totals.tokens, self.against_totals.tokens].map(grouped);
        format!("{}; {tokens} tokens against {against}", shown_of(self.terms.len(), self.matching, "terms"))
    }
}
