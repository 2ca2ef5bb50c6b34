//! The commands: a file for each.

mod collocates;
mod compare;
mod count;
mod cut;
mod discover;
mod hadoop;
mod keywords;
mod kwic;
mod matrix;
mod names;
mod network;
mod ngrams;
mod profile;
mod report;
mod shell;
mod trend;

use std::path::Path;

use clap::{ArgAction, CommandFactory, Parser, Subcommand};

use crate::{Error, Result};

/// Chinese word-frequency analytics. Without a command, it counts.
#[derive(Parser)]
#[command(name = "zhcount", bin_name = "zhcount", version, args_conflicts_with_subcommands = true)]
#[command(before_help = include_str!("examples.txt").trim_end(), max_term_width = 110, disable_help_flag = true)]
pub(super) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    count: count::Count,
    // Clap's long form gives every option a paragraph; the man page has that.
    /// Print help
    #[arg(long, short, global = true, action = ArgAction::HelpShort, help_heading = "Options")]
    help: (),
}

#[derive(Subcommand)]
enum Command {
    /// Which terms are most frequent?
    Count(count::Count),
    /// How was this text cut? Also tokens for other tools
    Cut(cut::Cut),
    /// Which people, places or organisations does it name, and how often?
    Names(names::Names),
    /// Which words of this text does the dictionary lack?
    Discover(discover::Discover),
    /// Where does a term or a pattern occur, in what words?
    Kwic(kwic::Kwic),
    /// How do terms move across chapters, files or groups of rows?
    Trend(trend::Trend),
    /// How often does each document or group have each word, or each category of words?
    Matrix(matrix::Matrix),
    /// Which runs of words or characters are most frequent?
    Ngrams(ngrams::Ngrams),
    /// Which words stand near a term?
    Collocates(collocates::Collocates),
    /// Who appears with whom?
    Network(network::Network),
    /// Which terms mark out the text or, with --by, each section?
    Keywords(keywords::Keywords),
    /// Which terms does it use more, or less, than another text?
    Compare(compare::Compare),
    /// How long, varied and hard is the text or, with --by, each section?
    Profile(profile::Profile),
    /// All of it, as one web page
    Report(report::Report),
    #[command(flatten)]
    Hadoop(hadoop::Command),
    #[command(flatten)]
    Shell(shell::Command),
}

impl Cli {
    pub fn run(self) -> Result<()> {
        if let Some(first) =
            self.count.first_input().filter(|first| self.command.is_none() && is_meant_as_command(first))
        {
            let advice = "a command goes first, as in `zhcount names novel.txt`, and `zhcount --help` lists them";
            return Err(Error::invalid(first.display(), None, format!("no such file; {advice}")));
        }
        match self.command.unwrap_or(Command::Count(self.count)) {
            Command::Count(command) => command.run(),
            Command::Cut(command) => command.run(),
            Command::Names(command) => command.run(),
            Command::Discover(command) => command.run(),
            Command::Kwic(command) => command.run(),
            Command::Trend(command) => command.run(),
            Command::Matrix(command) => command.run(),
            Command::Ngrams(command) => command.run(),
            Command::Collocates(command) => command.run(),
            Command::Network(command) => command.run(),
            Command::Keywords(command) => command.run(),
            Command::Compare(command) => command.run(),
            Command::Profile(command) => command.run(),
            Command::Report(command) => command.run(),
            Command::Hadoop(command) => command.run(),
            Command::Shell(command) => command.run(Self::command()),
        }
    }
}

/// Without a command, a mistyped or misplaced one is taken for an input.
fn is_meant_as_command(input: &Path) -> bool {
    input.to_str().is_some_and(|word| word.bytes().all(|byte| byte.is_ascii_lowercase())) && !input.exists()
}
