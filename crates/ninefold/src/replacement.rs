//! Writing a file so that a failure, a signal or a power cut leaves either the old one or the new.

use atomic_write_file::AtomicWriteFile;
use std::fs::File;
use std::io::{Error, ErrorKind, Result, Write};
use std::path::{Path, PathBuf};

/// A new file that takes its name only once it is whole and on the disk. Dropping it leaves the
/// old one as it was.
///
/// It keeps the old file's permissions. A symbolic link stays, and what it points to is replaced.
#[derive(Debug)]
pub struct Replacement(AtomicWriteFile);

impl Replacement {
    /// Begins a file that is to have this path.
    pub fn new(path: &Path) -> Result<Self> {
        let target = behind_links(path)?;
        // A rename asks only for the folder's permission, so the file's own must be honoured here.
        if target.metadata().is_ok_and(|old| old.permissions().readonly()) {
            return Err(Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        AtomicWriteFile::open(target).map(Self)
    }

    /// Writes a whole file. A device or a pipe cannot be replaced, and is written to as it is.
    pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return std::fs::write(path, bytes);
        }
        let replacement = Self::new(path)?;
        replacement.file().write_all(bytes)?;
        replacement.commit()
    }

    /// The new file, to write to.
    pub fn file(&self) -> &File {
        self.0.as_file()
    }

    /// Syncs the new file, and then puts it in the old one's place in one step.
    pub fn commit(self) -> Result<()> {
        self.0.commit()
    }
}

/// Where symbolic links lead, even if no file is there yet.
fn behind_links(path: &Path) -> Result<PathBuf> {
    match (path.canonicalize(), path.read_link()) {
        (Ok(target), _) => Ok(target),
        (Err(_), Err(_)) => Ok(path.to_owned()),
        (Err(error), Ok(link)) if error.kind() == ErrorKind::NotFound => {
            behind_links(&path.with_file_name(link))
        }
        (Err(error), Ok(_)) => Err(error),
    }
}
