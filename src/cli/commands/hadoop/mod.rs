//! `zhcount map`, `reduce` and `hadoop`

mod client;
mod map;
mod paths;
mod reduce;
mod shipment;
mod submit;
mod task;

use clap::Subcommand;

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
