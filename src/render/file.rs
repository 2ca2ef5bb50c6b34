//! Writes a file whole or not at all, and leaves nothing behind however the process ends.
//!
//! The draft has no name until it is complete, so no signal handler has to remove it.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::error::{Error, Result};

/// Twice as fast as gzip's default, for files that are a tenth larger.
const GZIP_LEVEL: u32 = 3;

/// Replaces `path` with what `fill` writes, compressed if the name ends in `.gz`. If anything fails, an earlier file
/// stays as it was.
pub fn write_file<T>(path: &Path, fill: impl FnOnce(&mut (dyn Write + Send)) -> Result<T>) -> Result<T> {
    let blame = || Error::io(path.display());
    if is_special(path) {
        return fill_file(path, &File::create(path).map_err(blame())?, fill);
    }
    let mut draft = Draft::new(path).map_err(blame())?;
    let value = fill_file(path, &draft.file, fill)?;
    draft.publish().map_err(blame())?;
    Ok(value)
}

/// Fails as [`write_file`] would for want of a folder or a permission.
pub(super) fn check_writable(path: &Path) -> Result<()> {
    if is_special(path) { Ok(()) } else { Draft::new(path).map(drop).map_err(Error::io(path.display())) }
}

/// Whether it is a device or a pipe, which renaming would destroy.
fn is_special(path: &Path) -> bool {
    path.metadata().is_ok_and(|meta| !meta.is_file() && !meta.is_dir())
}

struct Draft {
    file: File,
    target: PathBuf,
    /// Those of the file that it replaces.
    permissions: Option<fs::Permissions>,
}

impl Draft {
    fn new(path: &Path) -> io::Result<Self> {
        if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::Error::new(ErrorKind::IsADirectory, "this is a folder; name a file in it"));
        }
        let permissions = path.metadata().ok().map(|meta| meta.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        // Through a link to its target, so that the link stays a link.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let file = tempfile::tempfile_in(folder_of(&target)).map_err(|error| {
            let cause =
                if error.kind() == ErrorKind::NotFound { "it does not exist".into() } else { error.kind().to_string() };
            io::Error::new(error.kind(), format!("cannot write in its folder ({cause})"))
        })?;
        Ok(Self { file, target, permissions })
    }

    /// Gives the draft a hidden name, and at once the target's.
    fn publish(&mut self) -> io::Result<()> {
        let (folder, mut names) = (folder_of(&self.target).to_owned(), tempfile::Builder::new());
        names.prefix(".zhcount-");
        self.file.sync_data()?;
        let named = match names.make_in(&folder, |name| link(&self.file, name)) {
            Ok(linked) => linked.into_temp_path(),
            // Created like any other file: tempfile's own would be readable by its owner alone.
            Err(_) => {
                let mut copy = names.make_in(&folder, |name| File::create_new(name))?;
                self.file.rewind()?;
                io::copy(&mut self.file, copy.as_file_mut())?;
                copy.as_file().sync_data()?;
                copy.into_temp_path()
            }
        };
        if let Some(permissions) = self.permissions.take() {
            fs::set_permissions(&named, permissions)?;
        }
        named.persist(&self.target).map_err(|failure| failure.error)
    }
}

fn folder_of(target: &Path) -> &Path {
    target.parent().unwrap_or(target)
}

#[cfg(target_os = "linux")]
fn link(file: &File, name: &Path) -> io::Result<()> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, linkat};
    Ok(linkat(CWD, format!("/proc/self/fd/{}", file.as_raw_fd()), CWD, name, AtFlags::SYMLINK_FOLLOW)?)
}

/// Only Linux can name an open file. Elsewhere the draft is copied.
#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}

fn fill_file<T>(path: &Path, file: &File, fill: impl FnOnce(&mut (dyn Write + Send)) -> Result<T>) -> Result<T> {
    let mut out = BufWriter::new(file);
    let value = if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz")) {
        let mut compressed = GzEncoder::new(&mut out, Compression::new(GZIP_LEVEL));
        let value = fill(&mut compressed)?;
        compressed.finish().map_err(Error::io(path.display()))?;
        value
    } else {
        fill(&mut out)?
    };
    out.flush().map_err(Error::io(path.display()))?;
    Ok(value)
}
