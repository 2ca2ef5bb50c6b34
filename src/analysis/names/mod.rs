//! Who is in a novel, and which other words the dictionary lacks.
//!
//! Both start from the strings that the text repeats. `docs/names.md` explains the method.

mod book;
mod cast;
mod discover;
mod evidence;
mod merge;
mod model;
mod repeats;
mod select;
mod titles;
mod training;

use self::book::{Book, Pages};
pub use self::cast::{Cast, Merge, Person, Reason};
pub(crate) use self::discover::NewWord;
pub use self::discover::{Discoveries, Discovery};
use self::model::{MODEL, Model};
use self::repeats::{Repeat, Repeats};
use super::{Analysis, Workers};
use crate::error::Result;
use crate::segment::{Segmenter, Token, Vocabulary};
use crate::text::Passage;

/// Keeps the whole text, and then asks a question of it. It expects jieba's bare cuts, with no lists and no HMM.
pub(crate) struct WholeText<Question>(Question);

/// A guessed person: a name, and the other forms.
pub(crate) struct Guess {
    pub name: String,
    pub merges: Vec<Merge>,
}

/// Guesses the cast. `is_settled` says which forms the user has decided on; they are left out.
pub(crate) fn guess_cast(
    simplified: bool,
    is_settled: impl Fn(&str) -> bool + Send + Sync,
) -> impl Analysis<Output = Vec<Guess>> {
    WholeText(move |book: &Book| {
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
    })
}

/// Finds the words other than names that the dictionary lacks.
pub(crate) fn find_new_words(simplified: bool) -> impl Analysis<Output = Vec<NewWord>> {
    WholeText(move |book: &Book| {
        let repeats = Repeats::gather(book, &MODEL);
        let people = merge::people(select::names(&repeats, &MODEL), &repeats, &MODEL);
        let names: Vec<_> = people.into_iter().flatten().map(|(name, _)| name).collect();
        discover::words(&repeats, &names, simplified)
    })
}

/// The candidates and their features under `weights`, as a table. It serves `tools/names/fit.py` only.
#[doc(hidden)]
pub fn training_table(weights: &str) -> impl Analysis<Output = String> {
    WholeText(move |book: &Book| training::table(book, &Model::new(weights)))
}

impl<Question: Fn(&Book) -> Answer + Send + Sync, Answer: Send> Analysis for WholeText<Question> {
    type State = Pages;
    type Output = Answer;

    fn start(&self) -> Pages {
        Pages::default()
    }

    fn observe(&self, pages: &mut Pages, passage: &Passage, tokens: &[Token], vocabulary: &Vocabulary) {
        pages.add(passage, tokens, vocabulary);
    }

    fn finish(self, workers: Workers<Pages>, _: &Segmenter) -> Result<Answer> {
        Ok(self.0(&Book::bind(workers.into_iter().map(|(pages, _)| pages).collect())?))
    }
}
