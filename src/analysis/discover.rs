//! The words that the dictionary lacks, as they are reported.

use serde::Serialize;

use super::count::{TermCount, Totals, ranking_columns};
use crate::sheet::{Cell, Column, Sheet, shown_of};

/// The words that the dictionary lacks, by frequency.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Discoveries {
    /// The rows that were asked for.
    pub terms: Vec<Discovery>,
    /// The totals over all the text's terms, with these words listed.
    pub totals: Totals,
    /// How many rows passed the filters, before `top`.
    #[serde(skip)]
    pub matching: usize,
}

/// A row of [`Discoveries`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Discovery {
    /// The word, and its count when it is listed.
    #[serde(flatten)]
    pub row: TermCount,
    /// The pointwise mutual information of its two halves, where that is least, in bits.
    pub cohesion: f64,
    /// The entropy of its neighbours on the side where that is less, in bits.
    pub entropy: f64,
}

impl AsRef<TermCount> for Discovery {
    fn as_ref(&self) -> &TermCount {
        &self.row
    }
}

impl Discoveries {
    /// These rows as an extension list.
    pub fn ext_list(&self) -> String {
        self.terms.iter().map(|word| format!("{}\n", word.row.term)).collect()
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

    fn matching(&self) -> usize {
        self.matching
    }

    fn footer(&self) -> String {
        shown_of(self.terms.len(), self.matching, "new words")
    }
}
