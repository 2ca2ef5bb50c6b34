//! Counting part of a text, as a cluster's task does.

use std::io::{Cursor, Write};
use std::sync::Arc;

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::Analysis;
use crate::analysis::saved_counts::{Mapped, Spill};
use crate::error::{Error, Fault, Misuse, Result};
use crate::input::Inputs;
use crate::lexicon::Learned;
use crate::settings::{Settings, Wrap};

/// A worker's vocabulary may take this much. That of 50 MB of novels fits, and so does a mapper in a 1 GB container.
const MAP_BUDGET: usize = 48 << 20;

impl Counter {
    /// Counts plain lines in bounded memory, and writes `term<TAB>count` lines for [`Counter::reduce`]. They come in
    /// order of term, unless the vocabulary outgrows the bound; then a term may come several times. It never
    /// learns, but goes by [`Counter::with_learned`].
    pub fn map(&self, inputs: Inputs, writer: impl Write + Send) -> Result<Outcome<Mapped>> {
        self.map_within(inputs, writer, MAP_BUDGET)
    }

    /// Learns from the lines that [`Counter::write_sample`] wrote for the parts of a text.
    pub fn learn_from_sample(&self, lines: Vec<u8>) -> Result<Outcome<Learned>> {
        let settings = Settings { encoding: Some("utf-8".to_owned()), wrap: Wrap::Keep, ..Settings::default() };
        let mut sample = Inputs::reader("the sample", Cursor::new(lines));
        sample.plain_lines = true;
        Self { engine: self.engine.with(Arc::default(), settings) }.learn(sample)
    }

    /// A copy whose [`Counter::map`] counts lines that come in any order, as a frame's rows do, or the reason why
    /// these settings need the whole text.
    pub fn for_splits(&self) -> Result<Self> {
        if self.settings().wrap == Wrap::Join {
            return Err(Misuse::JoiningOnCluster.into());
        }
        self.with_settings(Settings { wrap: Wrap::Keep, ..self.settings().clone() }).for_ordered_splits()
    }

    /// The same for lines that come in their order, so that wrapped ones can be rejoined.
    fn for_ordered_splits(&self) -> Result<Self> {
        let mut settings = self.settings().clone();
        if settings.learn_names {
            return Err(Misuse::CastOnCluster.into());
        }
        if settings.dedupe {
            return Err(Misuse::DedupingOnCluster.into());
        }
        if !settings.columns.is_empty() || !settings.conditions.is_empty() {
            return Err(Misuse::ColumnOnCluster.into());
        }
        // A split's first few bytes are too little to stake a detection on, unseen, thousands of times.
        let label = settings.encoding.get_or_insert_with(|| "utf-8".to_owned());
        if encoding_rs::Encoding::for_label(label.as_bytes()).is_some_and(|named| named.name().starts_with("UTF-16")) {
            return Err(Misuse::Utf16OnCluster.into());
        }
        // Other settings mean preparing the lists again.
        Ok(if settings == *self.settings() { self.clone() } else { self.with_settings(settings) })
    }

    fn map_within(&self, mut inputs: Inputs, writer: impl Write + Send, budget: usize) -> Result<Outcome<Mapped>> {
        let spill = Spill::new(writer, budget);
        let rest = self.pass_over_split(&mut inputs, &spill)?;
        let mapped = spill.close(&rest)?;
        Ok(rest.map(|_| mapped))
    }

    /// One pass over plain lines that are part of a text. Nothing is learnt.
    pub(super) fn pass_over_split<A: Analysis>(&self, inputs: &mut Inputs, analysis: A) -> Result<Outcome<A::Output>> {
        inputs.plain_lines = true;
        let counter = self.for_ordered_splits()?;
        let mut pass = counter.engine.run(inputs, analysis).map_err(|error| match error {
            // The reader's advice, to name no encoding, would not help here.
            Error::Invalid { path, message: Fault::OtherEncoding { found: "UTF-16LE" | "UTF-16BE", .. }, .. } => {
                Error::invalid(path, None, Fault::Unsplittable)
            }
            other => other,
        })?;
        // That a listed word is missing from one split says nothing about the text.
        pass.unmatched.clear();
        pass.idle_lists.clear();
        Ok(counter.outcome(pass))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::count::Ranking;
    use crate::{Lexicon, Rows};

    #[test]
    fn a_mapper_that_spills_loses_nothing() {
        let mut lexicon = Lexicon::new();
        lexicon.add_alias("刘备", &["玄德"]).unwrap().add_stop_word("曰");
        let texts = || Inputs::texts((0..500).map(|number| format!("玄德曰：刘备在此 w{}。", number % 170)));
        for threads in [1, 3] {
            let counter = Counter::new(lexicon.clone(), Settings { no_learn: true, ..Settings::default() })
                .with_threads(threads)
                .with_batch_size(200);
            let (whole, mut lines) = (counter.count(texts(), &Rows::all()).unwrap().result, Vec::new());
            let mapped = counter.map_within(texts(), &mut lines, 1000).unwrap();
            assert!(mapped.lines > 2 * whole.totals.distinct as u64);
            assert_eq!(mapped.tokens, whole.totals.tokens);
            let summed = counter.reduce(Inputs::reader("-", Cursor::new(lines)), None, &Rows::all()).unwrap();
            let pairs = |ranking: &Ranking| -> Vec<_> {
                ranking.terms.iter().map(|row| (row.term.clone(), row.count)).collect()
            };
            assert_eq!(pairs(&summed), pairs(&whole));
        }
    }
}
