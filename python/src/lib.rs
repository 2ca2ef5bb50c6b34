//! `zhcount._native`: a thin, untyped bridge. Options arrive as JSON, and the types are written in Python.

mod counter;
mod errors;
mod files;
mod head;
mod log;
mod options;
mod outcome;
mod source;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        counter::Counter,
        files::{png, save_bytes},
        log::Log,
        outcome::Outcome,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command, and returns its exit status.
    #[pyfunction]
    fn main(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| zhcount::cli::run(arguments))
    }
}
