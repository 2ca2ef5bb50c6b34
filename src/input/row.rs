//! A row of a CSV file or a worksheet.

use std::ops::Range;

#[derive(Clone, Default)]
pub(super) struct Row {
    pub line: u64,
    /// The cells, with a separator after each.
    pub text: String,
    pub ranges: Vec<Range<usize>>,
}

impl Row {
    pub fn restart(&mut self, line: u64) {
        self.line = line;
        self.text.clear();
        self.ranges.clear();
    }

    pub fn push(&mut self, cell: &str, separator: char) {
        self.ranges.push(self.text.len()..self.text.len() + cell.len());
        self.text.push_str(cell);
        self.text.push(separator);
    }

    /// A cell, which is empty if the row ends before it.
    pub fn cell(&self, index: usize) -> &str {
        self.ranges.get(index).map_or("", |range| &self.text[range.clone()])
    }

    /// The cells up to the last that is not blank.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.width()).map(|index| self.cell(index))
    }

    pub fn width(&self) -> usize {
        (0..self.ranges.len()).rfind(|&index| !self.cell(index).trim_start().is_empty()).map_or(0, |last| last + 1)
    }
}
