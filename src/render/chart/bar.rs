//! A bar chart of a ranking.

use super::labels::{ems, told_apart, widest};
use super::scene::{GAP, LABEL, Scene, Shape, Width, rectangle};
use crate::analysis::count::TermCount;
use crate::sheet::grouped;

const MOST_BARS: usize = 200;
const ROW: f64 = 26.0;

pub(crate) fn bars(terms: &[&TermCount], width: Width) -> Scene {
    let terms = &terms[..terms.len().min(MOST_BARS)];
    let (labels, left) = row_labels(terms.iter().map(|row| &row.term), width);
    let largest = terms.iter().map(|row| row.count).max().unwrap_or(1);
    let room = width.pixels() - left - 3.0 * GAP - ems(&grouped(largest)) * LABEL;
    let mut scene = Scene::new("bar", width.pixels(), ROW * terms.len().max(1) as f64);
    for (at, (row, label)) in terms.iter().zip(labels).enumerate() {
        let (middle, length) = (ROW * (at as f64 + 0.5), (room * row.count as f64 / largest as f64).max(1.0));
        let shapes = vec![
            Shape::Target(rectangle([0.0, middle - ROW / 2.0], width.pixels(), ROW)),
            Shape::text("label", &label, [left, middle], LABEL, "end"),
            Shape::path("c1", rectangle([left + GAP, middle - 8.0], length, 16.0)),
            Shape::note(&grouped(row.count), [left + 2.0 * GAP + length, middle], "start"),
        ];
        scene.add_term(&row.term, row.count, shapes);
    }
    scene
}

/// The labels of a chart's rows, and the width of the column that holds them.
pub(super) fn row_labels<'a>(terms: impl Iterator<Item = &'a String>, width: Width) -> (Vec<String>, f64) {
    let labels = told_apart(&terms.collect::<Vec<_>>(), width.pick(14.0, 9.0, 6.0));
    let column = widest(&labels).max(2.0) * LABEL + 4.0;
    (labels, column)
}
