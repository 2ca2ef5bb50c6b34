//! The best collocates of many terms at once.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::analysis::collocates::{CollocateOptions, log_dice};
use crate::analysis::count::Ranking;
use crate::analysis::terms::{Wanted, WantedForms, ends_sentence};
use crate::analysis::{Analysis, Workers};
use crate::error::Result;
use crate::segment::{Kind, Segmenter, Token, Vocabulary};
use crate::text::Passage;

/// A line or two of the panel.
const MOST_NEIGHBOURS: usize = 8;
/// Meeting once is mostly chance, so such words only make up this number, for a term that has no better.
const FEWEST_NEIGHBOURS: usize = 2;
/// Up to so many tokens, which is two long novels, every pair of terms is counted. There are some four to a token.
const MOST_TOKENS_FOR_ALL_PAIRS: u64 = 1_000_000;
/// Beyond that, memory is bounded by counting for so many terms,
const NODES_IN_A_LARGE_TEXT: usize = 1500;
/// and only those neighbours that rank this high.
const CANDIDATES_IN_A_LARGE_TEXT: usize = 5000;

/// How often each other term stands near one. The workers share it, so that memory does not grow with their number.
type Company = Mutex<FxHashMap<u32, u32>>;

/// Terms are known by their index in the ranking.
pub(crate) struct FindNeighbours<'a> {
    ranking: &'a Ranking,
    wanted: Wanted<'a>,
    window: usize,
    candidates: usize,
    companies: Vec<Option<Company>>,
}

#[derive(Default)]
pub(crate) struct Sentence {
    wanted_forms: WantedForms,
    /// Its words so far. A stop word takes up a place, as it does for collocates.
    words: Vec<Option<usize>>,
}

impl<'a> FindNeighbours<'a> {
    /// In a large text, only the first of the `featured` terms get neighbours.
    pub fn new(ranking: &'a Ranking, featured: &[usize]) -> Self {
        let is_large = ranking.totals.tokens > MOST_TOKENS_FOR_ALL_PAIRS;
        let mut companies: Vec<_> = ranking.terms.iter().map(|_| (!is_large).then(Company::default)).collect();
        for &node in featured.iter().take(NODES_IN_A_LARGE_TEXT) {
            companies[node] = Some(Company::default());
        }
        Self {
            ranking,
            wanted: Wanted::new(ranking.terms.iter().map(|row| &row.term)),
            window: CollocateOptions::default().window,
            candidates: if is_large { CANDIDATES_IN_A_LARGE_TEXT } else { usize::MAX },
            companies,
        }
    }

    fn end_sentence(&self, words: &mut Vec<Option<usize>>) {
        for (at, &word) in words.iter().enumerate() {
            let Some(company) = word.and_then(|node| self.companies[node].as_ref()) else { continue };
            let mut company = company.lock().unwrap_or_else(PoisonError::into_inner);
            let window = &words[at.saturating_sub(self.window)..words.len().min(at + self.window + 1)];
            for &other in window.iter().flatten() {
                if Some(other) != word && other < self.candidates {
                    let count = company.entry(other as u32).or_default();
                    *count = count.saturating_add(1);
                }
            }
        }
        words.clear();
    }
}

impl Analysis for FindNeighbours<'_> {
    type State = Sentence;
    type Output = Vec<Option<Vec<(usize, u64)>>>;
    const NEEDS_RECORDS: bool = false;

    fn start(&self) -> Sentence {
        Sentence::default()
    }

    fn observe(&self, sentence: &mut Sentence, passage: &Passage, tokens: &[Token], vocabulary: &Vocabulary) {
        sentence.wanted_forms.update(&self.wanted, vocabulary);
        for token in tokens {
            if token.kind() != Kind::Break {
                sentence.words.push(sentence.wanted_forms.find(token));
            } else if ends_sentence(token, passage.text) {
                self.end_sentence(&mut sentence.words);
            }
        }
        self.end_sentence(&mut sentence.words);
    }

    fn finish(self, _: Workers<Sentence>, _: &Segmenter) -> Result<Self::Output> {
        let counts: Vec<_> = self.ranking.terms.iter().map(|row| row.count).collect();
        let choose = |(node, company): (usize, Option<Company>)| {
            Some(best(node, &company?.into_inner().unwrap_or_else(PoisonError::into_inner), &counts))
        };
        Ok(self.companies.into_par_iter().enumerate().map(choose).collect())
    }
}

/// By logDice, with those that were met more than once first.
fn best(node: usize, company: &FxHashMap<u32, u32>, counts: &[u64]) -> Vec<(usize, u64)> {
    let repeated = company.values().filter(|&&count| count > 1).count();
    let mut scored = Vec::new();
    for (&other, &count) in company {
        let (other, count) = (other as usize, u64::from(count));
        if count > 1 || repeated < FEWEST_NEIGHBOURS {
            scored.push((log_dice(count, counts[node], counts[other]), other, count));
        }
    }
    scored.sort_unstable_by(|&(a_score, a, a_count), &(b_score, b, b_count)| {
        let by_score = b_score.total_cmp(&a_score).then(b_count.cmp(&a_count)).then(a.cmp(&b));
        (b_count > 1).cmp(&(a_count > 1)).then(by_score)
    });
    let kept = repeated.clamp(FEWEST_NEIGHBOURS, MOST_NEIGHBOURS);
    scored.iter().take(kept).map(|&(_, other, count)| (other, count)).collect()
}
