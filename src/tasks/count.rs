//! The main job.

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::count::{Count, Ranking};
use crate::analysis::rows::Rows;
use crate::error::Result;
use crate::input::Inputs;

impl Counter {
    /// Ranks the terms by frequency.
    pub fn count(&self, inputs: Inputs, rows: &Rows) -> Result<Outcome<Ranking>> {
        Ok(self.analyze(inputs, Count(rows.clone()))?.with_options("rows", rows))
    }
}
