//! The document-term matrix: a row for each section, and a column for each term or category.

use std::path::PathBuf;
use std::slice;

use serde::{Deserialize, Serialize};

use super::count::Totals;
use super::rows::Rows;
use super::tabulation::{Sparse, Tabulation};
use crate::lexicon::Category;
use crate::sections::{By, Sectioning};
use crate::segment::Segmenter;
use crate::sheet::{Cell, Column, Headers, Sheet, grouped, shown_of};

/// What a matrix's rows and columns are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MatrixOptions {
    /// What a row is. By default it is a file or, in a single one, a chapter.
    pub sections: Option<Sectioning>,
    /// The columns, as terms in the order wanted. Each is listed for the run.
    pub terms: Vec<String>,
    /// The columns, as categories. Their words are listed for the run.
    pub categories: Vec<Category>,
    /// Lists of further categories: a label and its words on each line.
    pub category_files: Vec<PathBuf>,
    /// Without terms or categories, the rows of the ranking that become columns.
    pub rows: Rows,
}

/// Counts by section and by term.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Matrix {
    /// The terms or the categories' labels.
    pub columns: Vec<String>,
    /// The sections.
    pub rows: Vec<MatrixRow>,
    /// What the sections are, after any fallback.
    pub by: By,
    /// The totals over all terms.
    pub totals: Totals,
    /// How many terms passed the filters, before `top`.
    #[serde(skip)]
    pub matching: usize,
}

/// A row of a [`Matrix`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MatrixRow {
    /// The section's title.
    pub section: String,
    /// Its occurrences of all terms, whether or not they have a column.
    pub tokens: u64,
    /// Its count in each column.
    pub counts: Sparse<u64>,
    #[serde(skip)]
    short_section: String,
}

impl Matrix {
    /// The columns are `categories`, whose words are spelled as a ranking spells them, or else the `rows` of the ranking.
    pub(crate) fn new(table: &Tabulation, categories: &[Category], rows: &Rows, segmenter: &Segmenter) -> Self {
        let (columns, matching, counts) = if categories.is_empty() {
            let (terms, matching) = table.choose(rows, segmenter);
            let counts = table.by_section(&terms.iter().map(slice::from_ref).collect::<Vec<_>>());
            (terms, matching, counts)
        } else {
            let counts = table.by_section(&categories.iter().map(|category| &category.words[..]).collect::<Vec<_>>());
            (categories.iter().map(|category| category.label.clone()).collect(), categories.len(), counts)
        };
        let rows = table.sections.iter().zip(counts).map(|(section, counts)| MatrixRow {
            section: section.title.clone(),
            tokens: section.tokens,
            counts,
            short_section: section.short_name(),
        });
        Self { columns, rows: rows.collect(), by: table.by.clone(), totals: table.totals(), matching }
    }
}

impl Sheet for Matrix {
    type Row = MatrixRow;

    fn rows(&self) -> &[MatrixRow] {
        &self.rows
    }

    fn columns(&self) -> Vec<Column<'_, MatrixRow>> {
        let mut columns = vec![
            Column::new("section", |row: &MatrixRow| (&row.section).into()).data_only(),
            Column::new("section", |row: &MatrixRow| (&row.short_section).into()).terminal_only(),
            Column::new("tokens", |row: &MatrixRow| Cell::Count(row.tokens)),
        ];
        let mut headers = Headers::after(&columns);
        for (at, name) in self.columns.iter().enumerate() {
            columns.push(Column::new(headers.next(name), move |row: &MatrixRow| Cell::Count(row.counts[at])));
        }
        columns
    }

    fn needs_header(&self) -> bool {
        true
    }

    fn is_cut_short(&self) -> bool {
        self.columns.len() < self.matching
    }

    fn footer(&self) -> String {
        shown_of(self.columns.len(), self.matching, "columns")
    }

    fn footnote(&self) -> String {
        format!("; {} {}; {} tokens", grouped(self.rows.len()), self.by.noun(), grouped(self.totals.tokens))
    }
}
