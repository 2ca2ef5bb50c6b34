//! Where and when terms occur.

use super::query::scan_for;
use super::{Counter, Outcome};
use crate::analysis::kwic::{Concordance, Find, KwicOptions};
use crate::analysis::matrix::Tabulate;
use crate::analysis::sections::Outline;
use crate::analysis::terms::Wanted;
use crate::analysis::trend::{Trend, TrendOptions};
use crate::error::{Error, Result};
use crate::input::Inputs;

impl Counter {
    /// Counts terms in each chapter, file, equal part or group of rows.
    pub fn trend(&self, mut inputs: Inputs, options: &TrendOptions) -> Result<Outcome<Trend>> {
        let counter = self.listing(&options.terms)?;
        let outline = counter.outline(&mut inputs, &options.sections)?;
        let counter = counter.prepared(&mut inputs)?;
        let terms = counter.rows_of(&options.terms);
        let mut matrix = counter.pass(&mut inputs, Tabulate(&outline))?.noting_fallback(&options.sections, &outline);
        matrix.notices.extend(counter.stopped_notices(&terms));
        let segmenter = counter.segmenter();
        let trend = counter.in_pool(|| matrix.map(|matrix| Trend::new(&matrix, &terms, &options.rows, segmenter)))?;
        Ok(trend.with_options("trend", options))
    }

    /// Finds every occurrence of some terms, with its context.
    pub fn kwic(&self, mut inputs: Inputs, options: &KwicOptions) -> Result<Outcome<Concordance>> {
        if options.terms.is_empty() {
            return Err(Error::Usage("name a term to look for".to_owned()));
        }
        let scan = scan_for(&mut inputs, &options.sections)?;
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
