//! Summing saved counts.

use std::time::Instant;

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::count::Ranking;
use crate::analysis::rows::Rows;
use crate::analysis::saved_counts::{Layout, Sum};
use crate::engine::Pass;
use crate::error::Result;
use crate::input::Inputs;
use crate::settings::{Settings, Split};

impl Counter {
    /// Sums saved counts, and ranks them. Without a `layout`, each file's own lines tell it. A CSV file or a workbook
    /// needs the columns `term` and `count`.
    pub fn reduce(&self, mut inputs: Inputs, layout: Option<Layout>, rows: &Rows) -> Result<Outcome<Ranking>> {
        inputs.saved_counts = true;
        let encoding = self.settings().encoding.clone();
        let reader = self.with_settings(Settings { split: Split::Tab, encoding, ..Settings::default() });
        let Pass { result: gathered, reading, unmatched, idle_lists, mut stats } =
            reader.engine.run(&mut inputs, Sum)?;
        let (started, segmenter) = (Instant::now(), self.engine.segmenter());
        let result = self.engine.pool()?.install(|| gathered.rank(&reading.sources, layout, rows, segmenter))?;
        stats.reduce_time += started.elapsed();
        Ok(self.outcome(Pass { result, reading, unmatched, idle_lists, stats }).with_options("rows", rows))
    }
}
