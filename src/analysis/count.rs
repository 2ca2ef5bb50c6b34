//! Which terms are most frequent.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, Serializer};

use super::rows::Rows;
use super::study::{Coverage, Describer, Detail, Details, Study, detail_columns, running_shares};
use super::{Analysis, Workers};
use crate::error::Result;
use crate::segment::{Kind, Segmenter, TermId, Token, Vocabulary};
use crate::sheet::{Cell, Column, Sheet, grouped, shown_of};
use crate::tally;
use crate::text::Passage;

/// Counts every term, and ranks the rows that are asked for.
pub struct Count(pub Rows);

/// Which rows to give, and what to add to them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CountOptions {
    /// Which rows to give.
    pub rows: Rows,
    /// Further columns, and what the reader knows.
    pub study: Study,
}

/// Terms by frequency.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Ranking {
    /// The rows that were asked for.
    pub terms: Vec<TermCount>,
    /// The totals over all terms.
    pub totals: Totals,
    /// How many rows passed the filters, before `top`.
    #[serde(skip)]
    pub matching: usize,
    /// How much of the text the reader knows, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coverage: Option<Coverage>,
    #[serde(skip)]
    shown: Vec<Detail>,
}

/// A row of a [`Ranking`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TermCount {
    /// From 1.
    pub rank: usize,
    /// The term.
    pub term: String,
    /// Its occurrences, in all its forms.
    pub count: u64,
    /// Its part of all counted tokens, from 0 to 1.
    pub share: f64,
    /// The forms that occurred, most frequent first, if an alias merged any into this row.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_map")]
    pub forms: Vec<(String, u64)>,
    /// The further columns, if any were asked for.
    #[serde(flatten)]
    pub details: Option<Box<Details>>,
}

impl TermCount {
    /// The row at `index`, from 0, in a text of so many `tokens`.
    pub(crate) fn new(index: usize, term: String, count: u64, tokens: u64) -> Self {
        Self { rank: index + 1, term, count, share: count as f64 / tokens as f64, forms: Vec::new(), details: None }
    }
}

impl AsRef<TermCount> for TermCount {
    fn as_ref(&self) -> &Self {
        self
    }
}

/// The size of a counted text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Totals {
    /// Occurrences of terms, without stop words and punctuation.
    pub tokens: u64,
    /// Different terms.
    pub distinct: usize,
}

/// One worker's combiner: a count for each form in its vocabulary.
#[derive(Clone, Debug, Default)]
pub struct FormCounts(Vec<u64>);

impl FormCounts {
    /// Counts tokens of every kind, which spares a branch per token; [`FormCounts::words`] sorts them out.
    #[inline]
    pub(crate) fn add(&mut self, tokens: &[Token], vocabulary: &Vocabulary) {
        self.0.resize(vocabulary.id_limit(), 0);
        tokens.iter().for_each(|token| self.0[token.form() as usize] += 1);
    }

    /// The forms that count, with their counts.
    pub(crate) fn words(&self, vocabulary: &Vocabulary) -> impl Iterator<Item = (TermId, u64)> {
        (0..).zip(self.0.iter().copied()).filter(|&(id, count)| count > 0 && vocabulary.kind(id) == Some(Kind::Word))
    }

    /// The terms that count. A term comes once for each of its forms.
    pub(crate) fn terms<'v>(&self, vocabulary: &'v Vocabulary) -> impl Iterator<Item = (&'v str, u64)> {
        self.words(vocabulary).map(|(form, count)| (vocabulary.spelling(vocabulary.term(form)), count))
    }
}

impl Analysis for Count {
    type State = FormCounts;
    type Output = Ranking;
    const NEEDS_RECORDS: bool = false;
    const TAKES_OVERLAPS: bool = true;

    fn start(&self) -> FormCounts {
        FormCounts::default()
    }

    fn observe(&self, counts: &mut FormCounts, _: &Passage, tokens: &[Token], vocabulary: &Vocabulary) {
        counts.add(tokens, vocabulary);
    }

    fn finish(self, workers: Workers<FormCounts>, segmenter: &Segmenter) -> Result<Ranking> {
        let expected = workers.iter().map(|(counts, _)| counts.0.len()).max().unwrap_or(0);
        let parts = workers.iter().map(|(counts, vocabulary)| counts.terms(vocabulary)).collect();
        let mut ranking = Ranking::new(tally::reduce(parts, expected), &self.0, segmenter);
        let mut forms = merged_forms(&workers);
        if !forms.is_empty() {
            for row in &mut ranking.terms {
                row.forms = forms.remove(row.term.as_str()).unwrap_or_default();
            }
        }
        Ok(ranking)
    }
}

impl Ranking {
    /// Inverts and sorts reduced counts.
    pub(crate) fn new(mut counts: Vec<(&str, u64)>, rows: &Rows, segmenter: &Segmenter) -> Self {
        let totals = Totals { tokens: counts.iter().map(|(_, count)| count).sum(), distinct: counts.len() };
        let admits = |&(term, count): &(&str, u64)| rows.admits(term, count, segmenter);
        if rows.pos.is_empty() {
            counts.retain(admits);
        } else {
            counts = counts.into_par_iter().filter(admits).collect();
        }
        let matching = counts.len();
        tally::keep_best(&mut counts, rows.top, tally::by_count);
        let row =
            |(index, (term, count)): (usize, (&str, u64))| TermCount::new(index, term.to_owned(), count, totals.tokens);
        let mut terms: Vec<_> = counts.into_par_iter().enumerate().map(row).collect();
        rows.arrange(&mut terms, |row| &row.term);
        Self::of_rows(terms, totals, matching)
    }

    pub(crate) fn of_rows(terms: Vec<TermCount>, totals: Totals, matching: usize) -> Self {
        Self { terms, totals, matching, ..Self::default() }
    }

    pub(crate) fn describe(&mut self, describer: &Describer) {
        let shares = running_shares(self.terms.iter().map(|row| (row.rank, row.count)), self.totals.tokens);
        self.terms.par_iter_mut().for_each(|row| row.details = describer.describe(&row.term, shares[row.rank - 1]));
        self.shown = describer.show.to_vec();
    }

    /// The count of a term among these rows.
    pub fn get(&self, term: &str) -> Option<u64> {
        self.terms.iter().find(|row| row.term == term).map(|row| row.count)
    }
}

/// Filters, renumbers, cuts and arranges `ranked` rows. Returns how many passed the filters.
pub(crate) fn select<Row: AsRef<TermCount>>(
    ranked: &mut Vec<Row>,
    of: fn(&mut Row) -> &mut TermCount,
    rows: &Rows,
    segmenter: &Segmenter,
) -> usize {
    ranked.retain(|row| rows.admits(&row.as_ref().term, row.as_ref().count, segmenter));
    let matching = ranked.len();
    ranked.truncate(rows.top.unwrap_or(matching));
    for (rank, row) in (1..).zip(ranked.iter_mut()) {
        of(row).rank = rank;
    }
    rows.arrange(ranked, |row| row.as_ref().term.as_str());
    matching
}

/// The forms of each term into which an alias merged another form.
fn merged_forms<'v>(workers: &Workers<'v, FormCounts>) -> FxHashMap<&'v str, Vec<(String, u64)>> {
    let Some((_, vocabulary)) = workers.first() else { return FxHashMap::default() };
    let total = |form: TermId| {
        let counted = workers.iter().filter(|(_, vocabulary)| vocabulary.kind(form) == Some(Kind::Word));
        (vocabulary.spelling(form).to_owned(), counted.filter_map(|(counts, _)| counts.0.get(form as usize)).sum())
    };
    let mut merged = FxHashMap::<_, Vec<_>>::default();
    for form in vocabulary.listed_ids().filter(|&form| vocabulary.term(form) != form) {
        let name = vocabulary.term(form);
        merged.entry(vocabulary.spelling(name)).or_insert_with(|| vec![total(name)]).push(total(form));
    }
    merged.retain(|name, forms| {
        forms.retain(|&(_, count)| count > 0);
        forms.sort_by(tally::by_count);
        forms.iter().any(|(form, _)| form != name)
    });
    merged
}

/// Writes pairs as a JSON object, in their order.
pub(crate) fn as_map<S: Serializer>(pairs: &[(String, impl Serialize)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}

impl Sheet for Ranking {
    type Row = TermCount;

    fn rows(&self) -> &[TermCount] {
        &self.terms
    }

    fn columns(&self) -> Vec<Column<'_, TermCount>> {
        let mut columns = ranking_columns(&self.terms, |row| row);
        let forms = columns.pop().filter(|_| self.terms.iter().any(|row| !row.forms.is_empty()));
        if !self.shown.is_empty() {
            // The bar makes way.
            columns.pop();
            columns.extend(detail_columns(&self.shown, |row: &TermCount| row.details.as_deref()));
        }
        columns.extend(forms);
        columns
    }

    fn matching(&self) -> usize {
        self.matching
    }

    fn footer(&self) -> String {
        shown_of(self.terms.len(), self.matching, "terms")
    }

    fn footnote(&self) -> String {
        format!("; {} tokens", grouped(self.totals.tokens))
    }

    fn summary(&self) -> Option<String> {
        self.coverage.as_ref().map(Coverage::to_string)
    }
}

/// Rank, term, count, share, bar and, last, the forms.
pub(super) fn ranking_columns<'a, Row: 'a>(rows: &[Row], of: fn(&Row) -> &TermCount) -> Vec<Column<'a, Row>> {
    let forms = |row: &TermCount| {
        row.forms.iter().map(|(form, count)| format!("{form} {count}")).collect::<Vec<_>>().join(", ")
    };
    vec![
        Column::new("rank", move |row| Cell::Count(of(row).rank as u64)).headed_only(),
        Column::new("term", move |row| (&of(row).term).into()),
        Column::new("count", move |row| Cell::Count(of(row).count)),
        Column::new("share", move |row| Cell::Share(of(row).share)).headed_only(),
        Column::bar(rows, move |row| of(row).count as f64),
        Column::new("forms", move |row| Cell::Text(forms(of(row)).into())).headed_only(),
    ]
}
