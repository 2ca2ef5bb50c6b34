//! A sentence for each term, to put on a flashcard.

use std::ops::{Range, RangeInclusive};

use rustc_hash::FxHashMap;

use crate::analysis::terms::{Wanted, WantedForms, ends_sentence};
use crate::analysis::{Analysis, Workers};
use crate::error::Result;
use crate::segment::{Segmenter, Token, Vocabulary};
use crate::text::Passage;

/// In characters: enough to show a word's use, and few enough to read at a glance.
const GOOD_LENGTH: RangeInclusive<usize> = 10..=30;
/// A sentence of more characters is cut to half as many on each side of its term.
const LONGEST: usize = 60;
/// A sentence may open or close a speech that goes on outside it. Anki would also take a first `"` for CSV's.
const QUOTES: [char; 9] = ['“', '”', '「', '」', '『', '』', '‘', '’', '"'];

/// Finds each term's first sentence of a good length, or else the nearest to that.
pub(crate) struct FindExamples<'a> {
    terms: &'a [String],
    wanted: Wanted<'a>,
}

#[derive(Clone)]
pub(crate) struct Example {
    /// How far it is from a good length, and its position. Less is better.
    cost: (usize, u64),
    text: String,
}

impl<'a> FindExamples<'a> {
    pub fn new(terms: &'a [String]) -> Self {
        Self { terms, wanted: Wanted::new(terms) }
    }
}

impl Analysis for FindExamples<'_> {
    type State = (WantedForms, Vec<Option<Example>>);
    type Output = FxHashMap<String, String>;
    const NEEDS_RECORDS: bool = false;
    const TAKES_OVERLAPS: bool = true;

    fn start(&self) -> Self::State {
        (WantedForms::default(), vec![None; self.terms.len()])
    }

    fn observe(&self, (forms, best): &mut Self::State, passage: &Passage, tokens: &[Token], vocabulary: &Vocabulary) {
        forms.update(&self.wanted, vocabulary);
        for sentence in tokens.split_inclusive(|token| ends_sentence(token, passage.text)) {
            let start = sentence[0].range().start;
            let end = sentence.iter().map(|token| token.range().end).max().unwrap_or(start);
            let len = passage.text[start..end].trim().chars().count();
            // A heading has no full stop.
            let is_whole = sentence.last().is_some_and(|token| ends_sentence(token, passage.text));
            let misfit = len.abs_diff(len.clamp(*GOOD_LENGTH.start(), *GOOD_LENGTH.end()));
            let cost = (misfit + if is_whole { 0 } else { LONGEST }, passage.position + start as u64);
            for token in sentence {
                if let Some(term) = forms.find(token)
                    && best[term].as_ref().is_none_or(|example| cost < example.cost)
                {
                    best[term] = Some(Example { cost, text: quote(passage.text, start..end, token.range(), len) });
                }
            }
        }
    }

    fn finish(self, mut workers: Workers<Self::State>, _: &Segmenter) -> Result<Self::Output> {
        let mut examples = FxHashMap::default();
        for (at, term) in self.terms.iter().enumerate() {
            let found = workers.iter_mut().filter_map(|((_, best), _)| best[at].take());
            examples.extend(found.min_by_key(|example| example.cost).map(|example| (term.clone(), example.text)));
        }
        Ok(examples)
    }
}

/// The `sentence` of `len` characters, or what stands around its `term`, on one line and without quotation marks.
fn quote(text: &str, sentence: Range<usize>, term: Range<usize>, len: usize) -> String {
    let (before, after) = (&text[sentence.start..term.start], &text[term.end..sentence.end]);
    let side = if len > LONGEST { LONGEST / 2 } else { len };
    let before = match before.char_indices().nth_back(side) {
        Some((at, c)) => format!("…{}", &before[at + c.len_utf8()..]),
        None => before.to_owned(),
    };
    let after = after.char_indices().nth(side).map_or(after.to_owned(), |(at, _)| format!("{}…", &after[..at]));
    let whole = [&before, &text[term], &after].concat().replace(QUOTES, "");
    whole.split_whitespace().collect::<Vec<_>>().join(" ")
}
