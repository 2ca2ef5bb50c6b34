//! A text's people, each with their forms, and its other names.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::book::Book;
use super::hopefuls::hopefuls;
use super::kind::NameKind;
use super::merge::{self, Doubt, Forms, LinkNetwork, Merge, Suggestion};
use super::model::MODEL;
use super::repeats::{Depth, Repeats};
use super::select::{self, Name};
use super::stretches::Stretches;

const LINK_WEIGHTS: &str = include_str!("data/links.tsv");
static LINKS: LazyLock<LinkNetwork> = LazyLock::new(|| LinkNetwork::read("link", LINK_WEIGHTS));

/// A guessed person: a name, and the other forms.
pub(crate) struct Guess {
    pub name: String,
    pub merges: Vec<Merge>,
}

#[derive(Default)]
pub(crate) struct Guesses {
    pub people: Vec<Guess>,
    pub suggestions: Vec<Suggestion>,
    /// The places and organisations.
    pub others: Vec<(String, NameKind)>,
    /// Those of them that contain a person's name, which is no mention of the person there: 田村电机.
    pub namesakes: Vec<String>,
}

impl Guesses {
    /// Leaves out the forms that are decided already. The namesakes stay known as such.
    pub fn leave_out(&mut self, is_settled: impl Fn(&str) -> bool) {
        for Guess { name, mut merges } in std::mem::take(&mut self.people) {
            merges.retain(|merge| !is_settled(&merge.form));
            if !is_settled(&name) {
                self.people.push(Guess { name, merges });
            } else if !merges.is_empty() {
                self.people.push(Guess { name: merges.remove(0).form, merges });
            }
        }
        self.suggestions.retain(|suggestion| !is_settled(&suggestion.form) && !is_settled(&suggestion.name));
        self.others.retain(|(name, _)| !is_settled(name));
    }

    pub fn append(&mut self, more: Self) {
        self.people.extend(more.people);
        self.suggestions.extend(more.suggestions);
        self.others.extend(more.others);
        self.namesakes.extend(more.namesakes);
    }
}

/// Guesses the cast. `known_kind` says what a name has been taken for already, so that the two do not disagree.
pub(crate) fn guess_cast(text: &Stretches, simplified: bool, known_kind: impl Fn(&str) -> Option<NameKind>) -> Guesses {
    let (book, model) = (Book::of(&text.lines()), &*MODEL);
    let repeats = Repeats::gather(&book, model, Depth::WalkOns);
    let spell = |text: &[char]| book.spelling(book.place_of(text), text.len(), simplified);
    let mut names = select::select(hopefuls(&repeats, model), &repeats, model).names;
    for name in &mut names {
        name.kind = known_kind(&spell(name.repeat.text)).unwrap_or(name.kind);
    }
    let (people, doubts) = merge::people(&names, &repeats, model, &LINKS, None);

    let forms: FxHashSet<_> =
        people.iter().flat_map(|person| person.others.iter().map(|(form, _)| *form).chain([person.name])).collect();
    let others = || names.iter().filter(|name| name.kind != NameKind::Person && !forms.contains(name.repeat.text));
    let has_form = |name: &&Name| {
        let text = name.repeat.text;
        (2..text.len()).any(|len| text.windows(len).any(|part| forms.contains(part)))
    };
    let guess = |Forms { name, others }: &Forms| Guess {
        name: spell(name),
        merges: others.iter().map(|&(form, reason)| Merge { form: spell(form), reason }).collect(),
    };
    let suggest = |Doubt { form, name, reason, probability, passage }: Doubt| Suggestion {
        form: spell(form),
        name: spell(name),
        reason,
        probability: (f64::from(probability) * 100.0).round() / 100.0,
        line: book.excerpt(passage),
    };
    Guesses {
        people: people.iter().map(guess).collect(),
        suggestions: doubts.into_iter().map(suggest).collect(),
        others: others().map(|name| (spell(name.repeat.text), name.kind)).collect(),
        namesakes: others().filter(has_form).map(|name| spell(name.repeat.text)).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::merge::Case;
    use crate::learn::network;

    #[test]
    fn the_network_has_a_row_for_each_feature_of_a_case() {
        let rows: Vec<_> = network::rows("link", LINK_WEIGHTS).map(|(_, row, _)| row).collect();
        assert_eq!(rows, [Case::NAMES, &["bias", "same"]].concat());
    }
}
