//! `zhcount kwic`

use clap::Args;

use crate::Result;
use crate::analysis::kwic::{HitOrder, KwicOptions};
use crate::cli::job::Job;
use crate::cli::options::{SearchOptions, SectionOptions};
use crate::cli::output::OutputOptions;
use crate::render::Format;

#[derive(Args)]
pub(super) struct Kwic {
    /// The term to find; repeatable. Any form of an alias finds all its forms
    #[arg(long, short, value_name = "TERM", required_unless_present = "pattern")]
    term: Vec<String>,
    /// A regular expression to find instead, whatever the cuts: '越.{1,3}越'
    #[arg(long, value_name = "REGEX", conflicts_with = "term", allow_hyphen_values = true)]
    pattern: Option<String>,
    /// Characters of context on each side
    #[arg(long, value_name = "N", default_value_t = KwicOptions::default().width)]
    width: usize,
    /// The order of the hits
    #[arg(long, value_enum, default_value_t)]
    sort: HitOrder,
    /// The first N hits [default: 20 in a table, otherwise all]
    #[arg(long, value_name = "N", conflicts_with = "all")]
    top: Option<usize>,
    /// Every hit
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    text: SearchOptions,
    #[command(flatten)]
    sections: SectionOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl Kwic {
    pub fn run(self) -> Result<()> {
        let output = self.output.resolve(Format::Table)?;
        let Job { counter, inputs, log } = Job::new(&self.text.resolve(), &output.targets())?;
        let top = self.top.or(output.default_top().filter(|_| !self.all));
        let sections = self.sections.sectioning().unwrap_or_default();
        let options =
            KwicOptions { terms: self.term, pattern: self.pattern, width: self.width, sort: self.sort, top, sections };
        let concordance = counter.kwic(inputs, &options)?;
        log.record(&concordance, &[("hits", concordance.count as u64)])?;
        log.summarize(&concordance.result, output.format);
        output.write(&concordance)
    }
}
