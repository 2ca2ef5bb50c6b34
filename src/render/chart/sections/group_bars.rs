//! Bars with a row for each file or group of rows, and a column for each term.

use super::legend::Legend;
use super::rates::{Rates, highest};
use crate::analysis::course::Course;
use crate::analysis::trend::TermTrend;
use crate::render::chart::labels::{ems, told_apart, widest};
use crate::render::chart::scene::{GAP, LABEL, NOTE, Scene, Shape, Width, polyline, rectangle};
use crate::render::lang::Lang;
use crate::sheet::grouped;

/// The largest groups that are drawn. More rows would be a table to look things up in, which the data formats are.
pub(crate) const MOST_GROUP_ROWS: usize = 100;
const ROW: f64 = 22.0;
const BAR: f64 = 12.0;
/// The height of the line of terms.
const HEAD: f64 = 30.0;
/// The width of the mark that says that a term occurs in a thin group, without saying at what rate.
const STUB: f64 = 6.0;

struct Grid {
    labels: Vec<String>,
    /// Whether a group's name has a line of its own above its bars, as a narrow picture has no room beside them.
    is_stacked: bool,
    row: f64,
    /// The length of a bar for each unit of a rate.
    per_rate: f64,
}

pub(super) fn group_bars(course: &Course, terms: &[TermTrend], lang: Lang, width: Width) -> Scene {
    let course = course.narrowed(MOST_GROUP_ROWS);
    let rates: Vec<_> = terms.iter().map(|term| Rates::new(term, &course)).collect();
    let names: Vec<_> = course.steps.iter().map(|step| lang.step_title(&course, step)).collect();
    let labels = told_apart(&names, width.pick(20.0, 13.0, 24.0));
    let is_stacked = width == Width::Phone && widest(&labels) > 5.0;
    let left = if is_stacked { 0.0 } else { widest(&labels) * LABEL + 2.0 * GAP };
    let columns = terms.len().clamp(1, width.pick(6, 5, 3));
    let (column, highest) = ((width.pixels() - left) / columns as f64, highest(&rates));
    let per_rate = (column - ems(&grouped(highest.round())).max(ems("9.9")) * NOTE - 1.5 * GAP) / highest;
    let grid = Grid { labels, is_stacked, row: if is_stacked { 1.8 * ROW } else { ROW }, per_rate };

    let mut scene = Scene::new("trend groups", width.pixels(), 0.0);
    scene.add(vec![Shape::note(lang.rate_unit(), [width.pixels() - 1.0, NOTE / 2.0], "end")]);
    let (heads, mut top) = (told_apart(&Vec::from_iter(terms.iter().map(|it| &it.term)), column / LABEL - 1.0), NOTE);
    for (at, term) in terms.iter().enumerate() {
        // Further terms go below, with the groups named again.
        if at % columns == 0 {
            top = scene.height.max(NOTE) + HEAD;
            scene.height = (top + grid.row * course.steps.len() as f64 + GAP).ceil();
            scene.add(grid.names(top, width));
        }
        let x = left + column * (at % columns) as f64;
        let head = Shape::text("label", &heads[at], [x, top - HEAD / 2.0], LABEL, "start");
        scene.add_term(&term.term, term.count, vec![Shape::Target(rectangle([x, top - HEAD], column, HEAD)), head]);
        let mut shapes = grid.bars(&rates[at], [x, top], at % 6 + 1);
        shapes.push(Shape::track(&term.term, [x, top], column, grid.row * course.steps.len() as f64));
        scene.add(shapes);
    }
    Legend::below(&mut scene).explain(&course, lang);
    scene.course = Some(course);
    scene
}

impl Grid {
    fn names(&self, top: f64, width: Width) -> Vec<Shape> {
        let (mut shapes, mut rules) = (Vec::new(), String::new());
        for (at, label) in self.labels.iter().enumerate() {
            let y = top + self.row * at as f64;
            rules += &polyline([[0.0, y], [width.pixels(), y]]);
            let size = if self.is_stacked { LABEL - 1.0 } else { LABEL };
            shapes.push(Shape::text("label group", label, [0.0, y + ROW / 2.0], size, "start"));
        }
        shapes.push(Shape::path("grid", rules));
        shapes
    }

    fn bars(&self, rates: &Rates, [x, top]: [f64; 2], colour: usize) -> Vec<Shape> {
        let (mut shapes, mut bars, mut stubs) = (Vec::new(), String::new(), String::new());
        for (at, &rate) in rates.rates.iter().enumerate() {
            let middle = top + self.row * (at + 1) as f64 - ROW / 2.0;
            let bar = |length: f64| rectangle([x, middle - BAR / 2.0], length, BAR);
            match rate {
                _ if rates.counts[at] == 0 => {}
                None => stubs += &bar(STUB),
                Some(rate) => {
                    let length = (rate * self.per_rate).max(1.0);
                    let figure = if rate < 10.0 { format!("{rate:.1}") } else { grouped(rate.round()) };
                    bars += &bar(length);
                    shapes.push(Shape::note(&figure, [x + length + GAP / 2.0, middle], "start"));
                }
            }
        }
        shapes.extend([Shape::path(&format!("c{colour}"), bars), Shape::path("swatch thin", stubs)]);
        shapes
    }
}
