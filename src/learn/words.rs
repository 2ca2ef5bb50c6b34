//! The words other than people's names that the dictionary lacks: places, sects, jargon, coinages.

use std::cmp::Reverse;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::book::{BREAK, DIGIT};
use super::gaps::Crossings;
use super::model::Model;
use super::morphology;
use super::repeats::{Claimed, Edge, Repeat, Repeats, spread};
use crate::lexicon::Measures;
use crate::segment::{dictionary, is_known_word};

/// Twice may be chance.
const MIN_COUNT: usize = 3;
/// Longer strings are phrases, but for people's names.
const LONGEST: usize = 6;
/// In bits: its halves meet 64 times as often as chance would have them.
const MIN_COHESION: f32 = 6.0;
/// A text's key terms share their characters (魂师, 魂力, 魂环), which holds their cohesion down. It is enough that a
/// word takes this share of the occurrences of one of its halves.
const MIN_SHARE_OF_HALF: f32 = 0.25;
/// In bits: about three different neighbours on each side.
const MIN_ENTROPY: f32 = 1.2;
/// A string that has one neighbour more often than this is a piece of a longer one.
const MOST_CONSTANT_NEIGHBOUR: f32 = 0.8;
/// How far a word's frequency must exceed what the dictionary predicts for its parts, as a natural logarithm. Everyday
/// phrases stay below 8, and coinages reach 11 to 25.
const MIN_EXCESS: f64 = 8.5;
/// The share of its edges that may fall within rare entries, which are often wrong themselves.
const MOST_RARE_CROSSINGS: f32 = 0.5;
/// The occurrences from which the neighbours are judged.
const SAMPLE: usize = 64;

/// The strings that hold together and combine freely, which takes no dictionary to see.
pub(super) struct Hopefuls<'r, 'b>(Vec<&'r Repeat<'b>>);

impl<'r, 'b> Hopefuls<'r, 'b> {
    pub fn of(repeats: &'r Repeats<'b>, model: &Model) -> Self {
        Self(repeats.free.par_iter().filter(|repeat| hope(repeat, repeats, model).is_some()).collect())
    }
}

/// The new words, each with the occurrences that neither people's `names` nor a longer word have taken. `proven` are
/// words already, as the names of places and organisations.
pub(super) fn words<'b>(
    hopefuls: Hopefuls<'_, 'b>,
    names: &[Repeat],
    proven: &[&Repeat<'b>],
    repeats: &Repeats<'b>,
    model: &Model,
) -> Vec<(Repeat<'b>, Measures)> {
    let (mut taken, mut words) = (Claimed::new(repeats.book), Vec::new());
    for name in names {
        taken.claim(name);
    }
    // A sect or a place may be named after a person: 鬼王宗.
    let people: FxHashSet<_> = names.iter().map(|name| name.text).collect();
    let is_named_after_someone = |text: &[char]| {
        let (stem, ending) = text.split_at(text.len() - 1);
        people.contains(stem) && morphology::names_a_seat(ending)
    };
    let proven_texts: FxHashSet<_> = proven.iter().map(|name| name.text).collect();
    let is_proven = |text: &[char]| proven_texts.contains(text);
    let is_candidate = |repeat: &&Repeat| !is_proven(repeat.text) && is_new_word(repeat, repeats, model);
    let mut candidates: Vec<_> = hopefuls.0.into_par_iter().filter(is_candidate).collect();
    candidates.extend(proven);
    for repeat in longest_first(candidates) {
        let is_proven = is_proven(repeat.text);
        let own = if is_proven || is_named_after_someone(repeat.text) { repeat.clone() } else { taken.rest_of(repeat) };
        let measures = if is_proven { Some(measure(&own, repeats)) } else { measure_if_free(&own, repeats) };
        if let Some(measures) = measures {
            taken.claim(&own);
            words.push((own, measures));
        }
    }

    // A string that mostly stands within a longer one did not look free, but may be so where it does not: 小凡.
    let longer = names.iter().chain(words.iter().map(|(word, _)| word)).map(|longer| longer.text);
    let parts: FxHashSet<_> =
        longer.flat_map(|text| (2..text.len()).flat_map(|len| [&text[..len], &text[text.len() - len..]])).collect();
    for repeat in longest_first(parts.into_iter().filter_map(|part| repeats.free_repeat(part)).collect()) {
        let own = taken.rest_of(repeat);
        if let Some(measures) = hope(&own, repeats, model).filter(|_| is_new_word(&own, repeats, model)) {
            taken.claim(&own);
            words.push((own, measures));
        }
    }
    words
}

fn longest_first<'r, 'b>(mut repeats: Vec<&'r Repeat<'b>>) -> Vec<&'r Repeat<'b>> {
    repeats.sort_by_key(|repeat| (Reverse(repeat.text.len()), Reverse(repeat.starts.len()), repeat.text));
    repeats
}

/// The measures of a repeat that passes every test that needs no dictionary.
fn hope(repeat: &Repeat, repeats: &Repeats, model: &Model) -> Option<Measures> {
    let may_be_word = repeat.text.len() <= LONGEST
        && morphology::has_edges_of_a_word(repeat.text)
        && model.usual_rate(repeat.text) == 0.0;
    if may_be_word { measure_if_free(repeat, repeats) } else { None }
}

fn measure(repeat: &Repeat, repeats: &Repeats) -> Measures {
    let [left, right] = edges(repeat, repeats);
    Measures { cohesion: cohesion(repeat, repeats).0, entropy: left.entropy.min(right.entropy) }
}

/// The cohesion and entropy of a repeat that has enough of both.
fn measure_if_free(repeat: &Repeat, repeats: &Repeats) -> Option<Measures> {
    if repeat.starts.len() < MIN_COUNT {
        return None;
    }
    let (cohesion, share_of_half) = cohesion(repeat, repeats);
    if (cohesion < MIN_COHESION && share_of_half < MIN_SHARE_OF_HALF) || starts_with_measure_word(repeat, repeats) {
        return None;
    }
    let edges = edges(repeat, repeats);
    let entropy = edges[0].entropy.min(edges[1].entropy);
    let is_free = entropy >= MIN_ENTROPY && edges.iter().all(|edge| edge.commonest <= MOST_CONSTANT_NEIGHBOUR);
    is_free.then_some(Measures { cohesion, entropy })
}

/// The cohesion at its weakest split, and its share of the occurrences of the rarer half there.
fn cohesion(Repeat { text, starts }: &Repeat, repeats: &Repeats) -> (f32, f32) {
    let count = starts.len() as f32;
    let halves =
        (1..text.len()).map(|at| [&text[..at], &text[at..]].map(|half| (repeats.count(half) as f32).max(count)));
    let [left, right] = halves.max_by(|a, b| (a[0] * a[1]).total_cmp(&(b[0] * b[1]))).unwrap_or([count; 2]);
    ((count * repeats.book.chars.len() as f32 / (left * right)).log2(), count / left.min(right))
}

/// Whether its first character is mostly used to count the rest: 张照片.
fn starts_with_measure_word(repeat: &Repeat, repeats: &Repeats) -> bool {
    let before = spread(&repeat.starts, SAMPLE).map(|start| repeats.book.chars[start - 1]);
    let is_counted = |c: &char| *c == DIGIT || morphology::stands_before_measure_word(*c);
    morphology::is_measure_word(repeat.text[0]) && before.clone().filter(is_counted).count() * 2 >= before.len()
}

fn edges(repeat: &Repeat, repeats: &Repeats) -> [Edge; 2] {
    let (chars, taken) = (&repeats.book.chars, spread(&repeat.starts, SAMPLE));
    // A link is no rest of a word, however often it follows: 邪煞之气.
    let after = taken.clone().map(|start| chars[start + repeat.text.len()]);
    [
        Edge::of(taken.map(|start| chars[start - 1])),
        Edge::of(after.map(|c| if morphology::is_link(c) { BREAK } else { c })),
    ]
}

fn is_new_word(repeat: &Repeat, repeats: &Repeats, model: &Model) -> bool {
    let word = String::from_iter(repeat.text);
    let rate = repeat.starts.len() as f64 / repeats.book.chars.len() as f64;
    let keeps_to_its_own = || {
        let (len, mut starts) = (repeat.text.len(), repeat.starts.clone());
        if morphology::names_a_seat(&repeat.text[len - 1..]) {
            starts.retain(|&start| !morphology::is_locative(repeats.book.chars[start as usize + len]));
        }
        let crossings = Crossings::of(repeats.book, &starts, len);
        !crossings.is_fragment() && crossings.rare.iter().all(|&share| share < MOST_RARE_CROSSINGS)
    };
    !is_known_word(&word)
        && morphology::is_one_word(repeat, &word, repeats, model)
        && rate.ln() - dictionary::log_probability(&word) >= MIN_EXCESS
        && keeps_to_its_own()
}
