//! `zhcount collocates`

use clap::Args;

use crate::Result;
use crate::analysis::collocates::{Association, CollocateOptions};
use crate::cli::job::Job;
use crate::cli::options::{RowOptions, TextOptions};
use crate::cli::output::OutputOptions;
use crate::render::Format;

#[derive(Args)]
pub(super) struct Collocates {
    /// The term whose company to find
    #[arg(long, short, value_name = "TERM")]
    term: String,
    /// Words on each side, within the sentence
    #[arg(long, value_name = "N", default_value_t = CollocateOptions::default().window)]
    window: usize,
    /// What the rows are ranked by
    #[arg(long, value_enum, default_value_t)]
    rank_by: Association,
    #[command(flatten)]
    text: TextOptions,
    #[command(flatten)]
    rows: RowOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl Collocates {
    pub fn run(self) -> Result<()> {
        let output = self.output.resolve(Format::Table)?;
        let Job { counter, inputs, log } = Job::new(&self.text, &output.targets())?;
        let Self { term, window, rank_by, .. } = self;
        let options = CollocateOptions { term, window, rank_by, rows: self.rows.rows(output.default_top()) };
        let collocates = counter.collocates(inputs, &options)?;
        log.record(&collocates, &[])?;
        output.write(&collocates)
    }
}
