//! Turns a column's values into sections.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::by::By;
use super::marks::FirstRow;
use super::section::{Section, SectionKind};
use crate::error::{Error, Fault, Result};
use crate::input::Source;
use crate::input::date::{self, Date, Orders, Readings, Zone};

/// The sections, and the section of each value.
pub(super) type Groups = (Vec<Section>, FxHashMap<Arc<str>, usize>);

/// Values with numbers in them, such as dates, are put in order; others stay in the order of their first rows.
pub(super) fn find(values: FxHashMap<Arc<str>, FirstRow>, by: &By, zone: Zone, sources: &[Source]) -> Result<Groups> {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_unstable_by_key(|(_, first_row)| first_row.position);
    let titles = match by {
        By::Column(_) => values.iter().map(|(value, _)| Some(value.to_string()).filter(|it| !it.is_empty())).collect(),
        _ => periods(&values, by, zone, sources)?,
    };
    let mut titled: Vec<_> = titles.into_iter().zip(values).map(|(title, (value, _))| (title, value)).collect();
    if titled.iter().flat_map(|(title, _)| title).all(|title| !numbers(title).is_empty()) {
        titled.sort_by_cached_key(|(title, _)| title.as_deref().map(numbers));
    }
    titled.sort_by_key(|(title, _)| title.is_none());

    let kind = if matches!(by, By::Column(_)) { SectionKind::Group } else { SectionKind::Period };
    let (mut sections, mut by_title, mut by_value) = (Vec::new(), FxHashMap::default(), FxHashMap::default());
    for (title, value) in titled {
        let index = *by_title.entry(title.clone()).or_insert(sections.len());
        if index == sections.len() {
            sections.push(title.map_or(Section::new(SectionKind::Blank, "(blank)"), |title| Section::new(kind, title)));
        }
        by_value.insert(value, index);
    }
    Ok((sections, by_value))
}

/// The day, month or year of each value that is not blank.
fn periods(values: &[(Arc<str>, FirstRow)], by: &By, zone: Zone, sources: &[Source]) -> Result<Vec<Option<String>>> {
    let blame = |row: &FirstRow, fault| Error::invalid(&sources[row.source].path, row.line, fault);
    let mut orders = Orders::default();
    let mut dates = Vec::with_capacity(values.len());
    for (value, row) in values {
        if date::is_missing(value) {
            dates.push(None);
            continue;
        }
        let readings = Date::parse(value, zone).map(|date| Readings(date.0.map(|date| period(&date?, by))));
        let readings = readings.filter(|readings| readings.0.iter().any(Option::is_some));
        let readings = readings.ok_or_else(|| blame(row, Fault::NotADate { value: value.to_string() }))?;
        orders.learn(&readings);
        dates.push(Some(readings));
    }
    let mut titles = Vec::with_capacity(values.len());
    for (readings, (value, row)) in dates.into_iter().zip(values) {
        titles.push(match readings.map(|readings| orders.settle(&readings)) {
            None => None,
            Some(Some([year, 0, _])) => Some(format!("{year}")),
            Some(Some([year, month, 0])) => Some(format!("{year}-{month:02}")),
            Some(Some([year, month, day])) => Some(format!("{year}-{month:02}-{day:02}")),
            Some(None) => return Err(blame(row, Fault::AmbiguousDate { value: value.to_string() })),
        });
    }
    Ok(titles)
}

/// The year, month and day, with 0 for those that `by` does not tell apart, if the date has all that it does.
fn period(date: &Date, by: &By) -> Option<[u32; 3]> {
    match (by, date.fields()) {
        (By::Year(_), &[year, ..]) => Some([year, 0, 0]),
        (By::Month(_), &[year, month, ..]) => Some([year, month, 0]),
        (By::Day(_), &[year, month, day, ..]) => Some([year, month, day]),
        _ => None,
    }
}

fn numbers(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}
