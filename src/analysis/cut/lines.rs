//! A cut as text, line for line, with a space between tokens.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::Mutex;

use super::shown::{Decisions, Selection};
use crate::analysis::{Analysis, Workers};
use crate::error::{Error, Result};
use crate::segment::{Segmenter, Token, Vocabulary};
use crate::text::Passage;

pub(crate) struct WriteLines<'a, W> {
    selection: Selection<'a>,
    queue: Mutex<InOrder<W>>,
}

/// Writes batches in their order, whichever worker finishes first.
struct InOrder<W> {
    writer: W,
    next: u64,
    waiting: BTreeMap<u64, Vec<u8>>,
}

impl<'a, W> WriteLines<'a, W> {
    pub fn new(selection: Selection<'a>, writer: W) -> Self {
        Self { selection, queue: Mutex::new(InOrder { writer, next: 0, waiting: BTreeMap::new() }) }
    }
}

fn end_line(out: &mut Vec<u8>) {
    out.pop_if(|last| *last == b' ');
    out.push(b'\n');
}

impl<W: Write + Send> Analysis for WriteLines<'_, W> {
    type State = (Vec<u8>, Decisions);
    type Output = ();
    const NEEDS_RECORDS: bool = false;

    fn start(&self) -> Self::State {
        Default::default()
    }

    fn observe(
        &self,
        (out, decisions): &mut Self::State,
        passage: &Passage,
        tokens: &[Token],
        vocabulary: &Vocabulary,
    ) {
        let mut joins = passage.joins.iter().map(|&join| join as usize).peekable();
        for token in tokens {
            let range = token.range();
            while joins.next_if(|&join| join <= range.start).is_some() {
                end_line(out);
            }
            let Some([mut word, tag]) = self.selection.show(token, &passage.text[range.clone()], vocabulary, decisions)
            else {
                continue;
            };
            // The text's own characters stay on their lines, so a word that was rejoined is shown on both. A term
            // stands whole on the first.
            while let Some(join) = joins.next_if(|&join| join < range.end && self.selection.is_verbatim()) {
                let before;
                (before, word) = word.split_at(word.len() - (range.end - join));
                out.extend(before.as_bytes());
                end_line(out);
            }
            out.extend(word.as_bytes());
            out.extend(tag.as_bytes());
            out.push(b' ');
        }
        for _ in joins {
            end_line(out);
        }
        // Terms feed other programs, for which a table's row must stay one line.
        if !passage.continues && (passage.ends_record || !self.selection.is_of_terms()) {
            end_line(out);
        }
    }

    fn end_batch(&self, (out, _): &mut Self::State, batch: u64, _: &mut Vocabulary) -> Result<()> {
        let text = std::mem::replace(out, Vec::with_capacity(out.capacity()));
        let queue = &mut *self.queue.lock().expect("no worker panics while writing");
        queue.waiting.insert(batch, text);
        while let Some(text) = queue.waiting.remove(&queue.next) {
            queue.writer.write_all(&text).map_err(Error::io("the output"))?;
            queue.next += 1;
        }
        Ok(())
    }

    fn finish(self, _: Workers<Self::State>, _: &Segmenter) -> Result<()> {
        self.queue.into_inner().expect("no worker panics while writing").writer.flush().map_err(Error::io("the output"))
    }
}
