//! Which rows of a ranking are wanted.

use serde::{Deserialize, Serialize};

use crate::segment::Segmenter;

/// Which rows to give. The default is all of them, by count. Totals and shares never depend on it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rows {
    /// At most this many, the highest ranked.
    pub top: Option<usize>,
    /// Only terms that occur at least this often.
    pub min_count: u64,
    /// Only terms of at least this many characters.
    pub min_len: usize,
    /// Only terms whose part-of-speech tag starts with one of these, so that `n` covers `nr` and `ns`.
    pub pos: Vec<String>,
    /// Only listed words.
    pub only_listed: bool,
    /// The order of the chosen rows.
    pub sort: Sort,
}

/// The order of a ranking's rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Sort {
    /// By rank.
    #[default]
    Count,
    /// By term, in code point order.
    Term,
}

impl Rows {
    /// Every row.
    pub fn all() -> Self {
        Self::default()
    }

    /// The `count` highest rows.
    pub fn top(count: usize) -> Self {
        Self { top: Some(count), ..Self::default() }
    }

    /// Whether a term passes the filters.
    pub(crate) fn admits(&self, term: &str, count: u64, segmenter: &Segmenter) -> bool {
        let has_tag = || {
            let tag = segmenter.tag(term);
            // People type several tags in one string, with any separator.
            let tags = self.pos.iter().flat_map(|tags| tags.split(|c: char| !c.is_ascii_alphanumeric()));
            tags.filter(|wanted| !wanted.is_empty())
                .any(|wanted| tag.get(..wanted.len()).is_some_and(|tag| tag.eq_ignore_ascii_case(wanted)))
        };
        count >= self.min_count
            && (self.min_len <= 1 || term.chars().count() >= self.min_len)
            && (!self.only_listed || segmenter.listed_term(term).is_some())
            && (self.pos.is_empty() || has_tag())
    }

    /// Puts rows that have been ranked into their final order.
    pub(crate) fn arrange<Row>(&self, rows: &mut [Row], term: impl Fn(&Row) -> &str) {
        if self.sort == Sort::Term {
            rows.sort_unstable_by(|a, b| term(a).cmp(term(b)));
        }
    }
}
