//! Bends a line around whatever is still in its way.

use super::geometry::{Point, distance};
use super::marks::{Line, Mark};
use crate::render::chart::scene::{Short, polyline};

/// How far to either side a curve's two control points may go.
const BENDS: [f64; 13] = [0.0, 12.0, -12.0, 24.0, -24.0, 40.0, -40.0, 60.0, -60.0, 90.0, -90.0, 130.0, -130.0];
/// Bending this far costs 1: about as much as a faint line under a label.
const BEND_PER_COST: f64 = 25.0;
/// The straight pieces by which a curve is judged. They stray from it by less than a line's clearance.
const PIECES: usize = 10;

/// Path data for a line: straight, unless a curve does less harm.
pub(super) fn route(line: &Line, marks: &[Mark], canvas: [f64; 2]) -> String {
    let ends = line.ends.map(|end| marks[end].centre);
    let (mut least, mut best) = (cost(line, &ends, marks, f64::MAX), None);
    for first in BENDS {
        for second in BENDS {
            // An S is harder to follow than a bow.
            let bending = (first.abs() + second.abs() + (first - second).abs()) / 2.0 / BEND_PER_COST;
            if bending >= least || bending == 0.0 {
                continue;
            }
            let controls = [control(ends, 1.0 / 3.0, first), control(ends, 2.0 / 3.0, second)];
            let points: [Point; PIECES + 1] =
                std::array::from_fn(|at| on_curve(ends, controls, at as f64 / PIECES as f64));
            if points.iter().all(|point| (0..2).all(|axis| (0.0..=canvas[axis]).contains(&point[axis]))) {
                let total = bending + cost(line, &points, marks, least - bending);
                if total < least {
                    (least, best) = (total, Some(controls));
                }
            }
        }
    }
    let Some([first, second]) = best else { return polyline(ends) };
    let [from, first, second, to] =
        [ends[0], first, second, ends[1]].map(|[x, y]| format!("{} {}", x.short(), y.short()));
    format!("M{from}C{first} {second} {to}")
}

/// What a line through `points` runs into, each thing once, or as much of it as reaches `limit`.
fn cost(line: &Line, points: &[Point], marks: &[Mark], limit: f64) -> f64 {
    let worst = |of: &dyn Fn([Point; 2]) -> f64| points.windows(2).map(|it| of([it[0], it[1]])).fold(0.0, f64::max);
    let mut cost = 0.0;
    for (at, mark) in marks.iter().enumerate() {
        if cost >= limit {
            break;
        }
        cost += worst(&|piece| line.label_cost(piece, mark));
        if !line.ends.contains(&at) {
            cost += worst(&|piece| line.disc_cost(piece, mark));
        }
    }
    cost
}

/// The point that lies `along` the way between the ends, and `aside` to its left.
fn control([from, to]: [Point; 2], along: f64, aside: f64) -> Point {
    let ([dx, dy], length) = ([to[0] - from[0], to[1] - from[1]], distance(from, to));
    [from[0] + along * dx + aside * dy / length, from[1] + along * dy - aside * dx / length]
}

/// A point of a cubic Bézier curve.
fn on_curve([from, to]: [Point; 2], [first, second]: [Point; 2], along: f64) -> Point {
    let rest = 1.0 - along;
    [0, 1].map(|axis| {
        rest.powi(3) * from[axis]
            + 3.0 * rest * along * (rest * first[axis] + along * second[axis])
            + along.powi(3) * to[axis]
    })
}
