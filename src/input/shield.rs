//! Keeps a parser's panic on a malformed file from ending the program.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

thread_local! {
    static IS_SHIELDED: Cell<bool> = const { Cell::new(false) };
}

/// Runs another crate's parser, and gives the message of its panic as an error. The parser must then be dropped.
pub(crate) fn shielded<T>(parse: impl FnOnce() -> T) -> Result<T, String> {
    let before = IS_SHIELDED.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(parse));
    IS_SHIELDED.set(before);
    outcome.map_err(|payload| {
        let fixed = payload.downcast_ref::<&str>().copied();
        fixed.or(payload.downcast_ref::<String>().map(String::as_str)).unwrap_or("its parser failed").to_owned()
    })
}

/// Whether a panic on this thread will become an error, so that a panic hook need not print it.
#[cfg(feature = "cli")]
pub(crate) fn is_shielded() -> bool {
    IS_SHIELDED.get()
}
