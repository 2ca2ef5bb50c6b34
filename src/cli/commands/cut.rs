//! `zhcount cut`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::Args;

use crate::Result;
use crate::cli::job::Job;
use crate::cli::options::TextOptions;
use crate::cli::output::send;

#[derive(Args)]
pub(super) struct Cut {
    #[command(flatten)]
    text: TextOptions,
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
        log.record(&send(self.output.as_deref(), |out| counter.cut(inputs, out))?, &[])?;
        Ok(())
    }
}
