//! A network's discs, labels and lines, and how much it hurts when one runs into another.

use super::geometry::{Point, crosses, passes};
use crate::render::chart::packing::Rect;

/// A line through a disc shows a tie that is not there, so nothing costs more.
const THROUGH_A_DISC: f64 = 100.0;
/// A line under a label only makes both harder to follow.
const UNDER_A_LABEL: f64 = 12.0;
/// The space that a line keeps from a disc that it does not end in.
const CLEARANCE: f64 = 4.0;
/// The space between a disc and its label.
const LABEL_GAP: f64 = 2.0;

/// Where a label may stand, as a direction from its disc. Below is where readers look first.
pub(super) const SIDES: [Point; 4] = [[0.0, 1.0], [0.0, -1.0], [1.0, 0.0], [-1.0, 0.0]];

/// A node's disc and label.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub centre: Point,
    pub radius: f64,
    pub label: Rect,
}

/// An edge's line.
pub(super) struct Line {
    pub ends: [usize; 2],
    /// From 0 to 1, for the heaviest.
    pub strength: f64,
}

impl Mark {
    pub fn new(centre: Point, radius: f64, label_half: [f64; 2], side: Point) -> Self {
        let label_centre = [0, 1].map(|axis| centre[axis] + side[axis] * (radius + LABEL_GAP + label_half[axis]));
        Self { centre, radius, label: Rect { centre: label_centre, half: label_half } }
    }

    pub fn disc(&self) -> Rect {
        Rect { centre: self.centre, half: [self.radius; 2] }
    }
}

impl Line {
    pub fn stroke(&self) -> f64 {
        0.7 + 6.0 * self.strength
    }

    /// What it costs if this line, or a piece of it, runs along `path` past a disc that is not its own.
    #[inline]
    pub fn disc_cost(&self, path: [Point; 2], mark: &Mark) -> f64 {
        let is_hit = passes(path, mark.centre, mark.radius + self.stroke() / 2.0 + CLEARANCE);
        if is_hit { THROUGH_A_DISC * (0.3 + self.strength) } else { 0.0 }
    }

    /// The same for any label.
    #[inline]
    pub fn label_cost(&self, path: [Point; 2], mark: &Mark) -> f64 {
        if crosses(path, &mark.label) { UNDER_A_LABEL * (0.1 + 3.0 * self.strength.powi(2)) } else { 0.0 }
    }
}
