//! The questions that can be asked of a text: one trait, and a module for each answer.

pub mod collocates;
pub mod compare;
pub mod count;
pub mod count_by;
pub(crate) mod course;
pub mod cut;
pub mod discover;
pub(crate) mod documents;
pub mod keywords;
pub mod kwic;
pub(crate) mod length;
pub mod matrix;
pub mod names;
pub mod network;
pub mod ngrams;
mod outline;
pub mod profile;
pub mod report;
pub mod rows;
pub(crate) mod samples;
pub(crate) mod sampling;
pub mod saved_counts;
pub mod study;
pub(crate) mod tabulation;
pub(crate) mod terms;
pub mod trend;

pub use self::tabulation::Sparse;
use crate::error::Result;
pub use crate::sections;
use crate::segment::{Segmenter, Token, Vocabulary};
use crate::text::Passage;

/// Something to find out in one pass over the inputs.
///
/// Each worker observes some of the passages, in no fixed order, into a state of its own. For the result to be the
/// same with any number of threads, states hold only what adds up, such as counts and positions; scores and pruning
/// belong in [`Analysis::finish`]. A pair of analyses is an analysis, so that several can share a pass.
pub trait Analysis: Send + Sync {
    /// What one worker gathers.
    type State: Send + Sync;
    /// The result.
    type Output: Send;
    /// If false, passages are not cut, `observe` gets no tokens, and no dictionary is loaded.
    const NEEDS_TOKENS: bool = true;
    /// Whether one worker must observe all the passages of a record, in order. If false, a long record is shared out.
    const NEEDS_RECORDS: bool = true;
    /// Whether its tokens may overlap and leave gaps, as [`crate::Settings::anywhere`] makes them. If false, they tile.
    const TAKES_OVERLAPS: bool = false;

    /// A worker's empty state.
    fn start(&self) -> Self::State;

    /// Map and combine: takes in one passage.
    fn observe(&self, state: &mut Self::State, passage: &Passage, tokens: &[Token], vocabulary: &Vocabulary);

    /// Follows the last passage of each record: a table's row, a JSON record, one of several strings, or a paragraph.
    fn end_record(&self, _state: &mut Self::State) {}

    /// Follows each batch of passages, for analyses that write as they go. Batches are numbered from 0, in order.
    fn end_batch(&self, _state: &mut Self::State, _batch: u64, _vocabulary: &mut Vocabulary) -> Result<()> {
        Ok(())
    }

    /// Reduce: turns the workers' states into the result. It runs in the run's own rayon pool.
    fn finish(self, workers: Workers<Self::State>, segmenter: &Segmenter) -> Result<Self::Output>;
}

/// Each worker's state, with the vocabulary that its term ids refer to.
pub type Workers<'a, State> = Vec<(State, &'a Vocabulary<'a>)>;

impl<A: Analysis, B: Analysis> Analysis for (A, B) {
    type State = (A::State, B::State);
    type Output = (A::Output, B::Output);
    const NEEDS_TOKENS: bool = A::NEEDS_TOKENS || B::NEEDS_TOKENS;
    const NEEDS_RECORDS: bool = A::NEEDS_RECORDS || B::NEEDS_RECORDS;
    const TAKES_OVERLAPS: bool = (A::TAKES_OVERLAPS || !A::NEEDS_TOKENS) && (B::TAKES_OVERLAPS || !B::NEEDS_TOKENS);

    fn start(&self) -> Self::State {
        (self.0.start(), self.1.start())
    }

    fn observe(&self, state: &mut Self::State, passage: &Passage, tokens: &[Token], vocabulary: &Vocabulary) {
        self.0.observe(&mut state.0, passage, tokens, vocabulary);
        self.1.observe(&mut state.1, passage, tokens, vocabulary);
    }

    fn end_record(&self, state: &mut Self::State) {
        self.0.end_record(&mut state.0);
        self.1.end_record(&mut state.1);
    }

    fn end_batch(&self, state: &mut Self::State, batch: u64, vocabulary: &mut Vocabulary) -> Result<()> {
        self.0.end_batch(&mut state.0, batch, vocabulary)?;
        self.1.end_batch(&mut state.1, batch, vocabulary)
    }

    fn finish(self, workers: Workers<Self::State>, segmenter: &Segmenter) -> Result<Self::Output> {
        let (first, second) = workers.into_iter().map(|((a, b), terms)| ((a, terms), (b, terms))).unzip();
        let (a, b) = rayon::join(|| self.0.finish(first, segmenter), || self.1.finish(second, segmenter));
        Ok((a?, b?))
    }
}
