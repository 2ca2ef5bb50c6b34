//! The names commands.

use clap::Subcommand;

use crate::Result;

#[derive(Subcommand)]
pub(super) enum Command {}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {}
    }
}
