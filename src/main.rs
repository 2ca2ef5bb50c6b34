//! The `zhcount` command.

use std::process::ExitCode;

// Loading the dictionary is most of a novel's run, and much of that is allocation.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    ExitCode::from(zhcount::cli::run(std::env::args_os()))
}
