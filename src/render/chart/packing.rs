//! Places boxes so that none overlaps another.

/// A box, by its centre and half its width and height.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rect {
    pub centre: [f64; 2],
    pub half: [f64; 2],
}

impl Rect {
    fn overlaps(&self, other: &Self) -> bool {
        (0..2).all(|axis| (self.centre[axis] - other.centre[axis]).abs() < self.half[axis] + other.half[axis])
    }
}

pub(super) struct Packing {
    size: [f64; 2],
    pub rects: Vec<Rect>,
}

impl Packing {
    pub fn new(size: [f64; 2]) -> Self {
        Self { size, rects: Vec::new() }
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
    pub fn place(&mut self, half: [f64; 2], centres: impl IntoIterator<Item = [f64; 2]>) -> Option<Rect> {
        let mut obstacle = 0;
        let mut is_free = |rect: &Rect| {
            // What stood in the way at the last point probably does at this one.
            !self.rects.get(obstacle).is_some_and(|other| other.overlaps(rect))
                && self.rects.iter().position(|other| other.overlaps(rect)).inspect(|&at| obstacle = at).is_none()
        };
        let fits =
            |centre: &[f64; 2]| (0..2).all(|at| centre[at] >= half[at] && centre[at] + half[at] <= self.size[at]);
        let rect = centres.into_iter().filter(fits).map(|centre| Rect { centre, half }).find(&mut is_free)?;
        self.rects.push(rect);
        Some(rect)
    }

    /// The lowest and highest coordinate that a box reaches along an axis.
    pub fn extent(&self, axis: usize) -> [f64; 2] {
        let edges = |side: f64| self.rects.iter().map(move |rect| rect.centre[axis] + side * rect.half[axis]);
        [edges(-1.0).reduce(f64::min).unwrap_or(0.0), edges(1.0).reduce(f64::max).unwrap_or(0.0)]
    }
}
