//! A cell's value as text.

use std::borrow::Cow;

use calamine::{Data, DataRef, ExcelDateTime};

/// The serial number of 1 January 10000. From there on it is a number that was formatted as a date by mistake.
const END_OF_DATES: f64 = 2_958_466.0;

pub(super) fn borrowed_text<'a>(value: &'a DataRef) -> Cow<'a, str> {
    match value {
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) => text.into(),
        other => text(&other.clone().into()).into_owned().into(),
    }
}

pub(super) fn text(value: &Data) -> Cow<'_, str> {
    match value {
        Data::DateTimeIso(text) => text.strip_suffix("T00:00:00").unwrap_or(text).into(),
        Data::String(text) | Data::DurationIso(text) => text.into(),
        Data::Int(number) => number.to_string().into(),
        Data::Float(number) => number.to_string().into(),
        Data::Bool(truth) => if *truth { "TRUE" } else { "FALSE" }.into(),
        Data::DateTime(time) => date_text(time).into(),
        Data::Error(_) | Data::Empty => "".into(),
    }
}

fn date_text(time: &ExcelDateTime) -> String {
    if time.is_duration() || !(0.0..END_OF_DATES).contains(&time.as_f64()) {
        return time.as_f64().to_string();
    }
    let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
    let date = format!("{year:04}-{month:02}-{day:02}");
    let clock = format!("{hour:02}:{minute:02}:{second:02}");
    match (hour, minute, second) {
        _ if time.as_f64() < 1.0 => clock,
        (0, 0, 0) => date,
        _ => format!("{date} {clock}"),
    }
}
