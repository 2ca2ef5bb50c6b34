//! The names of a book's people, and which of them have been merged.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::link::Link;
use crate::learn::evidence::Evidence;
use crate::learn::model::Model;
use crate::learn::repeats::{Claimed, Repeat, Repeats};

pub(super) struct Roster<'r, 'b> {
    pub repeats: &'r Repeats<'b>,
    pub model: &'r Model,
    pub names: Vec<Entry<'b>>,
    /// The links that were accepted. They form a tree for each person.
    pub merges: Vec<Link>,
    by_text: FxHashMap<&'b [char], usize>,
    /// By name: the name that stands for its person.
    people: Vec<usize>,
    /// By the name that stands for a person: all their names. Empty for any other.
    groups: Vec<Vec<usize>>,
    /// By first character: the share of the mentions of the chosen names.
    initials: FxHashMap<char, f32>,
}

pub(super) struct Entry<'b> {
    pub text: &'b [char],
    pub starts: Vec<u32>,
    /// The probability that it names a person, by its own evidence.
    pub chance: f32,
    /// Whether it is in the cast only if it turns out to be a form of someone who is.
    pub is_tentative: bool,
}

impl<'r, 'b> Roster<'r, 'b> {
    pub fn new(repeats: &'r Repeats<'b>, model: &'r Model) -> Self {
        let (names, merges, people, groups, initials) = Default::default();
        Self { repeats, model, names, merges, by_text: FxHashMap::default(), people, groups, initials }
    }

    /// Adds a name, unless it is there, and returns its index.
    pub fn add(&mut self, entry: Entry<'b>) -> usize {
        let index = *self.by_text.entry(entry.text).or_insert(self.names.len());
        if index == self.names.len() {
            self.names.push(entry);
            self.people.push(index);
            self.groups.push(vec![index]);
        }
        index
    }

    /// Adds a string that was not chosen as a name, but that another name leads us to expect.
    pub fn add_tentative(&mut self, Repeat { text, starts }: Repeat<'b>) -> usize {
        self.get(text).unwrap_or_else(|| self.add(Entry { text, starts, chance: 0.0, is_tentative: true }))
    }

    /// Leaves each name the occurrences that no longer one has, nor any of the `others`, which name no people. Then
    /// judges the tentative ones by those.
    pub fn share_out(&mut self, others: &[Repeat]) {
        let mut order: Vec<_> = (0..self.names.len()).collect();
        order.sort_by_key(|&name| (Reverse(self.names[name].text.len()), self.names[name].is_tentative));
        let mut others: Vec<_> = others.iter().collect();
        others.sort_by_key(|other| other.text.len());
        let mut taken = Claimed::new(self.repeats.book);
        for name in order {
            let entry = &mut self.names[name];
            while let Some(longer) = others.pop_if(|other| other.text.len() > entry.text.len()) {
                taken.claim(longer);
            }
            let own = taken.rest_of(&Repeat { text: entry.text, starts: std::mem::take(&mut entry.starts) });
            taken.claim(&own);
            if entry.is_tentative && !own.starts.is_empty() {
                entry.chance =
                    Evidence::gather(own.text, &own.starts, self.repeats, self.model).chances(self.model).person();
            }
            entry.starts = own.starts;
        }
        let all_mentions: usize = self.chosen().map(|(_, name)| name.starts.len()).sum();
        for name in self.names.iter().filter(|name| !name.is_tentative) {
            *self.initials.entry(name.text[0]).or_default() += name.starts.len() as f32 / all_mentions.max(1) as f32;
        }
    }

    pub fn share_starting_with(&self, initial: char) -> f32 {
        self.initials.get(&initial).copied().unwrap_or(0.0)
    }

    pub fn get(&self, text: &[char]) -> Option<usize> {
        self.by_text.get(text).copied()
    }

    /// The names that were chosen by their own evidence, with their indices.
    pub fn chosen(&self) -> impl Iterator<Item = (usize, &Entry<'b>)> {
        self.names.iter().enumerate().filter(|(_, name)| !name.is_tentative)
    }

    /// The name that stands for everything merged with `name`.
    pub fn person(&self, name: usize) -> usize {
        self.people[name]
    }

    /// All the names of the bearer of `name`.
    pub fn group(&self, name: usize) -> &[usize] {
        &self.groups[self.person(name)]
    }

    pub fn mention_count(&self, name: usize) -> usize {
        self.group(name).iter().map(|&name| self.names[name].starts.len()).sum()
    }

    /// Whether the bearer of `name` will have a row.
    pub fn is_in_cast(&self, name: usize) -> bool {
        self.group(name).iter().any(|&name| !self.names[name].is_tentative)
    }

    pub fn merge(&mut self, link: Link) {
        let (from, into) = (self.person(link.form), self.person(link.name));
        if from != into {
            for name in std::mem::take(&mut self.groups[from]) {
                self.people[name] = into;
                self.groups[into].push(name);
            }
            self.merges.push(link);
        }
        if let Some(compound) = link.compound {
            self.merge(Link { form: compound, compound: None, ..link });
        }
    }
}
