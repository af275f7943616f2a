//! Telling whether two names or streams are the same file.
//!
//! The crate same-file keeps each file open, and a run may have more inputs than descriptors.

use std::ffi::OsStr;
use std::path::Path;

/// A regular file, by whatever name or link. Terminals, pipes and devices have none, since it is
/// usual to both read and write one.
#[derive(PartialEq)]
pub struct FileId {
    #[cfg(unix)]
    device_and_inode: (u64, u64),
    #[cfg(not(unix))]
    path: std::path::PathBuf,
}

impl FileId {
    /// `-` stands for standard input.
    pub fn of_input(name: &OsStr) -> Option<Self> {
        if name == "-" { Self::of_stream(std::io::stdin()) } else { Self::of_path(name.as_ref()) }
    }
}

#[cfg(unix)]
impl FileId {
    pub fn of_path(path: &Path) -> Option<Self> {
        Self::of(&path.metadata().ok()?)
    }

    pub fn of_stream(stream: impl std::os::fd::AsFd) -> Option<Self> {
        let file = std::fs::File::from(stream.as_fd().try_clone_to_owned().ok()?);
        Self::of(&file.metadata().ok()?)
    }

    fn of(file: &std::fs::Metadata) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;
        file.is_file().then(|| Self { device_and_inode: (file.dev(), file.ino()) })
    }
}

/// Here the standard library does not tell which file a stream is.
#[cfg(not(unix))]
impl FileId {
    pub fn of_path(path: &Path) -> Option<Self> {
        let path = path.canonicalize().ok()?;
        path.is_file().then_some(Self { path })
    }

    pub fn of_stream<S>(_: S) -> Option<Self> {
        None
    }
}
