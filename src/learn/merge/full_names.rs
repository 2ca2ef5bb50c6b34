//! Finds the full names that occur too seldom to be judged by themselves, beside the short names that they contain.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::roster::{Entry, Roster};
use super::shape::{self, chance_of_given_name};
use crate::learn::book::is_joint;
use crate::learn::gaps::{self, Gap};
use crate::learn::model::Model;
use crate::learn::repeats::{Edge, Repeat};
use crate::segment::dictionary;

/// A full name among this many first mentions is where a writer would introduce someone.
const FIRST_MENTIONS: usize = 2;
const LONGEST_PART: usize = 10;
/// This bounds the work on a text that is all dots and names.
const LONGEST_NAME: usize = 30;
/// The odds above which a character is taken to continue a foreign name.
const FOREIGN_ODDS: f32 = 0.5;
/// Sentences often end and start with names, so 。 is a middle dot only between two that it joins this many times, and
/// in this share of the mentions of one.
const LEAST_FULL_STOPS: usize = 3;
const LEAST_FULL_STOP_SHARE: f32 = 0.1;
/// The chance of being a given name that makes it worth looking for a surname.
const MAY_BE_GIVEN: f32 = 0.02;
/// A string that mostly follows one character is the end of a phrase: 蛮王孟获.
const HABITUAL_NEIGHBOUR: f32 = 0.6;
/// The least probability that a character stands before a name by habit.
const LEAST_HABIT: f32 = 1e-4;
/// A full name with this many mentions is someone, even if it turns out to own none of its parts: 甄宝玉.
const ATTESTED: usize = 3;

pub(super) fn add_forms(roster: &mut Roster) {
    for name in [joined_names(roster), surnamed(roster)].concat() {
        let is_attested = name.starts.len() >= ATTESTED;
        let index = roster.add_tentative(name);
        if is_attested {
            roster.names[index].is_tentative = false;
        }
    }
}

/// The known foreign names with the rest of their dotted names.
fn joined_names<'b>(roster: &Roster<'_, 'b>) -> Vec<Repeat<'b>> {
    let chars = &roster.repeats.book.chars;
    let mut found = BTreeMap::<&[char], BTreeSet<u32>>::new();
    for (_, name) in roster.chosen().filter(|(_, name)| may_be_foreign(name.text, roster.model)) {
        for &start in &name.starts {
            let (mut start, mut end) = (start as usize, start as usize + name.text.len());
            while is_joint(chars[end])
                && end - start < LONGEST_NAME
                && let Some(len) = part_len(roster, chars[end], |len| &chars[end + 1..][..len])
            {
                end += len + 1;
            }
            while is_joint(chars[start - 1])
                && end - start < LONGEST_NAME
                && let Some(len) = part_len(roster, chars[start - 1], |len| &chars[start - 1 - len..start - 1])
            {
                start -= len + 1;
            }
            if end - start > name.text.len() {
                found.entry(&chars[start..end]).or_default().insert(start as u32);
            }
        }
    }
    let names = found.into_iter().map(|(text, starts)| Repeat { text, starts: starts.into_iter().collect() });
    names.filter(|name| !name.text.contains(&'。') || is_habitually_joined(name, roster)).collect()
}

/// Chinese names have no dots, so a dot between two is that of a title: 罗志远·许文秀.
fn may_be_foreign(name: &[char], model: &Model) -> bool {
    model.is_foreign(name) || shape::chinese_surname_len(name, model).is_none()
}

/// The length of the part that `span` gives beyond a `joint`: a known name, or else a run of transliteration characters.
fn part_len<'b>(roster: &Roster, joint: char, span: impl Fn(usize) -> &'b [char]) -> Option<usize> {
    let model = roster.model;
    let is_known = |&len: &usize| roster.get(span(len)).is_some() && may_be_foreign(span(len), model);
    let is_foreign = |&len: &usize| span(len).iter().all(|&c| model.odds(c).foreign > FOREIGN_ODDS);
    match (1..LONGEST_PART).rev().find(is_known) {
        Some(len) if joint == '·' || model.is_foreign(span(len)) => Some(len),
        _ if joint == '。' => None,
        _ => (2..LONGEST_PART).take_while(is_foreign).last(),
    }
}

fn is_habitually_joined(name: &Repeat, roster: &Roster) -> bool {
    let parts = || name.text.split(|&c| is_joint(c));
    let rarest = parts().filter_map(|part| roster.get(part)).map(|part| roster.names[part].starts.len()).min();
    parts().all(|part| roster.model.is_foreign(part))
        && name.starts.len() >= LEAST_FULL_STOPS
        && rarest.is_some_and(|count| name.starts.len() as f32 >= LEAST_FULL_STOP_SHARE * count as f32)
}

/// Given names with their surnames: 沈知穗, but not 向少安 or 谢武松, though 向 and 谢 are surnames too.
fn surnamed<'b>(roster: &Roster<'_, 'b>) -> Vec<Repeat<'b>> {
    let (book, model, surnames) = (roster.repeats.book, roster.model, Surnames::of(roster));
    let may_be_given = |name: &[char]| name.len() == 2 && chance_of_given_name(name, model) > MAY_BE_GIVEN;
    let mut found = Vec::new();
    for (_, given) in roster.chosen().filter(|(_, name)| may_be_given(name.text)) {
        let mut forms = BTreeMap::<&[char], Vec<u32>>::new();
        for &start in &given.starts {
            let (start, end) = (start as usize, start as usize + given.text.len());
            let is_surname = |&from: &usize| {
                model.is_surname(&book.chars[from..start])
                    && gaps::around(book, from, end - from)[0] == Gap::BetweenWords
            };
            if let Some(from) = [start - 2, start - 1].into_iter().find(is_surname) {
                forms.entry(&book.chars[from..end]).or_default().push(from as u32);
            }
        }
        let forms = forms.into_iter().map(|(text, starts)| Repeat { text, starts });
        found.extend(forms.filter(|full| is_full_name(full, given, &surnames, roster)));
    }
    found
}

/// Whether the occurrences of `full` are likelier as a name than as a word that stands before `given`.
fn is_full_name(full: &Repeat, given: &Entry, surnames: &Surnames, roster: &Roster) -> bool {
    let (model, surname) = (roster.model, &full.text[..full.text.len() - given.text.len()]);
    let (count, mentions) = (full.starts.len() as f32, given.starts.len() as f32);
    let before = || full.starts.iter().map(|&start| roster.repeats.book.chars[start as usize - 1]);
    // A full name is mentioned once about as often as two or three times, and so on.
    let of_count = 1.0 / (count * (1.0 + mentions.ln()));
    let mut as_name = chance_of_given_name(given.text, model) * surnames.as_surname(surname, model) * of_count;
    // A single neighbour counts for half.
    as_name *= (before().map(|c| model.odds(c).before[0]).sum::<f32>() / count.max(2.0)).exp();
    if given.starts.iter().take(FIRST_MENTIONS).any(|&first| first == full.starts[0] + surname.len() as u32) {
        as_name *= (mentions / (2.0 * count * FIRST_MENTIONS as f32)).max(1.0);
    }
    // As a word, it comes before any name by chance, or before this one by habit.
    let rate = surnames.as_word(surname);
    let as_word = poisson(full.starts.len(), rate * mentions) + (rate + LEAST_HABIT) * of_count;
    let ends_phrase = full.starts.len() > 2 && Edge::of(before()).commonest > HABITUAL_NEIGHBOUR;
    as_name > as_word && !ends_phrase
}

/// How this book uses the characters that can be surnames.
#[derive(Default)]
struct Surnames {
    /// How often each stands before a name that is whole without it, and how many such mentions there are.
    before_whole_names: FxHashMap<char, f32>,
    mentions: f32,
    /// How many of the book's full names start with each, and how many there are.
    families: FxHashMap<char, f32>,
    full_names: f32,
}

impl Surnames {
    /// The weight of general knowledge against the book's own, in mentions and in names.
    const PRIOR_MENTIONS: f32 = 500.0;
    const PRIOR_NAMES: f32 = 20.0;
    /// The chance of being a given name below which a name is taken to be whole.
    const SELDOM_GIVEN: f32 = 0.2;
    /// The share of a word's occurrences that could stand before a name.
    const BEFORE_NAMES: f32 = 0.3;

    fn of(roster: &Roster) -> Self {
        let mut surnames = Self::default();
        let is_whole = |name: &[char]| name.len() > 2 || chance_of_given_name(name, roster.model) < Self::SELDOM_GIVEN;
        for (_, name) in roster.chosen().filter(|(_, name)| is_whole(name.text)) {
            for &start in &name.starts {
                *surnames.before_whole_names.entry(roster.repeats.book.chars[start as usize - 1]).or_default() += 1.0;
            }
            *surnames.families.entry(name.text[0]).or_default() += 1.0;
            (surnames.mentions, surnames.full_names) =
                (surnames.mentions + name.starts.len() as f32, surnames.full_names + 1.0);
        }
        surnames
    }

    /// The probability that a person of this book has `surname`.
    fn as_surname(&self, surname: &[char], model: &Model) -> f32 {
        let general = model.surname(surname).map_or(0.0, |(_, odds)| odds.exp() / Model::ALL_SURNAMES);
        (self.families.get(&surname[0]).unwrap_or(&0.0) + general * Self::PRIOR_NAMES)
            / (self.full_names + Self::PRIOR_NAMES)
    }

    /// The probability that `surname` stands before a mention as an ordinary word.
    fn as_word(&self, surname: &[char]) -> f32 {
        let general = (dictionary::frequency(&String::from_iter(surname)) as f64 / dictionary::TOTAL_FREQUENCY) as f32;
        let seen = if let [c] = surname { self.before_whole_names.get(c).copied().unwrap_or(0.0) } else { 0.0 };
        (seen + Self::BEFORE_NAMES * general * Self::PRIOR_MENTIONS) / (self.mentions + Self::PRIOR_MENTIONS)
    }
}

fn poisson(count: usize, mean: f32) -> f32 {
    (1..=count).map(|k| (mean / k as f32).ln()).fold(-mean, |sum, term| sum + term).exp()
}
