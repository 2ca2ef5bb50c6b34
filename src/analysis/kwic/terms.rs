//! Finds terms among the tokens, and notes where their characters stand without being a token.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::found::Gathered;
use crate::analysis::terms::{Wanted, WantedForms};
use crate::analysis::{Analysis, Workers};
use crate::error::Result;
use crate::segment::{Occurrences, Segmenter, TermId, Token, Vocabulary};
use crate::tally;
use crate::text::Passage;

pub(crate) struct FindTerms<'a> {
    pub wanted: Wanted<'a>,
    /// An empty one, for each worker to copy.
    pub hits: Gathered,
    pub notes_hidden: bool,
}

pub(crate) struct Search {
    forms: WantedForms,
    hits: Gathered,
    occurrences: Occurrences,
    /// How often each word, or run of words, holds a term that is no hit.
    hidden: FxHashMap<String, u64>,
}

impl Analysis for FindTerms<'_> {
    type State = Search;
    /// The hits, and the words that hide others, the commonest first.
    type Output = (Gathered, Vec<(String, u64)>);
    const NEEDS_RECORDS: bool = false;
    const TAKES_OVERLAPS: bool = true;

    fn start(&self) -> Search {
        let (forms, occurrences, hidden) = Default::default();
        Search { forms, hits: self.hits.clone(), occurrences, hidden }
    }

    fn observe(&self, search: &mut Search, passage: &Passage, tokens: &[Token], vocabulary: &Vocabulary) {
        search.forms.update(&self.wanted, vocabulary);
        for token in tokens {
            if let Some(term) = search.forms.find(token) {
                search.hits.add(term, passage, token.range());
            }
        }
        if !self.notes_hidden {
            return;
        }
        for (range, form) in search.occurrences.find(vocabulary.segmenter(), passage.text) {
            if search.forms.has(*form)
                && let Some(hiding) = hiding_tokens(tokens, range, vocabulary.term(*form), vocabulary)
            {
                let words: Vec<_> = hiding.iter().map(|token| &passage.text[token.range()]).collect();
                *search.hidden.entry(words.join("|")).or_default() += 1;
            }
        }
    }

    fn finish(self, workers: Workers<Search>, _: &Segmenter) -> Result<Self::Output> {
        let (hits, hidden): (Vec<_>, Vec<_>) =
            workers.into_iter().map(|(search, _)| (search.hits, search.hidden)).unzip();
        Ok((self.hits.merged(hits.into_iter()), tally::ranked_sums(hidden)))
    }
}

/// The tokens over `range`, unless one of them counts toward `term`.
fn hiding_tokens<'t>(
    tokens: &'t [Token],
    range: &Range<usize>,
    term: TermId,
    terms: &Vocabulary,
) -> Option<&'t [Token]> {
    let later = &tokens[tokens.partition_point(|token| token.range().end <= range.start)..];
    let over = &later[..later.partition_point(|token| token.range().start < range.end)];
    over.iter().all(|token| terms.term(token.form()) != term).then_some(over)
}
