//! `zhcount reduce`

use std::env;
use std::path::PathBuf;

use clap::Args;

use super::shipment::Plan;
use super::task::report_counters;
use crate::analysis::saved_counts::Layout;
use crate::cli::console::Console;
use crate::cli::job::{files_of, inputs_of};
use crate::cli::options::{RowOptions, RunOptions};
use crate::cli::output::RankingOutputOptions;
use crate::render::{self, Format};
use crate::{Counter, Error, Lexicon, ListFiles, Result, Settings};

#[derive(Args)]
pub(in crate::cli::commands) struct Reduce {
    /// Files or folders of saved counts (TSV, CSV or xlsx), or - for standard input
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// The order of the fields [default: as each file's lines show]
    #[arg(long, value_enum, value_name = "FORMAT")]
    from: Option<Layout>,
    /// The encoding of the saved counts [default: detected]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// The words and tags that --only-listed and --pos go by; repeatable
    #[arg(long, value_name = "FILE")]
    ext: Vec<PathBuf>,
    /// The lists and rows that `zhcount hadoop` shipped
    #[arg(long, hide = true)]
    plan: Option<PathBuf>,
    #[command(flatten)]
    rows: RowOptions,
    #[command(flatten)]
    output: RankingOutputOptions,
    #[command(flatten)]
    running: RunOptions,
}

impl Reduce {
    pub fn run(self) -> Result<()> {
        if self.rows.only_listed && self.ext.is_empty() {
            return Err(Error::usage("--only-listed needs the list; add --ext FILE"));
        }
        let output = self.output.resolve_or(Format::Tsv)?;
        let mut inputs = inputs_of(&self.inputs)?;
        inputs.saved_counts = true;
        let lexicon = Lexicon::load(&ListFiles { ext: self.ext, ..ListFiles::default() })?;
        let files = files_of(&inputs, &self.inputs)?;
        render::check_targets(&[&files[..], &lexicon.files().ext, &output.files_read()].concat(), &output.targets())?;
        let Plan { lexicon, settings, learned, rows } = match self.plan.as_deref() {
            Some(path) => Plan::read(path)?,
            None => Plan {
                lexicon,
                settings: Settings::default(),
                learned: None,
                rows: self.rows.rows(output.default_top()),
            },
        };
        let console = Console::new(&self.running, &files);
        let counter = Counter::new(lexicon, Settings { encoding: self.encoding, ..settings })
            .with_learned(learned.unwrap_or_default())
            .with_threads(self.running.threads.map_or(0, usize::from))
            .with_progress(console.progress());
        let ranking = counter.reduce(inputs, self.from, &rows)?;
        let (groups, written) = (ranking.totals.distinct as u64, ranking.terms.len() as u64);
        console.report(&ranking, &[("reduce input groups", groups), ("output records", written)]);
        // Elsewhere this command merges files, and the lines would be noise.
        if env::var_os("mapreduce_task_id").is_some() && !self.running.quiet {
            report_counters(&[("Terms summed", groups), ("Terms written", written)]);
        }
        output.write_ranking(&ranking, |row| row)
    }
}
