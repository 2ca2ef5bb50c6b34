//! The counter, run without the GIL.

use std::io::Cursor;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use zhcount::{FromOutcome, Inputs, Learned, Lexicon, ListFiles, Settings, render};

use crate::errors::{invalid, to_python};
use crate::log::Log;
use crate::options::{self, parse};
use crate::outcome::Outcome;
use crate::source::Source;

/// How often a run takes the GIL to look for Ctrl-C.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(100);

/// The fields of `_lists.Lists`.
#[derive(FromPyObject)]
struct Lists {
    ik_config: Vec<PathBuf>,
    learned: Option<PathBuf>,
    ext_files: Vec<PathBuf>,
    stop_files: Vec<PathBuf>,
    alias_files: Vec<PathBuf>,
    words: Vec<(String, Option<String>)>,
    stop_words: Vec<String>,
    aliases: Vec<(String, Vec<String>)>,
}

#[pyclass(frozen, module = "zhcount._native")]
pub struct Counter(zhcount::Counter);

#[pymethods]
impl Counter {
    #[new]
    fn new(py: Python, lists: Lists, settings: &str) -> PyResult<Self> {
        let load = || {
            let learned = lists.learned.as_ref().map(Learned::load).transpose()?;
            Ok(Self::of(lists.load()?, parse(settings)?, learned))
        };
        py.detach(load).map_err(to_python)
    }

    /// The lists' contents, the settings and what was learnt, for `restore`.
    fn state(&self) -> PyResult<String> {
        serde_json::to_string(&(self.0.lexicon(), self.0.settings(), self.0.learned())).map_err(invalid)
    }

    #[staticmethod]
    fn restore(state: &str) -> PyResult<Self> {
        let (lexicon, settings, learned) = parse(state).map_err(to_python)?;
        Ok(Self::of(lexicon, settings, learned))
    }

    fn with_threads(&self, threads: usize) -> Self {
        Self(self.0.clone().with_threads(threads))
    }

    fn for_splits(&self) -> PyResult<Self> {
        self.0.for_splits().map(Self).map_err(to_python)
    }

    /// Runs the task of this name.
    fn analyze(&self, py: Python, task: &str, source: Source, options: &str) -> PyResult<Outcome> {
        self.run(py, |counter| counter.run_named(task, source.into(), parse(options)?))
    }

    fn compare(&self, py: Python, source: Source, against: Source, rows: &str) -> PyResult<Outcome> {
        self.run(py, |counter| counter.compare(source.into(), against.into(), &parse(rows)?).map(Outcome::from_outcome))
    }

    fn report(&self, py: Python, source: Source, options: &str, lang: &str) -> PyResult<(String, Log)> {
        self.run(py, |counter| {
            let lang = options::lang(lang)?;
            let report = counter.report(source.into(), &parse(options)?)?;
            Ok((render::report_html(&report, lang), Log::of(&report)))
        })
    }

    /// A list of tokens for each record. Making a string costs more than cutting it, so equal tokens share one.
    fn cut<'py>(&self, py: Python<'py>, source: Source, options: &str) -> PyResult<(Vec<Bound<'py, PyList>>, Log)> {
        let cut = self.run(py, |counter| counter.tokens(source.into(), &parse(options)?))?;
        let strings: Vec<_> = cut.strings().iter().map(|string| PyString::new(py, string)).collect();
        let list = |indices: &[u32]| PyList::new(py, indices.iter().map(|&index| &strings[index as usize]));
        Ok((cut.indices().map(list).collect::<PyResult<_>>()?, Log::of(&cut)))
    }

    fn learns(&self) -> bool {
        self.0.learns()
    }

    /// A counter that goes by what `source` teaches.
    fn learn(&self, py: Python, source: Source) -> PyResult<(Self, Log)> {
        Ok(self.taught(self.run(py, |counter| counter.learn(source.into()))?))
    }

    /// Those of these lines that would be learnt from.
    fn sample(&self, py: Python, lines: &[u8]) -> PyResult<Vec<u8>> {
        let mut sample = Vec::new();
        self.run(py, |counter| counter.write_sample(part_of_a_column(lines), &mut sample))?;
        Ok(sample)
    }

    /// A counter that goes by what such lines teach.
    fn learn_from_sample(&self, py: Python, lines: Vec<u8>) -> PyResult<(Self, Log)> {
        Ok(self.taught(self.run(py, |counter| counter.learn_from_sample(lines))?))
    }

    /// The `term<TAB>count` lines for these lines.
    fn map(&self, py: Python, lines: &[u8]) -> PyResult<(Vec<u8>, Log)> {
        let mut counts = Vec::new();
        let mapped = self.run(py, |counter| counter.map(part_of_a_column(lines), &mut counts))?;
        Ok((counts, Log::of(&mapped)))
    }
}

fn part_of_a_column(lines: &[u8]) -> Inputs {
    Inputs::reader("the column", Cursor::new(lines.to_vec()))
}

impl Counter {
    fn of(lexicon: Lexicon, settings: Settings, learned: Option<Learned>) -> Self {
        let counter = zhcount::Counter::new(lexicon, settings);
        Self(match learned {
            Some(learned) => counter.with_learned(learned),
            None => counter,
        })
    }

    fn taught(&self, learning: zhcount::Outcome<Learned>) -> (Self, Log) {
        let log = Log::of(&learning).with_learned(&learning.result);
        (Self(self.0.clone().with_learned(learning.result)), log)
    }

    /// Runs a task without the GIL. If a signal handler raises, the task stops and that exception is the result.
    fn run<T: Send>(
        &self,
        py: Python,
        task: impl FnOnce(&zhcount::Counter) -> zhcount::Result<T> + Send,
    ) -> PyResult<T> {
        let watch = Arc::new(Mutex::new((Instant::now(), Ok(()))));
        let shared = Arc::clone(&watch);
        let counter = self.0.clone().with_progress(move |_| {
            let (last_look, signals) = &mut *shared.lock().expect("nothing panics while it is locked");
            if signals.is_ok() && last_look.elapsed() >= SIGNAL_INTERVAL {
                *signals = Python::attach(|py| py.check_signals());
                *last_look = Instant::now();
            }
            if signals.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let result = py.detach(|| task(&counter));
        std::mem::replace(&mut watch.lock().expect("nothing panics while it is locked").1, Ok(()))?;
        result.map_err(to_python)
    }
}

impl Lists {
    fn load(self) -> zhcount::Result<Lexicon> {
        let Self { ext_files: ext, stop_files: stop, alias_files: alias, ik_config, .. } = self;
        let mut lexicon = Lexicon::load(&ListFiles { ext, stop, alias, ik_config })?;
        for (name, forms) in &self.aliases {
            lexicon.add_alias(name, forms)?;
        }
        for (word, tag) in &self.words {
            lexicon.add_word(word, tag.as_deref());
        }
        for word in &self.stop_words {
            lexicon.add_stop_word(word);
        }
        Ok(lexicon)
    }
}
