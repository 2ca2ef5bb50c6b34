//! `zhcount compare`

use std::path::{Path, PathBuf};

use clap::Args;

use crate::analysis::compare::SectionComparison;
use crate::cli::job::{Job, files_of, inputs_of};
use crate::cli::options::{RowOptions, SectionOptions, TextOptions};
use crate::cli::output::OutputOptions;
use crate::render::Format;
use crate::sections::SectionRange;
use crate::{Error, Result};

#[derive(Args)]
pub(super) struct Compare {
    /// The text to compare with: a file, a folder or -; repeatable
    #[arg(long, value_name = "INPUT", required_unless_present = "range")]
    #[arg(conflicts_with_all = ["range", "against_range", "by", "chapter_pattern"])]
    against: Vec<PathBuf>,
    /// Compare within one text instead: these chapters or other sections, such as 1-80
    #[arg(long = "sections", value_name = "RANGE")]
    range: Option<SectionRange>,
    /// The sections to compare them with, such as 81-120 [default: all the others]
    #[arg(long = "against-sections", value_name = "RANGE")]
    against_range: Option<SectionRange>,
    #[command(flatten)]
    text: TextOptions,
    #[command(flatten)]
    sections: SectionOptions,
    #[command(flatten)]
    rows: RowOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl Compare {
    pub fn run(self) -> Result<()> {
        let output = self.output.resolve(Format::Table)?;
        let is_piped = |paths: &[PathBuf]| paths.is_empty() || paths.iter().any(|path| path == Path::new("-"));
        if is_piped(&self.text.inputs) && self.range.is_none() && is_piped(&self.against) {
            return Err(Error::usage("standard input can be only one of the two texts; name a file"));
        }
        let other_files =
            if self.range.is_none() { files_of(&inputs_of(&self.against)?, &self.against)? } else { Vec::new() };
        let Job { counter, inputs, log } = Job::also_reading(&self.text, &other_files, &output.targets())?;
        // The table's rows are shared between the two directions.
        let rows = self.rows.rows(output.default_top().map(|top| top / 2));
        let comparison = if let Some(range) = self.range {
            let sections = self.sections.sectioning().unwrap_or_default();
            counter
                .compare_sections(inputs, &SectionComparison { range, against: self.against_range, sections, rows })?
        } else {
            let against = inputs_of(&self.against)?;
            counter.compare(inputs, against, &rows)?
        };
        log.record(&comparison, &[])?;
        output.write(&comparison)
    }
}
