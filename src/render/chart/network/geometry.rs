//! Points, lines and what they run into.

use crate::render::chart::packing::Rect;

pub(super) type Point = [f64; 2];

pub(super) fn distance(a: Point, b: Point) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

/// Whether the line between two points comes within `reach` of `point`.
#[inline]
pub(super) fn passes([a, b]: [Point; 2], point: Point, reach: f64) -> bool {
    let ([dx, dy], [px, py]) = ([b[0] - a[0], b[1] - a[1]], [point[0] - a[0], point[1] - a[1]]);
    let (squared_length, across) = (dx * dx + dy * dy, px * dy - py * dx);
    if across * across >= reach * reach * squared_length {
        return false;
    }
    let along = ((px * dx + py * dy) / squared_length).clamp(0.0, 1.0);
    (px - along * dx).powi(2) + (py - along * dy).powi(2) < reach * reach
}

/// Whether the line between two points runs through `rect`, by the separating axis test.
#[inline]
pub(super) fn crosses([a, b]: [Point; 2], rect: &Rect) -> bool {
    let [dx, dy] = [(b[0] - a[0]) / 2.0, (b[1] - a[1]) / 2.0];
    let [x, y] = [a[0] + dx - rect.centre[0], a[1] + dy - rect.centre[1]];
    (x * dy - y * dx).abs() < rect.half[0] * dy.abs() + rect.half[1] * dx.abs()
        && x.abs() < rect.half[0] + dx.abs()
        && y.abs() < rect.half[1] + dy.abs()
}

/// The convex hull, by Andrew's monotone chain.
pub(super) fn hull(mut points: Vec<Point>) -> Vec<Point> {
    points.sort_by(|a, b| a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1])));
    let mut hull = Vec::new();
    for _ in ["lower", "upper"] {
        let start = hull.len();
        for &c in &points {
            while let [.., a, b] = hull[start..] {
                let [a, b]: [Point; 2] = [a, b];
                if (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]) {
                    break;
                }
                hull.pop();
            }
            hull.push(c);
        }
        hull.pop();
        points.reverse();
    }
    hull
}
