//! Showing how a text is cut.

use std::io::Write;

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::count::Count;
use crate::analysis::cut::{CutOptions, ListTokens, Selection, TokenLists, WriteLines};
use crate::analysis::terms::Wanted;
use crate::error::Result;
use crate::input::Inputs;

impl Counter {
    /// Writes each line's own characters to `writer`, without stop words and with a space between tokens.
    pub fn cut(&self, inputs: Inputs, writer: impl Write + Send) -> Result<Outcome<()>> {
        self.cut_with(inputs, &CutOptions::default(), writer)
    }

    /// Like [`Counter::cut`], with a choice of what is shown.
    pub fn cut_with(&self, mut inputs: Inputs, options: &CutOptions, writer: impl Write + Send) -> Result<Outcome<()>> {
        let (counter, chosen) = self.prepared_to_cut(&mut inputs, options)?;
        counter.pass(&mut inputs, WriteLines::new(Selection::new(options, chosen.as_ref().map(Wanted::new)), writer))
    }

    /// The tokens of each string or row, or of each line or paragraph of a file.
    pub fn tokens(&self, mut inputs: Inputs, options: &CutOptions) -> Result<Outcome<TokenLists>> {
        let (counter, chosen) = self.prepared_to_cut(&mut inputs, options)?;
        counter.pass(&mut inputs, ListTokens(Selection::new(options, chosen.as_ref().map(Wanted::new))))
    }

    /// The counter to cut with, and the terms to keep if only a count can tell.
    fn prepared_to_cut(&self, inputs: &mut Inputs, options: &CutOptions) -> Result<(Self, Option<Vec<String>>)> {
        let counter = self.prepared(inputs)?;
        if options.rows.top.is_none() && options.rows.min_count <= 1 {
            return Ok((counter, None));
        }
        inputs.make_replayable()?;
        let ranking = counter.pass(inputs, Count(options.rows.clone()))?.result;
        Ok((counter, Some(ranking.terms.into_iter().map(|row| row.term).collect())))
    }
}
