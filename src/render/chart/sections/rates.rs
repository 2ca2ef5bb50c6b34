//! A term's rates along a course, and the scales that they are drawn on.

use crate::analysis::course::Course;
use crate::analysis::trend::{TermTrend, rate};

/// The shades of a heat map, beside that for none. `templates/chart.css` has a class for each.
pub(super) const SHADES: usize = 6;
/// Below 1, so that the low rates, which are the most, spread over several shades.
const SHADE_CURVE: f64 = 0.7;

pub(crate) struct Rates {
    pub counts: Vec<u64>,
    /// `None` for a gap or a thin step.
    pub(super) rates: Vec<Option<f64>>,
    peak: f64,
}

impl Rates {
    pub fn new(term: &TermTrend, course: &Course) -> Self {
        let counts = course.counts(&term.counts);
        let mut rates = Vec::new();
        for (step, &count) in course.steps.iter().zip(&counts) {
            rates.push((!step.is_gap() && !step.is_thin).then(|| rate(count, step.tokens)));
        }
        Self { peak: rates.iter().flatten().copied().fold(0.0, f64::max), counts, rates }
    }

    /// The class of a step's cell. A term is shaded against its own peak: on one scale, all but the leads would be blank.
    pub fn shade(&self, step: usize) -> String {
        match self.rates[step] {
            _ if self.counts[step] == 0 => "h0".to_owned(),
            Some(rate) => format!("h{}", ((rate / self.peak).powf(SHADE_CURVE) * SHADES as f64).ceil()),
            None => "thin".to_owned(),
        }
    }
}

pub(super) fn highest(all: &[Rates]) -> f64 {
    all.iter().map(|rates| rates.peak).fold(f64::MIN_POSITIVE, f64::max)
}
