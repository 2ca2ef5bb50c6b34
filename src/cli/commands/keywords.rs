//! `zhcount keywords`

use clap::Args;

use crate::Result;
use crate::analysis::keywords::{Keyness, KeywordOptions};
use crate::cli::job::Job;
use crate::cli::options::{RowOptions, SectionOptions, TABLE_ROWS_PER_SECTION, TextOptions};
use crate::cli::output::OutputOptions;
use crate::render::Format;

#[derive(Args)]
pub(super) struct Keywords {
    /// Keep the common stop words, which are otherwise left out
    #[arg(long, conflicts_with = "stop_common")]
    keep_common: bool,
    /// What the rows are ranked by
    #[arg(long, value_enum, default_value_t)]
    rank_by: Keyness,
    #[command(flatten)]
    text: TextOptions,
    #[command(flatten)]
    sections: SectionOptions,
    #[command(flatten)]
    rows: RowOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl Keywords {
    pub fn run(self) -> Result<()> {
        let output = self.output.resolve(Format::Table)?;
        let Job { counter, inputs, log } = Job::new(&self.text, &output.targets())?;
        let sections = self.sections.sectioning();
        let top = output.default_top().map(|top| if sections.is_some() { TABLE_ROWS_PER_SECTION } else { top });
        let options = KeywordOptions {
            sections,
            keep_common: self.keep_common,
            rows: self.rows.rows(top),
            rank_by: self.rank_by,
        };
        let keywords = counter.keywords(inputs, &options)?;
        log.record(&keywords, &[("documents", keywords.documents)])?;
        output.write(&keywords)
    }
}
