//! Ranking the terms that mark a text out.

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::keywords::{FindKeywords, KeywordOptions, Keywords};
use crate::analysis::matrix::Tabulate;
use crate::error::Result;
use crate::input::Inputs;
use crate::notice::Notice;

impl Counter {
    /// Ranks the terms of the whole text, or of each section, by TF-IDF.
    pub fn keywords(&self, mut inputs: Inputs, options: &KeywordOptions) -> Result<Outcome<Keywords>> {
        let counter = self.without_common_words(options.keep_common);
        let mut keywords = if let Some(sections) = &options.sections {
            let outline = counter.outline(&mut inputs, sections)?;
            let counter = counter.prepared(&mut inputs)?;
            let matrix = counter.pass(&mut inputs, Tabulate(&outline))?.noting_fallback(sections, &outline);
            let segmenter = counter.segmenter();
            counter.in_pool(|| matrix.map(|matrix| Keywords::per_section(&matrix, &options.rows, segmenter)))?
        } else {
            counter.analyze(inputs, FindKeywords(&options.rows))?
        };
        if keywords.documents == 1 {
            keywords.notices.push(Notice::OneDocument);
        }
        Ok(keywords.with_options("keywords", options))
    }
}
