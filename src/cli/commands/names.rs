//! `zhcount names` and `zhcount discover`

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};

use crate::cli::job::Job;
use crate::cli::options::{RowOptions, TextOptions};
use crate::cli::output::{Output, RankingOutputOptions};
use crate::render;
use crate::{Error, Result};

#[derive(Subcommand)]
pub(super) enum Command {
    /// Who is in this novel, and how often?
    Names {
        #[command(flatten)]
        shared: Shared,
        /// Save the whole cast as a list to edit and pass back with --alias
        #[arg(long, value_name = "FILE", help_heading = "Output")]
        save: Option<PathBuf>,
    },
    /// Which words of this text does the dictionary lack?
    Discover {
        #[command(flatten)]
        shared: Shared,
        /// Save the words as a list for --ext: all of them, or the --top N
        #[arg(long, value_name = "FILE", help_heading = "Output")]
        save: Option<PathBuf>,
    },
}

#[derive(Args)]
pub(super) struct Shared {
    #[command(flatten)]
    text: TextOptions,
    #[command(flatten)]
    rows: RowOptions,
    #[command(flatten)]
    output: RankingOutputOptions,
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Names { shared, save } => {
                let (Job { counter, inputs, console }, output) = shared.start(&save)?;
                let cast = counter.names(inputs, &shared.rows.rows(output.default_top()))?;
                console.report(&cast, &[("output records", cast.terms.len() as u64)]);
                save.iter().try_for_each(|path| save_list(path, &cast.alias_list()))?;
                output.write_ranking(&cast, |person| &person.row)
            }
            Self::Discover { shared, save } => {
                let (Job { counter, inputs, console }, output) = shared.start(&save)?;
                // The table's default of 20 rows is no reason to save only 20.
                let mut words = counter.discover(inputs, &shared.rows.rows(None))?;
                save.iter().try_for_each(|path| save_list(path, &words.ext_list()))?;
                if let Some(top) = shared.rows.rows(output.default_top()).top {
                    words.result.terms.retain(|word| word.row.rank <= top);
                }
                console.report(&words, &[("output records", words.terms.len() as u64)]);
                output.write_ranking(&words, |word| &word.row)
            }
        }
    }
}

impl Shared {
    fn start(&self, save: &Option<PathBuf>) -> Result<(Job, Output)> {
        let output = self.output.resolve()?;
        let mut targets = output.targets();
        if save.as_ref().is_some_and(|path| targets.contains(path)) {
            return Err(Error::Usage("--save and -o name the same file; give each its own".to_owned()));
        }
        targets.extend(save.clone());
        Ok((Job::new(&self.text, &targets)?, output))
    }
}

fn save_list(path: &Path, list: &str) -> Result<()> {
    render::write_file(path, |out| out.write_all(list.as_bytes()).map_err(Error::io(path.display())))
}
