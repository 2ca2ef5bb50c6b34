//! Counting in bounded memory: a worker whose vocabulary is full writes its counts and starts afresh.

use std::io::{self, BufWriter, Write};
use std::sync::Mutex;

use crate::analysis::count::{Count, FormCounts, Ranking};
use crate::analysis::rows::{Rows, Sort};
use crate::analysis::{Analysis, Workers};
use crate::error::{Error, Result};
use crate::segment::{Segmenter, TermId, Token, Vocabulary};
use crate::text::Passage;

/// What a term costs in a worker's tables, beside two copies of its spelling.
const BYTES_PER_TERM: usize = 48;

/// Counts every term. Its result is what has not been written yet, by term.
pub(crate) struct Spill<W: Write> {
    /// The bytes of vocabulary at which a worker writes its counts.
    budget: usize,
    written: Mutex<Written<W>>,
}

/// What [`crate::Counter::map`] wrote.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mapped {
    /// The lines.
    pub lines: u64,
    /// The sum of their counts.
    pub tokens: u64,
}

struct Written<W: Write> {
    writer: BufWriter<W>,
    so_far: Mapped,
}

#[derive(Default)]
pub(crate) struct Held {
    counts: FormCounts,
    /// How many terms `bytes` covers.
    measured: usize,
    bytes: usize,
}

impl<W: Write> Spill<W> {
    pub fn new(writer: W, budget: usize) -> Self {
        let writer = BufWriter::with_capacity(64 * 1024, writer);
        Self { budget, written: Mutex::new(Written { writer, so_far: Mapped::default() }) }
    }

    /// Writes the rest, and returns what was written in all.
    pub fn close(self, rest: &Ranking) -> Result<Mapped> {
        self.write(rest.terms.iter().map(|row| (row.term.as_str(), row.count)))
    }

    fn write<'t>(&self, counts: impl Iterator<Item = (&'t str, u64)>) -> Result<Mapped> {
        let written = &mut *self.written.lock().expect("no worker panics while writing");
        written.add(counts).map_err(Error::io("the output"))?;
        Ok(written.so_far)
    }
}

impl<W: Write> Written<W> {
    fn add<'t>(&mut self, counts: impl Iterator<Item = (&'t str, u64)>) -> io::Result<()> {
        for (term, count) in counts {
            writeln!(self.writer, "{term}\t{count}")?;
            self.so_far.lines += 1;
            self.so_far.tokens += count;
        }
        self.writer.flush()
    }
}

impl<W: Write + Send> Analysis for &Spill<W> {
    type State = Held;
    type Output = Ranking;

    fn start(&self) -> Held {
        Held::default()
    }

    fn observe(&self, held: &mut Held, _: &Passage, tokens: &[Token], vocabulary: &Vocabulary) {
        held.counts.add(tokens, vocabulary);
    }

    fn end_batch(&self, held: &mut Held, _: u64, vocabulary: &mut Vocabulary) -> Result<()> {
        // Listed words are shared among the workers, and clearing would not free them.
        let new = held.measured.max(vocabulary.listed_ids().len())..vocabulary.id_limit();
        held.bytes += new.map(|id| BYTES_PER_TERM + 2 * vocabulary.spelling(id as TermId).len()).sum::<usize>();
        held.measured = vocabulary.id_limit();
        if held.bytes > self.budget {
            self.write(held.counts.terms(vocabulary))?;
            *held = Held::default();
            vocabulary.clear();
        }
        Ok(())
    }

    fn finish(self, workers: Workers<Held>, segmenter: &Segmenter) -> Result<Ranking> {
        let workers = workers.into_iter().map(|(held, vocabulary)| (held.counts, vocabulary)).collect();
        Count(Rows { sort: Sort::Term, ..Rows::all() }).finish(workers, segmenter)
    }
}
