//! Which headings of one style count up as chapters do.

use super::heading::Style;
use super::headings::Candidate;

/// So many headings in order vouch for one among them whose number is not.
const LEAST_IN_ORDER: usize = 4;

/// Drops the headings that only repeat the number before them, as 第三章(2) and 第三章完 do, or a running head.
pub(super) fn without_repeats<'a>(headings: &[Candidate<'a>]) -> Vec<Candidate<'a>> {
    // What the user's pattern finds stands, unless it is the same line again.
    let repeats = |first: &Candidate, next: &Candidate| {
        next.step_from(first) == Some(0)
            && (first.heading.style != Style::Matched || first.heading.title == next.heading.title)
    };
    // A line of prose may come before the true heading of its number.
    let truest = |run: &[Candidate<'a>]| *run.iter().find(|found| !found.heading.doubtful).unwrap_or(&run[0]);
    headings.chunk_by(repeats).map(truest).collect()
}

/// Drops the doubtful headings whose numbers do not fit.
pub(super) fn in_order<'a>(headings: &[Candidate<'a>]) -> Vec<Candidate<'a>> {
    let mut kept: Vec<Candidate> = Vec::new();
    for (at, found) in headings.iter().enumerate() {
        let is_new =
            kept.last().is_none_or(|last| last.heading.style == Style::Matched || found.step_from(last) != Some(0));
        if is_new && (!found.heading.doubtful || fits(kept.last(), found, headings.get(at + 1))) {
            kept.push(*found);
        }
    }
    // Among bare numerals, a lone misfit is a misprint. Were it prose, there would be more.
    let is_numeral = kept.first().is_some_and(|first| matches!(first.heading.style, Style::Numeral { .. }));
    if is_numeral
        && kept.len() >= LEAST_IN_ORDER
        && kept.len() + 1 == headings.len()
        && kept[0].index == headings[0].index
    {
        return headings.to_vec();
    }
    kept
}

fn fits(previous: Option<&Candidate>, found: &Candidate, next: Option<&Candidate>) -> bool {
    match previous.map(|previous| (previous, found.step_from(previous))) {
        // One heading may have been missed, unless it is the next.
        Some((previous, Some(1 | 2))) => {
            !next.is_some_and(|next| !next.heading.doubtful && next.step_from(previous) == Some(1))
        }
        _ => {
            let may_start =
                found.heading.number == Some(1) || previous.is_some() || found.heading.style == Style::Chapter;
            may_start && next.is_some_and(|next| next.step_from(found) == Some(1))
        }
    }
}

/// Whether they number several chapters from the first without a gap, so that none has been missed.
pub(super) fn is_complete(chapters: &[Candidate]) -> bool {
    let is_ordinal = |found: &&Candidate| !matches!(found.heading.style, Style::Numeral { .. } | Style::Volume(_));
    let numbers: Vec<_> = chapters.iter().filter(is_ordinal).filter_map(|found| found.heading.number).collect();
    numbers.len() >= LEAST_IN_ORDER && numbers.iter().copied().eq(1..=numbers.len() as u64)
}

/// How many times their numbers start.
pub(super) fn runs(chapters: &[Candidate]) -> usize {
    let numbers: Vec<_> = chapters.iter().filter_map(|found| found.heading.number).collect();
    numbers.chunk_by(|_, &next| next > 1).count()
}
