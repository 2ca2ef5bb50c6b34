//! The words that the dictionary lacks: jargon, places, coinages.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::book::{Book, IN_COMMON_WORD, IN_RARE_WORD};
use super::model::MODEL;
use super::repeats::{Claimed, Edge, Repeat, Repeats, sample};
use crate::segment::{dictionary, guesses};

const MIN_COUNT: usize = 3;
/// In bits.
const MIN_COHESION: f32 = 7.0;
const MIN_ENTROPY: f32 = 1.5;
/// How far a word's frequency must exceed what the dictionary predicts for its parts, as a natural logarithm.
const MIN_EXCESS: f64 = 6.0;
/// The occurrences from which entropy is estimated.
const SAMPLE: usize = 512;

/// A discovered word, before it is counted.
pub(crate) struct NewWord {
    pub text: String,
    pub cohesion: f64,
    pub entropy: f64,
}

/// The repeats that hold together and combine freely, and are no part of the people's `names`.
pub(super) fn words<'b>(repeats: &Repeats<'b>, names: &[Repeat], simplified: bool) -> Vec<NewWord> {
    let book = repeats.book;
    let mut taken = Claimed::new(book);
    names.iter().for_each(|name| taken.claim(name));
    let mut candidates: Vec<_> = repeats.free.par_iter().filter(|repeat| measure(repeat, repeats).is_some()).collect();
    candidates.sort_by_key(|repeat| (Reverse(repeat.text.len()), Reverse(repeat.starts.len()), repeat.text));
    let judge = |repeat: &Repeat| {
        let own = taken.rest_of(repeat);
        let (cohesion, entropy) = measure(&own, repeats)?;
        taken.claim(&own);
        let rounded = |bits: f32| (f64::from(bits) * 100.0).round() / 100.0;
        let text = book.spelling(own.starts[0], own.text.len(), simplified);
        Some(NewWord { text, cohesion: rounded(cohesion), entropy: rounded(entropy) })
    };
    candidates.into_iter().filter_map(judge).collect()
}

/// The cohesion and entropy of a repeat that passes for a new word.
fn measure(Repeat { text, starts }: &Repeat, repeats: &Repeats) -> Option<(f32, f32)> {
    let (Book { chars, marks, .. }, len, count) = (repeats.book, text.len(), starts.len());
    if count < MIN_COUNT || guesses::has_function_word_at_edge(text) || MODEL.usual_rate(text) > 0.0 {
        return None;
    }
    let expected = |at: usize| {
        repeats.count(&text[..at]).max(count) as f32 * repeats.count(&text[at..]).max(count) as f32 / chars.len() as f32
    };
    let cohesion = (count as f32 / (1..len).map(expected).fold(0.0, f32::max)).log2();
    let taken = sample(starts, SAMPLE);
    let breaks_word = |start: usize| (marks[start] | marks[start + len]) & (IN_COMMON_WORD | IN_RARE_WORD) != 0;
    if cohesion < MIN_COHESION || taken.clone().filter(|&start| breaks_word(start)).count() * 3 > taken.len() {
        return None;
    }
    let left = Edge::of(taken.clone().map(|start| chars[start - 1]));
    let entropy = left.entropy.min(Edge::of(taken.map(|start| chars[start + len])).entropy);
    let word = String::from_iter(*text);
    let excess = || (count as f64 / chars.len() as f64).ln() - dictionary::log_probability(&word);
    (entropy >= MIN_ENTROPY && !dictionary::contains(&word) && excess() >= MIN_EXCESS && !is_phrase(&word))
        .then_some((cohesion, entropy))
}

/// Whether grammar holds `text` together: 吃了一惊, 两个儿子, 忽然想起, 衙门里.
fn is_phrase(text: &str) -> bool {
    const PRONOUN_NUMERAL_ADVERB_OR_LINK: [char; 6] = ['r', 'm', 'q', 'd', 'c', 'p'];
    let is_grammar =
        |(word, tag): (&str, &str)| word.chars().nth(1).is_some() && tag.starts_with(PRONOUN_NUMERAL_ADVERB_OR_LINK);
    let words: Vec<_> = dictionary::tagged_words(text).collect();
    let has_suffix = matches!(words[..], [.., _, ("地" | "里" | "中" | "来" | "时" | "前", _)]);
    has_suffix
        || text.starts_with('第')
        || words.iter().any(|&word| is_grammar(word) || ["了", "着", "的", "得", "与", "不"].contains(&word.0))
}
