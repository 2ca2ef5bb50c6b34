//! `zhcount cut`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::Args;

use crate::Result;
use crate::analysis::cut::CutOptions;
use crate::cli::job::Job;
use crate::cli::options::{RowOptions, TextOptions};
use crate::cli::output::send;

#[derive(Args)]
#[command(mut_arg("top", |arg| arg.help("Only the N most frequent terms")))]
#[command(mut_arg("all", |arg| arg.hide(true)), mut_arg("sort", |arg| arg.hide(true)))]
pub(super) struct Cut {
    /// Only the counted terms, as they are counted; the row options choose among them
    #[arg(long)]
    terms: bool,
    /// Add each token's part of speech: 银行/n
    #[arg(long)]
    tags: bool,
    #[command(flatten)]
    text: TextOptions,
    #[command(flatten)]
    rows: RowOptions,
    /// Write to a file; .gz compresses it
    #[arg(long, short, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
}

impl Cut {
    pub fn run(self) -> Result<()> {
        let Job { counter, inputs, log } = Job::new(&self.text, self.output.as_slice())?;
        if self.output.is_none() && io::stdout().is_terminal() {
            log.console.clear();
        }
        let options = CutOptions { terms: self.terms, rows: self.rows.rows(None), tags: self.tags };
        log.record(&send(self.output.as_deref(), |out| counter.cut_with(inputs, &options, out))?, &[])?;
        Ok(())
    }
}
