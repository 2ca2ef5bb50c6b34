//! How often each term occurs, and in how many records.

use super::terms::Merged;
use super::{Analysis, Workers};
use crate::error::Result;
use crate::segment::{Kind, Segmenter, Token, Vocabulary};
use crate::text::Passage;

pub(crate) struct CountDocuments;

pub(crate) struct DocumentCounts {
    /// In code point order: each term, its count, and the number of records that have it.
    pub terms: Vec<(String, u64, u64)>,
    /// The records that hold a term.
    pub documents: u64,
    /// The occurrences of stop words.
    pub stop_words: u64,
}

/// The lists are by term.
#[derive(Default)]
pub(crate) struct Frequencies {
    /// The records that have ended, and those among them that hold a term.
    records: u64,
    documents: u64,
    has_term: bool,
    stop_words: u64,
    counts: Vec<u64>,
    df: Vec<u64>,
    last_record: Vec<u64>,
}

impl Analysis for CountDocuments {
    type State = Frequencies;
    type Output = DocumentCounts;

    fn start(&self) -> Frequencies {
        Frequencies::default()
    }

    fn observe(&self, state: &mut Frequencies, _: &Passage, tokens: &[Token], vocabulary: &Vocabulary) {
        for table in [&mut state.counts, &mut state.df, &mut state.last_record] {
            table.resize(vocabulary.id_limit(), 0);
        }
        let record = state.records + 1;
        for token in tokens {
            state.stop_words += u64::from(token.kind() == Kind::Stop);
            if token.kind() == Kind::Word {
                let term = vocabulary.term(token.form()) as usize;
                state.counts[term] += 1;
                state.df[term] += u64::from(state.last_record[term] != record);
                (state.last_record[term], state.has_term) = (record, true);
            }
        }
    }

    fn end_record(&self, state: &mut Frequencies) {
        state.records += 1;
        state.documents += u64::from(std::mem::take(&mut state.has_term));
    }

    fn finish(self, workers: Workers<Frequencies>, _: &Segmenter) -> Result<DocumentCounts> {
        let (merged, states) = (Merged::new(&workers), || workers.iter().map(|(state, _)| state));
        let counts = merged.sum(states().map(|state| &state.counts[..]));
        let df = merged.sum(states().map(|state| &state.df[..]));
        let terms =
            merged.spellings.iter().zip(counts).zip(df).map(|((&term, count), df)| (term.to_owned(), count, df));
        Ok(DocumentCounts {
            terms: terms.collect(),
            documents: states().map(|state| state.documents).sum(),
            stop_words: states().map(|state| state.stop_words).sum(),
        })
    }
}
