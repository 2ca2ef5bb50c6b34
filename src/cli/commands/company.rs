//! `zhcount ngrams`, `zhcount collocates` and `zhcount network`

use clap::Args;

use crate::Result;
use crate::analysis::collocates::{Association, CollocateOptions};
use crate::analysis::network::{NetworkOptions, Nodes, Unit};
use crate::analysis::ngrams::NgramOptions;
use crate::cli::job::Job;
use crate::cli::options::{RowOptions, TextOptions};
use crate::cli::output::{LangOption, OutputOptions, RankingOutputOptions};
use crate::render::{self, Format};

#[derive(Args)]
pub(super) struct Ngrams {
    /// The words in a run, from 1 to 8; with --split chars, the characters
    #[arg(long, short, value_name = "N", default_value_t = NgramOptions::default().n)]
    n: usize,
    #[command(flatten)]
    text: TextOptions,
    #[command(flatten)]
    rows: RowOptions,
    #[command(flatten)]
    output: RankingOutputOptions,
}

impl Ngrams {
    pub fn run(self) -> Result<()> {
        let output = self.output.resolve()?;
        let Job { counter, inputs, console } = Job::new(&self.text, &output.targets())?;
        let ranking =
            counter.ngrams(inputs, &NgramOptions { n: self.n, rows: self.rows.rows(output.default_top()) })?;
        console.report(&ranking, &[("reduce input groups", ranking.totals.distinct as u64)]);
        output.write_ranking(&ranking, |row| row)
    }
}

#[derive(Args)]
pub(super) struct Collocates {
    /// The term whose company to find
    #[arg(long, short, value_name = "TERM")]
    term: String,
    /// Words on each side, within the sentence
    #[arg(long, value_name = "N", default_value_t = CollocateOptions::default().window)]
    window: usize,
    /// What the rows are ranked by
    #[arg(long, value_enum, default_value_t)]
    rank_by: Association,
    #[command(flatten)]
    text: TextOptions,
    #[command(flatten)]
    rows: RowOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl Collocates {
    pub fn run(self) -> Result<()> {
        let output = self.output.resolve(Format::Table)?;
        let Job { counter, inputs, console } = Job::new(&self.text, &output.targets())?;
        let Self { term, window, rank_by, .. } = self;
        let options = CollocateOptions { term, window, rank_by, rows: self.rows.rows(output.default_top()) };
        let collocates = counter.collocates(inputs, &options)?;
        console.report(&collocates, &[]);
        output.write(&collocates)
    }
}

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
        let Job { counter, inputs, console } = Job::new(&self.text, &output.targets())?;
        let Self { term: terms, nodes, per, min_weight, .. } = self;
        let rows = self.rows.rows(NetworkOptions::default().rows.top);
        let mut network = counter.network(inputs, &NetworkOptions { terms, nodes, rows, per, min_weight })?;
        console.report(&network, &[("nodes", network.nodes.len() as u64), ("edges", network.edges.len() as u64)]);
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
