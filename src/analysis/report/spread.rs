//! Where each of many terms occurs, in less room than a trend takes.

use serde::Serialize;

use crate::analysis::course::Course;
use crate::analysis::tabulation::{Sparse, Tabulation};
use crate::analysis::trend::excess;
use crate::sections::{Section, SectionKind};

/// How a term is spread over the sections.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Spread {
    /// The number of sections that have it.
    pub range: usize,
    /// As in a [trend](crate::analysis::trend::TermTrend::dp).
    pub dp: f64,
    /// The indices of the first and the last section that have it, unless only undated rows do.
    pub ends: Option<[usize; 2]>,
    /// Its counts in the sections of the report's keywords.
    pub counts: Sparse<u64>,
}

impl Spread {
    /// `table` has the text's own sections, and `steps` the same [`by_step`].
    pub(crate) fn of_terms(terms: &[String], table: &Tabulation, steps: &Tabulation, course: &Course) -> Vec<Self> {
        let mut places = vec![None; table.counts.len()];
        for (place, term) in (0_u32..).zip(terms) {
            if let Some(number) = table.number(term) {
                places[number] = Some(place);
            }
        }
        let mut spreads: Vec<_> =
            steps.by_term(terms).into_iter().map(|counts| Self { counts, ..Self::default() }).collect();
        let tokens = table.totals().tokens;
        for (index, section) in table.sections.iter().enumerate() {
            for (number, count) in table.cells(index) {
                let Some(place) = places[number] else { continue };
                let spread = &mut spreads[place as usize];
                spread.range += 1;
                spread.dp += excess([count, table.counts[number]], [section.tokens, tokens]);
                if Some(index) != course.undated {
                    spread.ends = Some([spread.ends.map_or(index, |[first, _]| first), index]);
                }
            }
        }
        spreads
    }
}

/// The table with a section for each step of `course`, and a last one for the undated rows or the smaller groups.
pub(crate) fn by_step(table: &Tabulation, course: &Course) -> Tabulation {
    let (mut joined, mut is_in_a_step) = (Vec::new(), vec![false; table.sections.len()]);
    for step in &course.steps {
        let [first, _] = course.ends(step);
        let kind = if step.sections.len() > 1 { SectionKind::Run } else { first.kind };
        let title = course.title(step, |section| section.title.clone(), Section::short_name);
        joined.push((Section { kind, title, tokens: step.tokens, ..first.clone() }, step.sections.clone().collect()));
        is_in_a_step[step.sections.clone()].fill(true);
    }
    let rest: Vec<_> = (0..table.sections.len()).filter(|&section| !is_in_a_step[section]).collect();
    let tokens = rest.iter().map(|&section| table.sections[section].tokens).sum();
    joined.push((Section { tokens, ..Section::new(SectionKind::Blank, "(other)") }, rest));
    table.joined(joined)
}
