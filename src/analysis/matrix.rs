//! Every term's count in every section: what trends and keywords are read from.

use rayon::prelude::*;

use super::terms::{Merged, sum_runs};
use super::{Analysis, Workers};
use crate::error::Result;
use crate::sections::{By, Outline, Section};
use crate::segment::{Kind, Segmenter, TermId, Token, Vocabulary};
use crate::text::Passage;

/// A section's list is summed before it grows beyond this, as the rows of a table come in any order.
const UNSUMMED: usize = 8192;

pub(crate) struct Tabulate<'a>(pub &'a Outline);

pub(crate) struct Matrix {
    pub by: By,
    pub sections: Vec<Section>,
    /// In code point order. A term's index is its number.
    pub terms: Vec<String>,
    /// For each section, the terms in it by number, with their counts.
    pub cells: Vec<Vec<(u32, u64)>>,
    /// For each term, its count in all, and the number of sections that have it.
    pub totals: Vec<(u64, u64)>,
}

/// A section is counted in a table by form, which is emptied into its list when another section comes up.
pub(crate) struct Tables {
    section: usize,
    counts: Vec<u64>,
    met: Vec<TermId>,
    cells: Vec<Vec<(TermId, u64)>>,
}

impl Tables {
    fn flush(&mut self, vocabulary: &Vocabulary) {
        let Some(cells) = self.cells.get_mut(self.section) else { return };
        if cells.len() > UNSUMMED && cells.len() + self.met.len() > cells.capacity() {
            cells.sort_unstable_by_key(|cell| cell.0);
            sum_runs(cells);
            cells.reserve(cells.len());
        }
        cells.reserve(self.met.len());
        for form in self.met.drain(..) {
            let count = std::mem::take(&mut self.counts[form as usize]);
            if vocabulary.kind(form) == Some(Kind::Word) {
                cells.push((form, count));
            }
        }
    }
}

impl Analysis for Tabulate<'_> {
    type State = Tables;
    type Output = Matrix;
    const NEEDS_RECORDS: bool = false;

    fn start(&self) -> Tables {
        Tables { section: 0, counts: Vec::new(), met: Vec::new(), cells: vec![Vec::new(); self.0.sections.len()] }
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

    fn finish(self, mut workers: Workers<Tables>, _: &Segmenter) -> Result<Matrix> {
        workers.iter_mut().for_each(|(tables, vocabulary)| tables.flush(vocabulary));
        let merged = Merged::new(&workers);
        let merge = |section: usize| {
            let mut cells = Vec::new();
            for ((tables, _), numbers) in workers.iter().zip(&merged.numbers) {
                cells.extend(tables.cells[section].iter().map(|&(form, count)| (numbers[form as usize], count)));
            }
            cells.sort_unstable_by_key(|cell| cell.0);
            sum_runs(&mut cells);
            cells
        };
        let cells: Vec<_> = (0..self.0.sections.len()).into_par_iter().map(merge).collect();
        let (mut sections, mut totals) = (self.0.sections.clone(), vec![(0, 0); merged.spellings.len()]);
        for (section, cells) in sections.iter_mut().zip(&cells) {
            for &(term, count) in cells {
                section.tokens += count;
                totals[term as usize].0 += count;
                totals[term as usize].1 += 1;
            }
        }
        let terms = merged.spellings.par_iter().map(|&term| term.to_owned()).collect();
        Ok(Matrix { by: self.0.by.clone(), sections, terms, cells, totals })
    }
}

impl Matrix {
    /// Each term's count in some of the sections, if they have it.
    pub fn counts_in(&self, sections: &[usize]) -> Vec<(&str, u64)> {
        let mut counts = vec![0; self.terms.len()];
        sections.iter().flat_map(|&at| &self.cells[at]).for_each(|&(term, count)| counts[term as usize] += count);
        self.terms.iter().map(String::as_str).zip(counts).filter(|&(_, count)| count > 0).collect()
    }

    /// A term's count in each section.
    pub fn counts_of(&self, term: &str) -> Vec<u64> {
        let number = self.terms.binary_search_by(|other| other.as_str().cmp(term)).map_or(u32::MAX, |at| at as u32);
        let count = |cells: &Vec<(u32, u64)>| cells.binary_search_by_key(&number, |c| c.0).map_or(0, |at| cells[at].1);
        self.cells.iter().map(count).collect()
    }
}
