//! The stop words of a text, so that a search can tell them from words that it does not have.

use serde::Serialize;

use crate::analysis::{Analysis, Workers};
use crate::error::Result;
use crate::segment::{Kind, Segmenter, Token, Vocabulary};
use crate::tally;
use crate::text::Passage;

/// Room for the usual stop lists several times over. Links, mentions and numbers have no end.
const MOST_BYTES: usize = 40_000;

/// The words that occur and are not counted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LeftOut {
    /// Some or all of them, with their occurrences. Ordinary words come before links, mentions and numbers.
    pub words: Vec<(String, u64)>,
    /// How many there are in all.
    pub distinct: usize,
}

pub(crate) struct CountLeftOut;

impl Analysis for CountLeftOut {
    /// Counts by form.
    type State = Vec<u64>;
    type Output = LeftOut;
    const NEEDS_RECORDS: bool = false;

    fn start(&self) -> Vec<u64> {
        Vec::new()
    }

    fn observe(&self, counts: &mut Vec<u64>, _: &Passage, tokens: &[Token], vocabulary: &Vocabulary) {
        counts.resize(vocabulary.id_limit(), 0);
        for token in tokens {
            counts[token.form() as usize] += u64::from(token.kind() == Kind::Stop);
        }
    }

    fn finish(self, workers: Workers<Vec<u64>>, _: &Segmenter) -> Result<LeftOut> {
        let mut parts = Vec::new();
        for (counts, vocabulary) in workers {
            let met = (0..).zip(counts).filter(|&(_, count)| count > 0);
            parts.push(met.map(move |(form, count)| (vocabulary.spelling(form), count)));
        }
        let mut all = tally::reduce(parts, 0);
        tally::keep_best(&mut all, None, tally::by_count);
        all.sort_by_cached_key(|(word, _)| !word.chars().all(char::is_alphabetic));
        let (mut words, mut bytes) = (Vec::new(), 0);
        for &(word, count) in &all {
            if bytes + word.len() <= MOST_BYTES {
                bytes += word.len();
                words.push((word.to_owned(), count));
            }
        }
        Ok(LeftOut { words, distinct: all.len() })
    }
}
