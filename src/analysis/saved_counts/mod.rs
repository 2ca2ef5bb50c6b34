//! Counts as lines of text, which is how they travel between Hadoop's stages: writing them, and summing them.

mod spill;
mod sum;

pub use self::spill::Mapped;
pub(crate) use self::spill::Spill;
pub use self::sum::Layout;
pub(crate) use self::sum::Sum;
