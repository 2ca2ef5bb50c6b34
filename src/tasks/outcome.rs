//! A result, with what it was made from.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::path::PathBuf;

use serde::Serialize;
use serde_json::{Value, json};

use crate::engine::{Pass, Stats};
use crate::input::Source;
use crate::lexicon::{Lexicon, ListFiles};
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
    /// What the user should hear of: damaged bytes, skipped files, listed words that matched nothing.
    #[serde(skip)]
    pub notices: Vec<Notice>,
    /// The engine's counters.
    #[serde(skip)]
    pub stats: Stats,
    /// The paths of a second text.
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
    /// The task's own options under its name. They are only ever written out, as their caller has them typed.
    #[serde(flatten)]
    task: BTreeMap<&'static str, Value>,
}

impl<T> Outcome<T> {
    pub(super) fn new(pass: Pass<T>, settings: &Settings, lexicon: &Lexicon) -> Self {
        let Pass { result, reading, unmatched, stats } = pass;
        let mut notices = reading.notices;
        if !unmatched.is_empty() {
            notices.push(Notice::Unmatched { words: unmatched });
        }
        let (version, lists) = (env!("CARGO_PKG_VERSION"), lexicon.files().clone());
        let settings = RunSettings { version, settings: settings.clone(), lists, task: BTreeMap::new() };
        Self { result, sources: reading.sources, settings, notices, stats, other_paths: Vec::new() }
    }

    /// Records a task's own options among the settings.
    pub(super) fn with_options(mut self, name: &'static str, options: &impl Serialize) -> Self {
        self.settings.task.insert(name, json!(options));
        self
    }

    pub(super) fn also_read(&mut self, sources: &[Source]) {
        self.other_paths.extend(sources.iter().map(|source| PathBuf::from(&source.path)));
    }

    /// The texts and lists that the run read, which [`crate::render::check_targets`] can keep from being replaced.
    pub fn files_read(&self) -> Vec<PathBuf> {
        let texts = self.sources.iter().map(|source| PathBuf::from(&source.path));
        texts.chain(self.other_paths.iter().chain(self.settings.lists.all()).cloned()).collect()
    }

    /// The same run, with another result.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Outcome<U> {
        let Self { result, sources, settings, notices, stats, other_paths } = self;
        Outcome { result: change(result), sources, settings, notices, stats, other_paths }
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
