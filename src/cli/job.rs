//! The shared options, resolved into a counter and its inputs.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::console::Console;
use super::options::TextOptions;
use super::output::save_list;
use crate::render::{Format, Sheet};
use crate::{Counter, Error, Inputs, Misuse, Outcome, Result, Split, render};

pub(super) struct Job {
    pub counter: Counter,
    pub inputs: Inputs,
    pub log: Log,
}

/// What a run leaves beside its result: notices, counters and what it has learnt.
pub(super) struct Log {
    pub console: Console,
    save_learned: Option<PathBuf>,
}

impl Job {
    /// Reads the lists, and refuses to start if one of `targets`, the files to be written, is read by the run.
    pub fn new(options: &TextOptions, targets: &[PathBuf]) -> Result<Self> {
        Self::also_reading(options, &[], targets)
    }

    /// The same for a command that reads `more` files than the texts and the usual lists.
    pub fn also_reading(options: &TextOptions, more: &[PathBuf], targets: &[PathBuf]) -> Result<Self> {
        let (inputs, counter) = (inputs_of(&options.inputs)?, options.counter()?);
        let save_learned = options.learning.save_learned.clone();
        if save_learned.is_some() && counter.settings().split != Split::Words {
            return Err(Misuse::NeedsWords { task: "--save-learned" }.into());
        }
        let mut files = files_of(&inputs, &options.inputs)?;
        let console = Console::new(&options.running, &files);
        files.extend(counter.lexicon().files().all().chain(&options.learning.learned).chain(more).cloned());
        render::check_targets(&files, &[targets, save_learned.as_slice()].concat())?;
        let threads = options.running.threads.map_or(0, usize::from);
        spare_memory(threads);
        let counter = counter.with_threads(threads).with_progress(console.progress());
        Ok(Self { counter, inputs, log: Log { console, save_learned } })
    }
}

impl Log {
    /// Saves what was learnt, and prints the notices and any counters, with the command's own `counters` last.
    pub fn record<T>(&self, outcome: &Outcome<T>, counters: &[(&str, u64)]) -> Result<()> {
        self.console.report(outcome, counters);
        match (&self.save_learned, &outcome.learned) {
            (Some(path), Some(learned)) => save_list(path, &learned.list.list()),
            _ => Ok(()),
        }
    }

    /// Prints a result's summary, if `format` has no place for it.
    pub fn summarize(&self, sheet: &impl Sheet, format: Format) {
        let summary = sheet.summary().filter(|_| !matches!(format, Format::Table | Format::Json));
        for line in summary.iter().flat_map(|summary| summary.lines()) {
            self.console.notice(line);
        }
    }
}

/// Huge pages speed a few threads up, but each thread leaves several half empty, which with many doubles the memory.
fn spare_memory(threads: usize) {
    const MANY: usize = 16;
    let threads = if threads == 0 { std::thread::available_parallelism().map_or(1, usize::from) } else { threads };
    if threads > MANY {
        // If the kernel refuses, the run only takes more memory.
        #[cfg(target_os = "linux")]
        let _ = rustix::thread::disable_transparent_huge_pages(true);
    }
}

/// The inputs that arguments name: standard input for `-`, or for none at all if something is piped in.
pub(super) fn inputs_of(paths: &[PathBuf]) -> Result<Inputs> {
    let stdin = || Inputs::reader("-", io::stdin());
    match paths {
        [] if io::stdin().is_terminal() => {
            Err(Error::usage("no input; name a file, as in `zhcount novel.txt`, or see `zhcount --help`"))
        }
        [] => Ok(stdin()),
        _ => {
            let input = |path: &PathBuf| if path == Path::new("-") { stdin() } else { Inputs::path(path) };
            Ok(paths.iter().map(input).fold(Inputs::default(), Inputs::and))
        }
    }
}

/// The files behind the `inputs` that `paths` name, with `-` for standard input.
pub(super) fn files_of(inputs: &Inputs, paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = inputs.files()?;
    if paths.is_empty() || paths.iter().any(|path| path == "-") {
        files.push("-".into());
    }
    Ok(files)
}
