//! Summing lines and rows of counts, in any order.

use std::borrow::Cow;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::analysis::count::Ranking;
use crate::analysis::rows::Rows;
use crate::analysis::{Analysis, Workers};
use crate::error::{Error, Fault, Result};
use crate::input::Source;
use crate::segment::{Segmenter, Token, Vocabulary};
use crate::tally;
use crate::text::{Passage, Place};

/// The order of the two fields in saved counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Layout {
    /// Term, tab, count.
    Tsv,
    /// Count, tab, term.
    Hadoop,
}

/// Gathers lines of either layout. Which one a file has is settled afterwards, by [`Gathered::rank`].
pub(crate) struct Sum;

/// One worker's lines.
#[derive(Default)]
pub(crate) struct Lines {
    counts: FxHashMap<Box<str>, u64>,
    /// The sum of `counts`. If the sum of everything fits in 64 bits, so does each term's.
    total: u128,
    /// Lines of two numbers, either of which could be the term: how often each came from each source.
    numeric: FxHashMap<(usize, Box<str>), u64>,
    /// By source, the first line that fits only this layout, or none at all.
    first: BTreeMap<(usize, Option<Layout>), u64>,
    /// By source, the first row of a table that lacks a term or a count.
    first_bad_row: BTreeMap<usize, u64>,
}

/// Every worker's lines.
pub(crate) struct Gathered(Vec<Lines>);

impl Layout {
    fn parse(self, line: &str) -> Option<(&str, u64)> {
        let (first, second) = line.split_once('\t').filter(|(_, second)| !second.contains('\t'))?;
        let (term, count) = if self == Self::Tsv { (first, second.trim()) } else { (second, first.trim()) };
        let is_valid = !term.is_empty() && count.bytes().all(|byte| byte.is_ascii_digit());
        Some((term, count.parse().ok().filter(|_| is_valid)?))
    }

    fn shape(self) -> &'static str {
        if self == Self::Tsv { "term<TAB>count" } else { "count<TAB>term" }
    }
}

impl Lines {
    fn add_row(&mut self, term: &str, count: &str, place: &Place) {
        // A spreadsheet may save a count as it shows it.
        let digits = count.trim().trim_end_matches(".0").replace(',', "");
        match digits.parse() {
            Ok(count) if !term.is_empty() => self.add(&as_counted(term), count),
            _ if term.is_empty() && digits.is_empty() => {}
            _ => {
                let first = self.first_bad_row.entry(place.source).or_insert(u64::MAX);
                *first = place.line.min(*first);
            }
        }
    }

    fn add(&mut self, term: &str, count: u64) {
        self.total += u128::from(count);
        match self.counts.get_mut(term) {
            Some(sum) => *sum = sum.saturating_add(count),
            None if count > 0 => drop(self.counts.insert(term.into(), count)),
            None => {}
        }
    }
}

/// Takes off the apostrophe that keeps a spreadsheet from running a term as a formula, and any break typed into a cell.
fn as_counted(term: &str) -> Cow<'_, str> {
    let is_formula = |rest: &&str| rest.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let term = term.strip_prefix('\'').filter(is_formula).unwrap_or(term);
    if term.contains(['\t', '\n', '\r']) { term.replace(['\t', '\n', '\r'], " ").into() } else { term.into() }
}

impl Analysis for Sum {
    type State = Lines;
    type Output = Gathered;
    const NEEDS_TOKENS: bool = false;

    fn start(&self) -> Lines {
        Lines::default()
    }

    fn observe(&self, lines: &mut Lines, passage: &Passage, _: &[Token], _: &Vocabulary) {
        if let Some(term) = &passage.place.group {
            return lines.add_row(term, passage.text, passage.place);
        }
        let (text, source) = (passage.text, passage.place.source);
        let (layout, entry) = match (Layout::Tsv.parse(text), Layout::Hadoop.parse(text)) {
            _ if passage.continues => (None, None),
            (Some(_), Some(_)) => return *lines.numeric.entry((source, text.into())).or_default() += 1,
            (Some(entry), None) => (Some(Layout::Tsv), Some(entry)),
            (None, Some(entry)) => (Some(Layout::Hadoop), Some(entry)),
            (None, None) if text.trim().is_empty() => return,
            (None, None) => (None, None),
        };
        let first = lines.first.entry((source, layout)).or_insert(u64::MAX);
        *first = passage.place.line.min(*first);
        if let Some((term, count)) = entry {
            lines.add(term, count);
        }
    }

    fn finish(self, workers: Workers<Lines>, _: &Segmenter) -> Result<Gathered> {
        Ok(Gathered(workers.into_iter().map(|(lines, _)| lines).collect()))
    }
}

impl Gathered {
    /// Checks every source's lines and ranks the sums. It belongs inside a run's pool.
    pub fn rank(
        mut self,
        sources: &[Source],
        named: Option<Layout>,
        rows: &Rows,
        segmenter: &Segmenter,
    ) -> Result<Ranking> {
        let layouts = sources.iter().enumerate().map(|(index, source)| self.layout_of(index, source, named));
        let layouts = layouts.collect::<Result<Vec<_>>>()?;
        let too_large = || Error::invalid("the input", None, "the counts add up to more than 64 bits can hold");
        for lines in &mut self.0 {
            for ((source, line), times) in std::mem::take(&mut lines.numeric) {
                let (term, count) = layouts[source].parse(&line).expect("it fits both layouts");
                lines.add(term, count.checked_mul(times).ok_or_else(too_large)?);
            }
        }
        u64::try_from(self.0.iter().map(|lines| lines.total).sum::<u128>()).map_err(|_| too_large())?;
        let expected = self.0.iter().map(|lines| lines.counts.len()).max().unwrap_or(0);
        let parts = self.0.iter().map(|lines| lines.counts.iter().map(|(term, &count)| (&**term, count))).collect();
        Ok(Ranking::new(tally::reduce(parts, expected), rows, segmenter))
    }

    /// The layout that was named, or else that of the source's first telling line, provided that all lines fit it.
    fn layout_of(&self, index: usize, source: &Source, named: Option<Layout>) -> Result<Layout> {
        let first = |layout| self.0.iter().filter_map(|lines| lines.first.get(&(index, layout))).min().copied();
        let seen = [Layout::Tsv, Layout::Hadoop].into_iter().filter_map(|layout| Some((first(Some(layout))?, layout)));
        let fail = |line, fault: Fault| Err(Error::invalid(&source.path, line, fault));
        if source.invalid_sequences > 0 {
            return fail(None, format!("some terms are not valid {}; save the counts again", source.encoding).into());
        }
        if let Some(&row) = self.0.iter().filter_map(|lines| lines.first_bad_row.get(&index)).min() {
            return fail(
                Some(row),
                "expected a term, and a whole number as its count; correct or delete the row".into(),
            );
        }
        let known = named.or(seen.clone().min().map(|(_, layout)| layout));
        let layout = known.unwrap_or(Layout::Tsv);
        let (shape, malformed) = (layout.shape(), first(None));
        if let Some((line, other)) = seen.clone().find(|&(_, other)| other != layout)
            && malformed.is_none_or(|malformed| line < malformed)
        {
            return fail(Some(line), Fault::MixedLayouts { expected: shape, found: other.shape() });
        }
        if malformed.is_some() {
            let advice = "give it counts that zhcount saved, or a table with the columns term and count";
            return fail(malformed, format!("expected {shape}, with a whole number as the count; {advice}").into());
        }
        // A Hadoop job's part files come in both layouts. Any other file of numbers alone is taken to be TSV.
        let is_part = source.path.rsplit(['/', '\\']).next().is_some_and(|name| name.starts_with("part-"));
        let mut keys = self.0.iter().flat_map(|lines| lines.numeric.keys());
        if known.is_none() && is_part && keys.any(|&(source, _)| source == index) {
            return fail(None, Fault::AmbiguousLayout);
        }
        Ok(layout)
    }
}
