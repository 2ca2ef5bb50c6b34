//! Pictures of terms across sections.

mod group_bars;
mod legend;
mod rates;
mod timeline;

pub(crate) use self::group_bars::MOST_GROUP_ROWS;
pub(crate) use self::rates::Rates;
pub(crate) use self::timeline::heat_map;
use super::scene::{Scene, Width};
use crate::analysis::course::Course;
use crate::analysis::trend::TermTrend;
use crate::render::lang::Lang;

/// More terms than this make a picture too tall to use.
const MOST_TERMS: usize = 50;

/// The terms' rates, all on one scale.
pub(crate) fn trends(course: &Course, terms: &[TermTrend], lang: Lang, width: Width) -> Scene {
    let terms = &terms[..terms.len().min(MOST_TERMS)];
    // A line would suggest that one shop or file leads on to the next.
    if course.is_sequence {
        timeline::trend_lines(course, terms, lang, width)
    } else {
        group_bars::group_bars(course, terms, lang, width)
    }
}
