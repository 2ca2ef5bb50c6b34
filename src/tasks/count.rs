//! The main job, and the view of how it cuts.

use std::io::Write;

use super::{Counter, Outcome};
use crate::analysis::count::{Count, Ranking};
use crate::analysis::cut::Cut;
use crate::analysis::rows::Rows;
use crate::error::Result;
use crate::input::Inputs;

impl Counter {
    /// Ranks the terms by frequency.
    pub fn count(&self, inputs: Inputs, rows: &Rows) -> Result<Outcome<Ranking>> {
        Ok(self.analyze(inputs, Count(rows.clone()))?.with_options("rows", rows))
    }

    /// Writes each line's own characters to `writer`, with a space between tokens.
    pub fn cut(&self, inputs: Inputs, writer: impl Write + Send) -> Result<Outcome<()>> {
        self.analyze(inputs, Cut::new(writer))
    }
}
