//! Runs an analysis over inputs. The only place that starts threads.
//!
//! The calling thread reads. Whenever the queue is full it works on a batch itself, so `threads` is the number of
//! busy threads, and one thread is the same code with a queue of no length.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, TrySendError};
use rayon::ThreadPool;

use crate::analysis::Analysis;
use crate::error::{Error, Misuse, Result};
use crate::fold;
use crate::input::{Inputs, Reading, Sink};
use crate::lexicon::{Learned, Lexicon};
use crate::notice::Notice;
use crate::segment::{Register, Segmenter, Tokenizer, Vocabulary, dictionary};
use crate::settings::{Settings, Split};
use crate::text::Batch;

/// Small enough to share a short novel among the workers, and to stay in cache.
const BATCH_SIZE: usize = 32 * 1024;
/// Long enough to take most of a novel while the dictionary loads.
const QUEUE_LENGTH: usize = 48;
/// More than any machine has; beyond it, a typo would exhaust the system's threads.
const MOST_THREADS: usize = 512;

/// Hears how many bytes of text a pass has read, on the calling thread, and may stop the run.
pub(crate) type Progress = Arc<dyn Fn(u64) -> ControlFlow<()> + Send + Sync>;

/// The counters of a run's last pass.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Stats {
    /// The threads that worked.
    pub threads: usize,
    /// Lines, rows or paragraphs read.
    pub map_input_records: u64,
    /// Different words that each worker met, summed over the workers.
    pub combine_output_records: u64,
    /// Time spent before that pass on sampling and learning, with loading the dictionary.
    pub learn_time: Duration,
    /// Time spent reading and decoding, which only one thread can do.
    pub read_time: Duration,
    /// Time until the last passage was cut and combined, with reading and loading the dictionary.
    pub map_time: Duration,
    /// Time spent reducing and sorting.
    pub reduce_time: Duration,
    /// Whether most of the text was cut as classical Chinese.
    pub(crate) is_classical: bool,
}

/// What one pass yields.
pub(crate) struct Pass<T> {
    pub result: T,
    pub reading: Reading,
    pub unmatched: Vec<String>,
    /// The stop lists of which nothing occurred.
    pub idle_lists: Vec<Notice>,
    pub stats: Stats,
}

#[derive(Clone)]
pub(crate) struct Engine {
    pub lexicon: Arc<Lexicon>,
    pub settings: Settings,
    pub threads: Option<NonZeroUsize>,
    pub batch_size: usize,
    pub progress: Option<Progress>,
    /// What has been learnt, after which nothing more is.
    pub learned: Option<Arc<Learned>>,
    /// The time that learning took, if that was part of the current task.
    pub learn_time: Duration,
    /// The threads that the passes of the current task share.
    pool: Option<Arc<ThreadPool>>,
    /// The segmenter of the lists alone, and with what was learnt. Each is built when it is first needed.
    segmenters: [Arc<OnceLock<Segmenter>>; 2],
}

impl Engine {
    pub fn new(lexicon: Lexicon, settings: Settings) -> Self {
        Self {
            lexicon: Arc::new(lexicon),
            settings,
            threads: None,
            batch_size: BATCH_SIZE,
            progress: None,
            learned: None,
            learn_time: Duration::ZERO,
            pool: None,
            segmenters: Default::default(),
        }
    }

    /// The same threads, progress callback and learning, with other lists and settings.
    pub fn with(&self, lexicon: Arc<Lexicon>, settings: Settings) -> Self {
        Self { lexicon, settings, segmenters: Default::default(), ..self.clone() }
    }

    pub fn with_learned(&self, learned: Option<Arc<Learned>>) -> Self {
        Self { learned, segmenters: [self.segmenters[0].clone(), Arc::default()], ..self.clone() }
    }

    /// A copy whose passes share their threads. It must not outlive its task, or it could be carried through a fork.
    pub fn with_pool(&self) -> Result<Self> {
        Ok(Self { pool: Some(self.pool()?), ..self.clone() })
    }

    pub fn segmenter(&self) -> &Segmenter {
        let [of_lists, with_learning] = &self.segmenters;
        let of_lists = of_lists.get_or_init(|| Segmenter::new(&self.lexicon, self.settings.parts().1));
        match &self.learned {
            Some(learned) if self.settings.split == Split::Words => {
                with_learning.get_or_init(|| of_lists.with_learned(learned))
            }
            _ => of_lists,
        }
    }

    /// A pool for one task, as rayon's global pool would deadlock after a fork. Parallel work belongs inside one.
    pub fn pool(&self) -> Result<Arc<ThreadPool>> {
        if let Some(pool) = &self.pool {
            return Ok(pool.clone());
        }
        let threads = self.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from);
        match rayon::ThreadPoolBuilder::new().num_threads(threads.min(MOST_THREADS)).build() {
            Ok(pool) => Ok(Arc::new(pool)),
            Err(error) => Err(Misuse::TooManyThreads { threads, cause: error.to_string() }.into()),
        }
    }

    /// Runs `work` while a thread of the pool, if it has one to spare, loads the dictionary.
    pub fn while_loading<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let pool = self.pool()?;
        pool.in_place_scope(|scope| {
            if pool.current_num_threads() > 1 {
                scope.spawn(|_| dictionary::load());
            }
            work()
        })
    }

    pub fn run<A: Analysis>(&self, inputs: &mut Inputs, analysis: A) -> Result<Pass<A::Output>> {
        let started = Instant::now();
        let pool = self.pool()?;
        let mut stats = Stats { threads: pool.current_num_threads(), learn_time: self.learn_time, ..Stats::default() };
        let mut helpers: Vec<_> = (1..stats.threads).map(|_| None).collect();
        let (sender, queue) = crossbeam_channel::bounded(if helpers.is_empty() { 0 } else { QUEUE_LENGTH });
        let failed = AtomicBool::new(false);

        let own = pool.in_place_scope(|scope| {
            for outcome in &mut helpers {
                scope.spawn(|_| {
                    if A::NEEDS_TOKENS && self.settings.split == Split::Words {
                        dictionary::load();
                    }
                    *outcome = Some(Worker::new(self, &analysis).drain(&queue, &failed));
                });
            }
            let mut worker = Worker::new(self, &analysis);
            let (mut bytes, mut working) = (0, Duration::ZERO);
            let mut deliver = |batch: Batch| {
                bytes += batch.size() as u64;
                stats.map_input_records += batch.records();
                if failed.load(Ordering::Relaxed) || self.progress.as_ref().is_some_and(|tell| tell(bytes).is_break()) {
                    return Err(Error::Cancelled);
                }
                if let Err(TrySendError::Full(batch)) = sender.try_send(batch) {
                    let started = Instant::now();
                    worker.process(&batch)?;
                    working += started.elapsed();
                }
                Ok(())
            };
            let reading_started = Instant::now();
            let mut sink = Sink::new(self.settings.split, self.batch_size, A::NEEDS_RECORDS, &mut deliver);
            let reading =
                inputs.read(self.settings.parts().0, &mut sink).and_then(|reading| sink.finish().map(|()| reading));
            stats.read_time = reading_started.elapsed() - working;
            failed.fetch_or(reading.is_err(), Ordering::Relaxed);
            drop(sender);
            Ok::<_, Error>((reading?, worker.drain(&queue, &failed)?))
        });
        // A helper's error comes first: it is why the reader stopped.
        let mut workers = helpers.into_iter().flatten().collect::<Result<Vec<_>>>()?;
        let (reading, worker) = own?;
        workers.push(worker);
        stats.map_time = started.elapsed();

        let (states, tokenizers): (Vec<_>, Vec<_>) = workers.into_iter().map(|w| (w.state, w.tokenizer)).unzip();
        let vocabularies: Vec<_> = tokenizers.iter().map(|tokenizer| &tokenizer.vocabulary).collect();
        stats.combine_output_records = vocabularies.iter().map(|terms| terms.distinct_words() as u64).sum();
        stats.is_classical = Register::is_mostly_classical(tokenizers.iter().map(|tokenizer| tokenizer.register));
        let occurred = |id| vocabularies.iter().any(|vocabulary| vocabulary.kind(id).is_some());
        let unmatched = if A::NEEDS_TOKENS { self.segmenter().unmatched(occurred) } else { Vec::new() };
        let idle_lists = if A::NEEDS_TOKENS { self.idle_stop_lists(&vocabularies) } else { Vec::new() };
        let result =
            pool.install(|| analysis.finish(states.into_iter().zip(vocabularies).collect(), self.segmenter()))?;
        stats.reduce_time = started.elapsed() - stats.map_time;
        Ok(Pass { result, reading, unmatched, idle_lists, stats })
    }

    /// A list of a word or two can be valid in the wrong encoding, and then only this gives it away.
    fn idle_stop_lists(&self, vocabularies: &[&Vocabulary]) -> Vec<Notice> {
        let mut notices = Vec::new();
        for (path, entries) in self.lexicon.stop_lists() {
            let met = || vocabularies.iter().flat_map(|vocabulary| vocabulary.stop_words());
            if let Some(first) = entries.iter().find(|entry| entry.contains(fold::is_wordlike))
                && !self.segmenter().has_any(entries, met())
            {
                notices.push(Notice::IdleList { path: path.display().to_string(), first: first.clone() });
            }
        }
        notices
    }
}

struct Worker<'a, 's, A: Analysis> {
    analysis: &'a A,
    state: A::State,
    tokenizer: Tokenizer<'s>,
    anywhere: bool,
}

impl<'a, 's, A: Analysis> Worker<'a, 's, A> {
    fn new(engine: &'s Engine, analysis: &'a A) -> Self {
        let anywhere = A::TAKES_OVERLAPS && engine.settings.anywhere && !engine.settings.split.is_verbatim();
        Self { analysis, state: analysis.start(), tokenizer: Tokenizer::new(engine.segmenter()), anywhere }
    }

    fn process(&mut self, batch: &Batch) -> Result<()> {
        for passage in batch.passages() {
            if A::NEEDS_TOKENS {
                self.tokenizer.tokenize(passage.text);
                if self.anywhere {
                    self.tokenizer.find_listed_anywhere(passage.text);
                }
            }
            self.analysis.observe(&mut self.state, &passage, &self.tokenizer.tokens, &self.tokenizer.vocabulary);
            if passage.ends_record {
                self.analysis.end_record(&mut self.state);
            }
        }
        self.analysis.end_batch(&mut self.state, batch.index, &mut self.tokenizer.vocabulary)
    }

    /// Works until the queue is closed and empty, or another thread has failed.
    fn drain(mut self, queue: &Receiver<Batch>, failed: &AtomicBool) -> Result<Self> {
        for batch in queue.iter().take_while(|_| !failed.load(Ordering::Relaxed)) {
            self.process(&batch).inspect_err(|_| failed.store(true, Ordering::Relaxed))?;
        }
        self.tokenizer.vocabulary.seal();
        Ok(self)
    }
}
