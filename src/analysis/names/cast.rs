//! A novel's people, as they are reported.

use serde::Serialize;

use crate::analysis::count::{TermCount, Totals};

/// A novel's people, by their number of mentions.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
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
pub struct Person {
    /// The name, its mentions and its forms.
    #[serde(flatten)]
    pub row: TermCount,
    /// Why each of the other forms counts toward this name.
    pub merges: Vec<Merge>,
}

/// A form that counts toward another name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Merge {
    /// The form.
    pub form: String,
    /// Why it does.
    pub reason: Reason,
}

/// The evidence on which a form was merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The user's alias list says so.
    Listed,
    /// It is the given name of this full name and of no other: 少安.
    GivenName,
    /// It is the Japanese surname of this full name and of no other: 渡边.
    Surname,
    /// It is a part of this foreign name and of no other.
    PartOfForeignName,
    /// It is the full name, of which the row's name is a part.
    FullName,
    /// It and another of their names are the short and the long form of one, in the same scenes: 团圆媳妇.
    Shortening,
    /// The text introduces the person by it: 姓刘名备字玄德.
    Introduction,
    /// It is the person's surname before another of their names: 刘玄德.
    SurnameWithOtherName,
    /// It is one of their names with a title after it: 少安哥.
    NameWithTitle,
    /// It is their surname with a title, and occurs in their scenes: 关公, 老葛.
    SurnameWithTitle,
}

impl AsRef<TermCount> for Person {
    fn as_ref(&self) -> &TermCount {
        &self.row
    }
}

impl Cast {
    /// The whole cast as a list for `--alias`, which gives the same counts as this run.
    pub fn alias_list(&self) -> String {
        let header = "# One person per line: the name, then its other forms, with tabs between them.\n";
        // The tab after a lone name keeps one with a space in it whole.
        let line = |forms: &Vec<String>| {
            forms.join("\t") + if forms.len() == 1 && forms[0].contains(' ') { "\t\n" } else { "\n" }
        };
        self.everyone.iter().map(line).fold(header.to_owned(), |list, line| list + &line)
    }
}
