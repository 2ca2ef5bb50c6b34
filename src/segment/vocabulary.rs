//! A worker's terms. Spelling, stop lists and aliases are worked out once per distinct word, not once per token.

use std::borrow::Cow;
use std::ops::Range;

use rustc_hash::FxHashMap;
use unicode_normalization::char::is_combining_mark;

use super::folded::Folded;
use super::laughter;
use super::markup::Markup;
use super::recent::Recent;
use super::segmenter::Segmenter;
use super::short_map::{Key, ShortMap};
use super::token::{Kind, Label, TermId, Token};
use crate::fold::{self, class};
use crate::settings::Split;

/// The terms that one worker has met.
pub struct Vocabulary<'s> {
    segmenter: &'s Segmenter,
    recent: Recent,
    short: ShortMap,
    long: FxHashMap<Box<str>, Label>,
    /// The spellings of the terms that are not listed, end to end, and where each starts.
    spellings: String,
    bounds: Vec<usize>,
    /// By id; `None` for a listed word that has not occurred.
    kinds: Vec<Option<Kind>>,
    /// Scratch memory, kept between passages.
    pending: Vec<u32>,
    spare: Vec<Token>,
}

impl<'s> Vocabulary<'s> {
    pub(crate) fn new(segmenter: &'s Segmenter) -> Self {
        Self {
            segmenter,
            recent: Recent::default(),
            pending: Vec::new(),
            spare: Vec::new(),
            short: ShortMap::default(),
            long: FxHashMap::default(),
            spellings: String::new(),
            bounds: vec![0],
            kinds: vec![None; segmenter.entries.listed.len()],
        }
    }

    pub(crate) fn segmenter(&self) -> &'s Segmenter {
        self.segmenter
    }

    /// One more than the highest id so far.
    pub fn id_limit(&self) -> usize {
        self.kinds.len()
    }

    /// The ids of the listed words.
    pub fn listed_ids(&self) -> Range<TermId> {
        0..self.segmenter.entries.listed.len() as TermId
    }

    /// How many different words have counted: what this worker's combiner hands to the reduce stage.
    pub(crate) fn distinct_words(&self) -> usize {
        self.kinds.iter().filter(|&&kind| kind == Some(Kind::Word)).count()
    }

    /// The stop words that have occurred.
    pub(crate) fn stop_words(&self) -> impl Iterator<Item = &str> {
        (0..).zip(&self.kinds).filter(|(_, kind)| **kind == Some(Kind::Stop)).map(|(id, _)| self.spelling(id))
    }

    /// The term that `form` counts toward: its alias's name, or else itself.
    #[inline]
    pub fn term(&self, form: TermId) -> TermId {
        self.segmenter.entries.listed.get(form as usize).map_or(form, |entry| entry.head)
    }

    /// How a term is reported.
    pub fn spelling(&self, id: TermId) -> &str {
        let listed = &self.segmenter.entries.listed;
        match (id as usize).checked_sub(listed.len()) {
            Some(index) => &self.spellings[self.bounds[index]..self.bounds[index + 1]],
            None => &listed[id as usize].spelling,
        }
    }

    /// The kind of the tokens that have this form, if there have been any.
    pub fn kind(&self, form: TermId) -> Option<Kind> {
        self.kinds[form as usize]
    }

    /// Frees the tables that only labelling needs, so that the reduce stage can have their memory.
    pub(crate) fn seal(&mut self) {
        (self.short, self.long) = Default::default();
    }

    /// Forgets every term, which bounds memory for an analysis that has written its counts out.
    pub(crate) fn clear(&mut self) {
        let mut kinds = std::mem::take(&mut self.kinds);
        kinds.truncate(self.segmenter.entries.listed.len());
        *self = Self { kinds, ..Self::new(self.segmenter) };
    }

    /// Replaces `tokens` with the pieces of `text` that end at `ends`, with glued guesses parted.
    pub(super) fn label_all(&mut self, text: &str, ends: &[u32], tokens: &mut Vec<Token>) {
        let mut pending = std::mem::take(&mut self.pending);
        self.label_recent(text, ends, tokens, &mut pending);
        self.label_others(text, tokens, &mut pending);
        if !pending.is_empty() {
            self.part_glued(text, tokens, &pending);
        }
        self.pending = pending;
    }

    /// Makes the tokens, and leaves in `pending` the indices of those that the recent words do not settle.
    #[inline(always)]
    fn label_recent(&self, text: &str, ends: &[u32], tokens: &mut Vec<Token>, pending: &mut Vec<u32>) {
        tokens.clear();
        tokens.resize(ends.len(), Token { start: 0, end: 0, label: Label::UNKNOWN });
        pending.resize(ends.len(), 0);
        let (mut start, mut misses) = (0, 0);
        for (index, (token, &end)) in (0..).zip(tokens.iter_mut().zip(ends)) {
            *token = Token { start, end, label: self.recent_label(text, start as usize..end as usize) };
            // Every index is written and only a miss is kept, as a branch here would be mispredicted at each miss.
            pending[misses] = index;
            misses += usize::from(token.label.parted_at().is_some());
            start = end;
        }
        pending.truncate(misses);
    }

    /// Labels the `pending` tokens, and leaves pending those that are to be parted.
    #[inline(always)]
    fn label_others(&mut self, text: &str, tokens: &mut [Token], pending: &mut Vec<u32>) {
        // In a loop of their own, the slow loads from the large table overlap.
        for token in pending.iter().map(|&index| tokens[index as usize]) {
            if let Some(key) = Key::new(text, token.range()).filter(|_| token.label == Label::UNKNOWN) {
                self.short.touch(key);
            }
        }
        for &index in pending.iter() {
            let token = &mut tokens[index as usize];
            if token.label == Label::UNKNOWN {
                token.label = self.label_unless_glued(text, token.range());
            }
        }
        pending.retain(|&index| tokens[index as usize].label.parted_at().is_some());
    }

    /// Replaces the tokens at the indices `glued` with their parts.
    fn part_glued(&mut self, text: &str, tokens: &mut Vec<Token>, glued: &[u32]) {
        let whole = std::mem::replace(tokens, std::mem::take(&mut self.spare));
        let mut done = 0;
        tokens.clear();
        for index in glued.iter().map(|&index| index as usize) {
            tokens.extend_from_slice(&whole[done..index]);
            self.push_parts(text, whole[index], tokens);
            done = index + 1;
        }
        tokens.extend_from_slice(&whole[done..]);
        self.spare = whole;
    }

    fn push_parts(&mut self, text: &str, token: Token, tokens: &mut Vec<Token>) {
        let Some(at) = token.label.parted_at() else { return tokens.push(token) };
        for (start, end) in [(token.start, token.start + at), (token.start + at, token.end)] {
            let label = match self.recent_label(text, start as usize..end as usize) {
                Label::UNKNOWN => self.label_unless_glued(text, start as usize..end as usize),
                label => label,
            };
            self.push_parts(text, Token { start, end, label }, tokens);
        }
    }

    #[inline(always)]
    fn recent_label(&self, text: &str, range: Range<usize>) -> Label {
        let (label, found) = self.recent.get(text.as_bytes(), range);
        std::hint::select_unpredictable(found, Label(label), Label::UNKNOWN)
    }

    /// Glued guesses are kept among the recent words only: few of them recur, and they would crowd the vocabulary.
    #[inline(always)]
    fn label_unless_glued(&mut self, text: &str, range: Range<usize>) -> Label {
        let known = Key::new(text, range.clone()).and_then(|key| self.short.get(key)).map(Label);
        let label = known.unwrap_or_else(|| {
            let word = &text[range.clone()];
            match self.segmenter.split_point(word) {
                Some(at) => Label::parted(at),
                None => self.label_long_or_new(word),
            }
        });
        self.recent.put(text.as_bytes(), range, label.0);
        label
    }

    #[inline(always)]
    pub(super) fn label(&mut self, text: &str, range: Range<usize>) -> Label {
        match Key::new(text, range.clone()).and_then(|key| self.short.get(key)) {
            Some(label) => Label(label),
            None => self.label_long_or_new(&text[range]),
        }
    }

    #[cold]
    fn label_long_or_new(&mut self, word: &str) -> Label {
        if let Some(key) = Key::new(word, 0..word.len()) {
            let label = self.judge(word);
            self.short.insert(key, label.0);
            return label;
        }
        self.long.get(word).copied().unwrap_or_else(|| {
            let label = self.judge(word);
            self.long.insert(word.into(), label);
            label
        })
    }

    /// The label of a listed word, which has hereby occurred.
    pub(super) fn label_listed(&mut self, form: TermId) -> Label {
        let kind = self.kind(form).unwrap_or_else(|| {
            let is_stopped = |id| self.segmenter.is_stopped(self.spelling(id));
            if is_stopped(form) || is_stopped(self.term(form)) { Kind::Stop } else { Kind::Word }
        });
        self.kinds[form as usize] = Some(kind);
        Label::term(form, kind)
    }

    /// Decides what a word, as written, counts as.
    fn judge(&mut self, word: &str) -> Label {
        let Segmenter { entries, settings, .. } = self.segmenter;
        if let Some(form) = entries.find(word) {
            return self.label_listed(form);
        }
        let classes = fold::classes_in(word);
        let markup = self.markup_of(word, classes);
        let counts = if settings.split.is_verbatim() {
            !word.starts_with(|c| settings.split.separates(c))
        } else {
            // The case of a link, a user name or a sticker is part of it.
            if let Some(spelling) = respelled(word, classes, settings.keep_case || markup.is_some()) {
                return self.label(&spelling, 0..spelling.len());
            }
            let is_term =
                classes & (class::HAN | class::LETTER) != 0 || (settings.emoji && classes & class::EMOJI != 0);
            // Comments borrow accents and Tibetan vowel signs as ornaments.
            is_term && !word.chars().all(is_combining_mark) && markup != Some(Markup::Syntax)
        };
        let is_number =
            || !settings.split.is_verbatim() && classes & class::LETTER != 0 && !word.contains(char::is_alphabetic);
        let kind = match counts {
            false => Kind::Break,
            true if entries.is_stopped(word) || entries.is_common(word) => Kind::Stop,
            true if settings.stop_common && (markup.is_some() || is_number()) => Kind::Stop,
            true => Kind::Word,
        };
        self.spellings.push_str(word);
        self.bounds.push(self.spellings.len());
        self.kinds.push(Some(kind));
        Label::term(self.kinds.len() as TermId - 1, kind)
    }

    fn markup_of(&self, word: &str, classes: u8) -> Option<Markup> {
        match self.segmenter.settings.split {
            Split::Words if classes & Folded::CHANGES == 0 => Markup::of(word),
            Split::Words => Markup::of(&fold::key(word, fold::fold)),
            _ => None,
        }
    }
}

/// How `word` is reported, if that is not as it is written.
fn respelled(word: &str, classes: u8, keep_case: bool) -> Option<Cow<'static, str>> {
    if let Some(laugh) = laughter::shortened(word) {
        return Some(laugh.into());
    }
    let may_change = classes & (class::VARIANT | class::INVISIBLE | class::LETTER) != 0;
    let spelling = may_change.then(|| fold::spelling(word, keep_case))?;
    (spelling != word && !spelling.is_empty()).then(|| spelling.into())
}
