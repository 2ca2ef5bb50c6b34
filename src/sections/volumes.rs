//! Where chapter numbers start again, puts each chapter's volume before its title.

use super::heading::Style;
use super::headings::{Candidate, Headings};

/// A title for each of `chapters`.
pub(super) fn titles(chapters: &[Candidate], file: &Headings) -> Vec<String> {
    let mut titles: Vec<_> = chapters.iter().map(|found| found.heading.title.clone()).collect();
    let is_numbered = |&at: &usize| {
        chapters[at].heading.number.is_some()
            && !matches!(chapters[at].heading.style, Style::Volume(_) | Style::Matched)
    };
    let numbered: Vec<_> = (0..chapters.len()).filter(is_numbered).collect();
    let runs: Vec<_> = numbered.chunk_by(|&a, &b| chapters[a].heading.number < chapters[b].heading.number).collect();
    if runs.len() < 2 {
        return titles;
    }
    let mut previous = None;
    for run in runs {
        if let Some(volume) = volume_of(&chapters[run[0]], previous, file) {
            for &at in run {
                if !titles[at].contains(label(volume)) {
                    titles[at] = format!("{volume} {}", titles[at]);
                }
            }
        }
        previous = run.last().map(|&last| chapters[last].index);
    }
    titles
}

/// The nearest volume's heading between the chapter at `previous` and `first`.
fn volume_of<'a>(first: &Candidate, previous: Option<usize>, file: &Headings<'a>) -> Option<&'a str> {
    let before = &file.all[..file.all.partition_point(|found| found.index < first.index)];
    let mut between = before.iter().rev().take_while(|found| Some(found.index) > previous).map(|found| found.heading);
    let volume = between.find(|heading| match (heading.style, heading.level, first.heading.level) {
        (_, Some(level), Some(below)) => level < below,
        (Style::Volume(_), ..) => !heading.title.ends_with(['完', '终', '終']),
        (Style::Counted(unit), ..) => matches!(unit, '编' | '辑' | '册'),
        _ => false,
    })?;
    // Before the first chapter, a later volume's heading is the end of the contents list.
    (previous.is_some() || volume.number.is_none_or(|number| number == 1)).then_some(&volume.title)
}

fn label(volume: &str) -> &str {
    volume.split(' ').next().unwrap_or(volume)
}
