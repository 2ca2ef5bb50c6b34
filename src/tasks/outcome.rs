//! A result, with what it was made from.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};

use crate::engine::{Engine, Pass, Stats};
use crate::input::Source;
use crate::lexicon::{Learned, ListFiles};
use crate::notice::Notice;
use crate::settings::Settings;

/// A result with the sources and settings behind it. It dereferences to the result, and serialises as the JSON format.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Outcome<T> {
    /// The result.
    #[serde(flatten)]
    pub result: T,
    /// The files that were read.
    pub sources: Vec<Source>,
    /// What it takes to repeat the run.
    pub settings: RunSettings,
    /// What was learnt and kept whole, unless learning was off.
    pub learned: Option<Learning>,
    /// What the user should hear of: damaged bytes, skipped files, listed words that matched nothing.
    #[serde(skip)]
    pub notices: Vec<Notice>,
    /// The engine's counters.
    #[serde(skip)]
    pub stats: Stats,
    /// The paths of a second text, or of a task's own lists.
    #[serde(skip)]
    other_paths: Vec<PathBuf>,
}

/// What it takes to repeat a run. It dereferences to the [`Settings`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RunSettings {
    /// The version of zhcount.
    pub version: &'static str,
    /// The settings that were in force.
    #[serde(flatten)]
    pub settings: Settings,
    /// The files of the lists.
    #[serde(flatten)]
    pub lists: ListFiles,
    /// The file of what was learnt earlier, if the run went by one.
    pub learned: Option<String>,
    /// The task's own options under its name. They are only ever written out, as their caller has them typed.
    #[serde(flatten)]
    task: BTreeMap<&'static str, Value>,
}

/// How much a run has learnt, and what.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Learning {
    /// The number of people's names.
    pub names: usize,
    /// The number of other words.
    pub words: usize,
    /// All of them.
    #[serde(skip)]
    pub list: Arc<Learned>,
}

impl Learning {
    fn of(list: Arc<Learned>) -> Self {
        Self { names: list.names(), words: list.words(), list }
    }
}

impl<T> Outcome<T> {
    pub(super) fn new(pass: Pass<T>, engine: &Engine) -> Self {
        let Pass { result, reading, unmatched, idle_lists, stats } = pass;
        let mut notices = reading.notices;
        if !unmatched.is_empty() {
            notices.push(Notice::Unmatched { words: unmatched });
        }
        notices.extend(idle_lists);
        let (version, lists) = (env!("CARGO_PKG_VERSION"), engine.lexicon.files().clone());
        let learned = engine.learned.clone().map(Learning::of);
        let learned_file =
            learned.as_ref().and_then(|learning| learning.list.file()).map(|file| file.display().to_string());
        let settings = RunSettings {
            version,
            settings: engine.settings.clone(),
            lists,
            learned: learned_file,
            task: BTreeMap::new(),
        };
        Self { result, sources: reading.sources, settings, learned, notices, stats, other_paths: Vec::new() }
    }

    /// Records a task's own options among the settings.
    pub(super) fn with_options(mut self, name: &'static str, options: &impl Serialize) -> Self {
        self.settings.task.insert(name, json!(options));
        self
    }

    pub(super) fn also_read(&mut self, paths: impl IntoIterator<Item: Into<PathBuf>>) {
        self.other_paths.extend(paths.into_iter().map(Into::into));
    }

    /// The texts and lists that the run read, which [`crate::render::check_targets`] can keep from being replaced.
    pub fn files_read(&self) -> Vec<PathBuf> {
        let texts = self.sources.iter().map(|source| PathBuf::from(&source.path));
        let others = self.other_paths.iter().chain(self.settings.lists.all()).cloned();
        texts.chain(others).chain(self.settings.learned.iter().map(PathBuf::from)).collect()
    }

    /// The same run, with another result.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Outcome<U> {
        let Self { result, sources, settings, learned, notices, stats, other_paths } = self;
        Outcome { result: change(result), sources, settings, learned, notices, stats, other_paths }
    }

    /// The result, and the run without it.
    pub(super) fn split(self) -> (T, Outcome<()>) {
        let Self { result, sources, settings, learned, notices, stats, other_paths } = self;
        (result, Outcome { result: (), sources, settings, learned, notices, stats, other_paths })
    }
}

impl<T> Deref for Outcome<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.result
    }
}

impl Deref for RunSettings {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.settings
    }
}
