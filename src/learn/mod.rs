//! Who is in a novel, and which other words the dictionary lacks.
//!
//! Both start from the strings that the text repeats. `docs/names.md` explains the method.

mod book;
mod discover;
mod evidence;
mod merge;
mod model;
mod repeats;
mod select;
mod titles;
mod training;

pub(crate) use self::book::{Book, Pages};
pub(crate) use self::discover::NewWord;
pub use self::merge::{Merge, Reason};
use self::model::{MODEL, Model};
use self::repeats::{Repeat, Repeats};

/// A guessed person: a name, and the other forms.
pub(crate) struct Guess {
    pub name: String,
    pub merges: Vec<Merge>,
}

/// Guesses the cast. `is_settled` says which forms the user has decided on; they are left out.
pub(crate) fn guess_cast(
    simplified: bool,
    is_settled: impl Fn(&str) -> bool + Send + Sync,
) -> impl Fn(&Book) -> Vec<Guess> + Send + Sync {
    move |book: &Book| {
        let repeats = Repeats::gather(book, &MODEL);
        let spell = |name: &Repeat| book.spelling(name.starts[0], name.text.len(), simplified);
        let people = merge::people(select::names(&repeats, &MODEL), &repeats, &MODEL).into_iter().filter_map(|forms| {
            let mut forms =
                forms.iter().map(|(form, reason)| (spell(form), reason)).filter(|form| !is_settled(&form.0));
            let name = forms.next()?.0;
            let merges = forms.filter_map(|(form, &reason)| Some(Merge { form, reason: reason? })).collect();
            Some(Guess { name, merges })
        });
        people.collect()
    }
}

/// Finds the words other than names that the dictionary lacks.
pub(crate) fn find_new_words(simplified: bool) -> impl Fn(&Book) -> Vec<NewWord> + Send + Sync {
    move |book: &Book| {
        let repeats = Repeats::gather(book, &MODEL);
        let people = merge::people(select::names(&repeats, &MODEL), &repeats, &MODEL);
        let names: Vec<_> = people.into_iter().flatten().map(|(name, _)| name).collect();
        discover::words(&repeats, &names, simplified)
    }
}

/// The candidates and their features under `weights`, as a table. It serves `tools/names/fit.py` only.
pub(crate) fn training_table(weights: &str) -> impl Fn(&Book) -> String + Send + Sync {
    move |book: &Book| training::table(book, &Model::new(weights))
}
