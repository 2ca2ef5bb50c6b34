//! The pass that counts section by section.

use rayon::prelude::*;

use super::cells::Cells;
use super::table::Tabulation;
use crate::analysis::terms::Merged;
use crate::analysis::{Analysis, Workers};
use crate::error::Result;
use crate::sections::Outline;
use crate::segment::{Kind, Segmenter, TermId, Token, Vocabulary};
use crate::text::Passage;

/// The rows of a table come in any order, so a section's cells are summed whenever they have doubled past this size.
const UNSUMMED_BYTES: usize = 64 * 1024;

pub(crate) struct Tabulate<'a>(pub &'a Outline);

/// A section is counted in a table by form, which is emptied into its cells when another section comes up.
pub(crate) struct Tables {
    section: usize,
    counts: Vec<u64>,
    met: Vec<TermId>,
    sections: Vec<Gathered>,
}

/// What one worker has of one section.
#[derive(Clone, Default)]
struct Gathered {
    /// By form.
    cells: Cells,
    summed_size: usize,
    stop_words: u64,
}

impl Tables {
    fn flush(&mut self, vocabulary: &Vocabulary) {
        let Some(gathered) = self.sections.get_mut(self.section) else { return };
        for form in self.met.drain(..) {
            let count = std::mem::take(&mut self.counts[form as usize]);
            match vocabulary.kind(form) {
                Some(Kind::Word) => gathered.cells.push(form, count),
                Some(Kind::Stop) => gathered.stop_words += count,
                _ => {}
            }
        }
        if gathered.cells.size() > UNSUMMED_BYTES.max(2 * gathered.summed_size) {
            gathered.cells = Cells::summed(gathered.cells.iter().collect());
            gathered.summed_size = gathered.cells.size();
        }
    }
}

impl Analysis for Tabulate<'_> {
    type State = Tables;
    type Output = Tabulation;
    const NEEDS_RECORDS: bool = false;
    const TAKES_OVERLAPS: bool = true;

    fn start(&self) -> Tables {
        Tables {
            section: 0,
            counts: Vec::new(),
            met: Vec::new(),
            sections: vec![Gathered::default(); self.0.sections.len()],
        }
    }

    fn observe(&self, tables: &mut Tables, passage: &Passage, tokens: &[Token], vocabulary: &Vocabulary) {
        tables.counts.resize(vocabulary.id_limit(), 0);
        self.0.divide(passage, tokens, |section, tokens| {
            if section != tables.section {
                tables.flush(vocabulary);
                tables.section = section;
            }
            for token in tokens {
                let count = &mut tables.counts[token.form() as usize];
                if *count == 0 {
                    tables.met.push(token.form());
                }
                *count += 1;
            }
        });
    }

    fn finish(self, mut workers: Workers<Tables>, _: &Segmenter) -> Result<Tabulation> {
        let mut by_section: Vec<Vec<(usize, Cells)>> = vec![Vec::new(); self.0.sections.len()];
        let mut stop_words = 0;
        for (worker, (tables, vocabulary)) in workers.iter_mut().enumerate() {
            tables.flush(vocabulary);
            tables.counts = Vec::new();
            for (shares, gathered) in by_section.iter_mut().zip(std::mem::take(&mut tables.sections)) {
                stop_words += gathered.stop_words;
                shares.extend((gathered.cells.size() > 0).then_some((worker, gathered.cells)));
            }
        }
        let Merged { spellings, numbers } = Merged::new(&workers);
        let merge = |shares: Vec<(usize, Cells)>| {
            let mut cells = Vec::new();
            for (worker, share) in shares {
                cells.extend(share.iter().map(|(form, count)| (numbers[worker][form as usize], count)));
            }
            Cells::summed(cells)
        };
        Ok(Tabulation::new(self.0, &spellings, by_section.into_par_iter().map(merge).collect(), stop_words))
    }
}
