//! `zhcount map`, `reduce` and `hadoop`

mod client;
mod map;
mod paths;
mod reduce;
mod shipment;
mod submit;

use std::io::{self, Write};

use clap::{Arg, Subcommand};

use crate::Result;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Count plain lines as a Hadoop Streaming mapper
    #[command(before_help = "Example:\n  zhcount map --alias cast.txt < part.txt | zhcount reduce --top 20")]
    Map(map::Map),
    /// Sum and rank saved counts, or those of map
    #[command(before_help = "Example:\n  zhcount reduce monday.tsv tuesday.tsv.gz --top 100 -o week.csv")]
    Reduce(reduce::Reduce),
    /// Count on a Hadoop cluster, with your own Hadoop client
    #[command(
        before_help = "Example:\n  zhcount hadoop /data/novels --ik-config IKAnalyzer.cfg.xml --out-dir /data/counts"
    )]
    Hadoop(Box<submit::Submit>),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Map(command) => command.run(),
            Self::Reduce(command) => command.run(),
            Self::Hadoop(command) => command.run(),
        }
    }
}

/// Adds to the job's counters, which Streaming reads from standard error.
fn report_counters(counters: &[(&str, u64)]) {
    for (name, count) in counters {
        // Hadoop's counters are signed.
        let _ = writeln!(io::stderr(), "reporter:counter:zhcount,{name},{}", count.min(&(i64::MAX as u64)));
    }
}

/// Fits the shared options' help to commands that see a text in parts. The hidden ones are refused with a reason.
fn for_splits(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "learn_names" | "wrap" | "column" => arg.hide(true),
        "encoding" => arg.help("The texts' encoding, such as gbk or big5 [default: utf-8]"),
        _ => arg,
    }
}
