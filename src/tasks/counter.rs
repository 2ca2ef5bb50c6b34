//! The library's entry point.

use std::fmt;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::outcome::Outcome;
use crate::analysis::Analysis;
use crate::engine::{Engine, Pass};
use crate::error::Result;
use crate::input::Inputs;
use crate::lexicon::Lexicon;
use crate::segment::Segmenter;
use crate::settings::Settings;

/// Lists and settings, ready to be run over any number of texts. It is cheap to clone.
#[derive(Clone)]
pub struct Counter {
    pub(super) engine: Engine,
}

impl fmt::Debug for Counter {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Counter").field("lexicon", self.lexicon()).field("settings", self.settings()).finish()
    }
}

impl Default for Counter {
    fn default() -> Self {
        Self::new(Lexicon::new(), Settings::default())
    }
}

impl Counter {
    /// A counter that uses every core.
    pub fn new(lexicon: Lexicon, settings: Settings) -> Self {
        Self { engine: Engine::new(lexicon, settings) }
    }

    /// Sets the number of threads; 0 means one per core. Results do not depend on it.
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.engine.threads = NonZeroUsize::new(threads);
        self
    }

    /// Sets the bytes of text that a worker takes at a time. Results do not depend on it.
    pub fn with_batch_size(mut self, bytes: usize) -> Self {
        self.engine.batch_size = bytes;
        self
    }

    /// Calls `progress` often, on the thread that started the run, with the bytes of text that the current pass has
    /// read. `ControlFlow::Break` ends the run with [`crate::Error::Cancelled`].
    pub fn with_progress(mut self, progress: impl Fn(u64) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        self.engine.progress = Some(Arc::new(progress));
        self
    }

    /// Its lists.
    pub fn lexicon(&self) -> &Lexicon {
        &self.engine.lexicon
    }

    /// Its settings.
    pub fn settings(&self) -> &Settings {
        &self.engine.settings
    }

    /// Runs any analysis, such as one of your own.
    pub fn analyze<A: Analysis>(&self, mut inputs: Inputs, analysis: A) -> Result<Outcome<A::Output>> {
        self.prepared(&mut inputs)?.pass(&mut inputs, analysis)
    }

    pub(crate) fn segmenter(&self) -> &Segmenter {
        self.engine.segmenter()
    }

    /// One pass, with the lists as they are.
    pub(crate) fn pass<A: Analysis>(&self, inputs: &mut Inputs, analysis: A) -> Result<Outcome<A::Output>> {
        Ok(self.outcome(self.engine.run(inputs, analysis)?))
    }

    pub(super) fn outcome<T>(&self, pass: Pass<T>) -> Outcome<T> {
        Outcome::new(pass, &self.engine)
    }

    /// A copy with more entries in its lists.
    pub(crate) fn with_lexicon(&self, extend: impl FnOnce(&mut Lexicon) -> Result<()>) -> Result<Self> {
        let mut lexicon = self.lexicon().clone();
        extend(&mut lexicon)?;
        Ok(Self { engine: self.engine.with(Arc::new(lexicon), self.settings().clone()) })
    }

    /// A copy with other settings.
    pub(crate) fn with_settings(&self, settings: Settings) -> Self {
        Self { engine: self.engine.with(self.engine.lexicon.clone(), settings) }
    }
}
