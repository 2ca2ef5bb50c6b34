//! A text's people, each with their forms.

use super::book::Book;
use super::merge::{self, Merge};
use super::model::MODEL;
use super::repeats::{Depth, Repeat, Repeats};
use super::sample::Sample;
use super::select;

/// A guessed person: a name, and the other forms.
pub(crate) struct Guess {
    pub name: String,
    pub merges: Vec<Merge>,
}

/// Guesses the cast. `is_settled` says which forms the user has decided on; they are left out.
pub(crate) fn guess_cast(sample: &Sample, simplified: bool, is_settled: impl Fn(&str) -> bool) -> Vec<Guess> {
    let book = Book::of(&sample.in_order());
    let repeats = Repeats::gather(&book, &MODEL, Depth::WalkOns);
    let names = select::names(select::Hopefuls::of(&repeats, &MODEL), &repeats, &MODEL);
    let spell = |name: &Repeat| book.spelling(name.starts[0], name.text.len(), simplified);
    let people = merge::people(names, &repeats, &MODEL).into_iter().filter_map(|forms| {
        let mut forms = forms.iter().map(|(form, reason)| (spell(form), reason)).filter(|form| !is_settled(&form.0));
        let name = forms.next()?.0;
        let merges = forms.filter_map(|(form, &reason)| Some(Merge { form, reason: reason? })).collect();
        Some(Guess { name, merges })
    });
    people.collect()
}
