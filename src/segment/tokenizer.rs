//! One worker's way through a passage: fold, cut, respect the lists and what was learnt, label.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::classical::Register;
use super::overlay::Overlay;
use super::{Folded, Occurrences, Segmenter, Token, Vocabulary, atoms, classical, dictionary, markup, negation};
use crate::fold::{self, class};
use crate::settings::{Script, Split};

/// Owns a worker's vocabulary and scratch memory.
pub(crate) struct Tokenizer<'s> {
    segmenter: &'s Segmenter,
    folded: Folded,
    overlay: Overlay,
    occurrences: Occurrences,
    markup: Vec<Range<usize>>,
    ends: Vec<u32>,
    pub register: Register,
    pub tokens: Vec<Token>,
    pub vocabulary: Vocabulary<'s>,
}

impl<'s> Tokenizer<'s> {
    pub fn new(segmenter: &'s Segmenter) -> Self {
        Self {
            segmenter,
            folded: Folded::default(),
            overlay: Overlay::default(),
            occurrences: Occurrences::default(),
            markup: Vec::new(),
            ends: Vec::new(),
            register: Register::default(),
            tokens: Vec::new(),
            vocabulary: Vocabulary::new(segmenter),
        }
    }

    /// Replaces `tokens` with those of `text`.
    pub fn tokenize(&mut self, text: &str) {
        let Segmenter { entries, settings, openings, .. } = self.segmenter;
        self.ends.clear();
        if settings.split.is_verbatim() {
            cut_verbatim(text, settings.split, &mut self.ends);
            return self.vocabulary.label_all(text, &self.ends, &mut self.tokens);
        }

        let classes = openings.scan(text, &mut self.overlay.starts);
        let needs_folding = classes & Folded::CHANGES != 0;
        if needs_folding {
            let needs_dictionary = settings.split == Split::Words || settings.script == Script::Simplified;
            self.folded.fill(text, classes, |word| match entries.find(word) {
                Some(_) => usize::MAX,
                None if needs_dictionary => dictionary::frequency(word),
                None => 0,
            });
            openings.scan(&self.folded.text, &mut self.overlay.starts);
        }
        let folded = if needs_folding { &self.folded.text } else { text };
        if settings.split == Split::Chars {
            let cut = |range, ends: &mut _| cut_characters(folded, range, classes, ends);
            cut(0..folded.len(), &mut self.ends);
            self.overlay.apply(self.segmenter, folded, &[], &mut self.ends, cut);
        } else {
            markup::find(folded, settings.stop_common, &mut self.markup);
            let cutter = WordCutter {
                text: folded,
                markup: &self.markup,
                has_atoms: classes & atoms::STARTS != 0,
                is_classical: self.register.judge(folded),
                hmm: !settings.no_hmm,
            };
            cutter.cut(0..folded.len(), &mut self.ends);
            self.overlay
                .apply(self.segmenter, folded, &self.markup, &mut self.ends, |range, ends| cutter.cut(range, ends));
        }
        let is_labelled_folded = needs_folding && settings.script == Script::Simplified && !folded.is_empty();
        if needs_folding && !is_labelled_folded {
            if folded.is_empty() {
                self.ends.push(0);
            }
            self.folded.unfold(self.ends.iter_mut());
        }
        let labelled = if is_labelled_folded { folded } else { text };
        self.vocabulary.label_all(labelled, &self.ends, &mut self.tokens);
        if settings.join_negation && settings.split == Split::Words {
            negation::join(labelled, &mut self.tokens, &mut self.vocabulary);
        }
        if is_labelled_folded {
            self.place_in_original(text);
        }
    }

    /// Gives tokens that were labelled in the folded text their places in the original.
    fn place_in_original(&mut self, text: &str) {
        self.folded.unfold(self.tokens.iter_mut().map(|token| &mut token.end));
        let mut start = 0;
        for token in &mut self.tokens {
            token.start = std::mem::replace(&mut start, token.end);
            // Only the original still has the case.
            if self.segmenter.settings.keep_case && fold::classes_in(&text[token.range()]) & class::HAN == 0 {
                token.label = self.vocabulary.label(text, token.range());
            }
        }
    }

    /// Replaces the listed words among the `tokens` of `text` with all their occurrences, which may overlap others.
    pub fn find_listed_anywhere(&mut self, text: &str) {
        let listed = self.vocabulary.listed_ids();
        self.tokens.retain(|token| !listed.contains(&token.form()));
        for (range, form) in self.occurrences.find(self.segmenter, text) {
            let label = self.vocabulary.label_listed(*form);
            self.tokens.push(Token { start: range.start as u32, end: range.end as u32, label });
        }
        self.tokens.sort_by_key(|token| token.start);
    }
}

/// Cuts a folded passage into words.
struct WordCutter<'a> {
    text: &'a str,
    markup: &'a [Range<usize>],
    has_atoms: bool,
    is_classical: bool,
    hmm: bool,
}

impl WordCutter<'_> {
    /// Appends the ends of the tokens in `range`: markup and atoms by their own rules, and the rest by jieba's.
    fn cut(&self, range: Range<usize>, ends: &mut Vec<u32>) {
        let mut done = range.start;
        let later = &self.markup[self.markup.partition_point(|span| span.start < range.start)..];
        for span in later.iter().take_while(|span| span.end <= range.end) {
            self.cut_prose(done..span.start, ends);
            ends.push(span.end as u32);
            done = span.end;
        }
        self.cut_prose(done..range.end, ends);
    }

    fn cut_prose(&self, range: Range<usize>, ends: &mut Vec<u32>) {
        let mut done = range.start;
        while self.has_atoms
            && let Some(atom) = atoms::next(&self.text[..range.end], done)
        {
            self.cut_gap(done..atom.start, ends);
            ends.push(atom.end as u32);
            done = atom.end;
        }
        self.cut_gap(done..range.end, ends);
    }

    #[inline]
    fn cut_gap(&self, gap: Range<usize>, ends: &mut Vec<u32>) {
        let text = &self.text[gap.clone()];
        match text.chars().next() {
            None => {}
            // Mostly the space between two Latin words, or what a name has left of a token: not worth a call.
            Some(c) if c.len_utf8() == text.len() => ends.push(gap.end as u32),
            _ if self.is_classical => classical::cut(text, self.hmm, gap.start, ends),
            _ => dictionary::cut(text, self.hmm, gap.start, ends),
        }
    }
}

fn cut_characters(text: &str, range: Range<usize>, classes: u8, ends: &mut Vec<u32>) {
    let (base, text) = (range.start, &text[range]);
    if classes & (class::LETTER | class::EMOJI) == 0 {
        ends.extend(text.char_indices().map(|(at, c)| (base + at + c.len_utf8()) as u32));
    } else {
        ends.extend(text.grapheme_indices(true).map(|(at, character)| (base + at + character.len()) as u32));
    }
}

fn cut_verbatim(text: &str, split: Split, ends: &mut Vec<u32>) {
    let mut done = 0;
    for (at, separator) in text.match_indices(|c| split.separates(c)).chain([(text.len(), "")]) {
        for end in [at, at + separator.len()] {
            if end > done {
                ends.push(end as u32);
                done = end;
            }
        }
    }
}
