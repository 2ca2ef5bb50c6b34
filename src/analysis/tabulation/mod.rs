//! Every term's count in every section, without the zeros: what matrices, trends, keywords and profiles are read from.

mod cells;
mod pass;
mod sparse;
mod table;

pub(crate) use self::pass::Tabulate;
pub use self::sparse::Sparse;
pub(crate) use self::table::Tabulation;
