//! Paths that stand for a descriptor that is open already, such as `/dev/stdout` or `/dev/fd/3`.
//!
//! They look like links to the file behind the descriptor, but that file is the caller's log, and
//! must be neither replaced nor emptied.

use std::fs::File;
use std::io::{ErrorKind, Result};
use std::os::fd::{AsFd, RawFd};
use std::path::{Path, PathBuf};

/// As many as Linux follows. More than these are a loop.
const MOST_LINKS: usize = 40;

pub struct Descriptor {
    /// Its entry in a folder of descriptors.
    path: PathBuf,
    number: RawFd,
}

impl Descriptor {
    /// Follows symbolic links one at a time, since following them all would end at the file.
    pub fn named_by(path: &Path) -> Option<Self> {
        let mut path = path.to_owned();
        for _ in 0..MOST_LINKS {
            if let Some(descriptor) = Self::at(&path) {
                return Some(descriptor);
            }
            path = folder_of(&path).join(path.read_link().ok()?);
        }
        None
    }

    fn at(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        let number = name.parse().ok()?;
        let folder = folder_of(path).canonicalize().ok()?;
        let lists_descriptors = folder == Path::new("/dev/fd")
            || (folder.starts_with("/proc") && folder.ends_with("fd"));
        lists_descriptors.then(|| Self { path: folder.join(name), number })
    }

    /// A duplicate is best, since it shares its position with whoever writes there next. Failing
    /// that, appending at least overwrites nothing.
    pub fn open(&self) -> Result<File> {
        // The entry's permissions tell how the descriptor was opened.
        if self.path.symlink_metadata()?.permissions().readonly() {
            return Err(ErrorKind::PermissionDenied.into());
        }
        if self.is_ours()
            && let Some(duplicate) = duplicate(self.number)
        {
            return Ok(duplicate);
        }
        File::options().append(true).open(&self.path)
    }

    fn is_ours(&self) -> bool {
        self.path.starts_with("/dev/fd")
            || Path::new("/proc/self").canonicalize().is_ok_and(|ours| self.path.starts_with(ours))
    }
}

/// The folder that a path is in, which for a bare name is the current one.
fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

fn duplicate(number: RawFd) -> Option<File> {
    let duplicate = match number {
        1 => std::io::stdout().as_fd().try_clone_to_owned().ok(),
        2 => std::io::stderr().as_fd().try_clone_to_owned().ok(),
        // This is the one way to duplicate a bare number without `unsafe`. Other systems need none,
        // since there, opening the path duplicates the descriptor.
        #[cfg(target_os = "linux")]
        _ if crate::seccomp::is_off() => {
            use rustix::process::{PidfdFlags, PidfdGetfdFlags, getpid, pidfd_getfd, pidfd_open};
            let process = pidfd_open(getpid(), PidfdFlags::empty()).ok()?;
            pidfd_getfd(process, number, PidfdGetfdFlags::empty()).ok()
        }
        _ => None,
    };
    duplicate.map(File::from)
}
