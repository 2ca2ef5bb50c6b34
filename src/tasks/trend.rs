//! Following terms across sections.

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::matrix::Tabulate;
use crate::analysis::trend::{Trend, TrendOptions};
use crate::error::Result;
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
}
