//! Describing a text.

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::profile::{MeasureStyle, ProfileOptions, Profiles};
use crate::analysis::tabulation::Tabulate;
use crate::error::Result;
use crate::input::Inputs;
use crate::sections::{By, Sectioning};

impl Counter {
    /// The size, variety, style and difficulty of a text, or of each of its sections.
    pub fn profile(&self, mut inputs: Inputs, options: &ProfileOptions) -> Result<Outcome<Profiles>> {
        let sections = options.sections.clone().unwrap_or(Sectioning { by: By::Parts(1), ..Sectioning::default() });
        let outline = self.outline(&mut inputs, &sections)?;
        let counter = self.prepared(&mut inputs)?;
        let measured = counter.pass(&mut inputs, (Tabulate(&outline), MeasureStyle(&outline)))?;
        let profiles = counter
            .finish(measured.noting_fallback(&sections, &outline), |(table, styles), segmenter| {
                Profiles::new(&table, &styles, options.sections.is_none(), segmenter)
            })?;
        Ok(profiles.noting_classical().with_options("profile", options))
    }
}
