//! How varied a vocabulary is. `counts` are the terms' counts, the highest first, and `tokens` is their sum.

/// The sample of McCarthy and Jarvis (2007), so that figures compare with published ones.
const SAMPLE: u64 = 42;
/// Each point of the curve has about this many times the terms of the last: smooth on a logarithmic axis.
const CURVE_STEP: f64 = 1.25;

/// HD-D: the sum of each term's chance of being in a random sample, over the sample's size.
pub(super) fn hdd(counts: &[u64], tokens: u64) -> Option<f64> {
    if tokens < SAMPLE {
        return None;
    }
    let mut expected_terms = 0.0;
    for equal in counts.chunk_by(|a, b| a == b) {
        let misses = |drawn: u64| (tokens - drawn).saturating_sub(equal[0]) as f64 / (tokens - drawn) as f64;
        expected_terms += equal.len() as f64 * (1.0 - (0..SAMPLE).map(misses).product::<f64>());
    }
    Some(expected_terms / SAMPLE as f64)
}

/// Some numbers of terms, up to all, each with the part of the tokens that so many make up.
pub(super) fn curve(counts: &[u64], tokens: u64) -> Vec<(usize, f64)> {
    let (mut points, mut covered, mut next) = (Vec::new(), 0, 1);
    for (terms, count) in (1..).zip(counts) {
        covered += count;
        if terms == next || terms == counts.len() {
            points.push((terms, covered as f64 / tokens as f64));
            next = (terms as f64 * CURVE_STEP).ceil() as usize;
        }
    }
    points
}
