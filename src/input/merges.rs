//! Gives every row of a merged cell the value that the file holds only in the first.

use std::ops::RangeInclusive;

use super::row::Row;

/// The cells that a spreadsheet shows as one.
#[derive(Clone)]
pub(super) struct Merge {
    /// From 1.
    pub lines: RangeInclusive<u64>,
    pub columns: RangeInclusive<usize>,
}

/// A column that labels rows, to group or to choose them. A merged text still counts once.
pub(super) struct LabelColumn {
    index: usize,
    /// The merges in it that have not been passed, the topmost last.
    merges: Vec<Merge>,
    /// The value of that one, once its first row has been met.
    value: String,
}

impl LabelColumn {
    pub fn new(index: usize, merges: &[Merge]) -> Self {
        let mut merges: Vec<_> = merges.iter().filter(|merge| merge.columns.contains(&index)).cloned().collect();
        merges.sort_unstable_by_key(|merge| std::cmp::Reverse(*merge.lines.start()));
        Self { index, merges, value: String::new() }
    }

    /// Its value in `row`. Rows must come in order.
    pub fn cell<'a>(&'a mut self, row: &'a Row) -> &'a str {
        while self.merges.last().is_some_and(|merge| *merge.lines.end() < row.line) {
            self.merges.pop();
            self.value.clear();
        }
        match self.merges.last() {
            Some(merge) if merge.lines.contains(&row.line) => {
                if *merge.lines.start() == row.line {
                    row.cell(*merge.columns.start()).clone_into(&mut self.value);
                }
                &self.value
            }
            _ => row.cell(self.index),
        }
    }
}
