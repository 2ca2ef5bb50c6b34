//! Mends a row in which a separator stands unquoted inside a text, and has pushed the later cells aside.

use crate::fold;
use crate::input::row::Row;

/// Joins the surplus cells of `row` to the one that makes it most like `model`, a row of the right length.
/// Among equally good ones it takes one of `texts`, so that no text is lost.
pub(super) fn mend(row: &Row, model: &Row, texts: &[usize]) -> Row {
    let length = model.ranges.len();
    let surplus = row.ranges.len() - length;
    let differs = |column: usize, index: usize| usize::from(Look::of(model.cell(column)) != Look::of(row.cell(index)));
    // Some programs end a row with a separator, which has pushed nothing aside.
    let ends_blank = row.width() <= length;
    let mut differences: usize = (0..length).map(|column| differs(column, column + surplus)).sum();
    let mut scores = Vec::with_capacity(length);
    for host in 0..length {
        differences = differences + differs(host, host) - differs(host, host + surplus);
        let is_preferred = if ends_blank { host == length - 1 } else { texts.contains(&host) };
        scores.push((differences, !is_preferred, Look::of(model.cell(host)) == Look::Number, length - host));
    }
    let host = (0..length).min_by_key(|&host| scores[host]).unwrap_or(0);
    let mut mended = row.clone();
    let last_filled = (host..=host + surplus).rfind(|&index| !row.cell(index).is_empty()).unwrap_or(host);
    mended.ranges[host].end = row.ranges[last_filled].end;
    mended.ranges.drain(host + 1..=host + surplus);
    mended
}

/// What the cells of a column tend to have in common.
#[derive(PartialEq, Eq)]
enum Look {
    Blank,
    /// Or a date.
    Number,
    Latin,
    Chinese,
}

impl Look {
    fn of(cell: &str) -> Self {
        match cell.trim() {
            "" => Self::Blank,
            cell if cell.contains(fold::is_han) => Self::Chinese,
            cell if cell.starts_with(|c: char| c.is_ascii_digit()) => Self::Number,
            _ => Self::Latin,
        }
    }
}
