//! `zhcount names`

use std::path::PathBuf;

use clap::Args;

use crate::Result;
use crate::cli::job::Job;
use crate::cli::options::{RowOptions, TextOptions};
use crate::cli::output::{RankingOutputOptions, save_list};

#[derive(Args)]
pub(super) struct Names {
    #[command(flatten)]
    text: TextOptions,
    #[command(flatten)]
    rows: RowOptions,
    #[command(flatten)]
    output: RankingOutputOptions,
    /// Save the whole cast as a list to edit and pass back with --alias
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    save: Option<PathBuf>,
}

impl Names {
    pub fn run(self) -> Result<()> {
        let output = self.output.resolve()?;
        let targets = [&output.targets(), self.save.as_slice()].concat();
        let Job { counter, inputs, log } = Job::also_reading(&self.text, &output.files_read(), &targets)?;
        let cast = counter.names(inputs, &self.rows.rows(output.default_top()))?;
        log.record(&cast, &[("output records", cast.terms.len() as u64)])?;
        if let Some(path) = &self.save {
            save_list(path, &cast.alias_list())?;
        }
        output.write_ranking(&cast, |person| &person.row)
    }
}
