//! Turns a column's values into sections.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::By;
use super::scan::FirstRow;
use crate::error::{Error, Result};
use crate::input::Source;

const BLANK: &str = "(blank)";

/// The sections' titles, and the section of each value.
pub(super) type Groups = (Vec<String>, FxHashMap<Arc<str>, usize>);

/// Values with numbers in them, such as dates, are put in order; others stay in the order of their first rows.
pub(super) fn find(values: FxHashMap<Arc<str>, FirstRow>, by: &By, sources: &[Source]) -> Result<Groups> {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_unstable_by_key(|&(_, first_row)| first_row);
    let mut titled = Vec::new();
    for (value, (_, source, line)) in values {
        let title = title(value.trim(), by).ok_or_else(|| {
            let advice = "write dates year first, as in 2024-05-01, or use --by column:NAME";
            Error::invalid(&sources[source].path, line, format!("--by {by} needs a date, not \"{value}\"; {advice}"))
        })?;
        titled.push((title, value));
    }
    if titled.iter().all(|(title, _)| title == BLANK || !numbers(title).is_empty()) {
        titled.sort_by_cached_key(|(title, _)| numbers(title));
    }
    titled.sort_by_key(|(title, _)| title == BLANK);
    let (mut titles, mut indices) = (Vec::new(), FxHashMap::default());
    let sections = titled.into_iter().map(|(title, value)| {
        let index = indices.entry(title).or_insert_with_key(|title| {
            titles.push(title.clone());
            titles.len() - 1
        });
        (value, *index)
    });
    let sections = sections.collect();
    Ok((titles, sections))
}

fn title(value: &str, by: &By) -> Option<String> {
    match by {
        _ if value.is_empty() => Some(BLANK.to_owned()),
        By::Year(_) => date(value).map(|date| date[0].to_string()),
        By::Month(_) => date(value).filter(|date| date[1] > 0).map(|[year, month, _]| format!("{year}-{month:02}")),
        By::Day(_) => date(value).filter(|date| date[2] > 0).map(|[y, month, day]| format!("{y}-{month:02}-{day:02}")),
        _ => Some(value.to_owned()),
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
