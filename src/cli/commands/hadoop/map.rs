//! `zhcount map`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::Args;

use super::shipment::Plan;
use super::task::{for_splits, report_counters};
use crate::cli::job::Job;
use crate::cli::options::TextOptions;
use crate::cli::output::send;
use crate::{Counter, Result};

#[derive(Args)]
#[command(mut_args(for_splits))]
pub(in crate::cli::commands) struct Map {
    #[command(flatten)]
    text: TextOptions,
    /// Write to a file; .gz compresses it
    #[arg(long, short, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    /// The lists and settings that `zhcount hadoop` shipped
    #[arg(long, hide = true)]
    plan: Option<PathBuf>,
}

impl Map {
    pub fn run(self) -> Result<()> {
        let Job { mut counter, inputs, console } = Job::new(&self.text, self.output.as_slice())?;
        if let Some(Plan { lexicon, settings, .. }) = self.plan.as_deref().map(Plan::read).transpose()? {
            counter = Counter::new(lexicon, settings).with_threads(self.text.running.threads.map_or(0, usize::from));
        }
        let mapped = send(self.output.as_deref(), |out| counter.map(inputs, out))?;
        console.report(&mapped, &[("map output records", mapped.tokens), ("combine output records", mapped.lines)]);
        if !self.text.running.quiet && !io::stderr().is_terminal() {
            let damaged = mapped.sources.iter().map(|source| source.invalid_sequences).sum();
            let lines = mapped.stats.map_input_records;
            report_counters(&[("Lines", lines), ("Tokens", mapped.tokens), ("Damaged byte sequences", damaged)]);
        }
        Ok(())
    }
}
