//! From typed results to tables, data formats and files.

mod company;
mod count;
mod delimited;
mod file;
mod format;
mod graphml;
mod keyness;
pub(crate) mod markup;
mod names;
mod places;
mod sheet;
mod table;
mod terminal;
mod xlsx;

pub use self::file::write_file;
pub use self::format::{Format, write};
pub use self::graphml::graphml;
pub use self::sheet::{Cell, Column, Sheet};
pub(crate) use self::terminal::{TerminalSafe, printable};
