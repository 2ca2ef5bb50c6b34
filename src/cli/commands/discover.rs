//! `zhcount discover`

use std::path::PathBuf;

use clap::Args;

use crate::Result;
use crate::cli::job::Job;
use crate::cli::options::{RowOptions, TextOptions};
use crate::cli::output::{RankingOutputOptions, save_list};

#[derive(Args)]
pub(super) struct Discover {
    #[command(flatten)]
    text: TextOptions,
    #[command(flatten)]
    rows: RowOptions,
    #[command(flatten)]
    output: RankingOutputOptions,
    /// Save the words as a list for --ext: all of them, or the --top N
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    save: Option<PathBuf>,
}

impl Discover {
    pub fn run(self) -> Result<()> {
        let output = self.output.resolve()?;
        let targets = [&output.targets(), self.save.as_slice()].concat();
        let Job { counter, inputs, log } = Job::also_reading(&self.text, &output.files_read(), &targets)?;
        // The table's default of 20 rows is no reason to save only 20.
        let mut words = counter.discover(inputs, &self.rows.rows(None))?;
        if let Some(path) = &self.save {
            save_list(path, &words.ext_list())?;
        }
        if let Some(top) = self.rows.rows(output.default_top()).top {
            words.result.terms.retain(|word| word.row.rank <= top);
        }
        log.record(&words, &[("output records", words.terms.len() as u64)])?;
        output.write_ranking(&words, |word| &word.row)
    }
}
