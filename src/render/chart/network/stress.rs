//! Places points so that their distances come close to those wanted, by stress majorisation.

const ROUNDS: usize = 200;
/// The golden angle, which spreads the starting points evenly without a random number.
const TURN: f64 = 2.399_963;

/// Points in the unit square, spread most along the first axis.
pub(super) fn lay_out(distances: &[Vec<f64>]) -> Vec<[f64; 2]> {
    // The method finds a local optimum, so the best of a few starts is kept.
    let attempts = (1..=6).map(|start| relax(distances, TURN * f64::from(start)));
    let mut points = attempts.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(points, _)| points).unwrap_or_default();

    let mean = |axis: usize| points.iter().map(|point| point[axis]).sum::<f64>() / points.len() as f64;
    let mean = [mean(0), mean(1)];
    let moment = |a: usize, b: usize| points.iter().map(|p| (p[a] - mean[a]) * (p[b] - mean[b])).sum::<f64>();
    let (sin, cos) = ((2.0 * moment(0, 1)).atan2(moment(0, 0) - moment(1, 1)) / 2.0).sin_cos();
    points.iter_mut().for_each(|[x, y]| (*x, *y) = (*x * cos + *y * sin, *y * cos - *x * sin));
    for axis in 0..2 {
        let values = || points.iter().map(|point| point[axis]);
        let (low, high) = (values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max));
        let scaled = |value: f64| if high - low < 0.05 { 0.5 } else { (value - low) / (high - low) };
        points.iter_mut().for_each(|point| point[axis] = scaled(point[axis]));
    }
    points
}

/// The points, and the stress that is left.
fn relax(distances: &[Vec<f64>], turn: f64) -> (Vec<[f64; 2]>, f64) {
    let start = |at: usize| <[f64; 2]>::from((at as f64 * turn).sin_cos()).map(|unit| unit * (at as f64 + 1.0).sqrt());
    let mut points: Vec<_> = (0..distances.len()).map(start).collect();
    let mut stress = 0.0;
    for _ in 0..ROUNDS {
        stress = 0.0;
        for (at, wanted) in distances.iter().enumerate().filter(|_| distances.len() > 1) {
            let (mut sum, mut weights) = ([0.0; 2], 0.0);
            for (other, &wanted) in points.iter().zip(wanted).filter(|&(_, &wanted)| wanted > 0.0) {
                let apart = [points[at][0] - other[0], points[at][1] - other[1]];
                let (distance, weight) = ((apart[0].powi(2) + apart[1].powi(2)).sqrt().max(1e-6), wanted.powi(-2));
                (0..2).for_each(|axis| sum[axis] += weight * (other[axis] + wanted * apart[axis] / distance));
                weights += weight;
                stress += weight * (distance - wanted).powi(2);
            }
            points[at] = sum.map(|sum| sum / weights);
        }
    }
    (points, stress)
}
