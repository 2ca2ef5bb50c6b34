//! Narrows a book's repeats down to those that may be names, without the dictionary, which is still loading.

use std::borrow::Cow;

use rayon::prelude::*;

use super::evidence::{Glance, Usage};
use super::model::Model;
use super::repeats::{Repeat, Repeats};
use super::titles;
use crate::fold::CharSet;

/// A string that other books use is a name only in a book that uses it more than they do.
const USUAL_RATIO: f32 = 1.5;
/// No name starts or ends with one of these, so a third of all repeats need not be weighed.
static GRAMMAR: CharSet = CharSet::of("们这我俺你他她它吗呢很就是着");
/// Classical pronouns, which act as a lead does. A name may contain one, but is never one alone.
static PRONOUNS: CharSet = CharSet::of("吾汝尔卿朕某余予臣妾君孤咱您伊奴彼侬");
/// The probabilities that a string needs at a glance, and after a closer look. Together they leave the dictionary about
/// one in forty of a novel's repeats.
const WORTH_A_LOOK: f32 = 0.02;
const WORTH_ASKING: f32 = 0.08;
/// A single character is nearly always an ordinary word, so only a lead is looked for: one with this many mentions,
/// and with one in so many characters.
const LEAST_LONE_MENTIONS: usize = 10;
const CHARACTERS_PER_LONE_MENTION: usize = 8000;

pub(super) struct Hopeful<'r, 'b> {
    pub repeat: Cow<'r, Repeat<'b>>,
    pub glance: Glance,
    pub usage: Usage,
}

pub(super) fn hopefuls<'r, 'b>(repeats: &'r Repeats<'b>, model: &Model) -> Vec<Hopeful<'r, 'b>> {
    let hope = |repeat: Cow<'r, Repeat<'b>>| {
        let glance = Glance::of(repeat.text, &repeat.starts, repeats, model);
        if !is_worth_a_look(&glance, model) {
            return None;
        }
        let usage = Usage::of(repeat.text, &repeat.starts, repeats, model);
        let [chance] = model.closer_look.chances(&[&glance.values(), &usage.values()]);
        (chance > WORTH_ASKING).then_some(Hopeful { repeat, glance, usage })
    };
    candidates(repeats, model).into_par_iter().filter_map(hope).collect()
}

pub(super) fn is_worth_a_look(glance: &Glance, model: &Model) -> bool {
    let [chance] = model.glance.chances(&[&glance.values()]);
    chance > WORTH_A_LOOK
}

/// The repeats and the frequent characters that pass [`is_candidate`].
pub(super) fn candidates<'r, 'b>(repeats: &'r Repeats<'b>, model: &Model) -> Vec<Cow<'r, Repeat<'b>>> {
    let size = repeats.book.chars.len();
    let mut candidates = Vec::new();
    for repeat in repeats.free.iter().filter(|repeat| is_candidate(repeat.text, repeat.starts.len(), size, model)) {
        candidates.push(Cow::Borrowed(repeat));
    }
    for (text, starts) in repeats.characters(LEAST_LONE_MENTIONS.max(size / CHARACTERS_PER_LONE_MENTION)) {
        if is_candidate(text, starts.len(), size, model) {
            candidates.push(Cow::Owned(Repeat { text, starts: starts.to_vec() }));
        }
    }
    candidates
}

/// A quick test that nearly every name passes: it is no phrase, no bare title, and nothing that other books use as much.
pub(super) fn is_candidate(text: &[char], count: usize, book_size: usize, model: &Model) -> bool {
    let name = text.strip_suffix(&['家', '的']).unwrap_or(text);
    let is_pair = text.len() > 4 && text[2..text.len() - 2].iter().any(|c| matches!(c, '和' | '与'));
    let is_pointed_at = matches!(text[0], '那' | '众') && (text.len() < 3 || !model.is_foreign(text));
    let is_pronoun = PRONOUNS.contains(text[0]) && text.len() == 1;
    !is_pair
        && !is_pronoun
        && !is_pointed_at
        && !name.contains(&'的')
        && ![name.first(), name.last()].into_iter().flatten().any(|&c| GRAMMAR.contains(c))
        && count as f32 > USUAL_RATIO * model.usual_rate(text) * book_size as f32
        && (titles::title(text).is_none() || titles::may_be_name(text))
}
