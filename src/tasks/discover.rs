//! Showing the new words that a count learns.

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::count::{self, Count, Ranking, TermCount};
use crate::analysis::discover::{Discoveries, Discovery};
use crate::analysis::rows::Rows;
use crate::error::Result;
use crate::input::Inputs;
use crate::settings::Settings;

impl Counter {
    /// Ranks the words, other than people's names, that neither the dictionary nor the lexicon has.
    pub fn discover(&self, mut inputs: Inputs, rows: &Rows) -> Result<Outcome<Discoveries>> {
        self.require_words("discover")?;
        let learner = Self { engine: self.engine.with_learned(None) };
        let learner = learner.with_settings(Settings { no_learn: false, ..self.settings().clone() });
        let counter = learner.prepared(&mut inputs)?;
        let (segmenter, learnt) = (counter.segmenter(), counter.learned().map_or(&[][..], |learned| learned.entries()));
        let rounded = |bits: f32| (f64::from(bits) * 100.0).round() / 100.0;
        let discovery = |row: TermCount| {
            let measures = learnt[segmenter.learnt_index(&row.term)?].measures?;
            let is_new = segmenter.listed_term(&row.term).is_none();
            is_new.then(|| Discovery { cohesion: rounded(measures.cohesion), entropy: rounded(measures.entropy), row })
        };
        let discoveries = counter.pass(&mut inputs, Count(Rows::all()))?.map(|Ranking { terms, totals, .. }| {
            let mut terms = terms.into_iter().filter_map(discovery).collect();
            let matching = count::select(&mut terms, |word: &mut Discovery| &mut word.row, rows, segmenter);
            Discoveries { terms, totals, matching }
        });
        Ok(discoveries.with_options("rows", rows))
    }
}
