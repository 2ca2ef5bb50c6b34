//! Which terms mark out a text against general Chinese, or each of its sections against the others.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::compare::log_likelihood;
use super::count::Totals;
use super::documents::DocumentCounts;
use super::rows::Rows;
use super::tabulation::Tabulation;
use crate::sections::{Section, Sectioning};
use crate::segment::{Segmenter, dictionary};
use crate::sheet::{Cell, Column, Sheet, grouped, shown_of};
use crate::tally;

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
    /// What the rows are ranked by.
    pub rank_by: Keyness,
}

/// A measure of how much a term marks a text out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum), value(rename_all = "snake_case"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Keyness {
    /// How surely it is more frequent here than in the other sections, or than in general Chinese.
    #[default]
    #[cfg_attr(feature = "cli", value(alias = "log-likelihood"))]
    LogLikelihood,
    /// Its frequency here, weighed by how few documents have it.
    #[cfg_attr(feature = "cli", value(alias = "tf-idf", alias = "tfidf"))]
    #[serde(alias = "tfidf")]
    TfIdf,
}

/// Terms by keyness.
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
    /// G² against the other sections or general Chinese; negative if the term is rarer here than there.
    pub log_likelihood: f64,
    /// The title of its section.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub section: Option<String>,
    /// The index of its section, from 0, as titles may repeat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub section_index: Option<usize>,
}

/// What is known of a term before it is scored.
#[derive(Clone, Copy)]
struct Use<'a> {
    term: &'a str,
    count: u64,
    df: u64,
    /// Its count in what the text is set against.
    elsewhere: f64,
}

/// The sizes that a [`Use`] is relative to.
#[derive(Clone, Copy)]
struct Sizes {
    tokens: u64,
    documents: u64,
    /// Those of the two texts that are set against each other.
    compared: [f64; 2],
}

impl Sizes {
    /// The dictionary's corpus has its stop words, so the text is measured with its own.
    fn against_general_chinese(tokens: u64, stop_words: u64, documents: u64) -> Self {
        Self { tokens, documents, compared: [(tokens + stop_words) as f64, dictionary::TOTAL_FREQUENCY] }
    }

    fn tf_idf(&self, term: &Use) -> f64 {
        term.count as f64 / self.tokens as f64 * (self.documents as f64 / term.df as f64).ln()
    }

    fn log_likelihood(&self, term: &Use) -> f64 {
        let (count, [here, there]) = (term.count as f64, self.compared);
        let size = log_likelihood([count, term.elsewhere], self.compared);
        if count * there < term.elsewhere * here { -size } else { size }
    }
}

/// Ranks terms, and says how many there were.
fn rank(uses: Vec<Use>, sizes: Sizes, options: &KeywordOptions) -> (Vec<Keyword>, usize) {
    let score = |term: &Use| match options.rank_by {
        Keyness::LogLikelihood => sizes.log_likelihood(term),
        Keyness::TfIdf => sizes.tf_idf(term),
    };
    let mut scored: Vec<_> = uses.into_iter().map(|term| (score(&term), term)).collect();
    let matching = scored.len();
    tally::keep_best(&mut scored, options.rows.top, |(a_score, a), (b_score, b)| {
        b_score.total_cmp(a_score).then_with(|| tally::by_count(&(a.term, a.count), &(b.term, b.count)))
    });
    let row = |(rank, (_, term)): (usize, (f64, Use))| Keyword {
        rank,
        term: term.term.to_owned(),
        count: term.count,
        df: term.df,
        tf_idf: sizes.tf_idf(&term),
        log_likelihood: sizes.log_likelihood(&term),
        section: None,
        section_index: None,
    };
    let mut keywords: Vec<_> = (1..).zip(scored).map(row).collect();
    options.rows.arrange(&mut keywords, |row| &row.term);
    (keywords, matching)
}

impl Keywords {
    pub(crate) fn of_whole_text(counts: &DocumentCounts, options: &KeywordOptions, segmenter: &Segmenter) -> Self {
        let totals =
            Totals { tokens: counts.terms.iter().map(|(_, count, _)| count).sum(), distinct: counts.terms.len() };
        let admitted = counts.terms.par_iter().filter(|(term, count, _)| options.rows.admits(term, *count, segmenter));
        let uses = admitted.map(|&(ref term, count, df)| Use {
            term,
            count,
            df,
            elsewhere: segmenter.general_frequency(term),
        });
        let sizes = Sizes::against_general_chinese(totals.tokens, counts.stop_words, counts.documents);
        let (terms, matching) = rank(uses.collect(), sizes, options);
        Self { terms, sections: Vec::new(), documents: counts.documents, totals, matching }
    }

    pub(crate) fn per_section(table: &Tabulation, options: &KeywordOptions, segmenter: &Segmenter) -> Self {
        let (totals, admitted) = (table.totals(), table.admitted(&options.rows, segmenter));
        let documents = table.sections.iter().filter(|section| section.tokens > 0).count() as u64;
        let of_section = |(index, section): (usize, &Section)| {
            let (tokens, rest) = (section.tokens, totals.tokens - section.tokens);
            let sizes = match rest {
                0 => Sizes::against_general_chinese(tokens, table.stop_words, documents),
                _ => Sizes { tokens, documents, compared: [tokens as f64, rest as f64] },
            };
            let cells = table.cells(index).filter(|&(term, count)| admitted[term] && count >= options.rows.min_count);
            let uses = cells.map(|(number, count)| {
                let term = table.term(number);
                let elsewhere =
                    if rest == 0 { segmenter.general_frequency(term) } else { (table.counts[number] - count) as f64 };
                Use { term, count, df: table.ranges[number].into(), elsewhere }
            });
            let (mut keywords, matching) = rank(uses.collect(), sizes, options);
            for keyword in &mut keywords {
                (keyword.section, keyword.section_index) = (Some(section.title.clone()), Some(index));
            }
            (keywords, matching)
        };
        let (keywords, matching): (Vec<_>, Vec<_>) = table.sections.par_iter().enumerate().map(of_section).unzip();
        let terms = keywords.into_iter().flatten().collect();
        Self { terms, sections: table.sections.clone(), documents, totals, matching: matching.iter().sum() }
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
        let keyness = Column::new("log_likelihood", |row: &Keyword| Cell::Number(row.log_likelihood)).headed_only();
        if !self.sections.is_empty() {
            let title = Column::new("section", |row: &Keyword| Cell::Text(row.section.as_deref().unwrap_or("").into()));
            let short_name = |row: &Keyword| row.section_index.map(|at| self.sections[at].short_name());
            columns.push(title.data_only());
            columns.insert(
                0,
                Column::new("section", move |row| Cell::Text(short_name(row).unwrap_or_default().into()))
                    .terminal_only(),
            );
        }
        columns.push(keyness);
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
