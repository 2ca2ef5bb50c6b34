//! Ranking runs of words or characters.

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::count::Ranking;
use crate::analysis::ngrams::{NgramOptions, Ngrams};
use crate::error::{Error, Result};
use crate::input::Inputs;

impl Counter {
    /// Ranks runs of words or characters. None reaches across punctuation or a stop word.
    pub fn ngrams(&self, inputs: Inputs, options: &NgramOptions) -> Result<Outcome<Ranking>> {
        let (rows, split) = (&options.rows, self.settings().split);
        let ranking = match options.n {
            1 => self.analyze(inputs, Ngrams::<1> { rows, split }),
            2 => self.analyze(inputs, Ngrams::<2> { rows, split }),
            3 => self.analyze(inputs, Ngrams::<3> { rows, split }),
            4 => self.analyze(inputs, Ngrams::<4> { rows, split }),
            5 => self.analyze(inputs, Ngrams::<5> { rows, split }),
            6 => self.analyze(inputs, Ngrams::<6> { rows, split }),
            7 => self.analyze(inputs, Ngrams::<7> { rows, split }),
            8 => self.analyze(inputs, Ngrams::<8> { rows, split }),
            n => Err(Error::usage(format!("n must be from 1 to 8, not {n}"))),
        };
        Ok(ranking?.with_options("ngrams", options))
    }
}
