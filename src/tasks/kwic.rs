//! Finding occurrences in their context.

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::kwic::{Concordance, Find, KwicOptions};
use crate::analysis::terms::Wanted;
use crate::error::{Error, Result};
use crate::input::Inputs;
use crate::sections::Outline;

impl Counter {
    /// Finds every occurrence of some terms, with its context.
    pub fn kwic(&self, mut inputs: Inputs, options: &KwicOptions) -> Result<Outcome<Concordance>> {
        if options.terms.is_empty() {
            return Err(Error::usage("name a term to look for"));
        }
        let scan = self.scan_for(&mut inputs, &options.sections)?;
        let counter = self.listing(&options.terms)?.prepared(&mut inputs)?;
        let terms = counter.rows_of(&options.terms);
        let mut pass = counter.pass(&mut inputs, (scan, Find { wanted: Wanted::new(&terms), width: options.width }))?;
        pass.notices.extend(counter.stopped_notices(&terms));
        let (marks, found) = std::mem::take(&mut pass.result);
        let outline = Outline::new(marks, &options.sections, &pass.sources)?;
        let concordance = counter.in_pool(|| Concordance::new(found, &terms, options, &outline, &pass.sources))?;
        Ok(pass.map(|_| concordance).with_options("kwic", options))
    }
}
