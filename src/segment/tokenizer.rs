//! One worker's way through a passage: fold, cut, respect the lists and what was learnt, label.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::overlay::Overlay;
use super::{Folded, Segmenter, Token, Vocabulary, atoms, dictionary};
use crate::fold::{self, class};
use crate::settings::{Script, Split};

/// Owns a worker's vocabulary and scratch memory.
pub(crate) struct Tokenizer<'s> {
    segmenter: &'s Segmenter,
    folded: Folded,
    overlay: Overlay,
    ends: Vec<u32>,
    pub tokens: Vec<Token>,
    pub vocabulary: Vocabulary<'s>,
}

impl<'s> Tokenizer<'s> {
    pub fn new(segmenter: &'s Segmenter) -> Self {
        Self {
            segmenter,
            folded: Folded::default(),
            overlay: Overlay::default(),
            ends: Vec::new(),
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
            cut_characters(folded, classes, &mut self.ends);
        } else {
            let cut = |range, ends: &mut _| cut_words(folded, range, classes, !settings.no_hmm, ends);
            cut(0..folded.len(), &mut self.ends);
            self.overlay.apply(self.segmenter, folded, &mut self.ends, cut);
        }
        if !needs_folding {
            self.vocabulary.label_all(text, &self.ends, &mut self.tokens);
        } else if settings.script == Script::Simplified && !folded.is_empty() {
            self.label_simplified(text);
        } else {
            if folded.is_empty() {
                self.ends.push(0);
            }
            self.folded.unfold(self.ends.iter_mut());
            self.vocabulary.label_all(text, &self.ends, &mut self.tokens);
        }
    }

    /// Takes the words from the folded text, and their places from the original.
    fn label_simplified(&mut self, text: &str) {
        self.vocabulary.label_all(&self.folded.text, &self.ends, &mut self.tokens);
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
}

/// Cuts `text[range]`: atoms by their own rules, and what lies between them with jieba.
fn cut_words(text: &str, range: Range<usize>, classes: u8, hmm: bool, ends: &mut Vec<u32>) {
    let (text, mut done) = (&text[..range.end], range.start);
    while classes & atoms::STARTS != 0
        && let Some(atom) = atoms::next(text, done)
    {
        cut_gap(text, done..atom.start, hmm, ends);
        ends.push(atom.end as u32);
        done = atom.end;
    }
    cut_gap(text, done..text.len(), hmm, ends);
}

#[inline]
fn cut_gap(text: &str, gap: Range<usize>, hmm: bool, ends: &mut Vec<u32>) {
    match gap.len() {
        0 => {}
        // Mostly the space between two Latin words, or what a name has left of a token: not worth a call.
        1..=3 if text[gap.clone()].chars().nth(1).is_none() => ends.push(gap.end as u32),
        _ => dictionary::cut(&text[gap.clone()], hmm, gap.start, ends),
    }
}

fn cut_characters(text: &str, classes: u8, ends: &mut Vec<u32>) {
    if classes & (class::LETTER | class::EMOJI) == 0 {
        ends.extend(text.char_indices().map(|(at, c)| (at + c.len_utf8()) as u32));
    } else {
        ends.extend(text.grapheme_indices(true).map(|(at, character)| (at + character.len()) as u32));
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
