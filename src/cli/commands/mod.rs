//! The commands: a file for each, or for each family.

mod count;
mod cut;
mod hadoop;
mod names;
mod shell;

use clap::{Parser, Subcommand};

use crate::Result;

/// Chinese word-frequency analytics. Without a command, it counts.
#[derive(Parser)]
#[command(name = "zhcount", bin_name = "zhcount", version, args_conflicts_with_subcommands = true)]
#[command(before_help = include_str!("examples.txt").trim_end(), max_term_width = 110)]
pub(super) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    count: count::Count,
}

#[derive(Subcommand)]
enum Command {
    /// Which terms are most frequent?
    Count(count::Count),
    /// How was this text cut?
    Cut(cut::Cut),
    #[command(flatten)]
    Names(names::Command),
    #[command(flatten)]
    Hadoop(hadoop::Command),
    #[command(flatten)]
    Shell(shell::Command),
}

impl Cli {
    pub fn run(self) -> Result<()> {
        match self.command.unwrap_or(Command::Count(self.count)) {
            Command::Count(command) => command.run(),
            Command::Cut(command) => command.run(),
            Command::Names(command) => command.run(),
            Command::Hadoop(command) => command.run(),
            Command::Shell(command) => command.run(),
        }
    }
}
