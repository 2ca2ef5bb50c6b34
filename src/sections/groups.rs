//! Turns a column's values into sections.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::by::By;
use super::marks::FirstRow;
use super::section::{Section, SectionKind};
use crate::error::{Error, Fault, Result};
use crate::input::Source;

/// The sections, and the section of each value.
pub(super) type Groups = (Vec<Section>, FxHashMap<Arc<str>, usize>);

/// Values with numbers in them, such as dates, are put in order; others stay in the order of their first rows.
pub(super) fn find(values: FxHashMap<Arc<str>, FirstRow>, by: &By, sources: &[Source]) -> Result<Groups> {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_unstable_by_key(|&(_, first_row)| first_row);
    let mut titled = Vec::new();
    for (value, (_, source, line)) in values {
        let section = section(value.trim(), by)
            .ok_or_else(|| Error::invalid(&sources[source].path, line, Fault::NotADate { value: value.to_string() }))?;
        titled.push((section, value));
    }
    let is_blank = |section: &Section| section.kind == SectionKind::Blank;
    if titled.iter().all(|(section, _)| is_blank(section) || !numbers(&section.title).is_empty()) {
        titled.sort_by_cached_key(|(section, _)| numbers(&section.title));
    }
    titled.sort_by_key(|(section, _)| is_blank(section));
    let (mut sections, mut by_title, mut by_value) = (Vec::new(), FxHashMap::default(), FxHashMap::default());
    for (section, value) in titled {
        let index = *by_title.entry((section.title.clone(), is_blank(&section))).or_insert(sections.len());
        if index == sections.len() {
            sections.push(section);
        }
        by_value.insert(value, index);
    }
    Ok((sections, by_value))
}

fn section(value: &str, by: &By) -> Option<Section> {
    match by {
        _ if value.is_empty() => Some(Section::new(SectionKind::Blank, "(blank)")),
        By::Column(_) => Some(Section::new(SectionKind::Group, value)),
        _ => Some(Section::new(SectionKind::Period, period(value, by)?)),
    }
}

fn period(value: &str, by: &By) -> Option<String> {
    match by {
        By::Year(_) => date(value).map(|date| date[0].to_string()),
        By::Month(_) => date(value).filter(|date| date[1] > 0).map(|[year, month, _]| format!("{year}-{month:02}")),
        By::Day(_) => date(value).filter(|date| date[2] > 0).map(|[y, month, day]| format!("{y}-{month:02}-{day:02}")),
        _ => None,
    }
}

/// The year, month and day of 2024-05-01, 2024/5/1 8:30, 2024年5月 or 20240501, with 0 for what is not given.
fn date(value: &str) -> Option<[u64; 3]> {
    let numbers = numbers(value);
    let part = |at: usize| numbers.get(at).copied().unwrap_or(0);
    let date = match part(0) {
        1000..=9999 => [part(0), part(1), part(2)],
        run @ 100_000..=999_999 => [run / 100, run % 100, 0],
        run => [run / 10_000, run / 100 % 100, run % 100],
    };
    ((1000..=9999).contains(&date[0]) && date[1] <= 12 && date[2] <= 31).then_some(date)
}

fn numbers(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}
