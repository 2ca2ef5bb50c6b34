//! Tables and records: a record for each row, with a passage for each line of its chosen cells.

mod delimited;
mod grid;
mod header;
mod json;
mod selection;
mod strays;
mod workbook;

pub(super) use self::delimited::read as read_delimited;
pub(super) use self::json::read as read_json;
pub(super) use self::workbook::read as read_workbook;
use super::choice::Choice;
use super::format::Format;

/// The kind of table that a text with no telling name is, by its `head`. Unless it `must` be one, it has to look it.
pub(super) fn format_of(head: &str, choice: &Choice, must: bool) -> Option<Format> {
    if json::opens_like_json(head) {
        return Some(Format::Json);
    }
    let separator = delimited::find_separator(head, b'\t', choice);
    (must || separator.shows_names || separator.is_evident).then_some(Format::Delimited(separator.byte))
}

/// The kind of table that a text is, if its `head` has a row with the names of the chosen columns.
pub(super) fn format_by_header(head: &str, choice: &Choice) -> Option<Format> {
    let separator = delimited::find_separator(head, b',', choice);
    separator.shows_names.then_some(Format::Delimited(separator.byte))
}
