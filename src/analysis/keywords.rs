//! Which terms mark out a text or each of its sections, by TF-IDF.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::count::Totals;
use super::matrix::Matrix;
use super::rows::Rows;
use super::terms::Merged;
use super::{Analysis, Workers};
use crate::error::Result;
use crate::sections::{Section, Sectioning};
use crate::segment::{Kind, Segmenter, Token, Vocabulary};
use crate::sheet::{Cell, Column, Sheet, grouped, shown_of};
use crate::tally;
use crate::text::Passage;

/// Whose keywords to find.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct KeywordOptions {
    /// With this, each section's keywords, the sections being the documents. Without it, the whole text's, its
    /// paragraphs or rows being the documents.
    pub sections: Option<Sectioning>,
    /// Keep the common stop words, which are otherwise left out.
    pub keep_common: bool,
    /// Which rows to give, for each section if there are sections.
    pub rows: Rows,
}

/// Terms by TF-IDF.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Keywords {
    /// The rows that were asked for, section after section.
    pub terms: Vec<Keyword>,
    /// The sections, if there are any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sections: Vec<Section>,
    /// The number of documents that hold a term.
    pub documents: u64,
    /// The totals over all terms.
    pub totals: Totals,
    /// How many rows passed the filters, before `top`.
    #[serde(skip)]
    pub matching: usize,
}

/// A row of [`Keywords`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Keyword {
    /// From 1, within its section.
    pub rank: usize,
    /// The term.
    pub term: String,
    /// Its occurrences in the section or the text.
    pub count: u64,
    /// The number of documents that have it.
    pub df: u64,
    /// `count / tokens · ln(documents / df)`.
    pub tf_idf: f64,
    /// The title of its section.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub section: Option<String>,
    /// The index of its section, from 0, as titles may repeat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub section_index: Option<usize>,
}

/// Ranks terms, each with its count and document frequency, and says how many there were.
fn rank<'a>(
    terms: impl Iterator<Item = (&'a str, u64, u64)>,
    (tokens, documents): (u64, u64),
    rows: &Rows,
) -> (Vec<Keyword>, usize) {
    let score = |count, df| count as f64 / tokens as f64 * (documents as f64 / df as f64).ln();
    let mut scored: Vec<_> = terms.map(|(term, count, df)| (score(count, df), (term, count), df)).collect();
    let matching = scored.len();
    tally::keep_best(&mut scored, rows.top, |a, b| b.0.total_cmp(&a.0).then_with(|| tally::by_count(&a.1, &b.1)));
    let row = |(rank, (tf_idf, (term, count), df)): (usize, (f64, (&str, u64), u64))| Keyword {
        rank,
        term: term.to_owned(),
        count,
        df,
        tf_idf,
        section: None,
        section_index: None,
    };
    let mut keywords: Vec<_> = (1..).zip(scored).map(row).collect();
    rows.arrange(&mut keywords, |row| &row.term);
    (keywords, matching)
}

impl Keywords {
    pub(crate) fn per_section(matrix: &Matrix, rows: &Rows, segmenter: &Segmenter) -> Self {
        let Matrix { sections, terms, cells, totals, .. } = matrix;
        let documents = sections.iter().filter(|section| section.tokens > 0).count() as u64;
        let admitted: Vec<_> = terms.par_iter().map(|term| rows.admits(term, u64::MAX, segmenter)).collect();
        let of_section = |(index, section): (usize, &Section)| {
            let cells = cells[index].iter().filter(|cell| admitted[cell.0 as usize] && cell.1 >= rows.min_count);
            let counts = cells.map(|&(term, count)| (terms[term as usize].as_str(), count, totals[term as usize].1));
            let (mut keywords, matching) = rank(counts, (section.tokens, documents), rows);
            for keyword in &mut keywords {
                (keyword.section, keyword.section_index) = (Some(section.title.clone()), Some(index));
            }
            (keywords, matching)
        };
        let (keywords, matching): (Vec<_>, Vec<_>) = sections.par_iter().enumerate().map(of_section).unzip();
        Self {
            terms: keywords.into_iter().flatten().collect(),
            sections: sections.clone(),
            documents,
            totals: Totals { tokens: sections.iter().map(|section| section.tokens).sum(), distinct: terms.len() },
            matching: matching.iter().sum(),
        }
    }
}

/// Finds the whole text's keywords.
pub(crate) struct FindKeywords<'a>(pub &'a Rows);

/// By term.
#[derive(Default)]
pub(crate) struct Frequencies {
    /// The records that have ended, and those among them that hold a term.
    records: u64,
    documents: u64,
    has_term: bool,
    counts: Vec<u64>,
    df: Vec<u64>,
    last_record: Vec<u64>,
}

impl Analysis for FindKeywords<'_> {
    type State = Frequencies;
    type Output = Keywords;

    fn start(&self) -> Frequencies {
        Frequencies::default()
    }

    fn observe(&self, state: &mut Frequencies, _: &Passage, tokens: &[Token], vocabulary: &Vocabulary) {
        let Frequencies { records, has_term, counts, df, last_record, .. } = state;
        [&mut *counts, df, last_record].into_iter().for_each(|table| table.resize(vocabulary.id_limit(), 0));
        let record = *records + 1;
        for token in tokens.iter().filter(|token| token.kind() == Kind::Word) {
            let term = vocabulary.term(token.form()) as usize;
            counts[term] += 1;
            df[term] += u64::from(last_record[term] != record);
            (last_record[term], *has_term) = (record, true);
        }
    }

    fn end_record(&self, state: &mut Frequencies) {
        state.records += 1;
        state.documents += u64::from(std::mem::take(&mut state.has_term));
    }

    fn finish(self, workers: Workers<Frequencies>, segmenter: &Segmenter) -> Result<Keywords> {
        let merged = Merged::new(&workers);
        let counts = merged.sum(workers.iter().map(|(state, _)| &state.counts[..]));
        let df = merged.sum(workers.iter().map(|(state, _)| &state.df[..]));
        let documents = workers.iter().map(|(state, _)| state.documents).sum();
        let totals = Totals { tokens: counts.iter().sum(), distinct: counts.len() };
        let all = (merged.spellings, counts, df).into_par_iter();
        let admitted: Vec<_> = all.filter(|&(term, count, _)| self.0.admits(term, count, segmenter)).collect();
        let (terms, matching) = rank(admitted.into_iter(), (totals.tokens, documents), self.0);
        Ok(Keywords { terms, sections: Vec::new(), documents, totals, matching })
    }
}

impl Sheet for Keywords {
    type Row = Keyword;

    fn rows(&self) -> &[Keyword] {
        &self.terms
    }

    fn columns(&self) -> Vec<Column<'_, Keyword>> {
        let mut columns = vec![
            Column::new("rank", |row: &Keyword| Cell::Count(row.rank as u64)).headed_only(),
            Column::new("term", |row: &Keyword| (&row.term).into()),
            Column::new("count", |row: &Keyword| Cell::Count(row.count)),
            Column::new("df", |row: &Keyword| Cell::Count(row.df)).headed_only(),
            Column::new("tf_idf", |row: &Keyword| Cell::Number(row.tf_idf)).headed_only(),
        ];
        if !self.sections.is_empty() {
            let title = Column::new("section", |row: &Keyword| Cell::Text(row.section.as_deref().unwrap_or("").into()));
            let short_name = |row: &Keyword| row.section_index.map(|at| self.sections[at].short_name());
            columns.push(title.data_only());
            columns.push(
                Column::new("section", move |row| Cell::Text(short_name(row).unwrap_or_default().into()))
                    .terminal_only(),
            );
        }
        columns
    }

    fn matching(&self) -> usize {
        self.matching
    }

    fn footer(&self) -> String {
        shown_of(self.terms.len(), self.matching, "terms")
    }

    fn footnote(&self) -> String {
        let documents = if self.sections.is_empty() { "paragraphs or rows" } else { "sections" };
        format!("; {} {documents}", grouped(self.documents))
    }
}
