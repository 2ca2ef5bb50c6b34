//! `zhcount names`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use crate::Result;
use crate::analysis::names::{Cast, NameKind, NamesOptions};
use crate::cli::job::Job;
use crate::cli::options::{RowOptions, TextOptions};
use crate::cli::output::{RankingOutputOptions, save_list};
use crate::render::{self, Format, printable};

/// More would push the table off the screen. JSON and the saved cast have them all.
const MOST_SUGGESTIONS: usize = 8;

#[derive(Args)]
pub(super) struct Names {
    #[command(flatten)]
    text: TextOptions,
    #[command(flatten)]
    rows: RowOptions,
    #[command(flatten)]
    output: RankingOutputOptions,
    /// What to find the names of
    #[arg(long, value_enum, default_value_t, help_heading = "Names")]
    kind: NameKind,
    /// Save the whole cast as a list to edit and pass back with --alias
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    save: Option<PathBuf>,
}

impl Names {
    pub fn run(self) -> Result<()> {
        let output = self.output.resolve()?;
        let targets = [&output.targets(), self.save.as_slice()].concat();
        let Job { counter, inputs, log } = Job::also_reading(&self.text, &output.files_read(), &targets)?;
        let options = NamesOptions { kind: self.kind, rows: self.rows.rows(output.default_top()) };
        let cast = counter.names_with(inputs, &options)?;
        log.record(&cast, &[("output records", cast.terms.len() as u64)])?;
        if let Some(path) = &self.save {
            save_list(path, &cast.alias_list())?;
        }
        if output.format == Format::Table {
            return output.write_with(|out| write_table(&cast, out));
        }
        output.write_ranking(&cast, |person| &person.row)
    }
}

fn write_table(cast: &Cast, out: &mut dyn Write) -> io::Result<()> {
    render::write_table(cast, " (--top N or --all for more)", out)?;
    if !cast.suggestions.is_empty() {
        writeln!(out, "\nPerhaps the same person (to merge them, --save the cast and edit it):")?;
    }
    for suggestion in cast.suggestions.iter().take(MOST_SUGGESTIONS) {
        writeln!(out, "  {} = {}  {}", suggestion.form, suggestion.name, printable(&suggestion.line))?;
    }
    if cast.suggestions.len() > MOST_SUGGESTIONS {
        writeln!(out, "  and {} more", cast.suggestions.len() - MOST_SUGGESTIONS)?;
    }
    Ok(())
}
