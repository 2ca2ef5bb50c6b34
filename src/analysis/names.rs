//! A text's people, places or organisations, as they are reported.

use serde::{Deserialize, Serialize};

use super::count::{TermCount, Totals, ranking_columns};
pub use super::discover::{Discoveries, Discovery};
use super::rows::Rows;
#[doc(hidden)]
pub use crate::learn::training;
pub use crate::learn::{Merge, NameKind, Reason, Suggestion};
use crate::sheet::{Column, Sheet, shown_of};

const HEADER: &str = "# One person per line: the name, then its other forms, with tabs between them.\n";
const HEADER_OF_THINGS: &str = "# One name per line, then any other forms, with tabs between them.\n";
const HOW_TO_ACCEPT: &str = "# To accept a suggested merge, take the # off its line, and delete the line below it.\n";
const NAMESAKES: &str = "# These are no people. They are listed so that the names within them are not counted.\n";

/// Which names to rank.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NamesOptions {
    /// People, places or organisations.
    pub kind: NameKind,
    /// Which rows to give.
    pub rows: Rows,
}

/// A text's people, or its places or organisations, by their number of mentions.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Cast {
    /// The rows that were asked for.
    pub terms: Vec<Person>,
    /// The rows that may belong to one of those, those with the most mentions at stake first. Only people have any.
    pub suggestions: Vec<Suggestion>,
    /// The totals over all the text's terms, with the cast listed and merged.
    pub totals: Totals,
    /// How many names passed the filters, before `top`.
    #[serde(skip)]
    pub matching: usize,
    /// What the rows are.
    #[serde(skip)]
    pub kind: NameKind,
    /// The alias list of all the names, whichever rows were asked for.
    #[serde(skip)]
    list: String,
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

impl AsRef<TermCount> for Person {
    fn as_ref(&self) -> &TermCount {
        &self.row
    }
}

impl Cast {
    pub(crate) fn of_people(
        mut terms: Vec<Person>,
        mut suggestions: Vec<Suggestion>,
        namesakes: &[String],
        totals: Totals,
    ) -> Self {
        let has_row = |name: &String| terms.iter().any(|person| person.row.term == *name);
        suggestions.retain(|suggestion| has_row(&suggestion.form) && has_row(&suggestion.name));
        let mut list = HEADER.to_owned() + if suggestions.is_empty() { "" } else { HOW_TO_ACCEPT };
        for Person { row, merges } in &mut terms {
            let line = list_line(&row.term, merges.iter().map(|merge| &merge.form));
            if let Some(Suggestion { name, line: support, .. }) = suggestions.iter().find(|one| one.form == row.term) {
                list += &format!("# Suggested by: {support}\n# {name}\t{line}");
            }
            list += &line;
            merges.retain(|merge| row.forms.iter().any(|(form, _)| *form == merge.form));
        }
        if !namesakes.is_empty() {
            list += NAMESAKES;
            list.extend(namesakes.iter().map(|name| list_line(name, [])));
        }
        Self { terms, suggestions, totals, list, ..Self::default() }
    }

    pub(crate) fn of_things(kind: NameKind, rows: Vec<TermCount>, totals: Totals) -> Self {
        let (mut list, mut terms) = (HEADER_OF_THINGS.to_owned(), Vec::new());
        for row in rows {
            let forms = || row.forms.iter().map(|(form, _)| form).filter(|&form| *form != row.term);
            list += &list_line(&row.term, forms());
            let merges = forms().map(|form| Merge { form: form.clone(), reason: Reason::Listed }).collect();
            terms.push(Person { row, merges });
        }
        Self { terms, totals, kind, list, ..Self::default() }
    }

    /// All the names as a list of aliases. A cast's gives the same counts as this run, and has its suggestions as comments.
    pub fn alias_list(&self) -> String {
        self.list.clone()
    }
}

fn list_line<'f>(name: &str, forms: impl IntoIterator<Item = &'f String>) -> String {
    let forms: String = forms.into_iter().map(|form| format!("\t{form}")).collect();
    // The tab after a lone name keeps one with a space in it whole.
    let end = if forms.is_empty() && name.contains(' ') { "\t" } else { "" };
    format!("{name}{forms}{end}\n")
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
        let noun = match self.kind {
            NameKind::Person => "people",
            NameKind::Place => "places",
            NameKind::Organization => "organisations",
        };
        if self.matching == 0 { format!("no {noun} found") } else { shown_of(self.terms.len(), self.matching, noun) }
    }
}
