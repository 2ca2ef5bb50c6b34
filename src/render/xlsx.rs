//! Excel workbooks.

use std::io::{self, Write};

use super::Sheet;

pub(super) fn write(_sheet: &impl Sheet, _out: &mut dyn Write) -> io::Result<()> {
    Err(io::Error::other("xlsx output is not built yet"))
}
