//! The days, months or years that a table has no rows for.

use chrono::{Datelike, NaiveDate};

use crate::sections::By;

/// Gaps keep their true length while they take at most this many steps for each period that has rows.
const GAPS_PER_PERIOD: i64 = 3;
/// Or at most this many in all: five years of months.
const FEW_GAPS: i64 = 60;
/// The steps that shortened gaps may share, however few periods have rows.
const LEAST_ROOM: i64 = 12;

/// For each of `titles`, which rise, the steps that are missing before it, each by its first and last period.
pub(super) fn gaps(titles: &[&str], by: &By) -> Vec<Vec<[String; 2]>> {
    let numbers: Vec<_> = titles.iter().map(|title| number(title, by)).collect();
    let mut missing = vec![0..0; titles.len()];
    for at in 1..titles.len() {
        if let (Some(before), Some(own)) = (numbers[at - 1], numbers[at]) {
            missing[at] = before + 1..own.max(before + 1);
        }
    }
    let longest = longest_gap(&missing.iter().map(|gap| gap.end - gap.start).collect::<Vec<_>>());
    let mut gaps = Vec::new();
    for gap in missing {
        let end = gap.end.min(gap.start + longest);
        // The last step stands for all that there is no room for.
        let step = |first: i64| [first, if first + 1 == end { gap.end - 1 } else { first }].map(|it| title(it, by));
        gaps.push((gap.start..end).map(step).collect());
    }
    gaps
}

/// The steps that a gap may take. One row dated 1970 would otherwise squeeze all the others into a corner.
fn longest_gap(lengths: &[i64]) -> i64 {
    let (periods, mut longest) = (lengths.len() as i64, lengths.iter().copied().max().unwrap_or(0));
    let steps = |longest: i64| lengths.iter().map(|&length| length.min(longest)).sum::<i64>();
    if steps(longest) > FEW_GAPS.max(GAPS_PER_PERIOD * periods) {
        while longest > 1 && steps(longest) > periods.max(LEAST_ROOM) {
            longest = longest * 3 / 4;
        }
    }
    longest
}

/// Numbers the periods so that neighbours differ by one.
fn number(title: &str, by: &By) -> Option<i64> {
    let fields: Vec<u32> = title.split('-').map(|field| field.parse().ok()).collect::<Option<_>>()?;
    match (by, &fields[..]) {
        (By::Year(_), &[year]) => Some(year.into()),
        (By::Month(_), &[year, month]) => Some(i64::from(year) * 12 + i64::from(month) - 1),
        (By::Day(_), &[year, month, day]) => {
            Some(NaiveDate::from_ymd_opt(year.try_into().ok()?, month, day)?.num_days_from_ce().into())
        }
        _ => None,
    }
}

fn title(number: i64, by: &By) -> String {
    match by {
        By::Month(_) => format!("{}-{:02}", number / 12, number % 12 + 1),
        By::Day(_) => NaiveDate::from_num_days_from_ce_opt(number as i32).unwrap_or_default().to_string(),
        _ => number.to_string(),
    }
}
