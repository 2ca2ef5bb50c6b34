//! Learning a text's names and new words before it is counted.

use std::io::Write;
use std::sync::Arc;
use std::time::Instant;

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::Analysis;
use crate::analysis::sampling::DrawSample;
use crate::error::{Error, Result};
use crate::input::Inputs;
use crate::learn::{self, Sample};
use crate::lexicon::Learned;
use crate::settings::Split;

impl Counter {
    /// Learns the names and new words of `inputs`, as every task does first. [`Counter::with_learned`] takes them.
    pub fn learn(&self, mut inputs: Inputs) -> Result<Outcome<Learned>> {
        self.require_words("learning")?;
        let counter = Self { engine: self.engine.with_pool()? };
        counter.engine.while_loading(|| {
            let sample = counter.pass(&mut inputs, DrawSample::default())?;
            counter.in_pool(|| sample.map(|sample| learn::learn(&sample)))
        })
    }

    /// A counter that goes by `learned` and learns no more, so that its counts of separate texts add up.
    pub fn with_learned(self, learned: Learned) -> Self {
        Self { engine: self.engine.with_learned(Some(Arc::new(learned))) }
    }

    /// What it goes by, if it learns no more.
    pub fn learned(&self) -> Option<&Learned> {
        self.engine.learned.as_deref()
    }

    /// Whether its tasks start by learning from their inputs.
    pub fn learns(&self) -> bool {
        !self.settings().no_learn && self.settings().split == Split::Words && self.learned().is_none()
    }

    /// Writes the lines that would be learnt from, as a cluster's task does for its part of a text. Learning from the
    /// lines of all parts, or sampling those again first, is the same as learning from the whole.
    pub fn write_sample(&self, mut inputs: Inputs, mut writer: impl Write) -> Result<Outcome<()>> {
        let sample = self.pass_over_split(&mut inputs, DrawSample::default())?;
        writer.write_all((sample.lines().join("\n") + "\n").as_bytes()).map_err(Error::io("the output"))?;
        Ok(sample.map(drop))
    }

    /// The counter that a task works with: one that has learnt from `inputs`, and with `learn_names` has their cast.
    pub(super) fn prepared(&self, inputs: &mut Inputs) -> Result<Self> {
        self.prepared_for_all(&mut [inputs])
    }

    /// The same for texts that must be cut alike. Their order makes no difference.
    pub(super) fn prepared_for_all(&self, texts: &mut [&mut Inputs]) -> Result<Self> {
        if self.settings().learn_names {
            Ok(self.with_casts(texts)?.0)
        } else if self.learns() {
            Ok(self.sample_and_learn(texts, DrawSample::default, |sample| sample)?.0)
        } else {
            Ok(self.clone())
        }
    }

    /// Passes over each text with what `draw` gives, and returns the results with a counter that has learnt from the
    /// `sample` within them all, if it [learns](Counter::learns).
    pub(super) fn sample_and_learn<A: Analysis<Output: Sync>>(
        &self,
        texts: &mut [&mut Inputs],
        draw: fn() -> A,
        sample: fn(&A::Output) -> &Sample,
    ) -> Result<(Self, Vec<A::Output>)> {
        let (started, mut counter) = (Instant::now(), Self { engine: self.engine.with_pool()? });
        let (learned, drawn) = counter.engine.while_loading(|| {
            let mut drawn = Vec::new();
            for inputs in texts {
                inputs.make_replayable()?;
                drawn.push(counter.engine.run(inputs, draw())?.result);
            }
            let learn = || match &drawn[..] {
                [only] => learn::learn(sample(only)),
                _ => learn::learn(&Sample::merged(&Vec::from_iter(drawn.iter().map(sample)), Sample::BUDGET)),
            };
            let learned = if self.learns() { Some(counter.in_pool(learn)?) } else { None };
            Ok((learned, drawn))
        })?;
        if let Some(learned) = learned {
            counter = counter.with_learned(learned);
        }
        counter.engine.learn_time = started.elapsed();
        Ok((counter, drawn))
    }
}
