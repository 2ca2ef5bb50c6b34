//! Keeps a run from replacing what it reads, and from working for a file that it cannot write.

use std::path::{Path, PathBuf};

use same_file::Handle;

use super::file::check_writable;
use crate::error::{Misuse, Result};

/// Fails if one of `targets`, the files to be written, cannot be, is among those `read`, or is named twice, under any
/// spelling. `-` is standard input or output.
pub fn check_targets(read: &[PathBuf], targets: &[PathBuf]) -> Result<()> {
    for (at, target) in targets.iter().enumerate() {
        let path = target.display().to_string();
        if targets[..at].iter().any(|earlier| is_same_target(earlier, target)) {
            return Err(Misuse::SameOutput { path }.into());
        }
        if target != "-" {
            check_writable(target)?;
        }
        let Some(written) = handle(target) else { continue };
        let handle_of_input = |input: &PathBuf| if input == "-" { Handle::stdin().ok() } else { handle(input) };
        if read.iter().filter_map(handle_of_input).any(|input| input == written) {
            return Err(Misuse::OverwritesInput { path }.into());
        }
    }
    Ok(())
}

/// Only regular files are opened: opening a pipe would wait for its other end.
fn handle(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}

fn is_same_target(a: &Path, b: &Path) -> bool {
    // A file that is yet to be made is known by its folder and its name.
    let resolved = |path: &Path| {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    match (handle(a), handle(b)) {
        (Some(a), Some(b)) => a == b,
        _ => !a.exists() && resolved(a).is_some_and(|a| Some(a) == resolved(b)),
    }
}
