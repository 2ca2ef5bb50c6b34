//! The counts by section, and the ways to read them.

use rayon::prelude::*;

use super::cells::Cells;
use super::sparse::Sparse;
use crate::analysis::count::{Ranking, Totals};
use crate::analysis::rows::Rows;
use crate::sections::{By, Outline, Section};
use crate::segment::Segmenter;

/// Terms are numbered in code point order.
pub(crate) struct Tabulation {
    pub by: By,
    pub sections: Vec<Section>,
    /// By term: its count in all.
    pub counts: Vec<u64>,
    /// By term: the number of sections that have it.
    pub ranges: Vec<u32>,
    /// The occurrences of stop words, which are in no cell.
    pub stop_words: u64,
    /// The terms' spellings end to end, and where each starts.
    spellings: String,
    bounds: Vec<usize>,
    cells: Vec<Cells>,
}

impl Tabulation {
    pub(super) fn new(outline: &Outline, terms: &[&str], cells: Vec<Cells>, stop_words: u64) -> Self {
        let (mut sections, mut counts, mut ranges) =
            (outline.sections.clone(), vec![0; terms.len()], vec![0; terms.len()]);
        for (section, cells) in sections.iter_mut().zip(&cells) {
            for (term, count) in cells.iter() {
                section.tokens += count;
                counts[term as usize] += count;
                ranges[term as usize] += 1;
            }
        }
        let (mut spellings, mut bounds) = (String::new(), vec![0]);
        for term in terms {
            spellings.push_str(term);
            bounds.push(spellings.len());
        }
        Self { by: outline.by.clone(), sections, counts, ranges, stop_words, spellings, bounds, cells }
    }

    /// The same counts in other sections, each of which sums some of these. Each of these must be in exactly one.
    pub fn joined(&self, sections: Vec<(Section, Vec<usize>)>) -> Self {
        let (mut cells, mut ranges) = (Vec::new(), vec![0; self.counts.len()]);
        let (mut sums, mut met) = (vec![0; self.counts.len()], Vec::new());
        for (_, parts) in &sections {
            for (term, count) in parts.iter().flat_map(|&part| self.cells(part)) {
                if sums[term] == 0 {
                    met.push(term);
                    ranges[term] += 1;
                }
                sums[term] += count;
            }
            cells.push(Cells::summed(
                met.drain(..).map(|term| (term as u32, std::mem::take(&mut sums[term]))).collect(),
            ));
        }
        let sections = sections.into_iter().map(|(section, _)| section).collect();
        let (counts, spellings, bounds) = (self.counts.clone(), self.spellings.clone(), self.bounds.clone());
        Self { by: self.by.clone(), sections, counts, ranges, stop_words: self.stop_words, spellings, bounds, cells }
    }

    pub fn totals(&self) -> Totals {
        Totals { tokens: self.sections.iter().map(|section| section.tokens).sum(), distinct: self.counts.len() }
    }

    pub fn term(&self, number: usize) -> &str {
        &self.spellings[self.bounds[number]..self.bounds[number + 1]]
    }

    pub fn number(&self, term: &str) -> Option<usize> {
        let (mut low, mut high) = (0, self.counts.len());
        while low < high {
            let middle = low.midpoint(high);
            if self.term(middle) < term { low = middle + 1 } else { high = middle }
        }
        (low < self.counts.len() && self.term(low) == term).then_some(low)
    }

    /// The numbers and counts of the terms in a section.
    pub fn cells(&self, section: usize) -> impl Iterator<Item = (usize, u64)> {
        self.cells[section].iter().map(|(term, count)| (term as usize, count))
    }

    /// By term: whether it passes the filters of `rows` that do not depend on its count.
    pub fn admitted(&self, rows: &Rows, segmenter: &Segmenter) -> Vec<bool> {
        self.for_each_term(|term| rows.admits(term, u64::MAX, segmenter))
    }

    /// By term: what `judge` says of it.
    pub fn for_each_term<T: Send>(&self, judge: impl Fn(&str) -> T + Sync) -> Vec<T> {
        (0..self.counts.len()).into_par_iter().map(|term| judge(self.term(term))).collect()
    }

    /// The ranking of all sections together.
    pub fn ranking(&self, rows: &Rows, segmenter: &Segmenter) -> Ranking {
        Ranking::new(
            self.counts.iter().enumerate().map(|(term, &count)| (self.term(term), count)).collect(),
            rows,
            segmenter,
        )
    }

    /// The terms that `rows` choose, and how many passed the filters. Listed words with no limit on their number keep
    /// the list's order, and stay though they never occur.
    pub fn choose(&self, rows: &Rows, segmenter: &Segmenter) -> (Vec<String>, usize) {
        if rows.only_listed && rows.top.is_none() {
            let count = |term: &str| self.number(term).map_or(0, |number| self.counts[number]);
            let listed = segmenter.listed_terms().filter(|term| rows.admits(term, count(term), segmenter));
            let mut terms: Vec<_> = listed.map(str::to_owned).collect();
            rows.arrange(&mut terms, String::as_str);
            let matching = terms.len();
            return (terms, matching);
        }
        let ranking = self.ranking(rows, segmenter);
        (ranking.terms.into_iter().map(|row| row.term).collect(), ranking.matching)
    }

    /// Each term's count in some of the sections, if they have it.
    pub fn counts_in(&self, sections: &[usize]) -> Vec<(&str, u64)> {
        let mut counts = vec![0; self.counts.len()];
        for (term, count) in sections.iter().flat_map(|&section| self.cells(section)) {
            counts[term] += count;
        }
        counts
            .into_iter()
            .enumerate()
            .filter(|&(_, count)| count > 0)
            .map(|(term, count)| (self.term(term), count))
            .collect()
    }

    /// For each of `terms`, which all differ, its counts by section.
    pub fn by_term(&self, terms: &[String]) -> Vec<Sparse<u64>> {
        let (mut places, mut columns) = (vec![None; self.counts.len()], Vec::with_capacity(terms.len()));
        for (place, number) in (0_u32..).zip(terms.iter().map(|term| self.number(term))) {
            columns.push(Vec::with_capacity(number.map_or(0, |number| self.ranges[number] as usize)));
            if let Some(number) = number {
                places[number] = Some(place);
            }
        }
        for section in 0..self.sections.len() {
            for (term, count) in self.cells(section) {
                if let Some(place) = places[term] {
                    columns[place as usize].push((section as u32, count));
                }
            }
        }
        columns.into_iter().map(|cells| Sparse::new(self.sections.len(), cells)).collect()
    }

    /// For each section, its counts by column. A column sums its terms, and a term may be in several.
    pub fn by_section(&self, columns: &[&[String]]) -> Vec<Sparse<u64>> {
        let mut columns_of = vec![Vec::new(); self.counts.len()];
        for (column, terms) in (0_u32..).zip(columns) {
            for number in terms.iter().filter_map(|term| self.number(term)) {
                columns_of[number].push(column);
            }
        }
        let row = |section: usize| {
            let cells = self
                .cells(section)
                .flat_map(|(term, count)| columns_of[term].iter().map(move |&column| (column, count)));
            Sparse::new(columns.len(), Cells::summed(cells.collect()).iter().collect())
        };
        (0..self.sections.len()).into_par_iter().map(row).collect()
    }
}
