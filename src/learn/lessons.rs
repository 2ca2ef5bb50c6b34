//! What every count learns first: the strings to keep whole.

use rustc_hash::FxHashMap;

use super::book::Book;
use super::model::{MODEL, Model};
use super::repeats::{Depth, Repeat, Repeats};
use super::sample::Sample;
use super::titles::{self, Title};
use super::{select, words};
use crate::lexicon::{Learned, LearntWord, Measures};
use crate::segment::dictionary;

/// What turns a rate per character into one per word, as the dictionary's frequencies are.
const CHARACTERS_PER_WORD: f64 = 1.7;

/// Learns a text's names and new words. Most of the work needs no dictionary and comes first, while that still loads.
pub(crate) fn learn(sample: &Sample) -> Learned {
    let (book, model) = (Book::of(&sample.shuffled()), &*MODEL);
    let repeats = Repeats::gather(&book, model, Depth::Rankings);
    let (maybe_names, maybe_words) = (select::Hopefuls::of(&repeats, model), words::Hopefuls::of(&repeats, model));

    let names = without_phrases(select::names(maybe_names, &repeats, model), model);
    let words = words::words(maybe_words, &names, &repeats, model);
    let entry = |repeat: &Repeat, tag: Option<&str>, measures: Option<Measures>| {
        let rate = repeat.starts.len() as f64 * CHARACTERS_PER_WORD / book.chars.len() as f64;
        let text = book.spelling(repeat.starts[0], repeat.text.len(), false);
        LearntWord {
            text,
            frequency: (rate * dictionary::TOTAL_FREQUENCY) as u64,
            tag: tag.map(str::to_owned),
            measures,
        }
    };
    let names = names.iter().map(|name| entry(name, Some("nr"), None));
    Learned::new(names.chain(words.iter().map(|(word, measures)| entry(word, None, Some(*measures)))).collect())
}

/// Gives the mentions of a name that is several words to those of them that are names: 少安哥, 卡尔·马克思.
fn without_phrases<'b>(names: Vec<Repeat<'b>>, model: &Model) -> Vec<Repeat<'b>> {
    // The mentions of each name in its commonest form, with a title or without.
    let mut counts: FxHashMap<_, _> = names.iter().map(|name| (name.text, name.starts.len())).collect();
    for name in &names {
        if let Some((stem, _)) = titles::split_title(name.text) {
            counts.entry(stem).and_modify(|count| *count = name.starts.len().max(*count)).or_insert(name.starts.len());
        }
    }
    let mut words = FxHashMap::<&[char], Vec<u32>>::default();
    for name in &names {
        let mut offset = 0;
        for part in name.text.split(|&c| c == '·') {
            let word = without_title(part, name.starts.len(), &counts, model);
            if word.len() > 1 {
                words.entry(word).or_default().extend(name.starts.iter().map(|start| start + offset));
            }
            offset += part.len() as u32 + 1;
        }
    }
    words.into_iter().map(|(text, starts)| Repeat { text, starts }).collect()
}

/// A title belongs to the name after a bare surname (王夫人), and in the commonest form of a name that would be someone
/// else's or no name without it (祥林嫂, 野狗道人).
fn without_title<'b>(name: &'b [char], count: usize, counts: &FxHashMap<&[char], usize>, model: &Model) -> &'b [char] {
    let diminutive = name.strip_suffix(&['儿']).filter(|stem| stem.len() > 1).map(|stem| (stem, Title::Own));
    let Some((stem, title)) = diminutive.or_else(|| titles::split_title(name)) else { return name };
    let is_ordinary_word = || {
        let word = String::from_iter(stem);
        dictionary::contains(&word) && !dictionary::is_name(&word)
    };
    let is_commonest = counts.get(stem).is_none_or(|&most| most <= count);
    let is_whole = stem.len() == 1
        || model.is_surname(stem)
        || (is_commonest && (title == Title::Relative || name.ends_with(&['儿']) || is_ordinary_word()));
    if is_whole { name } else { stem }
}
