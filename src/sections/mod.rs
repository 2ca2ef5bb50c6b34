//! Divides the inputs into chapters, files, equal parts or the values of a column.

mod by;
mod chapters;
mod contents;
mod groups;
mod heading;
mod headings;
mod marks;
mod outline;
mod range;
mod section;
mod sequence;
mod volumes;

pub use self::by::{By, Sectioning};
pub(crate) use self::marks::{Marks, Scan};
pub(crate) use self::outline::Outline;
pub use self::range::SectionRange;
pub(crate) use self::section::file_name;
pub use self::section::{Section, SectionKind};
