//! Saving, whole or not at all.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use pyo3::prelude::*;
use zhcount::{Error, render};

use crate::errors::to_python;

/// Refuses to replace a file that the run has `read`.
pub fn save(
    py: Python,
    path: &Path,
    read: &[PathBuf],
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()> + Send,
) -> PyResult<()> {
    render::check_targets(read, &[path.to_owned()]).map_err(to_python)?;
    let blame = |source| Error::Io { path: path.display().to_string(), source };
    py.detach(|| render::write_file(path, |out| fill(out).map_err(blame))).map_err(to_python)
}

#[pyfunction]
pub fn save_bytes(py: Python, path: PathBuf, contents: &[u8], read: Vec<PathBuf>) -> PyResult<()> {
    save(py, &path, &read, |out| out.write_all(contents))
}

#[pyfunction]
pub fn png(py: Python, svg: &str) -> PyResult<Vec<u8>> {
    py.detach(|| render::png(svg)).map_err(to_python)
}
