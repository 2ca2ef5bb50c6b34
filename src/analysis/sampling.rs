//! The passes that draw the parts of a text to learn from, and to find its cast in. They cut nothing.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Analysis, Workers};
use crate::error::Result;
use crate::learn::{Sample, Stretches};
use crate::segment::{Segmenter, Token, Vocabulary};
use crate::text::Passage;

/// The workers share one sample, so that memory does not grow with their number. Most lines never reach its lock.
pub(crate) struct DrawSample {
    sample: Mutex<Sample>,
    cutoff: AtomicU64,
}

impl Default for DrawSample {
    fn default() -> Self {
        Self { sample: Mutex::new(Sample::new(Sample::BUDGET)), cutoff: AtomicU64::new(u64::MAX) }
    }
}

impl Analysis for DrawSample {
    type State = ();
    type Output = Sample;
    const NEEDS_TOKENS: bool = false;
    const NEEDS_RECORDS: bool = false;

    fn start(&self) {}

    fn observe(&self, (): &mut (), passage: &Passage, _: &[Token], _: &Vocabulary) {
        for (text, hash) in Sample::prepare(passage.text) {
            if hash <= self.cutoff.load(Ordering::Relaxed) {
                let mut sample = self.sample.lock().expect("no worker panics while sampling");
                self.cutoff.store(sample.offer(text, hash), Ordering::Relaxed);
            }
        }
    }

    fn finish(self, _: Workers<()>, _: &Segmenter) -> Result<Sample> {
        let mut sample = self.sample.into_inner().expect("no worker panics while sampling");
        sample.settle();
        Ok(sample)
    }
}

/// Shared in the same way as [`DrawSample`].
pub(crate) struct DrawStretches {
    stretches: Mutex<Stretches>,
    cutoff: AtomicU64,
}

impl Default for DrawStretches {
    fn default() -> Self {
        Self { stretches: Mutex::new(Stretches::new(Stretches::BUDGET)), cutoff: AtomicU64::new(u64::MAX) }
    }
}

impl Analysis for DrawStretches {
    type State = ();
    type Output = Stretches;
    const NEEDS_TOKENS: bool = false;
    const NEEDS_RECORDS: bool = false;

    fn start(&self) {}

    fn observe(&self, (): &mut (), passage: &Passage, _: &[Token], _: &Vocabulary) {
        let text = passage.text.trim();
        if Stretches::rank(passage.position) < self.cutoff.load(Ordering::Relaxed) && !text.is_ascii() {
            let mut stretches = self.stretches.lock().expect("no worker panics while sampling");
            self.cutoff.store(stretches.offer(text, passage.position), Ordering::Relaxed);
        }
    }

    fn finish(self, _: Workers<()>, _: &Segmenter) -> Result<Stretches> {
        Ok(self.stretches.into_inner().expect("no worker panics while sampling"))
    }
}
