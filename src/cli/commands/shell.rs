//! Shell completions and man pages, made from the commands' own definitions.

use std::fs;
use std::path::PathBuf;

use clap::Subcommand;
use clap_complete::Shell;

use crate::cli::output::send;
use crate::{Error, Result};

#[derive(Subcommand)]
pub(super) enum Command {
    /// Print a completion script for a shell
    Completions { shell: Shell },
    /// Print the man page
    Man {
        /// Write a page for every command into this folder instead
        #[arg(long, value_name = "DIR")]
        out_dir: Option<PathBuf>,
    },
}

impl Command {
    pub fn run(self, mut cli: clap::Command) -> Result<()> {
        // In memory first: clap_complete panics if the pipe closes.
        let mut text = Vec::new();
        match self {
            Self::Completions { shell } => clap_complete::generate(shell, &mut cli, "zhcount", &mut text),
            Self::Man { out_dir: None } => {
                clap_mangen::Man::new(cli).render(&mut text).map_err(Error::io("the man page"))?;
            }
            Self::Man { out_dir: Some(folder) } => fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(cli, &folder))
                .map_err(Error::io(folder.display()))?,
        }
        send(None, |out| out.write_all(&text).map_err(Error::io("standard output")))
    }
}
