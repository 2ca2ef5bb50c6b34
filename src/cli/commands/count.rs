//! `zhcount count`

use std::path::{Path, PathBuf};

use clap::Args;

use crate::Result;
use crate::cli::job::Job;
use crate::cli::options::{RowOptions, TextOptions};
use crate::cli::output::RankingOutputOptions;

#[derive(Args)]
pub(super) struct Count {
    #[command(flatten)]
    text: TextOptions,
    #[command(flatten)]
    rows: RowOptions,
    #[command(flatten)]
    output: RankingOutputOptions,
}

impl Count {
    pub fn first_input(&self) -> Option<&Path> {
        self.text.inputs.first().map(PathBuf::as_path)
    }

    pub fn run(self) -> Result<()> {
        let output = self.output.resolve()?;
        let Job { counter, inputs, log } = Job::new(&self.text, &output.targets())?;
        let ranking = counter.count(inputs, &self.rows.rows(output.default_top()))?;
        let counters = [
            ("map output records", ranking.totals.tokens),
            ("combine output records", ranking.stats.combine_output_records),
            ("reduce input groups", ranking.totals.distinct as u64),
            ("output records", ranking.terms.len() as u64),
        ];
        log.record(&ranking, &counters)?;
        output.write_ranking(&ranking, |row| row)
    }
}
