//! From typed results to tables, data formats and files.

mod chart;
mod company;
mod count;
mod delimited;
mod file;
mod format;
mod graphml;
mod keyness;
mod lang;
pub(crate) mod markup;
mod names;
mod places;
mod report;
mod sheet;
mod table;
mod terminal;
mod xlsx;

#[cfg(feature = "png")]
pub use self::chart::png;
pub use self::chart::{Chart, network_svg, ranking_svg, trend_svg};
pub use self::file::write_file;
pub use self::format::{Format, write, write_for_file};
pub use self::graphml::graphml;
pub use self::lang::Lang;
pub use self::report::report_html;
pub use self::sheet::{Cell, Column, Sheet};
#[cfg(feature = "cli")]
pub(crate) use self::terminal::TerminalSafe;
pub(crate) use self::terminal::printable;
