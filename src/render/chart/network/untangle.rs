//! Nudges each node, and turns its label, until no line runs through a disc and the heavy ones are in plain view.

use super::geometry::{Point, distance};
use super::marks::{Line, Mark, SIDES};

/// Hardly anything moves after so many.
const ROUNDS: usize = 6;
/// The places that a node tries: on rings of these radii, in so many directions.
const RINGS: [f64; 4] = [10.0, 22.0, 40.0, 70.0];
const DIRECTIONS: u32 = 10;
/// Straying this far from its ideal place costs a node 1, and the cost grows with the square.
const LEASH: f64 = 28.0;
/// What shows of the heaviest line between its discs should be this long, or it is a stub. The lightest needs half.
const LONG_ENOUGH: f64 = 70.0;
/// The cost of a line that does not show at all.
const STUB: f64 = 120.0;
/// The space between the discs and labels of two nodes, so that it is plain whose a label is.
pub(super) const PADDING: f64 = 6.0;
/// The cost of each step down the order of [`SIDES`].
const FURTHER_SIDE: f64 = 0.15;

pub(super) struct Layout<'a> {
    pub marks: Vec<Mark>,
    pub lines: &'a [Line],
    pub ideals: &'a [Point],
    pub canvas: [f64; 2],
    /// How near the canvas's edge a node's centre may come.
    pub margin: f64,
}

impl Layout<'_> {
    pub fn untangle(mut self) -> Vec<Mark> {
        for round in 0..ROUNDS {
            for node in 0..self.marks.len() {
                self.marks[node] = self.best_for(node, round);
            }
        }
        self.marks
    }

    fn best_for(&self, node: usize, round: usize) -> Mark {
        let present = self.marks[node];
        let own: Vec<_> = self.lines.iter().filter(|line| line.ends.contains(&node)).collect();
        let cost = self.disc_cost(node, &present, &own, f64::MAX) + self.label_cost(node, &present);
        let mut best = (cost + FURTHER_SIDE * SIDES.len() as f64, present);
        for centre in around(present.centre, round) {
            let on_side = |side: Point| Mark::new(centre, present.radius, present.label.half, side);
            let disc_cost = self.disc_cost(node, &on_side(SIDES[0]), &own, best.0);
            for (nth, mark) in SIDES.map(on_side).into_iter().enumerate() {
                let cost = disc_cost + FURTHER_SIDE * nth as f64;
                if cost < best.0 && self.has_room(node, &mark) {
                    let cost = cost + self.label_cost(node, &mark);
                    if cost < best.0 {
                        best = (cost, mark);
                    }
                }
            }
        }
        best.1
    }

    fn has_room(&self, node: usize, mark: &Mark) -> bool {
        let (disc, label) = (mark.disc().padded(PADDING), mark.label.padded(PADDING));
        let is_clear =
            |other: &Mark| [other.disc(), other.label].iter().all(|it| !it.overlaps(&disc) && !it.overlaps(&label));
        (0..2).all(|axis| (self.margin..=self.canvas[axis] - self.margin).contains(&mark.centre[axis]))
            && mark.label.is_on(self.canvas)
            && self.marks.iter().enumerate().all(|(at, other)| at == node || is_clear(other))
    }

    /// The two ends of `line`, if `node` were at `centre`.
    fn path(&self, line: &Line, node: usize, centre: Point) -> [Point; 2] {
        line.ends.map(|end| if end == node { centre } else { self.marks[end].centre })
    }

    /// All that depends on where the node's disc is, or as much of it as reaches `limit`.
    fn disc_cost(&self, node: usize, mark: &Mark, own: &[&Line], limit: f64) -> f64 {
        let mut cost = (distance(mark.centre, self.ideals[node]) / LEASH).powi(2);
        for line in own {
            if cost >= limit {
                return cost;
            }
            let path = self.path(line, node, mark.centre);
            let shown = distance(path[0], path[1]) - line.ends.iter().map(|&end| self.marks[end].radius).sum::<f64>();
            let lacking = (1.0 - shown / (LONG_ENOUGH * (1.0 + line.strength) / 2.0)).max(0.0);
            cost += STUB * lacking * (0.1 + line.strength);
            for (at, other) in self.marks.iter().enumerate().filter(|&(at, _)| at != node) {
                cost += line.label_cost(path, other);
                if !line.ends.contains(&at) {
                    cost += line.disc_cost(path, other);
                }
            }
        }
        for line in self.lines.iter().filter(|line| !line.ends.contains(&node)) {
            if cost >= limit {
                break;
            }
            cost += line.disc_cost(self.path(line, node, mark.centre), mark);
        }
        cost
    }

    fn label_cost(&self, node: usize, mark: &Mark) -> f64 {
        self.lines.iter().map(|line| line.label_cost(self.path(line, node, mark.centre), mark)).sum()
    }
}

/// `centre`, and the places near it. Each round and ring is turned a little, so that no place is tried twice.
fn around(centre: Point, round: usize) -> Vec<Point> {
    let mut places = vec![centre];
    for (ring, radius) in RINGS.into_iter().enumerate() {
        for direction in 0..DIRECTIONS {
            let turned = f64::from(direction) + round as f64 / ROUNDS as f64 + ring as f64 / 2.0;
            let (sin, cos) = (std::f64::consts::TAU * turned / f64::from(DIRECTIONS)).sin_cos();
            places.push([centre[0] + radius * cos, centre[1] + radius * sin]);
        }
    }
    places
}
