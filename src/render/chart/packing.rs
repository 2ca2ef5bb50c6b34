//! Places boxes so that none overlaps another.

use super::scene::rectangle;

/// A box, by its centre and half its width and height.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rect {
    pub centre: [f64; 2],
    pub half: [f64; 2],
}

impl Rect {
    pub fn overlaps(&self, other: &Self) -> bool {
        (0..2).all(|axis| (self.centre[axis] - other.centre[axis]).abs() < self.half[axis] + other.half[axis])
    }

    pub fn is_on(&self, canvas: [f64; 2]) -> bool {
        (0..2).all(|axis| self.centre[axis] >= self.half[axis] && self.centre[axis] + self.half[axis] <= canvas[axis])
    }

    pub fn padded(self, padding: f64) -> Self {
        Self { half: self.half.map(|half| half + padding), ..self }
    }

    /// As path data.
    pub fn outline(&self) -> String {
        rectangle([0, 1].map(|axis| self.centre[axis] - self.half[axis]), 2.0 * self.half[0], 2.0 * self.half[1])
    }
}

/// Points `step` apart over an area of this `size`, those with the least `distance` first.
pub(super) fn points(size: [f64; 2], step: f64, distance: impl Fn([f64; 2]) -> f64) -> Vec<[f64; 2]> {
    let [columns, rows] = size.map(|length| (length / step) as u32);
    let grid = (0..rows).flat_map(|y| (0..columns).map(move |x| [x, y].map(|at| f64::from(at) * step)));
    let mut points: Vec<_> = grid.collect();
    // The bits of a positive float sort as it does.
    points.sort_by_cached_key(|&point| distance(point).to_bits());
    points
}

/// The first of `candidates` that overlaps none of those `placed`.
pub(super) fn first_free(candidates: impl Iterator<Item = Rect>, placed: &[Rect]) -> Option<Rect> {
    // What stood in the way at the last point probably does at this one.
    let mut obstacle: Option<&Rect> = None;
    for rect in candidates {
        if obstacle.is_some_and(|other| other.overlaps(&rect)) {
            continue;
        }
        obstacle = placed.iter().find(|other| other.overlaps(&rect));
        if obstacle.is_none() {
            return Some(rect);
        }
    }
    None
}
