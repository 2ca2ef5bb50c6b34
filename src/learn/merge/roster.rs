//! The names of a book, and which of them have been merged.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::reason::Reason;
use super::scenes::{Encounters, Mentions};
use crate::learn::model::Model;
use crate::learn::repeats::{Repeat, Repeats};

/// How many times more evidence one owner of a form needs than all its rivals together.
const CLEAR_LEAD: usize = 6;

/// One person's forms, the name to report first. Each of the others has the reason why it is there.
pub(in crate::learn) type Forms<'b> = Vec<(Repeat<'b>, Option<Reason>)>;

pub(super) struct Roster<'r, 'b> {
    pub repeats: &'r Repeats<'b>,
    pub model: &'r Model,
    pub names: Vec<Name<'b>>,
    by_text: FxHashMap<&'b [char], usize>,
}

pub(super) struct Name<'b> {
    pub text: &'b [char],
    pub starts: Vec<u32>,
    /// The name that this one was merged into, and why.
    pub merged: Option<(usize, Reason)>,
}

impl<'r, 'b> Roster<'r, 'b> {
    pub fn new(repeats: &'r Repeats<'b>, model: &'r Model) -> Self {
        Self { repeats, model, names: Vec::new(), by_text: FxHashMap::default() }
    }

    pub fn add(&mut self, Repeat { text, starts }: Repeat<'b>) -> usize {
        *self.by_text.entry(text).or_insert_with(|| {
            self.names.push(Name { text, starts, merged: None });
            self.names.len() - 1
        })
    }

    pub fn get(&self, text: &[char]) -> Option<usize> {
        self.by_text.get(text).copied()
    }

    /// The name that stands for everything merged with `name`.
    pub fn person(&self, mut name: usize) -> usize {
        while let Some((into, _)) = self.names[name].merged {
            name = into;
        }
        name
    }

    /// Merges `form`, and what was merged into it, into `name`. A form is merged once only, so that it can never
    /// be the bridge between two people.
    pub fn merge(&mut self, form: usize, name: usize, reason: Reason) {
        if self.names[form].merged.is_none() && self.person(name) != form {
            self.names[form].merged = Some((name, reason));
        }
    }

    pub fn mentions(&self, names: &[usize]) -> Mentions<'b> {
        let names = names.iter().map(|&name| &self.names[name]);
        let spans = names.flat_map(|name| name.starts.iter().map(|&at| at..at + name.text.len() as u32));
        Mentions::new(self.repeats.book, spans.collect())
    }

    pub fn encounters(&self, name: usize, other: usize) -> Encounters {
        self.mentions(&[name]).meet(&self.mentions(&[other]))
    }

    /// Of names with their weights of evidence, the one whose bearer clearly leads.
    pub fn clear_owner(&self, claims: impl IntoIterator<Item = (usize, usize)>) -> Option<usize> {
        let mut weights = FxHashMap::<usize, usize>::default();
        claims.into_iter().for_each(|(name, weight)| *weights.entry(self.person(name)).or_default() += weight);
        let total: usize = weights.values().sum();
        weights
            .into_iter()
            .find(|&(_, weight)| weight > 0 && weight >= CLEAR_LEAD * (total - weight))
            .map(|(name, _)| name)
    }

    /// The names of each person, under the index that stands for them.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.names.len()];
        (0..self.names.len()).for_each(|name| groups[self.person(name)].push(name));
        groups
    }

    /// Whether a person is reported under `full` rather than under the commonest of `forms`, which comes first.
    /// A foreign full name is long and unfamiliar, and a barely attested Chinese one may be a chance (白碧瑶).
    pub fn is_best_known_by(&self, full: usize, forms: &[usize]) -> bool {
        let (name, usual) = (&self.names[full], &self.names[forms[0]]);
        let is_chinese = self.model.surname(name.text).is_some_and(|(len, _)| name.text.len() - len <= 2)
            && !(name.text.len() > 2 && usual.text.starts_with(name.text));
        let is_introduced = forms.iter().any(|&form| self.names[form].merged == Some((full, Reason::Introduction)));
        let is_attested = name.starts.len() >= (usual.starts.len() / 25).clamp(1, if is_introduced { 5 } else { 12 });
        let is_epithet = usual.text == &name.text[1..]
            && self.model.odds(usual.text[0]).surname > self.model.odds(name.text[0]).surname
            && name.starts.len() * 10 < usual.starts.len();
        (is_chinese || is_introduced)
            && is_attested
            && !is_epithet
            && !name.text.contains(&'·')
            && !name.text.ends_with(&['儿'])
    }

    pub fn into_people(self) -> Vec<Forms<'b>> {
        let people = self.groups().into_iter().enumerate().filter(|(_, group)| !group.is_empty());
        let forms = people.map(|(root, mut group)| {
            group.sort_by_key(|&name| (Reverse(self.names[name].starts.len()), self.names[name].text));
            let with_surname =
                |&name: &usize| matches!(self.names[name].merged, Some((_, Reason::SurnameWithOtherName)));
            let mut full_names = [root].into_iter().chain(group.iter().copied().filter(with_surname));
            let best_known = full_names.find(|&full| self.is_best_known_by(full, &group));
            group.sort_by_key(|&name| Some(name) != best_known);
            let form = |&name: &usize| {
                let Name { text, starts, merged } = &self.names[name];
                let reason =
                    if name == root { Reason::FullName } else { merged.map_or(Reason::FullName, |(_, why)| why) };
                (Repeat { text, starts: starts.clone() }, (name != group[0]).then_some(reason))
            };
            group.iter().map(form).collect()
        });
        forms.collect()
    }
}
