//! Steps that the tasks share: listing the terms that are asked about, and finding the sections.

use rustc_hash::FxHashSet;

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::tabulation::{Tabulate, Tabulation};
use crate::error::{Error, Result};
use crate::input::Inputs;
use crate::notice::Notice;
use crate::sections::{By, Outline, Scan, Sectioning};
use crate::segment::Segmenter;
use crate::settings::{Settings, Split};

impl Counter {
    /// A copy with `terms` listed.
    pub(super) fn listing(&self, terms: &[String]) -> Result<Self> {
        if terms.iter().any(|term| term.trim().is_empty()) {
            return Err(Error::usage("a term is empty; name a word to look for"));
        }
        if terms.is_empty() {
            return Ok(self.clone());
        }
        self.with_lexicon(|lexicon| {
            for term in terms {
                lexicon.add_asked(term);
            }
            Ok(())
        })
    }

    /// The rows that listed `terms` count toward, each once.
    pub(super) fn rows_of(&self, terms: &[String]) -> Vec<String> {
        let segmenter = self.segmenter();
        let (mut rows, mut seen) = (Vec::new(), FxHashSet::default());
        for id in terms.iter().filter_map(|term| segmenter.listed_term(term.trim())) {
            if seen.insert(id) {
                rows.push(segmenter.listed_spelling(id).to_owned());
            }
        }
        rows
    }

    /// Says why a term that was asked about can have no count.
    pub(super) fn stopped_notices(&self, terms: &[String]) -> Vec<Notice> {
        let terms = terms.iter().filter(|term| self.segmenter().is_stopped(term));
        terms.map(|term| Notice::Stopped { term: term.clone() }).collect()
    }

    /// A copy that leaves out the common stop words, unless they are to be kept or tokens count as written.
    pub(super) fn without_common_words(&self, keep_common: bool) -> Self {
        let stop_common = self.settings().stop_common || (!keep_common && self.settings().split == Split::Words);
        self.with_settings(Settings { stop_common, ..self.settings().clone() })
    }

    /// Finds the sections in a pass of their own, which cuts nothing.
    pub(super) fn outline(&self, inputs: &mut Inputs, options: &Sectioning) -> Result<Outline> {
        let scan = self.scan_for(inputs, options)?;
        inputs.make_replayable()?;
        let marks = self.pass(inputs, scan)?;
        Outline::new(marks.result, options, &marks.sources)
    }

    /// The scan that `options` need, with `inputs` set to supply it.
    pub(super) fn scan_for(&self, inputs: &mut Inputs, options: &Sectioning) -> Result<Scan> {
        inputs.group_column = options.by.column().cloned();
        Scan::new(options, self.settings().parts().0)
    }

    /// Counts every term in every section, and returns the counter that did so.
    pub(super) fn tabulate(&self, inputs: &mut Inputs, options: &Sectioning) -> Result<(Self, Outcome<Tabulation>)> {
        let outline = self.outline(inputs, options)?;
        let counter = self.prepared(inputs)?;
        let table = counter.pass(inputs, Tabulate(&outline))?.noting_fallback(options, &outline);
        Ok((counter, table))
    }

    /// Turns the result of a pass into a task's own, in the pool.
    pub(super) fn finish<T: Send, U: Send>(
        &self,
        outcome: Outcome<T>,
        finish: impl FnOnce(T, &Segmenter) -> U + Send,
    ) -> Result<Outcome<U>> {
        let segmenter = self.segmenter();
        self.in_pool(|| outcome.map(|result| finish(result, segmenter)))
    }

    /// Runs parallel work that follows a pass.
    pub(super) fn in_pool<T: Send>(&self, work: impl FnOnce() -> T + Send) -> Result<T> {
        Ok(self.engine.pool()?.install(work))
    }
}

impl<T> Outcome<T> {
    /// Says so if the words that were counted are those of a classical text.
    pub(super) fn noting_classical(mut self) -> Self {
        self.notices.extend(self.stats.is_classical.then_some(Notice::Classical));
        self
    }

    /// Says so if chapters were looked for and not found.
    pub(super) fn noting_fallback(mut self, options: &Sectioning, outline: &Outline) -> Self {
        if outline.by != options.by {
            let parts = if let By::Parts(parts) = outline.by { Some(parts) } else { None };
            self.notices.push(Notice::NoChapters { parts });
        }
        self
    }
}
