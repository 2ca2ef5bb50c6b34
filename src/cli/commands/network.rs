//! `zhcount network`

use clap::Args;

use crate::Result;
use crate::analysis::network::{NetworkOptions, Nodes, Unit};
use crate::cli::job::Job;
use crate::cli::options::{RowOptions, TextOptions};
use crate::cli::output::{LangOption, OutputOptions};
use crate::render::{self, Format};

#[derive(Args)]
pub(super) struct Network {
    /// Where the nodes come from; --top N of them are kept, by default 30
    #[arg(long, value_enum, default_value_t)]
    nodes: Nodes,
    /// A term to make a node of; repeatable
    #[arg(long, short, value_name = "TERM", conflicts_with = "nodes")]
    term: Vec<String>,
    /// What two nodes must share to be linked
    #[arg(long, value_enum, default_value_t)]
    per: Unit,
    /// Only edges of at least this weight
    #[arg(long, value_name = "N", default_value_t = NetworkOptions::default().min_weight)]
    min_weight: u64,
    #[command(flatten)]
    _lang: LangOption,
    #[command(flatten)]
    text: TextOptions,
    #[command(flatten)]
    rows: RowOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl Network {
    pub fn run(self) -> Result<()> {
        let output = self.output.resolve_with(Format::Table, &[Format::Graphml, Format::Svg, Format::Png])?;
        let Job { counter, inputs, log } = Job::new(&self.text, &output.targets())?;
        let Self { term: terms, nodes, per, min_weight, .. } = self;
        let rows = self.rows.rows(NetworkOptions::default().rows.top);
        let mut network = counter.network(inputs, &NetworkOptions { terms, nodes, rows, per, min_weight })?;
        log.record(&network, &[("nodes", network.nodes.len() as u64), ("edges", network.edges.len() as u64)])?;
        match output.format {
            Format::Graphml => return output.write_with(|out| out.write_all(render::graphml(&network).as_bytes())),
            Format::Table if self.rows.top.is_none() && !self.rows.all => {
                network.result.edges.truncate(output.default_top().unwrap_or(usize::MAX));
            }
            _ => {}
        }
        output.write_or_draw(&network, || render::network_svg(&network))
    }
}
