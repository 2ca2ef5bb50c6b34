//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::error::{Error, Result};

/// Replaces `path` with what `fill` writes, compressed if the name ends in `.gz`. If anything fails, an earlier file
/// stays as it was.
pub fn write_file<T>(path: &Path, fill: impl FnOnce(&mut (dyn Write + Send)) -> Result<T>) -> Result<T> {
    let blame = || Error::io(path.display());
    let existing = path.metadata().ok();
    if existing.as_ref().is_some_and(|meta| !meta.is_file()) {
        // A device or a pipe, which renaming would destroy.
        return fill_file(path, &File::create(path).map_err(blame())?, fill);
    }
    if existing.as_ref().is_some_and(|meta| meta.permissions().readonly()) {
        return Err(blame()(io::ErrorKind::PermissionDenied.into()));
    }
    // Through a link to its target, so that the link stays a link.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path)).map_err(blame())?;
    // Created like any other file: tempfile's own would be readable by its owner alone.
    let draft = tempfile::Builder::new()
        .prefix(".zhcount-")
        .make_in(target.parent().unwrap_or(&target), |draft| File::create_new(draft));
    let draft = draft.map_err(|error| {
        blame()(io::Error::new(error.kind(), format!("cannot write in its folder ({})", error.kind())))
    })?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions()).map_err(blame())?;
    }
    let value = fill_file(path, draft.as_file(), fill)?;
    draft.as_file().sync_data().map_err(blame())?;
    draft.persist(&target).map_err(|failure| blame()(failure.error))?;
    Ok(value)
}

fn fill_file<T>(path: &Path, file: &File, fill: impl FnOnce(&mut (dyn Write + Send)) -> Result<T>) -> Result<T> {
    let mut out = BufWriter::new(file);
    let value = if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz")) {
        let mut compressed = GzEncoder::new(&mut out, Compression::new(3));
        let value = fill(&mut compressed)?;
        compressed.finish().map_err(Error::io(path.display()))?;
        value
    } else {
        fill(&mut out)?
    };
    out.flush().map_err(Error::io(path.display()))?;
    Ok(value)
}
