//! Finding the cast, and counting with it.

use super::Counter;
use crate::error::Result;
use crate::input::Inputs;

impl Counter {
    /// The counter that a task works with: with `learn_names`, one that has the cast of `inputs` listed and merged.
    pub(crate) fn prepared(&self, inputs: &mut Inputs) -> Result<Self> {
        if self.settings().learn_names {
            inputs.make_replayable()?;
        }
        Ok(self.clone())
    }
}
