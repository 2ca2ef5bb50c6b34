//! The lists and settings, prepared for cutting.

use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashSet;

use super::entries::Entries;
use super::supplement::{Facts, Supplement, TODAY, TODAYS_OPENINGS};
use super::token::TermId;
use super::trie::{Openings, Trie};
use super::{dictionary, guesses, laughter};
use crate::fold;
use crate::lexicon::{Learned, Lexicon};
use crate::settings::{Split, TermSettings};

/// The lists, the settings and what was learnt, prepared for cutting. It is immutable, and all workers share it.
pub struct Segmenter {
    pub(super) entries: Arc<Entries>,
    pub(super) learnt: Supplement,
    /// Those of the listed words, the learnt ones and today's.
    pub(super) openings: Openings,
    pub(super) settings: TermSettings,
}

impl Segmenter {
    pub(crate) fn new(lexicon: &Lexicon, settings: TermSettings) -> Self {
        let entries = Arc::new(Entries::new(lexicon, settings));
        static BUILT_IN: LazyLock<Openings> = LazyLock::new(|| {
            let mut laughs = Trie::default();
            for laugh in laughter::LAUGHS {
                laughs.insert(laugh, 0);
            }
            TODAYS_OPENINGS.clone().with(&laughs)
        });
        let built_in = if settings.split == Split::Words { BUILT_IN.clone() } else { Openings::default() };
        let openings = built_in.with(&entries.trie);
        Self { entries, learnt: Supplement::default(), openings, settings }
    }

    /// The same lists, which need not be prepared again, with what one text has taught.
    pub(crate) fn with_learned(&self, learned: &Learned) -> Self {
        let learnt = Supplement::of(learned);
        let openings = self.openings.clone().with(&learnt.trie);
        Self { entries: self.entries.clone(), learnt, openings, settings: self.settings }
    }

    /// What is known of `word` as one that was learnt, or as one of today's.
    pub(super) fn supplementary(&self, word: &str) -> Option<&Facts> {
        self.entries.look_up(word, |key| self.learnt.get(key).or_else(|| TODAY.get(key)))
    }

    /// Where a token is to be parted, if it is a guess that glues on a function word or a name of one character, or if
    /// the user says so.
    pub(super) fn split_point(&self, word: &str) -> Option<usize> {
        if self.settings.split != Split::Words {
            return None;
        }
        let at = if self.entries.is_parted(word) {
            guesses::best_split(word)?
        } else if self.settings.no_hmm || word.contains('@') || laughter::end(word, 0).is_some() {
            return None;
        } else {
            let is_name = |c| self.learnt.is_lone_name(c);
            guesses::split_point(word, is_name).filter(|_| self.supplementary(word).is_none())?
        };
        self.entries.find(word).is_none().then_some(at)
    }

    /// The id of the row that a listed word counts toward, which is the same in every worker.
    pub fn listed_term(&self, word: &str) -> Option<TermId> {
        self.entries.find(word).map(|id| self.entries.listed[id as usize].head)
    }

    pub(crate) fn listed_spelling(&self, id: TermId) -> &str {
        &self.entries.listed[id as usize].spelling
    }

    /// The rows that listed words count toward, in the order of the lists, without those that are stopped.
    pub(crate) fn listed_terms(&self) -> impl Iterator<Item = &str> {
        let heads = (0..).zip(&self.entries.listed).filter(|(id, entry)| entry.head == *id);
        heads.map(|(_, entry)| entry.spelling.as_str()).filter(|term| !self.is_stopped(term))
    }

    /// How often general Chinese has a term, on the scale of jieba's dictionary. One that is no entry is as frequent
    /// as its parts would make it by chance.
    pub(crate) fn general_frequency(&self, term: &str) -> f64 {
        let key = fold::key(term, fold::fold);
        match TODAY.get(&key) {
            Some(facts) => facts.frequency as f64,
            None => dictionary::log_probability(&key).exp() * dictionary::TOTAL_FREQUENCY,
        }
    }

    /// Whether the user's stop lists have `word`.
    pub(crate) fn is_stopped(&self, word: &str) -> bool {
        self.entries.is_stopped(word)
    }

    /// Whether one of `words` is a spelling of one of a list's `entries`.
    pub(crate) fn has_any<'w>(&self, entries: &[String], mut words: impl Iterator<Item = &'w str>) -> bool {
        let keys: FxHashSet<_> = entries.iter().flat_map(|entry| self.entries.keys(entry)).collect();
        words.any(|word| self.entries.look_up(word, |key| keys.get(key)).is_some())
    }

    /// Whether `term` was learnt, and the index of its entry.
    pub(crate) fn learnt_index(&self, term: &str) -> Option<usize> {
        self.entries.look_up(term, |key| self.learnt.trie.get(key)).map(|index| index as usize)
    }

    /// The user's words that none of the workers met. A name that occurred in another form was met.
    pub(crate) fn unmatched(&self, occurred: impl Fn(TermId) -> bool) -> Vec<String> {
        let listed = &self.entries.listed;
        let mut met = vec![false; listed.len()];
        for (id, entry) in (0..).zip(listed) {
            if occurred(id) {
                (met[id as usize], met[entry.head as usize]) = (true, true);
            }
        }
        listed
            .iter()
            .zip(met)
            .filter(|(entry, met)| entry.by_user && !met)
            .map(|(entry, _)| entry.spelling.clone())
            .collect()
    }
}
