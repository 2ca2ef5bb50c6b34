//! `zhcount matrix`

use std::path::PathBuf;

use clap::Args;

use crate::Result;
use crate::analysis::matrix::MatrixOptions;
use crate::cli::job::Job;
use crate::cli::options::{RowOptions, SearchOptions, SectionOptions};
use crate::cli::output::OutputOptions;
use crate::render::Format;

/// As many as fit a terminal's width.
const TABLE_COLUMNS: usize = 10;

#[derive(Args)]
#[command(mut_arg("top", |arg| arg.help("The N most frequent terms [default: 10 in a table, otherwise all]")))]
#[command(mut_arg("only_listed", |arg| arg.help("A column for every listed word, in the list's order")))]
pub(super) struct Matrix {
    /// A term to give a column; repeatable
    #[arg(long, short, value_name = "TERM")]
    term: Vec<String>,
    /// A column for each line's label, which sums the words after it: 技术：算法、芯片
    #[arg(long, value_name = "FILE")]
    categories: Vec<PathBuf>,
    #[command(flatten)]
    text: SearchOptions,
    #[command(flatten)]
    sections: SectionOptions,
    #[command(flatten)]
    rows: RowOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl Matrix {
    pub fn run(self) -> Result<()> {
        let output = self.output.resolve(Format::Table)?;
        let Job { counter, inputs, log } =
            Job::also_reading(&self.text.resolve(), &self.categories, &output.targets())?;
        let options = MatrixOptions {
            sections: self.sections.sectioning(),
            terms: self.term,
            categories: Vec::new(),
            category_files: self.categories,
            rows: self.rows.rows((output.format == Format::Table && !self.rows.only_listed).then_some(TABLE_COLUMNS)),
        };
        let matrix = counter.matrix(inputs, &options)?;
        log.record(&matrix, &[("sections", matrix.rows.len() as u64), ("columns", matrix.columns.len() as u64)])?;
        output.write(&matrix)
    }
}
