//! Times from the start of a recording.

use crate::text::Locator;

/// Reads seconds after any hours and minutes, as in `1:02:03,5`, `02:03.50` and `123.5`.
pub(super) fn time(text: &str) -> Option<Locator> {
    let mut seconds = 0.0;
    for field in text.split(':') {
        seconds = seconds * 60.0 + field.trim().replace(',', ".").parse::<f64>().ok()?;
    }
    Some(Locator::Time((seconds * 1000.0).round() as u32))
}
