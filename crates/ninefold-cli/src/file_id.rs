//! Telling whether two names or streams are the same file.
//!
//! The crate same-file keeps each file open, and a run may have more inputs than descriptors.

use std::ffi::OsStr;
use std::path::Path;

/// A regular file, by whatever name or link. Terminals, pipes and devices have none, since it is
/// usual to both read and write one.
#[derive(PartialEq)]
pub struct FileId {
    device: u64,
    number: u64,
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
        file.is_file().then(|| Self { device: file.dev(), number: file.ino() })
    }
}

#[cfg(windows)]
impl FileId {
    pub fn of_path(path: &Path) -> Option<Self> {
        use std::os::windows::fs::OpenOptionsExt;
        // Asking for no access works even on a file that another program has locked.
        Self::of_stream(std::fs::File::options().access_mode(0).open(path).ok()?)
    }

    pub fn of_stream(stream: impl winapi_util::AsHandleRef) -> Option<Self> {
        let is_on_disk = winapi_util::file::typ(&stream).ok()?.is_disk();
        let file = winapi_util::file::information(&stream).ok().filter(|_| is_on_disk)?;
        Some(Self { device: file.volume_serial_number(), number: file.file_index() })
    }
}
