//! `zhcount hadoop`: a Streaming job that draws the sample to learn from, one that counts, and one that inverts and sorts.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::client::{Client, Ending};
use super::paths::{overlap, plain_folder};
use super::shipment::{Plan, Shipment};
use super::task::for_splits;
use crate::analysis::saved_counts::Layout;
use crate::cli::console::{Console, say};
use crate::cli::options::{RowOptions, TextOptions};
use crate::cli::output::save_list;
use crate::{Counter, Error, Inputs, Result, render};

const GZIP: &str = "mapreduce.output.fileoutputformat.compress.codec=org.apache.hadoop.io.compress.GzipCodec";

#[derive(Args)]
#[command(mut_arg("inputs", |arg| arg.required(true).help("Files, folders or patterns on the cluster's file system")))]
#[command(mut_arg("threads", |arg| arg.help("Threads in each task [default: 1]")))]
#[command(mut_arg("stats", |arg| arg.hide(true)), mut_args(for_splits))]
pub(in crate::cli::commands) struct Submit {
    /// The folder to create there for the ranking
    #[arg(long, value_name = "DIR", value_parser = plain_folder)]
    out_dir: String,
    /// Replace an earlier job's results in that folder, once the new ones are complete
    #[arg(long)]
    overwrite: bool,
    /// The output format
    #[arg(long, value_enum, default_value = "hadoop")]
    format: Layout,
    /// Compress the ranking
    #[arg(long)]
    gzip: bool,
    /// The reducers of the counting job [default: as Hadoop is configured]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    reducers: Option<u32>,
    /// The zhcount to run on the nodes [default: this one]
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
    #[command(flatten)]
    text: TextOptions,
    #[command(flatten)]
    rows: RowOptions,
    #[command(flatten)]
    client: Client,
}

impl Submit {
    pub fn run(self) -> Result<()> {
        let counter = self.counter()?;
        let shipment = Shipment::pack(&Plan::of(&counter, self.rows.rows(None)), self.binary.as_deref())?;
        let replaces = self.check_out_dir()?;
        // Beside the output, where the user may write. The underscore hides it from any job that reads that folder.
        let parent = &self.out_dir[..self.out_dir.rfind('/').map_or(0, |at| at + 1)];
        let scratch = format!("{parent}_{}", shipment.name());
        let console = Console::new(&self.text.running, &[]);
        console.clear();
        console.notice(&format!("working in {scratch}"));
        let ranking = if replaces { format!("{scratch}/ranking") } else { self.out_dir.clone() };
        let counts = format!("{scratch}/counts");
        let done = (self.learn(counter, &shipment, &format!("{scratch}/sample")))
            .and_then(|()| self.count(&shipment, &counts))
            .and_then(|()| self.sort(&shipment, &counts, &ranking));
        if done.is_ok() && replaces {
            let removed = self.client.fs(&["-rm", "-r", &self.out_dir])?.is_some();
            if !removed || self.client.fs(&["-mv", &ranking, &self.out_dir])?.is_none() {
                return Err(self.failed(&format!("it could not be replaced; the new ranking is in {ranking}")));
            }
        }
        if !matches!(self.client.fs(&["-rm", "-r", "-f", "-skipTrash", &scratch]), Ok(Some(_))) {
            say(&format!("could not remove the temporary folder {scratch}"));
        }
        done.map(|()| console.notice(&format!("the ranking is in {}", self.out_dir)))
    }

    fn counter(&self) -> Result<Counter> {
        let (counter, learning) = (self.text.counter()?, &self.text.learning);
        let lists: Vec<_> = counter.lexicon().files().all().chain(&learning.learned).cloned().collect();
        render::check_targets(&lists, learning.save_learned.as_slice())?;
        // Whatever a mapper would refuse is refused here, before the cluster has tried it four times.
        counter.map(Inputs::reader("-", std::io::empty()), std::io::sink())?;
        Ok(counter)
    }

    /// Says whether there are earlier results to replace.
    fn check_out_dir(&self) -> Result<bool> {
        if self.client.fs(&["-test", "-e", &self.out_dir])?.is_none() {
            return Ok(false);
        }
        if !self.overwrite {
            return Err(self.failed("it exists; name another --out-dir, or add --overwrite"));
        }
        if let Some(input) = self.inputs().iter().find(|input| overlap(input, &self.out_dir)) {
            return Err(self.failed(&format!("it overlaps the input {input}; name another --out-dir")));
        }
        let listing = self.client.fs(&["-ls", "-C", &self.out_dir])?.ok_or_else(|| self.failed("cannot list it"))?;
        let names: Vec<_> = listing.lines().filter_map(|path| path.rsplit('/').next()).collect();
        let is_ranking = |name: &&str| ["_SUCCESS", "part-00000", "part-00000.gz", "part-r-00000"].contains(name);
        if let Some(other) = names.iter().find(|name| !is_ranking(name)) {
            return Err(self
                .failed(&format!("{other} is no part of a ranking, so nothing is replaced; name another --out-dir")));
        }
        Ok(true)
    }

    /// Draws the sample on the cluster, learns from it here, and adds what was learnt to the plan.
    fn learn(&self, mut counter: Counter, shipment: &Shipment, folder: &str) -> Result<()> {
        if counter.learns() {
            let mapper = format!("{} --sample", self.mapper(shipment));
            let reducer = format!("{} map --sample --threads 1 --wrap keep", shipment.program);
            self.read_the_text(shipment, "sample", [&mapper, &reducer], Some(1), folder)?;
            let lines = self.client.fs(&["-text", &format!("{folder}/part-00000*")])?;
            let lines = lines.ok_or_else(|| self.failed("cannot read the sample that the cluster drew"))?;
            let learned = counter.learn_from_sample(lines.into_bytes())?.result;
            counter = counter.with_learned(learned);
            shipment.replan(&Plan::of(&counter, self.rows.rows(None)))?;
        }
        match (&self.text.learning.save_learned, counter.learned()) {
            (Some(path), Some(learned)) => save_list(path, &learned.list()),
            _ => Ok(()),
        }
    }

    fn count(&self, shipment: &Shipment, counts: &str) -> Result<()> {
        self.read_the_text(shipment, "count", [&self.mapper(shipment), &self.reducer(shipment)], self.reducers, counts)
    }

    /// Runs a job over the user's inputs.
    fn read_the_text(
        &self,
        shipment: &Shipment,
        job: &str,
        [mapper, reducer]: [&str; 2],
        reducers: Option<u32>,
        output: &str,
    ) -> Result<()> {
        let (files, inputs, reducers) = (shipment.uris(), self.inputs(), reducers.map(|count| count.to_string()));
        let mut arguments = vec!["-files", &files, "-output", output, "-mapper", mapper, "-reducer", reducer];
        arguments.extend(inputs.iter().flat_map(|input| ["-input", input]));
        arguments.extend(reducers.iter().flat_map(|count| ["-numReduceTasks", count]));
        let name = format!("mapreduce.job.name=zhcount {job}");
        let defaults = [&name, "mapreduce.input.fileinputformat.input.dir.recursive=true"];
        match self.client.stream(&defaults, &arguments)? {
            Ending::Done => Ok(()),
            Ending::Misread => {
                Err(self.failed("the text is not in the expected encoding; for GBK, add --encoding gbk"))
            }
            Ending::Failed => {
                Err(self.failed(&format!("the {job} job failed; Hadoop's log above, or a task's, has the cause")))
            }
        }
    }

    fn sort(&self, shipment: &Shipment, counts: &str, ranking: &str) -> Result<()> {
        let format = self.format.to_possible_value().expect("no layout is skipped");
        let reducer = format!("{} --format {} --plan {}", self.reducer(shipment), format.get_name(), shipment.plan);
        let files = shipment.uris();
        let mut arguments = vec!["-files", &files, "-input", counts, "-output", ranking];
        // One reducer, as a ranking is one list.
        arguments.extend(["-mapper", "cat", "-reducer", &reducer, "-numReduceTasks", "1"]);
        let mut defaults = vec!["mapreduce.job.name=zhcount sort"];
        if self.gzip {
            defaults.extend(["mapreduce.output.fileoutputformat.compress=true", GZIP]);
        }
        let advice = "the sorting job failed. Its reducer holds every different term: if it ran out of memory, \
                      raise -D mapreduce.reduce.memory.mb. The task's stderr log has the cause";
        (self.client.stream(&defaults, &arguments)? == Ending::Done).then_some(()).ok_or_else(|| self.failed(advice))
    }

    fn mapper(&self, shipment: &Shipment) -> String {
        format!("{} map --threads {} --plan {}", shipment.program, self.threads(), shipment.plan)
    }

    fn reducer(&self, shipment: &Shipment) -> String {
        format!("{} reduce --threads {} --from tsv --encoding utf-8", shipment.program, self.threads())
    }

    fn inputs(&self) -> Vec<String> {
        self.text.inputs.iter().map(|input| input.display().to_string()).collect()
    }

    /// A task's container has one core unless the user asks for more.
    fn threads(&self) -> u16 {
        self.text.running.threads.unwrap_or(1)
    }

    fn failed(&self, message: &str) -> Error {
        Error::invalid(&self.out_dir, None, message)
    }
}
