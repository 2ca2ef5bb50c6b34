//! Finds the full names that occur too seldom to be judged by themselves, beside the short names that they contain.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::roster::Roster;
use crate::learn::gaps::{self, Gap};
use crate::learn::model::Model;
use crate::learn::repeats::{Edge, Repeat};
use crate::learn::titles;
use crate::segment::dictionary;

/// A full name among this many first mentions is where a writer would introduce someone.
const FIRST_MENTIONS: usize = 2;
const LONGEST_PART: usize = 10;
/// The odds above which a character is taken to continue a foreign name.
const FOREIGN_ODDS: f32 = 0.5;

pub(super) fn add(roster: &mut Roster) {
    let mut found = joined_names(roster);
    found.extend(surnamed(roster));
    found.into_iter().for_each(|name| _ = roster.add(name));
}

/// A known name with the rest of its dotted foreign name, or a Japanese surname with a known given name.
fn joined_names<'b>(roster: &Roster<'_, 'b>) -> Vec<Repeat<'b>> {
    let (chars, model) = (&roster.repeats.book.chars, roster.model);
    // The length of the part that `span` gives: a known name, or else a run of transliteration characters.
    let part_len = |span: &dyn Fn(usize) -> &'b [char]| {
        let is_foreign = |len: &usize| span(*len).iter().all(|&c| model.odds(c).foreign > FOREIGN_ODDS);
        let known = (2..LONGEST_PART).rev().find(|&len| roster.get(span(len)).is_some());
        known.or_else(|| (2..LONGEST_PART).take_while(is_foreign).last())
    };
    let mut found = BTreeMap::<&[char], BTreeSet<u32>>::new();
    for name in &roster.names {
        let is_japanese = model.is_japanese_surname(name.text) && !model.is_foreign(name.text);
        for &start in &name.starts {
            let (mut start, mut end) = (start as usize, start as usize + name.text.len());
            let next = &chars[end..end + 2];
            let is_given_name = || !model.is_japanese_surname(next) && chance_of_given_name(next, model) > 0.3;
            if is_japanese && roster.get(next).is_some() && is_given_name() {
                end += 2;
            }
            // The length bounds the work on a text that is all dots and names.
            while let Some(len) = (chars[end] == '·' && end - start < 3 * LONGEST_PART)
                .then(|| part_len(&|len| &chars[end + 1..][..len]))
                .flatten()
            {
                end += len + 1;
            }
            while let Some(len) = (chars[start - 1] == '·' && end - start < 3 * LONGEST_PART)
                .then(|| part_len(&|len| &chars[start - 1 - len..start - 1]))
                .flatten()
            {
                start -= len + 1;
            }
            if end - start > name.text.len() {
                found.entry(&chars[start..end]).or_default().insert(start as u32);
            }
        }
    }
    found.into_iter().map(|(text, starts)| Repeat { text, starts: starts.into_iter().collect() }).collect()
}

/// Given names with their surnames: 沈知穗, but not 向少安 or 谢武松, though 向 and 谢 are surnames too.
fn surnamed<'b>(roster: &Roster<'_, 'b>) -> Vec<Repeat<'b>> {
    let (book, model) = (roster.repeats.book, roster.model);
    let usage = Usage::of(roster);
    let mut found = Vec::new();
    for given in
        roster.names.iter().filter(|name| name.text.len() == 2 && chance_of_given_name(name.text, model) > 0.02)
    {
        let mut forms = BTreeMap::<&[char], Vec<u32>>::new();
        for &start in &given.starts {
            let start = start as usize;
            let is_surname = |&from: &usize| {
                model.is_surname(&book.chars[from..start])
                    && gaps::around(book, from, start + 2 - from)[0] == Gap::BetweenWords
            };
            if let Some(from) = [start - 2, start - 1].into_iter().find(is_surname) {
                forms.entry(&book.chars[from..start + 2]).or_default().push(from as u32);
            }
        }
        for (text, starts) in forms {
            let (surname, count, mentions) = (&text[..text.len() - 2], starts.len() as f32, given.starts.len() as f32);
            let before = || starts.iter().map(|&start| book.chars[start as usize - 1]);
            // A full name is mentioned once about as often as two or three times, and so on.
            let of_count = 1.0 / (count * (1.0 + mentions.ln()));
            let mut as_name = chance_of_given_name(given.text, model) * usage.as_surname(surname, model) * of_count;
            as_name *= (before().map(|c| model.odds(c).before).sum::<f32>() / count.max(2.0)).exp();
            if given.starts.iter().take(FIRST_MENTIONS).any(|&first| first == starts[0] + surname.len() as u32) {
                as_name *= (mentions / (2.0 * count * FIRST_MENTIONS as f32)).max(1.0);
            }
            // As a word, it comes before any name by chance, or before this one by habit (蛮王孟获).
            let rate = usage.as_word(surname);
            let as_word = poisson(starts.len(), rate * mentions) + (rate + 1e-4) * of_count;
            let is_habit = starts.len() > 2 && Edge::of(before()).commonest > 0.6;
            if as_name > as_word && !is_habit {
                found.push(Repeat { text, starts });
            }
        }
    }
    found
}

/// The probability that a name of two characters lacks its surname (少安), rather than being whole (曹操).
pub(super) fn chance_of_given_name(name: &[char], model: &Model) -> f32 {
    if name[0] == '老' || model.is_surname(name) || titles::split_title(name).is_some() {
        return 0.0;
    }
    let odds = model.odds(name[0]);
    let as_surname = if odds.surname > 0.0 { odds.surname.exp() / Model::ALL_SURNAMES } else { 0.0 };
    let as_given = (odds.given_share.exp() + 1.0) / Model::ALL_SURNAMES;
    as_given / (as_given + as_surname)
}

/// How this book uses the characters that can be surnames.
#[derive(Default)]
struct Usage {
    /// How often each stands before a name that is whole without it, and how many such mentions there are.
    before_whole_names: FxHashMap<char, f32>,
    mentions: f32,
    /// How many of the book's full names start with each, and how many there are.
    families: FxHashMap<char, f32>,
    full_names: f32,
}

impl Usage {
    /// The weight of general knowledge against the book's own, in mentions and in names.
    const PRIOR_MENTIONS: f32 = 500.0;
    const PRIOR_NAMES: f32 = 20.0;

    fn of(roster: &Roster) -> Self {
        let mut usage = Self::default();
        for name in roster
            .names
            .iter()
            .filter(|name| name.text.len() > 2 || chance_of_given_name(name.text, roster.model) < 0.2)
        {
            for &start in &name.starts {
                *usage.before_whole_names.entry(roster.repeats.book.chars[start as usize - 1]).or_default() += 1.0;
            }
            *usage.families.entry(name.text[0]).or_default() += 1.0;
            (usage.mentions, usage.full_names) = (usage.mentions + name.starts.len() as f32, usage.full_names + 1.0);
        }
        usage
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
        (seen + 0.3 * general * Self::PRIOR_MENTIONS) / (self.mentions + Self::PRIOR_MENTIONS)
    }
}

fn poisson(count: usize, mean: f32) -> f32 {
    (1..=count).map(|k| (mean / k as f32).ln()).fold(-mean, |sum, term| sum + term).exp()
}
