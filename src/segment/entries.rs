//! The lexicon, indexed by folded spelling.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Folded;
use super::trie::Trie;
use crate::fold::{self, both_keys, class};
use crate::lexicon::{self, Lexicon};
use crate::settings::TermSettings;

/// A listed word or alias form. Its index is its [`super::TermId`] in every worker.
pub(super) struct Entry {
    pub spelling: String,
    pub tag: Option<String>,
    /// The entry that it counts toward: itself, unless it is another form of a name.
    pub head: u32,
    /// Whether the user listed it, rather than zhcount.
    pub by_user: bool,
    /// Whether a task asks about it, so that it stays whole even where a text is split into characters.
    pub is_asked: bool,
}

#[derive(Default)]
pub(super) struct Entries {
    pub listed: Vec<Entry>,
    /// Finds the entries of two or more characters; a shorter one counts only where it is cut as a word anyway.
    pub trie: Trie,
    /// The entries of one character, for a search that ignores the cuts.
    pub characters: FxHashMap<char, u32>,
    by_key: FxHashMap<String, u32>,
    stop_words: FxHashSet<String>,
    /// The words that a list gives the frequency 0, which is how jieba is told to part them.
    parted: FxHashSet<String>,
    common_stop_words: FxHashSet<&'static str>,
    verbatim: bool,
}

impl Entries {
    pub fn new(lexicon: &Lexicon, settings: TermSettings) -> Self {
        let mut entries = Self { verbatim: settings.split.is_verbatim(), ..Self::default() };
        entries.by_key.reserve(lexicon.words.len());
        // Aliases go first, so that their spelling of a name is the one reported.
        for alias in &lexicon.aliases {
            let head = entries.insert(&alias.name, !alias.guessed);
            for form in &alias.forms {
                let form = entries.insert(form, !alias.guessed);
                entries.listed[form as usize].head = head;
            }
        }
        for word in &lexicon.words {
            let id = entries.insert(&word.text, true);
            let entry = &mut entries.listed[id as usize];
            entry.tag = entry.tag.take().or_else(|| word.tag.clone());
            entry.is_asked |= word.is_asked;
        }
        if !entries.verbatim {
            entries.index_for_search();
        }
        for word in &lexicon.stop_words {
            entries.stop_words.extend(entries.keys(word));
        }
        entries.parted.extend(lexicon.parted.iter().flat_map(|word| both_keys(word)));
        if settings.stop_common {
            entries.common_stop_words.extend(lexicon::common_stop_words());
        }
        entries
    }

    /// The entry that `word` is a spelling of.
    pub fn find(&self, word: &str) -> Option<u32> {
        if self.by_key.is_empty() { None } else { self.look_up(word, |key| self.by_key.get(key).copied()) }
    }

    /// Whether the user's stop lists have `word`.
    pub fn is_stopped(&self, word: &str) -> bool {
        !self.stop_words.is_empty() && self.look_up(word, |key| self.stop_words.get(key)).is_some()
    }

    /// Whether the user wants `word` parted.
    pub fn is_parted(&self, word: &str) -> bool {
        !self.parted.is_empty() && self.look_up(word, |key| self.parted.get(key)).is_some()
    }

    /// Whether the built-in list is in use and has `word`.
    pub fn is_common(&self, word: &str) -> bool {
        !self.common_stop_words.is_empty() && self.look_up(word, |key| self.common_stop_words.get(key)).is_some()
    }

    /// The keys under which a list's `word` is found.
    pub fn keys(&self, word: &str) -> [String; 2] {
        if self.verbatim { [word.to_owned(), word.to_owned()] } else { both_keys(word) }
    }

    /// Tries `get` on the keys of `word`.
    pub fn look_up<T>(&self, word: &str, get: impl Fn(&str) -> Option<T>) -> Option<T> {
        if self.verbatim || fold::classes_in(word) & Folded::CHANGES == 0 {
            return get(word);
        }
        both_keys(word).iter().find_map(|key| get(key))
    }

    fn insert(&mut self, word: &str, by_user: bool) -> u32 {
        let next = self.listed.len() as u32;
        let key = if self.verbatim { word.to_owned() } else { fold::key(word, fold::fold) };
        let id = *self.by_key.entry(key).or_insert(next);
        if id == next {
            self.listed.push(Entry { spelling: word.to_owned(), tag: None, head: id, by_user, is_asked: false });
        }
        id
    }

    /// Adds the spellings that folding cannot unify, because the same characters mean other things elsewhere.
    fn index_for_search(&mut self) {
        for (id, Entry { spelling, .. }) in (0..).zip(&self.listed) {
            if let (Some(c), None) = (spelling.chars().next(), spelling.chars().nth(1)) {
                self.characters.insert(fold::fold(c), id);
            }
            let classes = fold::classes_in(spelling);
            if classes & Folded::CHANGES == 0 && spelling.chars().all(fold::is_han) {
                self.trie.insert(spelling, id);
                continue;
            }
            let [key, fully_folded] = both_keys(spelling);
            let swap = |from: &str, to: &str| -> String {
                key.chars().map(|c| from.chars().zip(to.chars()).find(|pair| pair.0 == c).map_or(c, |p| p.1)).collect()
            };
            let mut variants = vec![swap("·", "."), swap(",!?:;", "，！？：；"), swap("，！？：；", ",!?:;")];
            if classes & class::HAN != 0 {
                variants.push(swap(".", "·"));
            }
            if classes & class::TRADITIONAL != 0 {
                variants.push(fully_folded);
            }
            for variant in variants.into_iter().chain([key]) {
                self.trie.insert(&variant, id);
                self.by_key.entry(variant).or_insert(id);
            }
        }
    }
}
