//! Showing how a text is cut.

use std::io::Write;

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::cut::Cut;
use crate::error::Result;
use crate::input::Inputs;

impl Counter {
    /// Writes each line's own characters to `writer`, with a space between tokens.
    pub fn cut(&self, inputs: Inputs, writer: impl Write + Send) -> Result<Outcome<()>> {
        self.analyze(inputs, Cut::new(writer))
    }
}
