//! Places boxes so that none overlaps another.

/// A box, by its centre and half its width and height.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plot {
    pub centre: [f64; 2],
    pub half: [f64; 2],
}

impl Plot {
    fn overlaps(&self, other: &Self) -> bool {
        (0..2).all(|axis| (self.centre[axis] - other.centre[axis]).abs() < self.half[axis] + other.half[axis])
    }
}

pub(super) struct Packing {
    size: [f64; 2],
    pub plots: Vec<Plot>,
}

impl Packing {
    pub fn new(size: [f64; 2]) -> Self {
        Self { size, plots: Vec::new() }
    }

    /// Points `step` apart over the whole canvas, those with the least `distance` first.
    pub fn points(&self, step: f64, distance: impl Fn([f64; 2]) -> f64) -> Vec<[f64; 2]> {
        let [columns, rows] = self.size.map(|length| (length / step) as u32);
        let grid = (0..rows).flat_map(|y| (0..columns).map(move |x| [x, y].map(|at| f64::from(at) * step)));
        let mut points: Vec<_> = grid.collect();
        // The bits of a positive float sort as it does.
        points.sort_by_cached_key(|&point| distance(point).to_bits());
        points
    }

    /// Puts a box at the first of `centres` where it is free and on the canvas, if there is one.
    pub fn place(&mut self, half: [f64; 2], centres: impl IntoIterator<Item = [f64; 2]>) -> Option<Plot> {
        let mut obstacle = 0;
        let mut is_free = |plot: &Plot| {
            // What stood in the way at the last point probably does at this one.
            !self.plots.get(obstacle).is_some_and(|other| other.overlaps(plot))
                && self.plots.iter().position(|other| other.overlaps(plot)).inspect(|&at| obstacle = at).is_none()
        };
        let fits =
            |centre: &[f64; 2]| (0..2).all(|at| centre[at] >= half[at] && centre[at] + half[at] <= self.size[at]);
        let plot = centres.into_iter().filter(fits).map(|centre| Plot { centre, half }).find(&mut is_free)?;
        self.plots.push(plot);
        Some(plot)
    }

    /// The lowest and highest coordinate that a box reaches along an axis.
    pub fn extent(&self, axis: usize) -> [f64; 2] {
        let edges = |side: f64| self.plots.iter().map(move |plot| plot.centre[axis] + side * plot.half[axis]);
        [edges(-1.0).reduce(f64::min).unwrap_or(0.0), edges(1.0).reduce(f64::max).unwrap_or(0.0)]
    }
}
