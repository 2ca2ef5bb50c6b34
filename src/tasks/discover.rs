//! Finding the words that the dictionary lacks, and counting them.

use rustc_hash::FxHashMap;

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::book::AskBook;
use crate::analysis::count::{self, Count, Ranking, TermCount};
use crate::analysis::discover::{Discoveries, Discovery};
use crate::analysis::rows::Rows;
use crate::error::Result;
use crate::input::Inputs;
use crate::learn;
use crate::settings::Script;

impl Counter {
    /// Ranks the words, other than people's names, that neither the dictionary nor the lexicon has.
    pub fn discover(&self, mut inputs: Inputs, rows: &Rows) -> Result<Outcome<Discoveries>> {
        self.require_words("discover")?;
        inputs.make_replayable()?;
        let known = self.prepared(&mut inputs)?;
        let finding = learn::find_new_words(self.settings().script == Script::Simplified);
        let mut words = self.bare().pass(&mut inputs, AskBook(finding))?.result;
        words.retain(|word| known.segmenter().listed_term(&word.text).is_none());
        let counter =
            known.with_lexicon(|lexicon| words.iter().try_for_each(|word| lexicon.add_guess(&word.text, &[])))?;
        let listed = counter.pass(&mut inputs, Count(Rows { only_listed: true, ..Rows::all() }))?;

        let words: FxHashMap<_, _> = words.iter().map(|word| (&word.text, word)).collect();
        let discovery = |row: TermCount| {
            let word = words.get(&row.term)?;
            Some(Discovery { cohesion: word.cohesion, entropy: word.entropy, row })
        };
        let discoveries = listed.map(|Ranking { terms, totals, .. }| {
            let mut terms = terms.into_iter().filter_map(discovery).collect();
            let matching = count::select(&mut terms, |word: &mut Discovery| &mut word.row, rows, self.segmenter());
            Discoveries { terms, totals, matching }
        });
        Ok(discoveries.with_options("rows", rows))
    }
}
