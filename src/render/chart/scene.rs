//! What a picture is made of. Colours are left to classes, which `templates/chart.css` defines for light and dark.

use askama::Template;

use super::labels::{ems, is_square};
use crate::analysis::course::Course;
use crate::render::markup::{self, abridged};
use crate::sheet::grouped;

/// Where the baseline lies below the middle of a line of Han characters, in ems.
pub(super) const BASELINE: f64 = 0.38;
/// The size of ordinary labels.
pub(super) const LABEL: f64 = 14.0;
/// The size of the smallest text. A page shrinks a picture by a sixth at most, which leaves 10 pixels.
pub(super) const NOTE: f64 = 12.0;
/// The space between a label and what it labels.
pub(super) const GAP: f64 = 8.0;

/// What a picture is laid out for. Shrunk to a narrower screen, its labels would be illegible.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Width {
    Page,
    /// Also a phone held sideways, and paper.
    Tablet,
    Phone,
}

impl Width {
    pub fn pick<T>(self, page: T, tablet: T, phone: T) -> T {
        match self {
            Self::Page => page,
            Self::Tablet => tablet,
            Self::Phone => phone,
        }
    }

    /// `templates/report/pictures.css` chooses among the layouts by these.
    pub(super) fn pixels(self) -> f64 {
        self.pick(960.0, 620.0, 340.0)
    }
}

pub(crate) struct Scene {
    pub(super) kind: &'static str,
    pub(super) width: f64,
    pub(super) height: f64,
    groups: Vec<Group>,
    /// What its tracks are divided into, if it has any.
    pub(super) course: Option<Course>,
}

/// Shapes that belong together. In the report, a group that stands for a term can be clicked.
struct Group {
    term: Option<String>,
    tip: String,
    shapes: Vec<Shape>,
}

pub(super) enum Shape {
    Text(Text),
    Path {
        class: String,
        data: String,
        stroke: Option<f64>,
    },
    Circle {
        class: String,
        x: f64,
        y: f64,
        radius: f64,
    },
    /// A line between two of a network's nodes, which are numbered as they are drawn.
    Tie {
        data: String,
        stroke: f64,
        ends: [usize; 2],
        weight: u64,
    },
    /// Shapes that are measured in columns along the x axis, which takes far fewer digits.
    Columns {
        left: f64,
        column: f64,
        paths: Vec<(String, String)>,
        stroke: f64,
    },
    /// An unseen area that makes a small thing easier to hit in the report.
    Target(String),
    /// The unseen area in which the report reads a term's steps, each taking an equal part.
    Track {
        term: String,
        data: String,
    },
}

pub(super) struct Text {
    class: String,
    text: String,
    x: f64,
    y: f64,
    size: f64,
    anchor: &'static str,
    /// The width that it is held to, where fonts differ and nothing may collide.
    length: Option<f64>,
}

#[derive(Template)]
#[template(path = "chart.svg")]
struct Svg<'a> {
    scene: &'a Scene,
    standalone: bool,
}

impl Scene {
    pub(super) fn new(kind: &'static str, width: f64, height: f64) -> Self {
        Self { kind, width: width.ceil(), height: height.ceil(), groups: Vec::new(), course: None }
    }

    pub(super) fn add(&mut self, shapes: Vec<Shape>) {
        self.groups.push(Group { term: None, tip: String::new(), shapes });
    }

    pub(super) fn add_term(&mut self, term: &str, count: u64, shapes: Vec<Shape>) {
        self.groups.push(Group { term: Some(abridged(term).into_owned()), tip: tip(term, count), shapes });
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

pub(super) fn tip(term: &str, count: u64) -> String {
    format!("{}: {}", abridged(term), grouped(count))
}

/// For the page's script: how many of the report's steps each of a picture's takes. `2+1` skips two first, and `3?` is
/// thin.
pub(crate) fn parts_of(course: &Course) -> String {
    let (mut parts, mut done) = (Vec::new(), 0);
    for step in &course.steps {
        let skipped = if step.parts.start > done { format!("{}+", step.parts.start - done) } else { String::new() };
        parts.push(format!("{skipped}{}{}", step.parts.len(), if step.is_thin { "?" } else { "" }));
        done = step.parts.end;
    }
    parts.join(" ")
}

impl Shape {
    /// Text whose middle is at height `y`.
    pub fn text(class: &str, text: &str, [x, y]: [f64; 2], size: f64, anchor: &'static str) -> Self {
        let (class, text) = (class.to_owned(), text.to_owned());
        Self::Text(Text { class, text, x, y: y + size * BASELINE, size, anchor, length: None })
    }

    pub fn note(text: &str, at: [f64; 2], anchor: &'static str) -> Self {
        Self::text("note", text, at, NOTE, anchor)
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

    pub fn track(term: &str, corner: [f64; 2], width: f64, height: f64) -> Self {
        Self::Track { term: abridged(term).into_owned(), data: rectangle(corner, width, height) }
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
pub(super) trait Short {
    fn short(self) -> Self;
}

impl Short for f64 {
    fn short(self) -> Self {
        (self * 10.0).round() / 10.0
    }
}
