//! `zhcount map`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::Args;

use super::shipment::Plan;
use super::task::{MISREAD_STATUS, for_splits, report_counters};
use crate::cli::console::say;
use crate::cli::dialect;
use crate::cli::job::Job;
use crate::cli::options::TextOptions;
use crate::cli::output::send;
use crate::{Error, Fault, Result};

#[derive(Args)]
#[command(mut_args(for_splits), mut_arg("save_learned", |arg| arg.hide(true)), mut_arg("no_learn", |arg| arg.hide(true)))]
pub(in crate::cli::commands) struct Map {
    #[command(flatten)]
    text: TextOptions,
    /// Write to a file; .gz compresses it
    #[arg(long, short, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    /// Write the lines that would be learnt from, instead of counts; such lines of all parts teach what the whole does
    #[arg(long, help_heading = "Output")]
    sample: bool,
    /// The lists and settings that `zhcount hadoop` shipped
    #[arg(long, hide = true)]
    plan: Option<PathBuf>,
}

impl Map {
    pub fn run(self) -> Result<()> {
        let mapped = self.map();
        if let Err(error @ Error::Invalid { message: Fault::Undecodable { .. } | Fault::OtherEncoding { .. }, .. }) =
            &mapped
            && self.plan.is_some()
        {
            say(&format!("error: {}", dialect::explain(error)));
            std::process::exit(MISREAD_STATUS);
        }
        mapped
    }

    fn map(&self) -> Result<()> {
        if self.text.learning.save_learned.is_some() {
            return Err(Error::usage(
                "map never learns; run `zhcount count --save-learned FILE`, then `map --learned FILE`",
            ));
        }
        let Job { mut counter, inputs, log } = Job::new(&self.text, self.output.as_slice())?;
        if let Some(path) = &self.plan {
            counter = Plan::read(path)?.counter().with_threads(self.text.running.threads.map_or(0, usize::from));
        }
        if self.sample {
            return log.record(&send(self.output.as_deref(), |out| counter.write_sample(inputs, out))?, &[]);
        }
        let mapped = send(self.output.as_deref(), |out| counter.map(inputs, out))?;
        log.record(&mapped, &[("map output records", mapped.tokens), ("combine output records", mapped.lines)])?;
        if !self.text.running.quiet && !io::stderr().is_terminal() {
            let damaged = mapped.sources.iter().map(|source| source.invalid_sequences).sum();
            let lines = mapped.stats.map_input_records;
            report_counters(&[("Lines", lines), ("Tokens", mapped.tokens), ("Damaged byte sequences", damaged)]);
        }
        Ok(())
    }
}
