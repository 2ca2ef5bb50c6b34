//! A result, with what it was made from.

use std::ops::Deref;

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::Counter;
use crate::engine::{Pass, Stats};
use crate::input::Source;

/// A result with the sources and settings behind it. It dereferences to the result, and serialises as `--json` prints.
#[derive(Clone, Debug, Serialize)]
pub struct Outcome<T> {
    /// The result.
    #[serde(flatten)]
    pub result: T,
    /// The files that were read.
    pub sources: Vec<Source>,
    /// What it takes to repeat the run.
    pub settings: Map<String, Value>,
    /// What the user should hear of, a line each: damaged bytes, skipped files, listed words that matched nothing.
    #[serde(skip)]
    pub notices: Vec<String>,
    /// The engine's counters.
    #[serde(skip)]
    pub stats: Stats,
}

impl<T> Outcome<T> {
    pub(super) fn new(pass: Pass<T>, counter: &Counter) -> Self {
        let Pass { result, mut reading, unmatched, stats } = pass;
        reading.notices.extend(unmatched_notice(&unmatched));
        let mut settings = if let Value::Object(map) = json!(counter.settings()) { map } else { Map::new() };
        settings.insert("version".to_owned(), json!(env!("CARGO_PKG_VERSION")));
        for (kind, files) in counter.lexicon().files().by_kind() {
            settings.insert(kind.to_owned(), files.iter().map(|file| file.display().to_string()).collect());
        }
        Self { result, sources: reading.sources, settings, notices: reading.notices, stats }
    }

    /// Records a task's own options among the settings.
    pub(crate) fn with_options(mut self, name: &str, options: &impl Serialize) -> Self {
        self.settings.insert(name.to_owned(), json!(options));
        self
    }

    /// The same run, with another result.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Outcome<U> {
        let Self { result, sources, settings, notices, stats } = self;
        Outcome { result: change(result), sources, settings, notices, stats }
    }
}

impl<T> Deref for Outcome<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.result
    }
}

fn unmatched_notice(words: &[String]) -> Option<String> {
    const SHOWN: usize = 10;
    let (shown, more) = (words[..words.len().min(SHOWN)].join(", "), if words.len() > SHOWN { ", ..." } else { "" });
    match words.len() {
        0 => None,
        1 => Some(format!("1 listed word matched nothing: {shown}")),
        count => Some(format!("{count} listed words matched nothing: {shown}{more}")),
    }
}
