//! Finding the files under a folder.

use std::ffi::OsStr;
use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;
use walkdir::{DirEntry, WalkDir};

use super::order::natural_key;
use crate::error::{Error, Result};
use crate::notice::Remark;

/// `path` itself, or the files under it if it is a folder.
pub(crate) fn files_under(path: &Path) -> Result<Vec<PathBuf>> {
    if is_folder(path)? { walk(path, &mut Vec::new()) } else { Ok(vec![path.to_owned()]) }
}

pub(super) fn open(path: &Path) -> Result<File> {
    File::open(path).map_err(Error::io(path.display()))
}

pub(super) fn is_folder(path: &Path) -> Result<bool> {
    Ok(path.metadata().map_err(Error::io(path.display()))?.is_dir())
}

/// The visible files under `folder`, each once, in natural order.
pub(super) fn walk(folder: &Path, remarks: &mut Vec<(String, Remark)>) -> Result<Vec<PathBuf>> {
    let root = folder.canonicalize().map_err(Error::io(folder.display()))?;
    let mut followed = FxHashSet::default();
    let mut is_new = |link: &Path| {
        let Ok(target) = link.canonicalize() else { return true };
        let met_anyway = target.strip_prefix(&root).is_ok_and(|inside| !inside.iter().any(is_hidden));
        !met_anyway && !root.starts_with(&target) && followed.insert(target)
    };
    let wanted = |entry: &DirEntry| {
        entry.depth() == 0 || (!is_hidden(entry.file_name()) && (!entry.path_is_symlink() || is_new(entry.path())))
    };
    let (mut files, mut skipped) = (Vec::new(), Vec::new());
    for entry in WalkDir::new(folder).follow_links(true).into_iter().filter_entry(wanted) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => skipped.push((entry.into_path(), "not a regular file")),
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                let is_denied = error.io_error().is_some_and(|error| error.kind() == ErrorKind::PermissionDenied);
                if error.loop_ancestor().is_some() || (error.depth() > 0 && path.file_name().is_some_and(is_hidden)) {
                    continue;
                } else if is_denied || !path.is_symlink() {
                    return Err(Error::io(path.display())(error.into()));
                }
                skipped.push((path, "a link that leads nowhere"));
            }
        }
    }
    skipped.sort();
    for (path, what) in skipped {
        remarks.push((path.display().to_string(), Remark::Skipped { what }));
    }
    let common = folder.as_os_str().len();
    files.sort_by_cached_key(|file| {
        let name = &file.as_os_str().as_encoded_bytes()[common..];
        (natural_key(&String::from_utf8_lossy(name)), name.to_vec())
    });
    Ok(files)
}

/// Whether a file manager would hide it, or a program left it there. `~$` marks Office's lock files.
fn is_hidden(name: &OsStr) -> bool {
    let name = name.as_encoded_bytes();
    let left_behind = ["_SUCCESS", "__MACOSX", "desktop.ini", "Thumbs.db"];
    name.starts_with(b".")
        || name.starts_with(b"~$")
        || left_behind.iter().any(|other| name.eq_ignore_ascii_case(other.as_bytes()))
}
