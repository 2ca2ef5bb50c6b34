//! The main job.

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::count::{Count, Ranking};
use crate::analysis::count_by::{CountByOptions, Rankings};
use crate::analysis::rows::Rows;
use crate::error::Result;
use crate::input::Inputs;

impl Counter {
    /// Ranks the terms by frequency.
    pub fn count(&self, inputs: Inputs, rows: &Rows) -> Result<Outcome<Ranking>> {
        Ok(self.analyze(inputs, Count(rows.clone()))?.with_options("rows", rows))
    }

    /// Ranks the terms of each section.
    pub fn count_by(&self, mut inputs: Inputs, options: &CountByOptions) -> Result<Outcome<Rankings>> {
        let (counter, table) = self.tabulate(&mut inputs, &options.sections)?;
        let rankings = counter.finish(table, |table, segmenter| Rankings::new(&table, &options.rows, segmenter))?;
        Ok(rankings.with_options("count_by", options))
    }
}
