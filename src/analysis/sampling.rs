//! The pass that draws the sample to learn from. It cuts nothing.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Analysis, Workers};
use crate::error::Result;
use crate::learn::Sample;
use crate::segment::{Segmenter, Token, Vocabulary};
use crate::text::Passage;

/// The workers share one sample, so that memory does not grow with their number. Most lines never reach its lock.
pub(crate) struct DrawSample {
    sample: Mutex<Sample>,
    cutoff: AtomicU64,
}

impl DrawSample {
    pub fn new(budget: usize) -> Self {
        Self { sample: Mutex::new(Sample::new(budget)), cutoff: AtomicU64::new(u64::MAX) }
    }
}

impl Analysis for DrawSample {
    type State = ();
    type Output = Sample;
    const NEEDS_TOKENS: bool = false;
    const NEEDS_RECORDS: bool = false;

    fn start(&self) {}

    fn observe(&self, (): &mut (), passage: &Passage, _: &[Token], _: &Vocabulary) {
        let Some((text, hash)) = Sample::prepare(passage.text) else { return };
        if hash <= self.cutoff.load(Ordering::Relaxed) {
            let mut sample = self.sample.lock().expect("no worker panics while sampling");
            self.cutoff.store(sample.offer(text, hash, passage.position), Ordering::Relaxed);
        }
    }

    fn finish(self, _: Workers<()>, _: &Segmenter) -> Result<Sample> {
        let mut sample = self.sample.into_inner().expect("no worker panics while sampling");
        sample.settle();
        Ok(sample)
    }
}
