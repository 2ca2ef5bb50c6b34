//! From typed results to tables, data formats and files.

mod count;
mod delimited;
mod file;
mod format;
mod names;
mod sheet;
mod table;
mod terminal;
mod xlsx;

pub use self::file::write_file;
pub use self::format::{Format, write};
pub use self::sheet::{Cell, Column, Sheet};
pub(crate) use self::terminal::{TerminalSafe, printable};
