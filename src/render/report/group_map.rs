//! The heat map of files or groups of rows. It is a table, as a long name must wrap and the heads must stay in view.

use crate::analysis::course::Course;
use crate::analysis::trend::TermTrend;
use crate::render::Lang;
use crate::render::chart::{MOST_GROUP_ROWS, Rates, parts_of};
use crate::render::markup::abridged;

pub(super) struct GroupMap {
    pub terms: Vec<String>,
    pub rows: Vec<Row>,
    pub parts: String,
    pub has_thin_groups: bool,
    pub caveats: Vec<String>,
}

pub(super) struct Row {
    pub name: String,
    /// For each term, its class and its count.
    pub cells: Vec<(String, String)>,
}

impl GroupMap {
    pub fn new(course: &Course, terms: &[TermTrend], lang: Lang) -> Self {
        let course = course.narrowed(MOST_GROUP_ROWS);
        let columns: Vec<_> = terms.iter().map(|term| Rates::new(term, &course)).collect();
        let mut rows = Vec::new();
        for (at, step) in course.steps.iter().enumerate() {
            let cells = columns.iter().map(|rates| (rates.shade(at), brief(rates.counts[at]))).collect();
            rows.push(Row { name: lang.step_title(&course, step), cells });
        }
        Self {
            terms: terms.iter().map(|row| abridged(&row.term).into_owned()).collect(),
            rows,
            parts: parts_of(&course),
            has_thin_groups: course.has_thin_steps(),
            caveats: lang.caveats(&course),
        }
    }
}

/// A count in the four characters that a cell has room for.
fn brief(count: u64) -> String {
    match count {
        0 => String::new(),
        1..10_000 => count.to_string(),
        10_000..999_500 => format!("{}k", (count + 500) / 1000),
        _ => format!("{}M", (count + 500_000) / 1_000_000),
    }
}
