//! The lists and settings, prepared for cutting.

use super::dictionary;
use super::entries::Entries;
use super::token::TermId;
use crate::fold::{self, class};
use crate::lexicon::Lexicon;
use crate::settings::TermSettings;

/// The lists and settings, prepared for cutting. It is immutable, and all workers share it.
pub struct Segmenter {
    pub(super) entries: Entries,
    pub(super) settings: TermSettings,
}

impl Segmenter {
    pub(crate) fn new(lexicon: &Lexicon, settings: TermSettings) -> Self {
        Self { entries: Entries::new(lexicon, settings), settings }
    }

    /// The id of the row that a listed word counts toward, which is the same in every worker.
    pub fn listed_term(&self, word: &str) -> Option<TermId> {
        self.entries.find(word).map(|id| self.entries.listed[id as usize].head)
    }

    /// Whether the user's stop lists have `word`.
    pub(crate) fn is_stopped(&self, word: &str) -> bool {
        self.entries.is_stopped(word)
    }

    /// A term's part of speech: the tag that its list gives it, or else jieba's.
    pub fn tag(&self, term: &str) -> String {
        if let Some(tag) = self.entries.find(term).and_then(|id| self.entries.listed[id as usize].tag.as_ref()) {
            return tag.clone();
        }
        let key = fold::key(term, fold::fold);
        match fold::classes_in(&key) {
            classes if classes & class::HAN != 0 => dictionary::tag(&key),
            _ if key.contains(char::is_alphabetic) => "eng".to_owned(),
            _ if key.contains(char::is_numeric) => "m".to_owned(),
            _ => "x".to_owned(),
        }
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
