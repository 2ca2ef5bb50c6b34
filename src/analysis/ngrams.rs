//! Which runs of words or characters are most frequent.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::count::{Ranking, TermCount, Totals};
use super::rows::Rows;
use super::terms::{Merged, sum_runs};
use super::{Analysis, Workers};
use crate::error::Result;
use crate::fold;
use crate::segment::{Kind, Segmenter, TermId, Token, Vocabulary};
use crate::settings::Split;
use crate::tally;
use crate::text::Passage;

/// Which runs to count. [`Split::Chars`] makes them runs of characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NgramOptions {
    /// The length of a run, from 1 to 8: 2 by default.
    pub n: usize,
    /// Which rows to give. Every word of a run must pass `min_len`, `pos` and `only_listed`.
    pub rows: Rows,
}

impl Default for NgramOptions {
    fn default() -> Self {
        Self { n: 2, rows: Rows::all() }
    }
}

/// `N` is a constant so that a key is a few integers, with nothing on the heap.
pub(crate) struct Ngrams<'a, const N: usize> {
    pub rows: &'a Rows,
    pub split: Split,
}

impl<const N: usize> Ngrams<'_, N> {
    /// Whether a break merely separates words, as the space in `machine learning` does. Between Han characters, a
    /// space is a pause, which the first space of a run settles.
    fn is_word_space(&self, token: &Token, text: &str) -> bool {
        let (before, after) = (&text[..token.range().start], &text[token.range().end..]);
        let is_pause = || before.ends_with(fold::is_han) && after.trim_start().starts_with(fold::is_han);
        match self.split {
            Split::Words => text[token.range()].bytes().all(|byte| byte == b' ') && !is_pause(),
            split => split.is_verbatim(),
        }
    }
}

impl<const N: usize> Analysis for Ngrams<'_, N> {
    /// The counts, and the runs of the current batch: counted in a loop of their own, their cache misses overlap.
    type State = (FxHashMap<Run<N>, u64>, Vec<Run<N>>);
    type Output = Ranking;
    const NEEDS_RECORDS: bool = false;

    fn start(&self) -> Self::State {
        Default::default()
    }

    fn observe(&self, (_, runs): &mut Self::State, passage: &Passage, tokens: &[Token], vocabulary: &Vocabulary) {
        let (mut run, mut length) = ([0; N], 0);
        for token in tokens {
            match token.kind() {
                Kind::Word => {
                    run.copy_within(1.., 0);
                    (run[N - 1], length) = (vocabulary.term(token.form()), length + 1);
                    if length >= N {
                        runs.push(run);
                    }
                }
                Kind::Break if self.is_word_space(token, passage.text) => {}
                Kind::Break | Kind::Stop => length = 0,
            }
        }
    }

    fn end_batch(&self, (counts, runs): &mut Self::State, _: u64, _: &mut Vocabulary) -> Result<()> {
        runs.drain(..).for_each(|run| *counts.entry(run).or_insert(0) += 1);
        Ok(())
    }

    fn finish(self, workers: Workers<Self::State>, segmenter: &Segmenter) -> Result<Ranking> {
        let Merged { spellings, numbers } = Merged::new(&workers);
        let mut counts = Vec::with_capacity(workers.iter().map(|((counts, _), _)| counts.len()).sum());
        for (((own, _), _), numbers) in workers.into_iter().zip(&numbers) {
            counts.extend(own.into_iter().map(|(run, count)| (run.map(|id| numbers[id as usize]), count)));
        }
        counts.par_sort_unstable_by_key(|&(run, _)| run);
        sum_runs(&mut counts);
        let totals = Totals { tokens: counts.iter().map(|(_, count)| count).sum(), distinct: counts.len() };

        let (separator, min_len) = match self.split {
            Split::Chars => ("", self.rows.min_len.div_ceil(N)),
            _ => (" ", self.rows.min_len),
        };
        let for_words = Rows { min_count: 0, min_len, ..self.rows.clone() };
        let admitted: Vec<_> = spellings.par_iter().map(|word| for_words.admits(word, 0, segmenter)).collect();
        counts.retain(|(run, count)| *count >= self.rows.min_count && run.iter().all(|&at| admitted[at as usize]));
        let matching = counts.len();
        match self.rows.top {
            Some(_) => tally::keep_best(&mut counts, self.rows.top, tally::by_count),
            // They are in code point order already, and most have the same count.
            None => counts.par_sort_by_key(|&(_, count)| std::cmp::Reverse(count)),
        }
        let row = |(index, (run, count)): (usize, (Run<N>, u64))| {
            let term = run.map(|number| spellings[number as usize]).join(separator);
            TermCount::new(index, term, count, totals.tokens)
        };
        let mut terms: Vec<_> = counts.into_par_iter().enumerate().map(row).collect();
        self.rows.arrange(&mut terms, |row| &row.term);
        Ok(Ranking::of_rows(terms, totals, matching))
    }
}

/// The terms of an n-gram.
type Run<const N: usize> = [TermId; N];
