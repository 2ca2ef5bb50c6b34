//! Steps that the tasks share: listing the terms that are asked about, and finding the sections.

use super::{Counter, Outcome};
use crate::analysis::sections::{By, Outline, Scan, Sectioning};
use crate::error::{Error, Result};
use crate::input::Inputs;
use crate::segment::Vocabulary;
use crate::settings::{Settings, Split};

impl Counter {
    /// A copy with `terms` listed.
    pub(super) fn listing(&self, terms: &[String]) -> Result<Self> {
        if terms.iter().any(|term| term.trim().is_empty()) {
            return Err(Error::Usage("a term is empty; name a word to look for".to_owned()));
        }
        if terms.is_empty() {
            return Ok(self.clone());
        }
        self.with_lexicon(|lexicon| {
            for term in terms {
                lexicon.add_word(term, None);
            }
            Ok(())
        })
    }

    /// The rows that listed `terms` count toward, each once.
    pub(super) fn rows_of(&self, terms: &[String]) -> Vec<String> {
        let segmenter = self.segmenter();
        let (vocabulary, mut seen) = (Vocabulary::new(segmenter), rustc_hash::FxHashSet::default());
        let ids = terms.iter().filter_map(|term| segmenter.listed_term(term.trim()));
        ids.filter(|&id| seen.insert(id)).map(|id| vocabulary.spelling(id).to_owned()).collect()
    }

    /// Says why a term that was asked about can have no count.
    pub(super) fn stopped_notices(&self, terms: &[String]) -> Vec<String> {
        let terms = terms.iter().filter(|term| self.segmenter().is_stopped(term));
        terms.map(|term| format!("{term} is in a stop list, so it is not counted")).collect()
    }

    /// A copy that leaves out the common stop words, unless they are to be kept or tokens count as written.
    pub(super) fn without_common_words(&self, keep_common: bool) -> Self {
        let stop_common = self.settings().stop_common || (!keep_common && self.settings().split == Split::Words);
        self.with_settings(Settings { stop_common, ..self.settings().clone() })
    }

    /// Finds the sections in a pass of their own, which cuts nothing.
    pub(super) fn outline(&self, inputs: &mut Inputs, options: &Sectioning) -> Result<Outline> {
        let scan = scan_for(inputs, options)?;
        inputs.make_replayable()?;
        let marks = self.pass(inputs, scan)?;
        Outline::new(marks.result, options, &marks.sources)
    }

    /// Runs parallel work that follows a pass.
    pub(super) fn in_pool<T: Send>(&self, work: impl FnOnce() -> T + Send) -> Result<T> {
        Ok(self.engine.pool()?.install(work))
    }
}

/// The scan that `options` need, with `inputs` set to supply it.
pub(super) fn scan_for(inputs: &mut Inputs, options: &Sectioning) -> Result<Scan> {
    inputs.group_column = options.by.column().cloned();
    Scan::new(options)
}

impl<T> Outcome<T> {
    /// Says so if chapters were looked for and not found.
    pub(super) fn noting_fallback(mut self, options: &Sectioning, outline: &Outline) -> Self {
        let used = match outline.by {
            _ if outline.by == options.by => return self,
            By::Parts(parts) => format!("{parts} equal parts"),
            _ => "the files".to_owned(),
        };
        self.notices.push(format!("found no chapters, so the sections are {used}; see --by and --chapter-pattern"));
        self
    }
}
