//! Finding files under folders, and reading the small ones whole.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::decode::Decoder;
use crate::error::{Error, Result};

/// `path` itself, or the files under it if it is a folder.
pub(crate) fn files_under(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.metadata().map_err(Error::io(path.display()))?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().as_encoded_bytes();
        entry.depth() == 0 || !(name.starts_with(b".") || name == b"_SUCCESS")
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(wanted) {
        let entry =
            entry.map_err(|error| Error::io(error.path().unwrap_or(path).display().to_string())(error.into()))?;
        if entry.file_type().is_file() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

/// The text of a list or a configuration file, in whatever encoding it was saved.
pub(crate) fn read_list(path: &Path) -> Result<String> {
    let (name, mut file) = (path.display().to_string(), super::open(path)?);
    let mut decoder = Decoder::new(&name, &mut file, None)?;
    let mut text = String::new();
    while decoder.read_into(&mut text)? {}
    Ok(text)
}
