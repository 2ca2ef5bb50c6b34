//! The further columns of a ranking.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::segment::Segmenter;
use crate::sheet::{Cell, Column};
use crate::{fold, glossary};

/// A further column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Detail {
    /// The part of speech.
    Pos,
    /// The reading, with tone marks.
    Pinyin,
    /// The level in the 2021 HSK.
    Hsk,
    /// The share of this row and those above it.
    Cumulative,
    /// The number of sections that have the term.
    Range,
    /// A sentence of the text that has it.
    Example,
}

/// A row's further columns. Those that were not asked for are `None`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Details {
    /// The part of speech, as a tag of jieba's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pos: Option<String>,
    /// The reading, with tone marks and a space between syllables.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pinyin: Option<String>,
    /// The level in the 2021 HSK, if it has the word. 7 stands for 7 to 9.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hsk: Option<u8>,
    /// The share of this row and the rows of higher rank, from 0 to 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cumulative: Option<f64>,
    /// The number of sections that have the term.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<u32>,
    /// A sentence of the text that has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub example: Option<String>,
}

/// What the details are drawn from.
pub(crate) struct Describer<'a> {
    pub show: &'a [Detail],
    pub segmenter: &'a Segmenter,
    pub ranges: FxHashMap<String, u32>,
    pub examples: FxHashMap<String, String>,
}

impl<'a> Describer<'a> {
    pub fn new(show: &'a [Detail], segmenter: &'a Segmenter) -> Self {
        Self { show, segmenter, ranges: FxHashMap::default(), examples: FxHashMap::default() }
    }

    pub fn describe(&self, term: &str, cumulative: f64) -> Option<Box<Details>> {
        let mut details = Details::default();
        for detail in self.show {
            match detail {
                Detail::Pos => details.pos = Some(self.segmenter.tag(term)),
                Detail::Pinyin => details.pinyin = Some(glossary::pinyin(term)),
                Detail::Hsk => details.hsk = fold::both_keys(term).iter().find_map(|key| glossary::hsk_level(key)),
                Detail::Cumulative => details.cumulative = Some(cumulative),
                Detail::Range => details.range = self.ranges.get(term).copied(),
                Detail::Example => details.example = self.examples.get(term).cloned(),
            }
        }
        (!self.show.is_empty()).then(|| Box::new(details))
    }
}

/// By rank, from the first: the part of `tokens` that the rows up to it have. `rows` are ranks with counts, in any order.
pub(crate) fn running_shares(rows: impl Iterator<Item = (usize, u64)>, tokens: u64) -> Vec<f64> {
    let mut rows: Vec<_> = rows.collect();
    rows.sort_unstable();
    let (mut shares, mut sum) = (Vec::with_capacity(rows.len()), 0);
    for (_, count) in rows {
        sum += count;
        shares.push(sum as f64 / tokens as f64);
    }
    shares
}

/// A column for each detail, once.
pub(crate) fn detail_columns<'a, Row: 'a>(show: &[Detail], of: fn(&Row) -> Option<&Details>) -> Vec<Column<'a, Row>> {
    let once = show.iter().enumerate().filter(|&(at, detail)| !show[..at].contains(detail));
    let column = |(_, &detail): (usize, &Detail)| {
        let name = format!("{detail:?}").to_lowercase();
        Column::new(name, move |row| of(row).and_then(|details| details.cell(detail)).unwrap_or(Cell::Empty))
    };
    once.map(column).collect()
}

impl Details {
    fn cell(&self, detail: Detail) -> Option<Cell<'_>> {
        match detail {
            Detail::Pos => self.pos.as_ref().map(Cell::from),
            Detail::Pinyin => self.pinyin.as_ref().map(Cell::from),
            Detail::Hsk => self.hsk.map(|level| Cell::Count(level.into())),
            Detail::Cumulative => self.cumulative.map(Cell::Share),
            Detail::Range => self.range.map(|range| Cell::Count(range.into())),
            Detail::Example => self.example.as_ref().map(Cell::from),
        }
    }
}
