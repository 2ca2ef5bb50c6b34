//! What a picture is made of. Colours are left to classes, which `templates/chart.css` defines for light and dark.

use askama::Template;
use unicode_width::UnicodeWidthChar;

use crate::render::markup;

/// Where the baseline lies below the middle of a line of Han characters, in ems.
pub(super) const BASELINE: f64 = 0.38;
/// The size of ordinary labels.
pub(super) const LABEL: f64 = 14.0;

/// What a picture is laid out for. Shrunk to a phone, a page's picture would be illegible.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Width {
    Page,
    Phone,
}

impl Width {
    pub fn pick<T>(self, page: T, phone: T) -> T {
        if self == Self::Page { page } else { phone }
    }

    pub(super) fn pixels(self) -> f64 {
        self.pick(960.0, 380.0)
    }
}

pub(crate) struct Scene {
    pub(super) kind: &'static str,
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) groups: Vec<Group>,
}

/// Shapes that belong together. In the report, a group that stands for a term can be clicked.
pub(super) struct Group {
    pub term: Option<String>,
    pub tip: String,
    pub shapes: Vec<Shape>,
}

pub(super) enum Shape {
    Text(Text),
    Path { class: String, data: String, stroke: Option<f64> },
    Circle { class: String, x: f64, y: f64, radius: f64 },
}

pub(super) struct Text {
    pub class: String,
    pub text: String,
    pub x: f64,
    pub y: f64,
    pub size: f64,
    pub anchor: &'static str,
    /// The width that it is held to, where fonts differ and nothing may collide.
    pub length: Option<f64>,
}

#[derive(Template)]
#[template(path = "chart.svg")]
struct Svg<'a> {
    scene: &'a Scene,
    standalone: bool,
}

impl Scene {
    pub(super) fn new(kind: &'static str, width: f64, height: f64) -> Self {
        Self { kind, width: width.ceil(), height: height.ceil(), groups: Vec::new() }
    }

    pub(super) fn add(&mut self, shapes: Vec<Shape>) {
        self.groups.push(Group { term: None, tip: String::new(), shapes });
    }

    pub(super) fn add_term(&mut self, term: &str, count: u64, shapes: Vec<Shape>) {
        let tip = format!("{term}: {}", crate::sheet::grouped(count));
        self.groups.push(Group { term: Some(term.to_owned()), tip, shapes });
    }

    /// An SVG file.
    pub fn document(&self) -> String {
        markup::render(&Svg { scene: self, standalone: true })
    }

    /// An SVG element for a page that has the style sheet.
    pub fn inline(&self) -> String {
        markup::render(&Svg { scene: self, standalone: false })
    }
}

impl Shape {
    /// Text whose middle is at height `y`.
    pub fn text(class: &str, text: &str, [x, y]: [f64; 2], size: f64, anchor: &'static str) -> Self {
        let (class, text) = (class.to_owned(), text.to_owned());
        Self::Text(Text { class, text, x, y: y + size * BASELINE, size, anchor, length: None })
    }

    /// Centred text that is no wider than [`ems`] says in any font.
    pub fn fitted_text(class: &str, text: &str, centre: [f64; 2], size: f64) -> Self {
        let mut shape = Self::text(class, text, centre, size, "middle");
        if let (Self::Text(shape), false) = (&mut shape, is_square(text)) {
            shape.length = Some(ems(text) * size);
        }
        shape
    }

    pub fn path(class: &str, data: String) -> Self {
        Self::Path { class: class.to_owned(), data, stroke: None }
    }
}

/// Path data for a rectangle.
pub(super) fn rectangle([x, y]: [f64; 2], width: f64, height: f64) -> String {
    format!("M{} {}h{}v{}h{}z", x.short(), y.short(), width.short(), height.short(), -width.short())
}

/// Path data for a line through `points`.
pub(super) fn polyline(points: impl IntoIterator<Item = [f64; 2]>) -> String {
    let step =
        |(at, [x, y]): (usize, [f64; 2])| format!("{}{} {}", if at == 0 { 'M' } else { 'L' }, x.short(), y.short());
    points.into_iter().enumerate().map(step).collect()
}

/// A coordinate without digits that no one could see.
trait Short {
    fn short(self) -> Self;
}

impl Short for f64 {
    fn short(self) -> Self {
        (self * 10.0).round() / 10.0
    }
}

/// Whether each character is one em square in every font.
pub(super) fn is_square(text: &str) -> bool {
    text.chars().all(crate::fold::is_han)
}

/// The width of `text` in a common sans-serif font. No font is read, so that a picture is the same everywhere.
pub(super) fn ems(text: &str) -> f64 {
    let width = |c: char| match c {
        'i' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | ':' | '\'' => 0.3,
        'f' | 'r' | 't' | '-' => 0.41,
        'm' | 'w' | 'M' | 'W' | '%' | '@' | '…' => 0.92,
        'A'..='Z' => 0.7,
        _ => [0.0, 0.6, 1.0][c.width().unwrap_or(1).min(2)],
    };
    text.chars().map(width).sum::<f64>().max(0.3)
}

/// `text`, cut short if it is wider than `most` ems.
pub(super) fn clipped(text: &str, most: f64) -> String {
    if ems(text) <= most {
        return text.to_owned();
    }
    let ends = text.char_indices().map(|(at, _)| at).take_while(|&at| ems(&text[..at]) + 1.0 <= most);
    format!("{}…", &text[..ends.last().unwrap_or(0)])
}

/// The labels of a chart's rows, and the width of the column that holds them.
pub(super) fn row_labels<'a>(terms: impl Iterator<Item = &'a String>, width: Width) -> (Vec<String>, f64) {
    let labels: Vec<_> = terms.map(|term| clipped(term, width.pick(14.0, 6.0))).collect();
    let widest = labels.iter().map(|label| ems(label)).fold(2.0, f64::max);
    (labels, widest * LABEL + 4.0)
}
