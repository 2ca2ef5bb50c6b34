//! Ranking the terms that mark a text out.

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::documents::CountDocuments;
use crate::analysis::keywords::{Keyness, KeywordOptions, Keywords};
use crate::error::Result;
use crate::input::Inputs;
use crate::notice::Notice;

impl Counter {
    /// Ranks the terms of the whole text, or of each section, by how much they mark it out.
    pub fn keywords(&self, mut inputs: Inputs, options: &KeywordOptions) -> Result<Outcome<Keywords>> {
        let counter = self.without_common_words(options.keep_common);
        let mut keywords = if let Some(sections) = &options.sections {
            let (counter, table) = counter.tabulate(&mut inputs, sections)?;
            counter.finish(table, |table, segmenter| Keywords::per_section(&table, options, segmenter))?
        } else {
            let counter = counter.prepared(&mut inputs)?;
            let counts = counter.pass(&mut inputs, CountDocuments)?;
            counter.finish(counts, |counts, segmenter| Keywords::of_whole_text(&counts, options, segmenter))?
        };
        if keywords.documents == 1 && options.rank_by == Keyness::TfIdf {
            keywords.notices.push(Notice::OneDocument);
        }
        Ok(keywords.with_options("keywords", options))
    }
}
