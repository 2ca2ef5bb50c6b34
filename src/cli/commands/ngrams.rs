//! `zhcount ngrams`

use clap::Args;

use crate::Result;
use crate::analysis::ngrams::NgramOptions;
use crate::cli::job::Job;
use crate::cli::options::{RowOptions, TextOptions};
use crate::cli::output::RankingOutputOptions;

#[derive(Args)]
pub(super) struct Ngrams {
    /// The words in a run, from 1 to 8; with --split chars, the characters
    #[arg(long, short, value_name = "N", default_value_t = NgramOptions::default().n)]
    n: usize,
    #[command(flatten)]
    text: TextOptions,
    #[command(flatten)]
    rows: RowOptions,
    #[command(flatten)]
    output: RankingOutputOptions,
}

impl Ngrams {
    pub fn run(self) -> Result<()> {
        let output = self.output.resolve()?;
        let Job { counter, inputs, log } = Job::also_reading(&self.text, &output.files_read(), &output.targets())?;
        let ranking =
            counter.ngrams(inputs, &NgramOptions { n: self.n, rows: self.rows.rows(output.default_top()) })?;
        log.record(&ranking, &[("reduce input groups", ranking.totals.distinct as u64)])?;
        output.write_ranking(&ranking, |row| row)
    }
}
