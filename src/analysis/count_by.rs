//! A ranking for each section, as one long list.

use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::count::Totals;
use super::rows::Rows;
use super::study::{Coverage, Describer, Detail, Details, Study, detail_columns, running_shares};
use super::tabulation::Tabulation;
use crate::sections::{By, Section, Sectioning};
use crate::sheet::{Cell, Column, Sheet, grouped, shown_of};
use crate::tally;

/// Sections are ranked so many at a time, so that their rows are never all held twice.
const SECTIONS_AT_ONCE: usize = 512;

/// Whose rankings to give.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CountByOptions {
    /// What a section is.
    pub sections: Sectioning,
    /// Which rows to give for each section.
    pub rows: Rows,
    /// Further columns, and what the reader knows.
    pub study: Study,
}

/// Terms by frequency, section after section.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rankings {
    /// The rows that were asked for.
    pub terms: Vec<SectionCount>,
    /// The sections, whose tokens sum to the total.
    pub sections: Vec<Section>,
    /// What the sections are, after any fallback.
    pub by: By,
    /// The totals over all terms.
    pub totals: Totals,
    /// How many rows passed the filters, before `top`.
    #[serde(skip)]
    pub matching: usize,
    /// How much of the whole text the reader knows, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coverage: Option<Coverage>,
    #[serde(skip)]
    shown: Vec<Detail>,
}

/// A row of [`Rankings`]. There may be many millions, so its strings are shared, behind thin pointers.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SectionCount {
    /// The title of its section.
    pub section: Arc<String>,
    /// The index of its section, from 0, as titles may repeat.
    pub section_index: u32,
    /// From 1, within its section.
    pub rank: u32,
    /// The term.
    pub term: Arc<String>,
    /// Its occurrences in the section.
    pub count: u64,
    /// Its part of the section's tokens, from 0 to 1.
    pub share: f64,
    /// The further columns, if any were asked for.
    #[serde(flatten)]
    pub details: Option<Box<Details>>,
}

impl Rankings {
    /// `admitted` says, by term, which may have rows.
    pub(crate) fn new(table: &Tabulation, admitted: Vec<bool>, rows: &Rows) -> Self {
        // Shared, as a common term has a row in every section.
        let spell = |(term, admitted): (usize, bool)| admitted.then(|| Arc::new(table.term(term).to_owned()));
        let spellings: Vec<_> = admitted.into_par_iter().enumerate().map(spell).collect();
        let is_shown = |&(term, count): &(usize, u64)| spellings[term].is_some() && count >= rows.min_count;
        let rank = |(index, section): (usize, &Section)| {
            let mut cells: Vec<_> = table.cells(index).filter(is_shown).collect();
            let title = Arc::new(section.title.clone());
            tally::keep_best(&mut cells, rows.top, tally::by_count);
            let row = |(rank, (term, count)): (u32, (usize, u64))| SectionCount {
                section: title.clone(),
                section_index: index as u32,
                rank,
                term: spellings[term].clone().unwrap_or_default(),
                count,
                share: count as f64 / section.tokens as f64,
                details: None,
            };
            let mut ranked: Vec<_> = (1..).zip(cells).map(row).collect();
            rows.arrange(&mut ranked, |row| &row.term);
            ranked
        };
        let count_rows = |index: usize| table.cells(index).filter(is_shown).count();
        let sizes: Vec<_> = (0..table.sections.len()).into_par_iter().map(count_rows).collect();
        let mut terms = Vec::with_capacity(sizes.iter().map(|&size| rows.top.unwrap_or(size).min(size)).sum());
        for first in (0..table.sections.len()).step_by(SECTIONS_AT_ONCE) {
            let sections = table.sections.par_iter().enumerate().skip(first).take(SECTIONS_AT_ONCE);
            terms.extend(sections.map(rank).collect::<Vec<_>>().into_iter().flatten());
        }
        Self {
            terms,
            sections: table.sections.clone(),
            by: table.by.clone(),
            totals: table.totals(),
            matching: sizes.iter().sum(),
            coverage: None,
            shown: Vec::new(),
        }
    }

    pub(crate) fn describe(&mut self, describer: &Describer) {
        self.terms.par_chunk_by_mut(|a, b| a.section_index == b.section_index).for_each(|rows| {
            let tokens = self.sections[rows[0].section_index as usize].tokens;
            let shares = running_shares(rows.iter().map(|row| (row.rank as usize, row.count)), tokens);
            for row in rows {
                row.details = describer.describe(&row.term, shares[row.rank as usize - 1]);
            }
        });
        self.shown = describer.show.to_vec();
    }
}

impl Sheet for Rankings {
    type Row = SectionCount;

    fn rows(&self) -> &[SectionCount] {
        &self.terms
    }

    fn columns(&self) -> Vec<Column<'_, SectionCount>> {
        let short_name = |row: &SectionCount| self.sections[row.section_index as usize].short_name();
        let mut columns = vec![
            Column::new("section", |row: &SectionCount| (&*row.section).into()).data_only(),
            Column::new("section", move |row| Cell::Text(short_name(row).into())).terminal_only(),
            Column::new("rank", |row: &SectionCount| Cell::Count(row.rank.into())).headed_only(),
            Column::new("term", |row: &SectionCount| (&*row.term).into()),
            Column::new("count", |row: &SectionCount| Cell::Count(row.count)),
            Column::new("share", |row: &SectionCount| Cell::Share(row.share)).headed_only(),
        ];
        columns.extend(self.shown.is_empty().then(|| Column::bar(&self.terms, |row| row.share)));
        columns.extend(detail_columns(&self.shown, |row: &SectionCount| row.details.as_deref()));
        columns
    }

    fn matching(&self) -> usize {
        self.matching
    }

    fn footer(&self) -> String {
        shown_of(self.terms.len(), self.matching, "rows")
    }

    fn footnote(&self) -> String {
        format!("; {} {}; {} tokens", grouped(self.sections.len()), self.by.noun(), grouped(self.totals.tokens))
    }

    fn summary(&self) -> Option<String> {
        self.coverage.as_ref().map(Coverage::to_string)
    }
}
