//! A novel's people, as they are reported.

use serde::Serialize;

use super::count::{TermCount, Totals, ranking_columns};
pub use super::discover::{Discoveries, Discovery};
pub use crate::learn::{Merge, Reason};
use crate::sheet::{Column, Sheet, shown_of};

/// A novel's people, by their number of mentions.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Cast {
    /// The rows that were asked for.
    pub terms: Vec<Person>,
    /// The totals over all the text's terms, with the cast listed and merged.
    pub totals: Totals,
    /// How many people passed the filters, before `top`.
    #[serde(skip)]
    pub matching: usize,
    /// Everyone's forms, the name first, whichever rows were asked for.
    #[serde(skip)]
    pub(crate) everyone: Vec<Vec<String>>,
}

/// A row of a [`Cast`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Person {
    /// The name, its mentions and its forms.
    #[serde(flatten)]
    pub row: TermCount,
    /// Why each of the other forms counts toward this name.
    pub merges: Vec<Merge>,
}

/// The candidates among `lines` and their features under `weights`, as a table. It serves `tools/names/fit.py` only.
#[doc(hidden)]
pub fn training_table(lines: &[&str], weights: &str) -> String {
    crate::learn::training_table(lines, weights)
}

impl AsRef<TermCount> for Person {
    fn as_ref(&self) -> &TermCount {
        &self.row
    }
}

impl Cast {
    /// The whole cast as a list of aliases, which gives the same counts as this run.
    pub fn alias_list(&self) -> String {
        let header = "# One person per line: the name, then its other forms, with tabs between them.\n";
        // The tab after a lone name keeps one with a space in it whole.
        let line = |forms: &Vec<String>| {
            forms.join("\t") + if forms.len() == 1 && forms[0].contains(' ') { "\t\n" } else { "\n" }
        };
        self.everyone.iter().map(line).fold(header.to_owned(), |list, line| list + &line)
    }
}

impl Sheet for Cast {
    type Row = Person;

    fn rows(&self) -> &[Person] {
        &self.terms
    }

    fn columns(&self) -> Vec<Column<'_, Person>> {
        ranking_columns(&self.terms, |person| &person.row)
    }

    fn matching(&self) -> usize {
        self.matching
    }

    fn footer(&self) -> String {
        if self.matching == 0 {
            "no people found".to_owned()
        } else {
            shown_of(self.terms.len(), self.matching, "people")
        }
    }
}
