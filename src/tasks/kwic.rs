//! Finding occurrences in their context.

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::Analysis;
use crate::analysis::kwic::{Concordance, FindPattern, FindTerms, Gathered, KwicOptions};
use crate::analysis::terms::Wanted;
use crate::error::{Error, Result};
use crate::input::Inputs;
use crate::notice::Notice;
use crate::sections::{Outline, Scan};

/// Strings with their counts, the commonest first.
type Tally = Vec<(String, u64)>;

impl Counter {
    /// Finds every occurrence of some terms or of a pattern, with its context.
    pub fn kwic(&self, mut inputs: Inputs, options: &KwicOptions) -> Result<Outcome<Concordance>> {
        let scan = self.scan_for(&mut inputs, &options.sections)?;
        let concordance = match (&options.pattern, options.terms.is_empty()) {
            (None, false) => self.find_terms(&mut inputs, scan, options)?,
            (Some(pattern), true) => {
                let find = FindPattern::new(pattern, self.settings().keep_case, options.no_hits())?;
                let found = self.concordance(&mut inputs, (scan, find), std::slice::from_ref(pattern), options)?;
                found.map(|(concordance, matches)| concordance.with_matches(matches))
            }
            _ => return Err(Error::usage("name either a term or a pattern to look for")),
        };
        Ok(concordance.with_options("kwic", options))
    }

    fn find_terms(&self, inputs: &mut Inputs, scan: Scan, options: &KwicOptions) -> Result<Outcome<Concordance>> {
        let counter = self.listing(&options.terms)?.prepared(inputs)?;
        let terms = counter.rows_of(&options.terms);
        let notes_hidden = !self.settings().anywhere && !self.settings().split.is_verbatim();
        let find = FindTerms { wanted: Wanted::new(&terms), hits: options.no_hits(), notes_hidden };
        let mut found = counter.concordance(inputs, (scan, find), &terms, options)?;
        found.notices.extend(counter.stopped_notices(&terms));
        let words = std::mem::take(&mut found.result.1);
        found.notices.extend((!words.is_empty()).then_some(Notice::Hidden { words }));
        Ok(found.map(|(concordance, _)| concordance))
    }

    /// Finds the sections in the same pass as the hits.
    fn concordance(
        &self,
        inputs: &mut Inputs,
        search: (Scan, impl Analysis<Output = (Gathered, Tally)>),
        terms: &[String],
        options: &KwicOptions,
    ) -> Result<Outcome<(Concordance, Tally)>> {
        let ((marks, (hits, tally)), run) = self.pass(inputs, search)?.split();
        let outline = Outline::new(marks, &options.sections, &run.sources)?;
        let concordance = self.in_pool(|| Concordance::new(hits, terms, &outline, &run.sources))?;
        Ok(run.map(|()| (concordance, tally)))
    }
}
