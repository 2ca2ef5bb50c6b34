//! From a page's glyphs to its lines, each within one cell of any table.

use std::ops::Range;

use hayro_interpret::kurbo::Rect;
use rustc_hash::FxHashMap;

use super::canvas::{Canvas, Glyph, turn};
use super::page::{Line, Page};
use crate::input::prose::is_spaced;

// Distances are in character widths.
/// A superscript is raised by less, and the next line is lower by more.
const LARGEST_SHIFT: f32 = 0.6;
/// A glyph that is drawn again this near is bold or a shadow. Even `ll` is wider.
const DOUBLE_STRIKE: f32 = 0.15;
/// Kerning stays below this, and the space between Latin words above it.
const WORD_GAP: f32 = 0.17;
/// Justifying a line spreads Chinese characters by less.
const CHINESE_GAP: f32 = 0.8;
/// A wider gap parts the columns of a table that has no rules.
const COLUMN_GAP: f32 = 2.2;
/// Punctuation that is squeezed to half its width is overlapped by less.
const LARGEST_OVERLAP: f32 = 0.75;
/// Pieces of a line that were drawn at different times are no farther apart, and columns are.
const WIDEST_SEAM: f32 = 1.0;

/// So many earlier glyphs of a character are searched for a double strike: more than a line has.
const RECENT_TWINS: usize = 64;
/// More rules than a table has make a map or a chart, and would be slow to search.
const MOST_RULES: usize = 20_000;
/// Images that cover this share of a page, or so many curves, could hold a page's worth of text.
const PICTURE_SHARE: f64 = 0.3;
const PICTURE_CURVES: usize = 2000;

pub(super) fn of(canvas: &Canvas) -> Page {
    let glyphs = struck_once(&canvas.glyphs);
    let mut rules_by_angle = FxHashMap::default();
    let mut pieces = Vec::new();
    for run in glyphs.chunk_by(|a, b| follows(a.glyph, b.glyph)) {
        let angle = run[0].glyph.angle;
        let rules = rules_by_angle.entry(angle).or_insert_with(|| Rules::new(&canvas.rules, angle));
        let walls = rules.walls_beside(run[0].glyph);
        let middle = |glyph: &Glyph| (glyph.left + glyph.right) / 2.0;
        let cell_of = |mark: &Mark| walls.partition_point(|&wall| wall < middle(mark.glyph));
        for marks in run.chunk_by(|a, b| cell_of(a) == cell_of(b)) {
            let after = cell_of(&marks[0]);
            let cell = walls[..after].last().zip(walls.get(after)).map(|(&left, &right)| left..right);
            pieces.push(Piece::new(pieces.len(), marks, after, cell));
        }
    }
    let mut lines = Vec::new();
    for mut piece in assembled(pieces) {
        piece.marks.sort_by(|a, b| a.glyph.left.total_cmp(&b.glyph.left));
        let line = Line { cell: piece.cell, ..line_of(&piece.marks) };
        lines.push(Line { rule_below: rules_by_angle[&line.angle].below(&line), ..line });
    }
    lines.retain(|line| !line.text.chars().all(|c| c == char::REPLACEMENT_CHARACTER || c.is_whitespace()));
    Page {
        lines,
        height: canvas.area.height() as f32,
        glyphs: glyphs.len(),
        unknown_glyphs: glyphs.iter().filter(|mark| mark.glyph.character == char::REPLACEMENT_CHARACTER).count(),
        is_damaged: false,
        is_picture: canvas.image_area > canvas.area.area() * PICTURE_SHARE || canvas.curves > PICTURE_CURVES,
    }
}

/// Glyphs that were drawn one after another along a line, within one cell.
struct Piece<'a> {
    /// Its place in the order of drawing.
    number: usize,
    marks: Vec<Mark<'a>>,
    walls_before: usize,
    cell: Option<Range<f32>>,
    right: f32,
    /// The widths of its glyphs, without the gaps.
    ink: f32,
}

impl<'a> Piece<'a> {
    fn new(number: usize, marks: &[Mark<'a>], walls_before: usize, cell: Option<Range<f32>>) -> Self {
        let right = marks[marks.len() - 1].glyph.right;
        let ink = marks.iter().map(|mark| mark.glyph.right - mark.glyph.left).sum();
        Self { number, marks: marks.to_vec(), walls_before, cell, right, ink }
    }

    fn first(&self) -> &'a Glyph {
        self.marks[0].glyph
    }

    /// Whether `next`, which starts no farther left, goes on from it or fills its gaps. Text may also lie over text.
    fn has_room_for(&self, next: &Self) -> bool {
        let size = self.first().size;
        let extent = self.right.max(next.right) - self.first().left;
        self.walls_before == next.walls_before
            && next.first().left < self.right + size * WIDEST_SEAM
            && self.ink + next.ink < extent + size * LARGEST_OVERLAP
    }
}

/// Puts together the pieces of each line, as some typesetters draw its digits and punctuation after all the rest.
fn assembled(mut pieces: Vec<Piece>) -> Vec<Piece> {
    pieces
        .sort_by(|a, b| a.first().angle.cmp(&b.first().angle).then(a.first().baseline.total_cmp(&b.first().baseline)));
    let mut lines: Vec<Piece> = Vec::new();
    let mut rest = pieces.into_iter().peekable();
    while let Some(top) = rest.next() {
        let Glyph { angle, baseline, size, .. } = *top.first();
        let is_level =
            |next: &Piece| next.first().angle == angle && next.first().baseline - baseline < size * LARGEST_SHIFT / 2.0;
        let mut row = vec![top];
        row.extend(std::iter::from_fn(|| rest.next_if(is_level)));
        row.sort_by(|a, b| a.first().left.total_cmp(&b.first().left));
        let earlier_rows = lines.len();
        for piece in row {
            match lines[earlier_rows..].last_mut() {
                Some(line) if line.has_room_for(&piece) => {
                    line.number = line.number.min(piece.number);
                    line.right = line.right.max(piece.right);
                    line.ink += piece.ink;
                    line.marks.extend(piece.marks);
                }
                _ => lines.push(piece),
            }
        }
    }
    lines.sort_unstable_by_key(|line| line.number);
    lines
}

/// A glyph that leaves ink.
#[derive(Clone, Copy)]
struct Mark<'a> {
    glyph: &'a Glyph,
    follows_space: bool,
}

fn struck_once(glyphs: &[Glyph]) -> Vec<Mark<'_>> {
    let mut twins = FxHashMap::<char, Vec<&Glyph>>::default();
    let (mut marks, mut follows_space) = (Vec::with_capacity(glyphs.len()), false);
    for glyph in glyphs {
        if glyph.character == ' ' {
            follows_space = true;
            continue;
        }
        let near = glyph.size * DOUBLE_STRIKE;
        let is_under =
            |twin: &&Glyph| (twin.left - glyph.left).abs() < near && (twin.baseline - glyph.baseline).abs() < near;
        let earlier = twins.entry(glyph.character).or_default();
        if !earlier.iter().rev().take(RECENT_TWINS).any(is_under) {
            earlier.push(glyph);
            marks.push(Mark { glyph, follows_space });
        }
        follows_space = false;
    }
    marks
}

fn follows(last: &Glyph, next: &Glyph) -> bool {
    let size = last.size.max(next.size);
    last.angle == next.angle
        && (next.baseline - last.baseline).abs() < size * LARGEST_SHIFT
        && next.left > last.right - size * LARGEST_OVERLAP
}

fn line_of(marks: &[Mark]) -> Line {
    let mut by_size: Vec<_> = marks.iter().map(|mark| mark.glyph).collect();
    let (_, usual, _) = by_size.select_nth_unstable_by(marks.len() / 2, |a, b| a.size.total_cmp(&b.size));
    let first = marks[0].glyph;
    let mut line = Line {
        text: first.character.into(),
        angle: first.angle,
        left: first.left,
        right: marks[marks.len() - 1].glyph.right,
        baseline: usual.baseline,
        size: usual.size,
        depth: first.depth,
        ..Line::default()
    };
    for pair in marks.windows(2) {
        let (last, next) = (pair[0].glyph, pair[1].glyph);
        let gap = (next.left - last.right) / last.size.max(next.size);
        let is_latin = |glyph: &Glyph| is_spaced(glyph.character) || glyph.character.is_ascii();
        // Typesetters put a thin gap between Chinese and Latin, and OCR a space of no width after each character.
        let is_space = match (is_latin(last) && is_latin(next), pair[1].follows_space) {
            (true, follows_space) => follows_space || gap > WORD_GAP,
            (false, true) => gap > WORD_GAP * 2.0,
            (false, false) => gap > CHINESE_GAP,
        };
        // A note's number is no part of the number before it.
        let is_raised = is_latin(last) && is_latin(next) && (next.baseline - last.baseline).abs() > line.size / 4.0;
        if gap > COLUMN_GAP {
            line.is_tabular = true;
            line.text.push('\t');
        } else if is_space || is_raised {
            line.text.push(' ');
        }
        line.text.push(next.character);
    }
    line
}

/// A page's rules, turned as its text is.
struct Rules {
    upright: Vec<Rect>,
    level: Vec<Rect>,
}

impl Rules {
    fn new(rules: &[Rect], angle: i16) -> Self {
        let usable = if angle % 90 == 0 && rules.len() <= MOST_RULES { rules } else { &[] };
        let turned = usable.iter().map(|&rule| turn(angle).transform_rect_bbox(rule));
        let (upright, level) = turned.partition(|rule| rule.height() > rule.width());
        Self { upright, level }
    }

    /// Where upright rules cross the line of `glyph`, from left to right.
    fn walls_beside(&self, glyph: &Glyph) -> Vec<f32> {
        let middle = f64::from(glyph.baseline - glyph.size / 3.0);
        let crossing = self.upright.iter().filter(|rule| (rule.y0..=rule.y1).contains(&middle));
        let mut walls: Vec<_> = crossing.map(|rule| rule.center().x as f32).collect();
        walls.sort_unstable_by(f32::total_cmp);
        walls
    }

    fn below(&self, line: &Line) -> Option<f32> {
        let middle = f64::from(line.left + line.width() / 2.0);
        let under = self.level.iter().filter(|rule| (rule.x0..=rule.x1).contains(&middle));
        let distance = |rule: &Rect| rule.center().y as f32 - line.baseline;
        // An underline is close, and ends where the text does.
        let is_underline = |rule: &Rect| {
            distance(rule) < line.size / 3.0
                && rule.x0 as f32 > line.left - 1.0
                && (rule.x1 as f32) < line.right + line.size
        };
        under.filter(|rule| distance(rule) > 0.0 && !is_underline(rule)).map(distance).min_by(f32::total_cmp)
    }
}
