//! How a text was cut: its own characters, line for line, with a space between tokens.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::Mutex;

use super::{Analysis, Workers};
use crate::error::{Error, Result};
use crate::segment::{Kind, Segmenter, Token, Vocabulary};
use crate::text::Passage;

/// Writes batches in their order, whichever worker finishes first.
pub(crate) struct Cut<W>(Mutex<InOrder<W>>);

struct InOrder<W> {
    writer: W,
    next: u64,
    waiting: BTreeMap<u64, Vec<u8>>,
}

impl<W> Cut<W> {
    pub fn new(writer: W) -> Self {
        Self(Mutex::new(InOrder { writer, next: 0, waiting: BTreeMap::new() }))
    }
}

impl<W: Write + Send> Analysis for Cut<W> {
    type State = Vec<u8>;
    type Output = ();
    const NEEDS_RECORDS: bool = false;

    fn start(&self) -> Vec<u8> {
        Vec::new()
    }

    fn observe(&self, out: &mut Vec<u8>, passage: &Passage, tokens: &[Token], _: &Vocabulary) {
        let (text, mut joins) = (passage.text.as_bytes(), passage.joins.iter().map(|&join| join as usize).peekable());
        let end_line = |out: &mut Vec<u8>| {
            out.pop_if(|last| *last == b' ');
            out.push(b'\n');
        };
        for token in tokens {
            let std::ops::Range { mut start, end } = token.range();
            // A word that was rejoined across a line break is shown on both its lines.
            while let Some(join) = joins.next_if(|&join| join < end) {
                out.extend(&text[start..join]);
                end_line(out);
                start = join;
            }
            if token.kind() != Kind::Break || !passage.text[start..end].chars().all(char::is_whitespace) {
                out.extend(&text[start..end]);
                out.push(b' ');
            }
        }
        joins.for_each(|_| end_line(out));
        if !passage.continues {
            end_line(out);
        }
    }

    fn end_batch(&self, out: &mut Vec<u8>, batch: u64, _: &mut Vocabulary) -> Result<()> {
        let text = std::mem::replace(out, Vec::with_capacity(out.capacity()));
        let queue = &mut *self.0.lock().expect("no worker panics while writing");
        queue.waiting.insert(batch, text);
        while let Some(text) = queue.waiting.remove(&queue.next) {
            queue.writer.write_all(&text).map_err(Error::io("the output"))?;
            queue.next += 1;
        }
        Ok(())
    }

    fn finish(self, _: Workers<Vec<u8>>, _: &Segmenter) -> Result<()> {
        self.0.into_inner().expect("no worker panics while writing").writer.flush().map_err(Error::io("the output"))
    }
}
