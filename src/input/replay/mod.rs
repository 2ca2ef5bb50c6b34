//! What lets a second pass read what the first has used up or worked hard for.

mod extracts;
mod spool;
mod tape;

pub(super) use self::extracts::{Extracts, Purpose};
pub(super) use self::spool::{spool_bytes, spool_texts, spooled_texts};
pub(super) use self::tape::{Entry, Step, Tape};
