//! Ranking the words near a term.

use std::slice;

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::collocates::{CollocateOptions, Collocates, Neighbours};
use crate::error::{Error, Result};
use crate::input::Inputs;

impl Counter {
    /// Ranks the words that stand near a term.
    pub fn collocates(&self, mut inputs: Inputs, options: &CollocateOptions) -> Result<Outcome<Collocates>> {
        if options.window == 0 {
            return Err(Error::usage("the window must be at least 1 word"));
        }
        let asked = slice::from_ref(&options.term);
        let counter = self.listing(asked)?.prepared(&mut inputs)?;
        let node = counter.rows_of(asked);
        let neighbours = Neighbours::new(node.first().unwrap_or(&options.term), options);
        let mut collocates = counter.pass(&mut inputs, neighbours)?;
        collocates.notices.extend(counter.stopped_notices(&node));
        Ok(collocates.with_options("collocates", options))
    }
}
