//! Parts of speech.

use super::dictionary;
use super::segmenter::Segmenter;
use crate::fold::{self, class};

impl Segmenter {
    /// A term's part of speech: the tag that its list gives it, or else that which was learnt, or else jieba's.
    pub fn tag(&self, term: &str) -> String {
        if let Some(tag) = self.entries.find(term).and_then(|id| self.entries.listed[id as usize].tag.as_ref()) {
            return tag.clone();
        }
        if let Some(tag) = self.supplementary(term).and_then(|facts| facts.tag.as_deref()) {
            return tag.to_owned();
        }
        let key = fold::key(term, fold::fold);
        match fold::classes_in(&key) {
            classes if classes & class::HAN != 0 => dictionary::tag(&key),
            _ if key.contains(char::is_alphabetic) => "eng".to_owned(),
            _ if key.contains(char::is_numeric) => "m".to_owned(),
            _ => "x".to_owned(),
        }
    }
}
