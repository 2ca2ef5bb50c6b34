//! What the commands that run as a cluster's tasks share.

use std::io::{self, Write};

use clap::Arg;

/// A mapper's exit status if its text is in another encoding: `EX_DATAERR`.
pub(super) const MISREAD_STATUS: i32 = 65;

/// Adds to the job's counters, which Streaming reads from standard error.
pub(super) fn report_counters(counters: &[(&str, u64)]) {
    for (name, count) in counters {
        // Hadoop's counters are signed.
        let _ = writeln!(io::stderr(), "reporter:counter:zhcount,{name},{}", count.min(&(i64::MAX as u64)));
    }
}

/// Fits the shared options' help to commands that see a text in parts. The hidden ones are refused with a reason.
pub(super) fn for_splits(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "learn_names" | "column" | "conditions" | "dedupe" | "timezone" => arg.hide(true),
        "encoding" => arg.help("The texts' encoding, such as gbk or big5 [default: utf-8]"),
        _ => arg,
    }
}
