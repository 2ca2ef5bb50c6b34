//! Following terms across sections.

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::trend::{Trend, TrendOptions};
use crate::error::Result;
use crate::input::Inputs;

impl Counter {
    /// Counts terms in each chapter, file, equal part or group of rows.
    pub fn trend(&self, mut inputs: Inputs, options: &TrendOptions) -> Result<Outcome<Trend>> {
        let (counter, mut table) = self.listing(&options.terms)?.tabulate(&mut inputs, &options.sections)?;
        let terms = counter.rows_of(&options.terms);
        table.notices.extend(counter.stopped_notices(&terms));
        let trend = counter.finish(table, |table, segmenter| Trend::new(&table, &terms, options, segmenter))?;
        Ok(trend.with_options("trend", options))
    }
}
