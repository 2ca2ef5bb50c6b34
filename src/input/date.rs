//! Dates as exports write them.

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, NaiveDateTime, TimeDelta, Timelike};

use crate::error::{Error, Result};
use crate::fold;

const CHINA: FixedOffset = FixedOffset::east_opt(8 * 3600).expect("the offset is in range");
/// Excel's day 0, if its leap day of 1900 is taken for real.
const EXCEL_EPOCH: NaiveDate = NaiveDate::from_ymd_opt(1899, 12, 30).expect("the day exists");
/// Years of two digits below this are in the 2000s, as in POSIX.
const CENTURY_PIVOT: u32 = 69;

/// The year, month, day, hour, minute and second, as far as they are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Date {
    fields: [u32; 6],
    given: usize,
}

/// The offset in which moments are dated.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Zone(FixedOffset);

/// What a value means with the year, the day or the month first, where it is a date. Most mean the same in all three.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Readings<T = Date>(pub [Option<T>; 3]);

/// The orders in which all of a column's values so far are dates.
#[derive(Clone, Copy)]
pub(crate) struct Orders([bool; 3]);

impl Default for Zone {
    fn default() -> Self {
        Self(CHINA)
    }
}

impl Zone {
    /// Takes `+09:00`, `+0900`, `+9`, `UTC+9` or `UTC`.
    pub fn named(name: Option<&str>) -> Result<Self> {
        let Some(name) = name else { return Ok(Self::default()) };
        offset(&name.to_lowercase()).map(Self).ok_or_else(|| {
            Error::usage(format!("cannot read the time zone {name:?}; give its offset from UTC, such as +09:00"))
        })
    }
}

impl Default for Orders {
    fn default() -> Self {
        Self([true; 3])
    }
}

impl Orders {
    pub fn learn<T: Copy>(&mut self, value: &Readings<T>) {
        for (is_possible, reading) in self.0.iter_mut().zip(value.0) {
            *is_possible &= reading.is_some();
        }
    }

    /// Whether the values contradict each other.
    pub fn is_mixed(self) -> bool {
        !self.0.contains(&true)
    }

    /// The one meaning that is left of `readings`, if there is only one.
    pub fn settle<T: Copy + PartialEq>(self, readings: &Readings<T>) -> Option<T> {
        let possible = if self.is_mixed() { Self::default() } else { self };
        let mut left = readings.0.iter().zip(possible.0).filter_map(|(reading, is_left)| reading.filter(|_| is_left));
        let first = left.next()?;
        left.all(|other| other == first).then_some(first)
    }
}

impl Date {
    /// What `value` may mean, unless it is no date in any order.
    pub fn parse(value: &str, zone: Zone) -> Option<Readings> {
        let value = fold::key(value.trim(), fold::fold);
        let readings = match of_number(&value, zone).or_else(|| with_month_name(&value, zone)) {
            Some(date) => [Some(date); 3],
            None => of_fields(&value, zone)?,
        };
        readings.iter().any(Option::is_some).then_some(Readings(readings))
    }

    pub fn fields(&self) -> &[u32] {
        &self.fields[..self.given]
    }

    /// Compares as far as `period` goes, so that any moment of a day equals that day.
    pub fn compare_to(&self, period: &Self) -> std::cmp::Ordering {
        self.fields[..period.given].cmp(period.fields())
    }

    /// Checks the fields against the calendar.
    fn new(given: &[u32]) -> Option<Self> {
        let mut fields = [0, 1, 1, 0, 0, 0];
        fields.get_mut(..given.len())?.copy_from_slice(given);
        let date = Self { fields, given: given.len() };
        ((1000..=9999).contains(&fields[0]) && date.moment().is_some()).then_some(date)
    }

    fn moment(&self) -> Option<NaiveDateTime> {
        let [year, month, day, hour, minute, second] = self.fields;
        NaiveDate::from_ymd_opt(year as i32, month, day)?.and_hms_opt(hour, minute, second)
    }

    fn at(moment: NaiveDateTime) -> Option<Self> {
        let year = u32::try_from(moment.year()).ok()?;
        Self::new(&[year, moment.month(), moment.day(), moment.hour(), moment.minute(), moment.second()])
    }

    /// The same moment in `zone`, if it was written at `offset`.
    fn moved(self, offset: FixedOffset, zone: Zone) -> Option<Self> {
        Self::at(self.moment()?.checked_sub_offset(offset)?.checked_add_offset(zone.0)?)
    }
}

/// Whether a cell holds nothing, or what a program writes for nothing.
pub(crate) fn is_missing(cell: &str) -> bool {
    let words = ["", "-", "--", "nan", "nat", "na", "n/a", "none", "null", "\\n"];
    words.iter().any(|word| cell.trim().eq_ignore_ascii_case(word))
}

/// A number by itself: its digits tell 20240501 from Excel's 45413.5 and from a Unix time.
fn of_number(value: &str, zone: Zone) -> Option<Date> {
    let (whole, fraction) = value.split_once('.').unwrap_or((value, ""));
    if !whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let run_together = || {
        let later = (4..whole.len()).step_by(2).map(|at| whole[at..at + 2].parse().ok());
        Date::new(&[whole[..4].parse().ok()].into_iter().chain(later).collect::<Option<Vec<_>>>()?)
    };
    let unix = |digits: usize| {
        let moment = DateTime::from_timestamp(whole[..digits].parse().ok()?, 0)?;
        Date::at(moment.with_timezone(&zone.0).naive_local())
    };
    // As a Unix time, a run that starts with 20 would be after 2033.
    let is_this_century = whole.starts_with("20");
    match whole.len() {
        4 | 6 | 8 if fraction.is_empty() || fraction == "0" => run_together(),
        5 => {
            let seconds = (value.parse::<f64>().ok()? * 86_400.0).round() as i64;
            Date::at(NaiveDateTime::from(EXCEL_EPOCH).checked_add_signed(TimeDelta::seconds(seconds))?)
        }
        10 | 12 if is_this_century => run_together(),
        14 => run_together(),
        // Seconds, and thousandths, millionths or billionths of them.
        9 | 12 => unix(9),
        10 | 13 | 16 | 19 => unix(10),
        _ => None,
    }
}

/// Weibo's `Tue Aug 17 14:13:09 +0800 2021`, mail's `Tue, 17 Aug 2021 14:13:09 GMT`, and `August 17, 2021`.
fn with_month_name(value: &str, zone: Zone) -> Option<Date> {
    const WITH_OFFSET: [&str; 2] = ["%a %b %d %T %z %Y", "%a, %d %b %Y %T %z"];
    const DAYS: [&str; 3] = ["%B %d, %Y", "%d %B %Y", "%d-%b-%Y"];
    if value.bytes().filter(u8::is_ascii_alphabetic).count() < 3 {
        return None;
    }
    // Java writes China's offset as CST.
    let value = value.replace(" gmt", " +0000").replace(" utc", " +0000").replace(" cst ", " +0800 ");
    if let Some(moment) = WITH_OFFSET.iter().find_map(|layout| DateTime::parse_from_str(&value, layout).ok()) {
        return Date::at(moment.with_timezone(&zone.0).naive_local());
    }
    let day = DAYS.iter().find_map(|layout| NaiveDate::parse_from_str(&value, layout).ok())?;
    Date::new(&[u32::try_from(day.year()).ok()?, day.month(), day.day()])
}

/// Numbers with separators between them, after any label such as 发布于, and perhaps with a time and an offset.
fn of_fields(value: &str, zone: Zone) -> Option<[Option<Date>; 3]> {
    let mut rest = value.trim_start_matches(|c: char| !c.is_ascii_digit());
    let mut numbers = Vec::new();
    let mut has_slash = false;
    while numbers.len() < 3 && rest.starts_with(|c: char| c.is_ascii_digit()) {
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &rest[..rest.len() - after.len()];
        numbers.push((digits.parse::<u32>().ok().filter(|_| digits.len() <= 8)?, digits.len()));
        rest = after.trim_start_matches(['-', '/', '.', '年', '月', '日', '号']);
        let separator = &after[..after.len() - rest.len()];
        has_slash |= numbers.len() == 1 && separator.starts_with(['/', '.']);
        // A space follows 年 in text from a PDF, and otherwise ends the date.
        if separator.ends_with(['年', '月']) {
            rest = rest.trim_start();
        }
    }
    // Excel writes a long number as 1.6292E+12.
    if rest.starts_with('e') {
        return None;
    }
    let Clock { fields: clock, offset } = Clock::find(rest)?;
    let date = |day: &[u32]| {
        let date = Date::new(&[day, if day.len() == 3 { &clock } else { &[] }].concat())?;
        offset.map_or(Some(date), |offset| date.moved(offset, zone))
    };
    let century = |year: u32| year + if year < CENTURY_PIVOT { 2000 } else { 1900 };
    Some(match numbers[..] {
        [(_, 4), ..] => [date(&numbers.iter().map(|&(number, _)| number).collect::<Vec<_>>()); 3],
        [(run, 8)] => [date(&[run / 10_000, run / 100 % 100, run % 100]); 3],
        [(month, _), (year, 4)] => [date(&[year, month]); 3],
        [(a, _), (b, _), (year, 4)] => [None, date(&[year, b, a]), date(&[year, a, b])],
        // As Weibo's pages write it.
        [(year, 2), (month, _), (day, _)] if !has_slash => [date(&[century(year), month, day]); 3],
        [(a, a_digits), (b, _), (c, c_digits)] => [
            date(&[century(a), b, c]).filter(|_| a_digits == 2),
            date(&[century(c), b, a]).filter(|_| c_digits == 2),
            date(&[century(c), a, b]).filter(|_| c_digits == 2),
        ],
        _ => return None,
    })
}

/// The time of day that follows a date.
#[derive(Default)]
struct Clock {
    fields: Vec<u32>,
    offset: Option<FixedOffset>,
}

impl Clock {
    /// Text with no time in it, such as the writer's province, gives an empty one.
    fn find(text: &str) -> Option<Self> {
        let time = text.trim_start_matches(|c: char| !c.is_ascii_digit());
        let after = time.trim_start_matches(|c: char| c.is_ascii_digit() || c == ':');
        let digits = &time[..time.len() - after.len()];
        if !digits.contains(':') {
            return Some(Self::default());
        }
        let mut fields = digits.split(':').take(3).map(|field| field.parse().ok()).collect::<Option<Vec<u32>>>()?;
        let after = after.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.').trim();
        if (after.starts_with("pm") || text.contains("下午")) && fields[0] < 12 {
            fields[0] += 12;
        } else if (after.starts_with("am") || text.contains("上午")) && fields[0] == 12 {
            fields[0] = 0;
        }
        Some(Self { fields, offset: offset(after) })
    }
}

/// Reads an offset from UTC, in lower case.
fn offset(text: &str) -> Option<FixedOffset> {
    if matches!(text, "z" | "utc" | "gmt") {
        return FixedOffset::east_opt(0);
    }
    let text = text.trim_start_matches("utc").trim_start_matches("gmt");
    let digits = text.strip_prefix(['+', '-']).filter(|digits| digits.is_ascii())?;
    let (hours, minutes) = match digits.split_once(':') {
        Some(both) => both,
        None if digits.len() > 2 => digits.split_at(digits.len() - 2),
        None => (digits, "0"),
    };
    let minutes = minutes.parse::<u8>().ok().filter(|&minutes| minutes < 60)?;
    let seconds = i32::from(hours.parse::<u8>().ok()?) * 3600 + i32::from(minutes) * 60;
    FixedOffset::east_opt(if text.starts_with('-') { -seconds } else { seconds })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fields(value: &str) -> Option<Vec<u32>> {
        Some(Orders::default().settle(&Date::parse(value, Zone::default())?)?.fields().to_vec())
    }

    #[test]
    fn one_moment_in_every_spelling() {
        for value in [
            "2021-08-17 20:28:38",
            "2021--08--17 20:28:38",
            "２０２１年８月１７日 下午8:28:38 广东",
            "发布于 2021/8/17 20:28:38",
            "2021-08-17T12:28:38.000Z",
            "2021-08-17 21:28:38+09:00",
            "21-8-17 20:28:38",
            "17.08.2021 20:28:38",
            "8/17/21 8:28:38 PM",
            "20210817202838",
            "20210817 20:28:38",
            "1629203318",
            "1629203318.0",
            "1629203318000",
            "44425.853217593",
            "Tue Aug 17 20:28:38 +0800 2021",
            "Tue, 17 Aug 2021 12:28:38 GMT",
        ] {
            assert_eq!(fields(value).as_deref(), Some(&[2021, 8, 17, 20, 28, 38][..]), "{value}");
        }
    }

    #[test]
    fn a_date_may_stop_at_its_year_month_or_day() {
        for (values, expected) in [
            (&["2021", "2021年", "2021.0", "2021年度"][..], &[2021][..]),
            (&["2021-08", "2021年8月", "202108", "8/2021", "2021.8"], &[2021, 8]),
            (&["20210817", "2021.8.17", "August 17, 2021", "17-Aug-2021"], &[2021, 8, 17]),
        ] {
            for value in values {
                assert_eq!(fields(value).as_deref(), Some(expected), "{value}");
            }
        }
    }

    #[test]
    fn nothing_is_guessed() {
        for value in ["2024-02-31", "03/08/2021", "17/08/21", "08月17日 14:13", "31天前发布", "1.6292E+12", "7", "西店"]
        {
            assert_eq!(fields(value), None, "{value}");
        }
    }
}
