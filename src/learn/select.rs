//! Chooses the repeated strings that are names, and says what they name.

use std::borrow::Cow;
use std::cmp::Reverse;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::book::is_joint;
use super::evidence::{Chances, Evidence, Lookup};
use super::gaps::Crossings;
use super::hopefuls::{Hopeful, is_candidate};
use super::kind::{NameKind, is_known_place};
use super::model::Model;
use super::repeats::{Claimed, Repeat, Repeats};
use super::titles;
use crate::segment::{Segmenter, dictionary, guesses};

/// The probability that a name needs if a longer name leads us to expect it, and if it extends a commoner name.
const LIKELY_AS_PART: f32 = 0.15;
const LIKELY_AS_EXTENSION: f32 = 0.9;
/// The same for what stands before a name so often that it is seldom a chance: 猪八戒, 筱冢一成.
const ATTESTED: usize = 8;
const LIKELY_AS_FULL_NAME: f32 = 0.6;
/// The same for a single character and for a kin term, which are ordinary words in nearly every book.
const LIKELY_AS_ORDINARY_WORD: f32 = 0.7;
/// The dictionary's word that something is a name stands, unless the probability is below this.
const REFUTED: f32 = 0.05;
/// The probability that a place needs, and an organisation, which is most like a common noun.
const LIKELY_AS_PLACE: f32 = 0.6;
const LIKELY_AS_ORGANIZATION: f32 = 0.7;
/// A story names someone at least once in this many characters. In any other text, people are rarer than brands and
/// jargon that look like them, and need a higher probability.
const CHARACTERS_PER_MENTION: usize = 400;
const LIKELY_WITHOUT_CAST: f32 = 0.9;
/// A full name vouches for up to this many times as many occurrences of its part: one 蒙菩萨 makes no name of 菩萨.
const FULL_NAME_RATIO: usize = 20;
/// A string that keeps this share of its occurrences is not judged anew.
const NEARLY_ALL: f32 = 0.85;
/// A name within a string is much commoner than the string if it occurs this many times as often.
const MUCH_COMMONER: usize = 3;

/// A name, with the occurrences that no longer name has taken.
pub(super) struct Name<'b> {
    pub repeat: Repeat<'b>,
    pub kind: NameKind,
    pub chances: Chances,
}

#[derive(Default)]
pub(super) struct Selection<'b> {
    pub names: Vec<Name<'b>>,
    /// The entries that the dictionary tags as names, and that this text uses as none.
    pub refuted: Vec<Repeat<'b>>,
}

struct Judged<'r, 'b> {
    repeat: Cow<'r, Repeat<'b>>,
    chances: Chances,
    is_refuted: bool,
}

pub(super) fn select<'b>(hopefuls: Vec<Hopeful<'_, 'b>>, repeats: &Repeats<'b>, model: &Model) -> Selection<'b> {
    let judged: Vec<_> = hopefuls.into_par_iter().map(|hopeful| judge(hopeful, repeats, model)).collect();
    let (mut chooser, mut possible, mut refuted) = (Chooser::new(&judged, repeats, model), Vec::new(), Vec::new());
    for Judged { repeat, chances, is_refuted } in judged {
        if is_refuted {
            refuted.push(repeat.as_ref().clone());
        }
        if chances.name() > LIKELY_AS_PART {
            possible.push((repeat, chances));
        }
    }
    chooser.add_unheard_parts(&mut possible);
    // Longest first, so that 诸葛 is judged by what 诸葛亮 and 诸葛瑾 leave of it.
    possible.sort_by_key(|(repeat, _)| (Reverse(repeat.text.len()), Reverse(repeat.starts.len()), repeat.text));
    let mut names = Vec::new();
    for (repeat, chances) in possible {
        if let Some(name) = chooser.consider(&repeat, chances) {
            chooser.accept(&name);
            names.push(name);
        }
    }
    refuted.retain(|entry| !names.iter().any(|name| name.repeat.text == entry.text));
    Selection { names, refuted }
}

/// Adds what the dictionary says, the costly part only where the rest leaves a chance.
fn judge<'r, 'b>(
    Hopeful { repeat, glance, usage }: Hopeful<'r, 'b>,
    repeats: &Repeats,
    model: &Model,
) -> Judged<'r, 'b> {
    let mut evidence = Evidence { glance, usage, lookup: Lookup::of(repeat.text, repeat.starts.len(), repeats.book) };
    let mut chances = evidence.chances(model);
    if chances.name() > LIKELY_AS_PART {
        let crossings = Crossings::of(repeats.book, &repeat.starts, repeat.text.len());
        if crossings != Crossings::default() {
            evidence.lookup.weigh_crossings(crossings);
            chances = evidence.chances(model);
        }
    }
    let is_refuted = evidence.chance_of_tag(chances).is_some_and(|chance| chance < REFUTED);
    Judged { repeat, chances, is_refuted }
}

/// Decides on one string after another, each in the light of the longer names.
struct Chooser<'r, 'b> {
    repeats: &'r Repeats<'b>,
    model: &'r Model,
    /// The counts of the strings that are likely people by their own evidence.
    likely_people: FxHashMap<&'b [char], usize>,
    has_cast: bool,
    taken: Claimed,
    /// The parts of the full names so far, with the mentions that vouch for each.
    expected: FxHashMap<&'b [char], usize>,
    /// The given names of one character so far.
    short_given_names: FxHashSet<char>,
}

impl<'r, 'b> Chooser<'r, 'b> {
    fn new(judged: &[Judged<'_, 'b>], repeats: &'r Repeats<'b>, model: &'r Model) -> Self {
        let is_likely_person = |one: &&Judged| one.chances.person() > bar(one.repeat.starts.len());
        let likely_people =
            judged.iter().filter(is_likely_person).map(|one| (one.repeat.text, one.repeat.starts.len()));
        let likely_people: FxHashMap<_, _> = likely_people.collect();
        Self {
            repeats,
            model,
            has_cast: likely_people.values().sum::<usize>() * CHARACTERS_PER_MENTION >= repeats.book.chars.len(),
            likely_people,
            taken: Claimed::new(repeats.book),
            expected: FxHashMap::default(),
            short_given_names: FxHashSet::default(),
        }
    }

    /// The parts of a name get a hearing, however unlike a name they look.
    fn add_unheard_parts(&self, possible: &mut Vec<(Cow<'r, Repeat<'b>>, Chances)>) {
        let mut parts: FxHashSet<_> = self.likely_people.keys().flat_map(|text| parts_of(text, self.model)).collect();
        for (repeat, _) in &*possible {
            parts.remove(repeat.text);
        }
        for repeat in parts.into_iter().filter_map(|part| self.repeats.free_repeat(part)) {
            if is_candidate(repeat.text, repeat.starts.len(), self.repeats.book.chars.len(), self.model) {
                possible.push((Cow::Borrowed(repeat), Chances::default()));
            }
        }
    }

    fn consider(&self, whole: &Repeat<'b>, chances: Chances) -> Option<Name<'b>> {
        let repeat = self.taken.rest_of(whole);
        let (text, count) = (repeat.text, repeat.starts.len());
        if count < 2 || self.is_abbreviation(text) || self.is_group(text) || self.is_speaker(text, count) {
            return None;
        }
        let evidence = || Evidence::gather(text, &repeat.starts, self.repeats, self.model);
        let is_much_the_same = count as f32 >= NEARLY_ALL * whole.starts.len() as f32;
        let chances = if is_much_the_same { chances } else { evidence().chances(self.model) };
        // A given name may be an ordinary word (胜利), which only its use can betray.
        let is_vouched_for = self.expected.get(text).is_some_and(|&full_count| count < FULL_NAME_RATIO * full_count)
            && (chances.person() > LIKELY_AS_PART || evidence().is_used_as_name());
        let mut kind = if is_vouched_for { NameKind::Person } else { chances.kind() };
        if kind == NameKind::Person && self.is_firm(text) {
            kind = NameKind::Organization;
        } else if kind == NameKind::Person && text.ends_with(&['县']) {
            kind = NameKind::Place;
        }
        let is_name = is_vouched_for
            || (chances.name() > self.bar_for(text, count, kind)
                && !(kind == NameKind::Person && self.is_known_thing(text, count)));
        (is_name && (text.len() > 1 || kind == NameKind::Person)).then_some(Name { repeat, kind, chances })
    }

    fn bar_for(&self, text: &[char], count: usize, kind: NameKind) -> f32 {
        if text.len() == 1 || titles::title(text).is_some() {
            LIKELY_AS_ORDINARY_WORD
        } else if kind == NameKind::Place {
            bar(count).max(LIKELY_AS_PLACE)
        } else if kind == NameKind::Organization {
            bar(count).max(LIKELY_AS_ORGANIZATION)
        } else if self.extends_commoner_name(text, count) || self.adds_surname(text, count) {
            let ends_in_name = (1..text.len() - 1).any(|at| self.likely_people.contains_key(&text[at..]));
            if ends_in_name && count >= ATTESTED && !guesses::has_function_word_at_edge(&text[..1]) {
                LIKELY_AS_FULL_NAME
            } else {
                LIKELY_AS_EXTENSION
            }
        } else if !self.has_cast {
            LIKELY_WITHOUT_CAST
        } else {
            bar(count)
        }
    }

    fn accept(&mut self, Name { repeat, kind, .. }: &Name<'b>) {
        let text = repeat.text;
        self.taken.claim(repeat);
        if *kind != NameKind::Person {
            return;
        }
        for part in parts_of(text, self.model) {
            *self.expected.entry(part).or_default() += repeat.starts.len();
        }
        if let &[surname, given] = text
            && self.model.is_surname(&[surname])
            && titles::split_title(text).is_none()
        {
            self.short_given_names.insert(given);
        }
    }

    /// Whether `text` is how classical Chinese shortens a name (操 for 曹操). Those are ordinary words too often, and
    /// shared too often, to be counted.
    fn is_abbreviation(&self, text: &[char]) -> bool {
        matches!(text, [c] if self.short_given_names.contains(c))
    }

    /// Whether `text` is someone's name and a word for their family (石清夫妇), or a people (满洲人, 吉卜赛人).
    fn is_group(&self, text: &[char]) -> bool {
        if let [land @ .., '人'] = text
            && land.len() > 1
            && (is_known_place(land) || self.model.is_foreign(land))
            && titles::split_title(text).is_none()
        {
            return true;
        }
        let (name, rest) = text.split_at(text.len().saturating_sub(2));
        matches!(rest, ['夫', '妇' | '妻'] | ['母' | '父', '子' | '女'] | ['姐', '妹'])
            && self.likely_people.contains_key(name)
    }

    /// Whether `text` is someone's name and a verb of speech, which a text with poor punctuation makes look like a name.
    fn is_speaker(&self, text: &[char], count: usize) -> bool {
        let [name @ .., '道' | '说' | '曰'] = text else { return false };
        self.likely_people.get(name).is_some_and(|&all| count as f32 <= NEARLY_ALL * all as f32)
    }

    /// Whether the dictionary has `text` as a thing or a place, and it is not frequent enough in a story to be a
    /// nickname. In a report, 伊朗 says and decides as people do.
    fn is_known_thing(&self, text: &[char], count: usize) -> bool {
        let word = String::from_iter(text);
        (!self.has_cast || count < ATTESTED)
            && dictionary::contains(&word)
            && matches!(Segmenter::entry_tag(&word), "n" | "ns" | "nt")
    }

    /// Whether `text` is a firm that acts like a person: it ends as firms do (乐华公司), or is a person's name and a
    /// common noun that is no title (田村电机).
    fn is_firm(&self, text: &[char]) -> bool {
        const COMMON_FREQUENCY: usize = 30;
        const TELLING_ODDS: f32 = 1.5;
        let &[ref name @ .., a, b] = text else { return false };
        let is_common_noun = || {
            let noun = String::from_iter([a, b]);
            dictionary::frequency(&noun) >= COMMON_FREQUENCY && Segmenter::entry_tag(&noun) == "n"
        };
        let [_, _, as_organization, _] = self.model.pair(a, b).last;
        name.len() > 1
            && (as_organization > TELLING_ODDS || self.likely_people.contains_key(name))
            && !self.model.is_surname(name)
            && !self.model.is_foreign(text)
            && titles::split_title(text).is_none()
            && titles::title(&[a, b]).is_none()
            && is_common_noun()
    }

    fn is_much_commoner_person(&self, part: &[char], count: usize) -> bool {
        self.likely_people.get(part).is_some_and(|&commoner| commoner > MUCH_COMMONER * count)
    }

    /// Whether `text` is a surname and a much commoner name. That may be a full name (贾宝玉), or a
    /// verb and its object (谢武松).
    fn adds_surname(&self, text: &[char], count: usize) -> bool {
        let (surname, name) = text.split_at(text.len().saturating_sub(2));
        self.model.is_surname(surname) && self.is_much_commoner_person(name, count)
    }

    /// Whether `text` looks like a name glued to a neighbour, rather than its full form or its form with a title.
    fn extends_commoner_name(&self, text: &[char], count: usize) -> bool {
        let parts = parts_of(text, self.model);
        let stem = titles::split_title(text).map(|(stem, _)| stem);
        let is_glued_name = |part: &[char]| {
            self.is_much_commoner_person(part, count)
                && !parts.contains(&part)
                && stem != Some(part)
                && (part.len() == 1 || !self.model.is_surname(part))
        };
        !text.contains(&'·')
            && (1..text.len()).any(|len| is_glued_name(&text[..len]) || is_glued_name(&text[text.len() - len..]))
    }
}

/// The probability that a name needs. Missing a lead costs more than missing a walk-on, so it falls as the count rises.
fn bar(count: usize) -> f32 {
    /// The bar for a single mention, and for a lead. It gets there at some 70 mentions.
    const HIGHEST: f32 = 1.0;
    const LOWEST: f32 = 0.45;
    const FALL_PER_LOG_COUNT: f32 = 0.13;
    (HIGHEST - FALL_PER_LOG_COUNT * (count as f32).ln()).max(LOWEST)
}

/// The parts by which the bearer of a full name may be called.
pub(super) fn parts_of<'t>(name: &'t [char], model: &Model) -> Vec<&'t [char]> {
    let mut parts = if name.iter().copied().any(is_joint) {
        name.split(|&c| is_joint(c)).collect()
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
