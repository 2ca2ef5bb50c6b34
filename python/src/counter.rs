//! The counter, run without the GIL.

use std::io::Cursor;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use zhcount::{FromOutcome, Inputs, Lexicon, ListFiles, render};

use crate::errors::{invalid, to_python, worded};
use crate::options::{self, parse};
use crate::outcome::Outcome;
use crate::source::Source;
use crate::tokens::Tokens;

/// How often a run takes the GIL to look for Ctrl-C.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(100);

/// The fields of `_lists.Lists`.
#[derive(FromPyObject)]
struct Lists {
    ik_config: Vec<PathBuf>,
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
        let lexicon = py.detach(|| lists.load()).map_err(to_python)?;
        Ok(Self(zhcount::Counter::new(lexicon, parse(settings).map_err(to_python)?)))
    }

    /// The lists' contents and the settings, for `restore`.
    fn state(&self) -> PyResult<String> {
        serde_json::to_string(&(self.0.lexicon(), self.0.settings())).map_err(invalid)
    }

    #[staticmethod]
    fn restore(state: &str) -> PyResult<Self> {
        let (lexicon, settings) = parse(state).map_err(to_python)?;
        Ok(Self(zhcount::Counter::new(lexicon, settings)))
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

    /// The page, the files that were read, and the notices.
    fn report(
        &self,
        py: Python,
        source: Source,
        options: &str,
        lang: &str,
    ) -> PyResult<(String, Vec<PathBuf>, Vec<String>)> {
        self.run(py, |counter| {
            let lang = options::lang(lang)?;
            let report = counter.report(source.into(), &parse(options)?)?;
            Ok((render::report_html(&report, lang), report.files_read(), worded(&report.notices)))
        })
    }

    /// The tokens of each record, and the notices.
    fn cut(&self, py: Python, source: Source) -> PyResult<(Vec<Vec<String>>, Vec<String>)> {
        self.run(py, |counter| counter.analyze(source.into(), Tokens).map(|cut| (cut.result, worded(&cut.notices))))
    }

    /// The `term<TAB>count` lines for these lines, and the notices.
    fn map(&self, py: Python, lines: &[u8]) -> PyResult<(Vec<u8>, Vec<String>)> {
        self.run(py, |counter| {
            let mut counts = Vec::new();
            let mapped = counter.map(Inputs::reader("the column", Cursor::new(lines.to_vec())), &mut counts)?;
            Ok((counts, worded(&mapped.notices)))
        })
    }
}

impl Counter {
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
