//! `zhcount keywords` and `zhcount compare`

use std::path::{Path, PathBuf};

use clap::Args;

use super::places::SectionOptions;
use crate::analysis::keywords::KeywordOptions;
use crate::cli::job::{Job, inputs_of, refuse_overwriting};
use crate::cli::options::{RowOptions, TextOptions};
use crate::cli::output::OutputOptions;
use crate::render::Format;
use crate::{Error, Result};

const TABLE_ROWS_PER_SECTION: usize = 5;

#[derive(Args)]
pub(super) struct Keywords {
    /// Keep the common stop words, which are otherwise left out
    #[arg(long, conflicts_with = "stop_common")]
    keep_common: bool,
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
        let Job { counter, inputs, console } = Job::new(&self.text, &output.targets())?;
        let sections = self.sections.sectioning();
        let top = output.default_top().map(|top| if sections.is_some() { TABLE_ROWS_PER_SECTION } else { top });
        let options = KeywordOptions { sections, keep_common: self.keep_common, rows: self.rows.rows(top) };
        let keywords = counter.keywords(inputs, &options)?;
        console.report(&keywords, &[("documents", keywords.documents)]);
        output.write(&keywords)
    }
}

#[derive(Args)]
pub(super) struct Compare {
    /// The text to compare with: a file, a folder or -; repeatable
    #[arg(long, value_name = "INPUT", required = true)]
    against: Vec<PathBuf>,
    #[command(flatten)]
    text: TextOptions,
    #[command(flatten)]
    rows: RowOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl Compare {
    pub fn run(self) -> Result<()> {
        let output = self.output.resolve(Format::Table)?;
        let is_piped = |paths: &[PathBuf]| paths.is_empty() || paths.iter().any(|path| path == Path::new("-"));
        if is_piped(&self.text.inputs) && is_piped(&self.against) {
            return Err(Error::Usage("standard input can be only one of the two texts; name a file".to_owned()));
        }
        let Job { counter, inputs, console } = Job::new(&self.text, &output.targets())?;
        let against = inputs_of(&self.against)?;
        refuse_overwriting(&against.files()?, &output.targets())?;
        // The table's rows are shared between the two directions.
        let comparison = counter.compare(inputs, against, &self.rows.rows(output.default_top().map(|top| top / 2)))?;
        console.report(&comparison, &[]);
        output.write(&comparison)
    }
}
