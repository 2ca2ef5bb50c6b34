//! Words that jieba's dictionary lacks and that no user listed: those of today, and those learnt from the text.

use std::ops::Range;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::dictionary;
use super::trie::{Openings, Trie};
use crate::fold;
use crate::lexicon::{Learned, LearntWord};

const PERSON: &str = "nr";

/// The words that ship with zhcount.
pub(super) static TODAY: LazyLock<Supplement> = LazyLock::new(|| {
    let mut today = Supplement::default();
    let lines = [include_str!("data/today.txt"), include_str!("data/mixed.txt")].into_iter().flat_map(str::lines);
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let [tag, frequency, words] = line.split('\t').collect::<Vec<_>>()[..] else { unreachable!("{line}") };
        let frequency = frequency.parse().expect("the data files hold numbers");
        for word in words.split(' ') {
            today.insert(word, frequency, Some(tag));
        }
    }
    today
});

pub(super) static TODAYS_OPENINGS: LazyLock<Openings> = LazyLock::new(|| Openings::default().with(&TODAY.trie));

#[derive(Default)]
pub(super) struct Supplement {
    pub trie: Trie,
    words: Vec<Facts>,
    /// The words that have a tag, but are not searched for: the dictionary's own, and names of one character.
    unsought: FxHashMap<String, u32>,
    /// The people among those whose name is one character, fully folded.
    lone_names: Vec<char>,
}

/// What a dictionary would say of a word.
pub(super) struct Facts {
    /// On the scale of jieba's dictionary.
    pub frequency: u64,
    pub tag: Option<Box<str>>,
}

impl Facts {
    pub fn log_probability(&self) -> f64 {
        (self.frequency as f64 / dictionary::TOTAL_FREQUENCY).ln()
    }

    pub fn is_person(&self) -> bool {
        self.tag.as_deref() == Some(PERSON)
    }
}

impl Supplement {
    pub fn of(learned: &Learned) -> Self {
        let mut supplement = Self::default();
        for word in learned.entries() {
            let [key, fully_folded] = fold::both_keys(&word.text);
            let index = supplement.words.len() as u32;
            let is_lone = key.chars().count() == 1;
            if is_lone && word.tag.as_deref() == Some(PERSON) {
                supplement.lone_names.extend(fully_folded.chars());
            }
            if word.frequency == LearntWord::TAG_ONLY || is_lone {
                supplement.unsought.extend([(key, index), (fully_folded, index)]);
                supplement.words.push(Facts { frequency: word.frequency, tag: word.tag.as_deref().map(Into::into) });
            } else {
                supplement.trie.insert(&fully_folded, index);
                supplement.insert(&key, word.frequency, word.tag.as_deref());
            }
        }
        supplement
    }

    fn insert(&mut self, key: &str, frequency: u64, tag: Option<&str>) {
        self.trie.insert(key, self.words.len() as u32);
        self.words.push(Facts { frequency, tag: tag.map(Into::into) });
    }

    /// The facts on a folded word.
    pub fn get(&self, key: &str) -> Option<&Facts> {
        let index = self.trie.get(key).or_else(|| self.unsought.get(key).copied())?;
        Some(&self.words[index as usize])
    }

    pub fn is_lone_name(&self, c: char) -> bool {
        !self.lone_names.is_empty() && self.lone_names.contains(&fold::fold_fully(c))
    }

    /// Reports the words that start at `start` in the folded `text`, the shortest first.
    #[inline]
    pub fn find(&self, text: &str, start: usize, mut found: impl FnMut(Range<usize>, &Facts)) {
        self.trie.find(text, start, |range, index| found(range, &self.words[index as usize]));
    }
}

/// Whether jieba's dictionary or today's words have a folded word.
pub(crate) fn is_known_word(word: &str) -> bool {
    dictionary::contains(word) || TODAY.get(word).is_some()
}
