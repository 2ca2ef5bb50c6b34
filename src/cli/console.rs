//! Everything that goes to standard error: progress, notices and counters.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::dialect::Flags;
use super::options::RunOptions;
use crate::Outcome;
use crate::render::printable;

/// Shorter runs show no bar.
const PATIENCE: Duration = Duration::from_millis(700);

pub(super) struct Console {
    bar: Option<ProgressBar>,
    quiet: bool,
    stats: bool,
}

impl Console {
    pub fn new(options: &RunOptions, files: &[PathBuf]) -> Self {
        let bar = (!options.quiet && io::stderr().is_terminal()).then(|| {
            let size: u64 = files.iter().filter_map(|file| file.metadata().ok()).map(|meta| meta.len()).sum();
            let template = if size > 0 { "{wide_bar} {bytes} {elapsed}" } else { "{spinner} {bytes} {elapsed}" };
            let style = ProgressStyle::with_template(template).expect("the templates are valid");
            ProgressBar::new(size).with_style(style).with_finish(ProgressFinish::AndClear)
        });
        Self { bar, quiet: options.quiet, stats: options.stats }
    }

    pub fn progress(&self) -> impl Fn(u64) -> ControlFlow<()> + use<> {
        let bar = self.bar.clone();
        move |bytes| {
            if let Some(bar) = bar.as_ref().filter(|bar| bar.elapsed() > PATIENCE) {
                bar.set_position(bytes);
            }
            ControlFlow::Continue(())
        }
    }

    /// Takes the bar away, before results go to the same terminal.
    pub fn clear(&self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }

    pub fn notice(&self, notice: &str) {
        if !self.quiet {
            say(notice);
        }
    }

    /// Prints a run's notices and, if asked, the engine's counters followed by the command's own.
    pub fn report<T>(&self, outcome: &Outcome<T>, counters: &[(&str, u64)]) {
        self.clear();
        for notice in &outcome.notices {
            self.notice(&notice.worded(&Flags));
        }
        if !self.stats {
            return;
        }
        let stats = &outcome.stats;
        let read = [
            ("files", outcome.sources.len() as u64),
            ("bytes", outcome.sources.iter().map(|source| source.bytes).sum()),
            ("map input records", stats.map_input_records),
        ];
        let learnt = outcome
            .learned
            .iter()
            .flat_map(|it| [("names learnt", it.names as u64), ("words learnt", it.words as u64)]);
        let times = [
            ("learn", stats.learn_time),
            ("read", stats.read_time),
            ("map and combine", stats.map_time),
            ("reduce and sort", stats.reduce_time),
        ];
        let counts = read
            .into_iter()
            .chain(learnt)
            .chain(counters.iter().copied())
            .map(|(name, count)| (name.to_string(), count.to_string()));
        let times = times.map(|(stage, time)| (format!("{stage} time"), format!("{:.1} ms", time.as_secs_f64() * 1e3)));
        for (name, value) in counts.chain(times).chain([("threads".to_owned(), stats.threads.to_string())]) {
            let _ = writeln!(io::stderr(), "{name:<24}{value:>14}");
        }
    }
}

/// Writes a message to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(super) fn say(message: &str) {
    let _ = writeln!(io::stderr(), "zhcount: {}", printable(message));
}
