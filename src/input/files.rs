//! Finding the files under a folder.

use std::ffi::OsStr;
use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;
use walkdir::{DirEntry, WalkDir};

use super::order::natural_key;
use crate::error::{Error, Result};

/// `path` itself, or the files under it if it is a folder.
pub(crate) fn files_under(path: &Path) -> Result<Vec<PathBuf>> {
    if is_folder(path)? { Ok(walk(path)?.files) } else { Ok(vec![path.to_owned()]) }
}

pub(super) fn open(path: &Path) -> Result<File> {
    File::open(path).map_err(Error::io(path.display()))
}

pub(super) fn is_folder(path: &Path) -> Result<bool> {
    Ok(path.metadata().map_err(Error::io(path.display()))?.is_dir())
}

/// What a folder holds.
pub(super) struct Listing {
    /// The visible files, each once, in natural order.
    pub files: Vec<PathBuf>,
    /// The paths of the other entries, each with what it is.
    pub skipped: Vec<(String, &'static str)>,
}

pub(super) fn walk(folder: &Path) -> Result<Listing> {
    let root = folder.canonicalize().map_err(Error::io(folder.display()))?;
    let mut followed = FxHashSet::default();
    let (mut files, mut skipped) = (Vec::new(), Vec::new());
    let mut entries = WalkDir::new(folder).follow_links(true).min_depth(1).into_iter();
    while let Some(entry) = entries.next() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                let is_denied = error.io_error().is_some_and(|error| error.kind() == ErrorKind::PermissionDenied);
                if error.loop_ancestor().is_some() || (error.depth() > 0 && path.file_name().is_some_and(is_hidden)) {
                    continue;
                } else if is_denied || !path.is_symlink() {
                    return Err(Error::io(path.display())(error.into()));
                }
                skipped.push((path.display().to_string(), "a link that leads nowhere"));
                continue;
            }
        };
        let mut is_wanted = !is_hidden(entry.file_name());
        if let Some(target) = target_of(&entry).filter(|_| is_wanted) {
            let is_met_anyway = target.strip_prefix(&root).is_ok_and(|inside| !inside.iter().any(is_hidden));
            is_wanted = !is_met_anyway && !root.starts_with(&target) && !followed.contains(&target);
            followed.insert(target);
        }
        match (is_wanted, entry.file_type()) {
            (false, kind) if kind.is_dir() => entries.skip_current_dir(),
            (true, kind) if kind.is_file() => files.push(entry.into_path()),
            (true, kind) if !kind.is_dir() => skipped.push((entry.path().display().to_string(), "not a regular file")),
            _ => {}
        }
    }
    skipped.sort();
    let common = folder.as_os_str().len();
    files.sort_by_cached_key(|file| {
        let name = &file.as_os_str().as_encoded_bytes()[common..];
        (natural_key(&String::from_utf8_lossy(name)), name.to_vec())
    });
    Ok(Listing { files, skipped })
}

/// Where an entry leads, if it is a link.
fn target_of(entry: &DirEntry) -> Option<PathBuf> {
    if entry.path_is_symlink() { entry.path().canonicalize().ok() } else { None }
}

/// Whether a file manager would hide it, or a program left it there. `~$` marks Office's lock files.
fn is_hidden(name: &OsStr) -> bool {
    let name = name.as_encoded_bytes();
    let left_behind = ["_SUCCESS", "_temporary", "__MACOSX", "desktop.ini", "Thumbs.db"];
    name.starts_with(b".")
        || name.starts_with(b"~$")
        || left_behind.iter().any(|other| name.eq_ignore_ascii_case(other.as_bytes()))
}
