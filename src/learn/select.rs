//! Chooses the repeated strings that are names.

use std::cmp::Reverse;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::book::{Book, is_pause};
use super::evidence::{Evidence, SAMPLE};
use super::gaps::Crossings;
use super::model::Model;
use super::repeats::{Claimed, Repeat, Repeats, spread};
use super::titles;
use crate::segment::dictionary;

/// A name opens a clause at least once in this many mentions, unless they are too [`FEW`] to tell.
const LEAST_OPENING_RATIO: usize = 16;
const FEW: usize = 4;
/// A string that other books use is a name only in a book that uses it more than they do.
const USUAL_RATIO: f32 = 1.5;
/// The probability, before the dictionary is asked, below which its answer has never made a name.
const HOPEFUL: f32 = 0.005;
/// The occurrences that show whether a string is worth a closer look.
const GLANCE: usize = 16;
/// The probability that a name needs if a longer name leads us to expect it, and if it extends a commoner name.
const LIKELY_AS_PART: f32 = 0.15;
const LIKELY_AS_EXTENSION: f32 = 0.9;
/// A full name vouches for up to this many times as many occurrences of its part: one 蒙菩萨 makes no name of 菩萨.
const FULL_NAME_RATIO: usize = 20;
/// So many occurrences of a full name are evidence enough.
const ATTESTED: usize = 20;

/// A quick test that nearly every name passes: unless it is rare it opens some clauses, and it is no usual phrase.
pub(super) fn is_candidate(repeat: &Repeat, book: &Book, model: &Model) -> bool {
    let (text, taken) = (repeat.text, spread(&repeat.starts, SAMPLE));
    let opening = taken.clone().filter(|&start| is_pause(book.chars[start - 1])).count();
    let is_pair = text.len() > 4 && text[2..text.len() - 2].iter().any(|c| matches!(c, '和' | '与' | '的'));
    !is_pair
        && (opening * LEAST_OPENING_RATIO >= taken.len() || taken.len() <= FEW)
        && repeat.starts.len() as f32 > USUAL_RATIO * model.usual_rate(text) * book.chars.len() as f32
        && titles::title(text).is_none()
}

/// The strings that may be names, by the evidence that needs no dictionary.
pub(super) struct Hopefuls<'r, 'b>(Vec<(&'r Repeat<'b>, Evidence)>);

impl<'r, 'b> Hopefuls<'r, 'b> {
    pub fn of(repeats: &'r Repeats<'b>, model: &Model) -> Self {
        let hopeful = |repeat: &'r Repeat<'b>| {
            let evidence = |sample| Evidence::from_the_text(repeat.text, &repeat.starts, sample, repeats, model);
            (evidence(GLANCE).probability(model) > HOPEFUL).then(|| (repeat, evidence(SAMPLE)))
        };
        Self(
            repeats
                .free
                .par_iter()
                .filter(|repeat| is_candidate(repeat, repeats.book, model))
                .filter_map(hopeful)
                .collect(),
        )
    }

    /// Adds what the dictionary says, the costly part only where the rest leaves a chance.
    fn judge(self, repeats: &Repeats, model: &Model) -> Vec<(&'r Repeat<'b>, f32)> {
        let judge = |(repeat, mut evidence): (&'r Repeat<'b>, Evidence)| {
            evidence.weigh_dictionary(repeat.text, repeat.starts.len(), repeats);
            (evidence.probability(model) > LIKELY_AS_PART).then_some(())?;
            let crossings = Crossings::of(repeats.book, &repeat.starts, repeat.text.len());
            evidence.weigh_crossings(crossings);
            (!crossings.is_fragment()).then(|| (repeat, evidence.probability(model)))
        };
        self.0.into_par_iter().filter_map(judge).collect()
    }
}

/// The names, each with the occurrences that no longer name has taken.
pub(super) fn names<'b>(hopefuls: Hopefuls<'_, 'b>, repeats: &Repeats<'b>, model: &Model) -> Vec<Repeat<'b>> {
    let mut judged = hopefuls.judge(repeats, model);
    let likely: FxHashMap<_, _> = judged
        .iter()
        .filter(|(r, p)| is_likely(*p, r.starts.len(), repeats.book))
        .map(|(r, _)| (r.text, r.starts.len()))
        .collect();
    judged.retain(|&(_, probability)| probability > LIKELY_AS_PART);
    // The parts of a name get a hearing, however unlike a name they look.
    let mut parts: FxHashSet<_> = likely.keys().flat_map(|text| parts_of(text, model)).collect();
    for (repeat, _) in &judged {
        parts.remove(repeat.text);
    }
    let unjudged =
        repeats.free.iter().filter(|repeat| parts.contains(repeat.text) && is_candidate(repeat, repeats.book, model));
    judged.extend(unjudged.map(|repeat| (repeat, 0.0)));
    // Longest first, so that 诸葛 is judged by what 诸葛亮 and 诸葛瑾 leave of it.
    judged.sort_by_key(|(repeat, _)| (Reverse(repeat.text.len()), Reverse(repeat.starts.len()), repeat.text));

    let mut taken = Claimed::new(repeats.book);
    let (mut names, mut expected, mut surnames) = (Vec::new(), FxHashMap::default(), FxHashSet::default());
    for (repeat, probability) in judged {
        let own = taken.rest_of(repeat);
        let (text, count) = (own.text, own.starts.len());
        if count < 2 || names_a_thing(text, model) || adds_surname(text, count, &likely, model) {
            continue;
        }
        let evidence = || Evidence::gather(text, &own.starts, repeats, model);
        let probability = if count == repeat.starts.len() { probability } else { evidence().probability(model) };
        let is_name = if let Some(&full_count) = expected.get(text) {
            // A given name may be an ordinary word (胜利), which only its use can betray.
            is_likely(probability, count, repeats.book)
                || (count < FULL_NAME_RATIO * full_count
                    && (probability > LIKELY_AS_PART || evidence().is_used_as_name()))
        } else if extends_commoner_name(text, count, &likely, model) {
            probability > LIKELY_AS_EXTENSION
        } else if titles::split_title(text).is_some_and(|(stem, _)| surnames.contains(stem)) {
            probability > LIKELY_AS_PART
        } else {
            is_likely(probability, count, repeats.book)
        };
        if is_name {
            taken.claim(&own);
            let parts = parts_of(text, model);
            surnames.extend(parts.last().map(|given| &text[..text.len() - given.len()]));
            for part in parts {
                *expected.entry(part).or_insert(0) += count;
            }
            names.push(own);
        }
    }
    names
}

/// Missing a lead costs more than missing a walk-on, so the bar falls as the count rises.
fn is_likely(probability: f32, count: usize, book: &Book) -> bool {
    /// The bar for a single mention in a novel, and for a lead. It gets there at some 450 mentions.
    const HIGHEST_BAR: f32 = 0.8;
    const LOWEST_BAR: f32 = 0.25;
    const FALL_PER_LOG_COUNT: f32 = 0.09;
    /// Three mentions in a short story weigh more than three in a novel of this many characters, up to a limit.
    const NOVEL: f32 = 200_000.0;
    const MOST_WEIGHT: f32 = 8.0;
    let weight = (NOVEL / book.chars.len() as f32).sqrt().clamp(1.0, MOST_WEIGHT);
    probability > (HIGHEST_BAR - FALL_PER_LOG_COUNT * (count as f32 * weight).ln()).max(LOWEST_BAR)
}

/// The parts by which the bearer of a full name may be called.
pub(super) fn parts_of<'t>(name: &'t [char], model: &Model) -> Vec<&'t [char]> {
    let mut parts = if name.contains(&'·') {
        name.split(|&c| c == '·').collect()
    } else if titles::split_title(name).is_some_and(|(stem, _)| model.is_surname(stem) && name.len() - stem.len() > 1) {
        Vec::new()
    } else {
        let given = model.surname(name).map(|(len, _)| &name[len..]).filter(|given| given.len() == 2);
        let is_japanese = (3..=5).contains(&name.len()) && model.is_japanese_surname(&name[..2]);
        let japanese = is_japanese.then(|| [&name[..2], &name[2..]]);
        japanese.into_iter().flatten().chain(given).collect()
    };
    parts.retain(|part| part.len() > 1 && titles::title(part).is_none());
    parts
}

/// Whether `text` is a name and a common noun that is no title: 乐圣公司 acts like a person, and is none.
fn names_a_thing(text: &[char], model: &Model) -> bool {
    const COMMON_FREQUENCY: usize = 30;
    let (name, noun) = text.split_at(text.len() - 2);
    let noun = String::from_iter(noun);
    name.len() > 1
        && !(model.is_surname(name) || model.is_japanese_surname(name) || model.is_foreign(text))
        && titles::split_title(text).is_none()
        && dictionary::frequency(&noun) >= COMMON_FREQUENCY
        && dictionary::tag(&noun) == "n"
}

/// Whether `text` is a surname and a much commoner name. Merging decides whether that is a full name (贾宝玉) or a verb
/// and its object (谢武松).
fn adds_surname(text: &[char], count: usize, likely: &FxHashMap<&[char], usize>, model: &Model) -> bool {
    let (surname, name) = text.split_at(text.len() - 2);
    model.is_surname(surname) && likely.get(name).is_some_and(|&commoner| commoner > 3 * count) && count < ATTESTED
}

/// Whether `text` looks like a name glued to a neighbour, rather than its full form or its form with a title.
fn extends_commoner_name(text: &[char], count: usize, likely: &FxHashMap<&[char], usize>, model: &Model) -> bool {
    let parts = parts_of(text, model);
    let stem = titles::split_title(text).map(|(stem, _)| stem);
    let is_commoner_name = |part: &[char]| {
        likely.get(part).is_some_and(|&commoner| commoner > 3 * count)
            && !parts.contains(&part)
            && stem != Some(part)
            && !model.is_surname(part)
    };
    !text.contains(&'·')
        && (2..text.len()).any(|len| is_commoner_name(&text[..len]) || is_commoner_name(&text[text.len() - len..]))
}
