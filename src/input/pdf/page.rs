//! A page as lines of text.

use std::ops::Range;

/// Formulas and bullets often lack characters. With more than one such glyph in so many, words are missing too.
const GLYPHS_PER_UNKNOWN: usize = 10;

#[derive(Default)]
pub(super) struct Page {
    /// In the order of drawing, which is nearly always that of reading.
    pub lines: Vec<Line>,
    pub height: f32,
    pub glyphs: usize,
    /// The glyphs that stand for no known character.
    pub unknown_glyphs: usize,
    pub is_damaged: bool,
    /// Whether images or outlines cover much of it.
    pub is_picture: bool,
}

/// A line, or its part in one cell of a table. Its measures are in points, on a page that is turned so that the text
/// runs from left to right, and `baseline` grows downward.
#[derive(Clone, Default)]
pub(super) struct Line {
    pub text: String,
    /// The angle of its text on the page, in degrees.
    pub angle: i16,
    pub left: f32,
    pub right: f32,
    pub baseline: f32,
    /// The size of most of its characters.
    pub size: f32,
    /// How far from the top of the page it starts, whatever its angle.
    pub depth: f32,
    /// Whether it has gaps as wide as those between columns.
    pub is_tabular: bool,
    /// The rules to its left and right, if it has both.
    pub cell: Option<Range<f32>>,
    /// How far below its baseline the next rule runs.
    pub rule_below: Option<f32>,
    pub heading: Option<Heading>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    /// A bookmark of this level points here.
    Starts(u8),
    /// The title of the line before goes on here.
    Continues,
}

impl Page {
    pub fn is_scanned(&self) -> bool {
        self.is_picture && self.lines.is_empty() && !self.is_undecodable()
    }

    pub fn is_undecodable(&self) -> bool {
        self.is_damaged || self.unknown_glyphs * GLYPHS_PER_UNKNOWN > self.glyphs
    }

    pub fn is_mostly_undecodable(&self) -> bool {
        self.is_damaged || self.unknown_glyphs * 2 > self.glyphs
    }
}

impl Line {
    pub fn width(&self) -> f32 {
        self.right - self.left
    }

    /// Whether `other` is set in the same direction and, within a tenth, the same size.
    pub fn is_like(&self, other: &Self) -> bool {
        self.angle == other.angle && (self.size - other.size).abs() <= self.size.max(other.size) / 10.0
    }
}
