//! From typed results to tables, data formats and files.

mod chart;
mod delimited;
mod file;
mod format;
mod graphml;
mod guard;
mod lang;
pub(crate) mod markup;
mod report;
mod table;
mod terminal;
mod xlsx;

pub use self::chart::{Chart, coverage_svg, network_svg, ranking_svg, trend_svg};
#[cfg(feature = "png")]
pub use self::chart::{Cloud, CloudOptions, Size, png};
pub use self::file::write_file;
pub use self::format::{Format, write, write_for_file};
pub use self::graphml::graphml;
pub use self::guard::check_targets;
pub use self::lang::Lang;
pub use self::report::report_html;
pub use self::table::write_table;
#[cfg(feature = "cli")]
pub(crate) use self::terminal::{TerminalSafe, printable};
pub use crate::sheet::{Cell, Column, Sheet};
