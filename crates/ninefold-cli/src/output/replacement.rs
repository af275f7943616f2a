//! A new file that takes its name only once it is whole.
//!
//! Until then it has no name at all, so the system removes it however the process ends. That needs
//! no signal handler, and so leaves `nohup` alone.

use anyhow::{Result, ensure};
use std::fs::{File, Permissions};
use std::io::Seek;
use std::path::{Path, PathBuf};

pub struct Replacement {
    file: File,
    target: PathBuf,
    /// Those of the file that is replaced. A new one gets the usual ones.
    permissions: Option<Permissions>,
}

impl Replacement {
    pub fn new(path: &Path) -> Result<Self> {
        // A symbolic link stays, and the file that it points to is replaced.
        let target = std::fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let permissions = std::fs::metadata(&target).ok().map(|old| old.permissions());
        let folder = folder_of(&target);
        let file = nameless::create(folder).or_else(|_| tempfile::tempfile_in(folder))?;
        if let Some(permissions) = &permissions {
            ensure!(!permissions.readonly(), "the file is read-only");
            file.set_permissions(permissions.clone())?;
        }
        Ok(Self { file, target, permissions })
    }

    /// A handle to write the new file through.
    pub fn writer(&self) -> std::io::Result<File> {
        self.file.try_clone()
    }

    /// Puts the new file in the target's place, in one step.
    pub fn commit(mut self) -> Result<()> {
        if nameless::link(&self.file, &self.target).is_ok() {
            return Ok(());
        }
        // Only a rename can take the place of a file that exists, and that needs a name to start from.
        let mut builder = tempfile::Builder::new();
        builder.prefix(".ninefold-");
        let folder = folder_of(&self.target);
        if let Ok(linked) = builder.make_in(folder, |name| nameless::link(&self.file, name)) {
            return Ok(linked.into_temp_path().persist(&self.target)?);
        }
        // This system cannot name the file, so its bytes are copied.
        let mut copy = builder.make_in(folder, |name| File::create_new(name))?;
        if let Some(permissions) = self.permissions {
            copy.as_file().set_permissions(permissions)?;
        }
        self.file.rewind()?;
        std::io::copy(&mut self.file, copy.as_file_mut())?;
        Ok(copy.into_temp_path().persist(&self.target)?)
    }
}

/// The folder that a path is in, which for a bare name is the current one.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

#[cfg(target_os = "linux")]
mod nameless {
    use rustix::fs::{AtFlags, CWD, Mode, OFlags};
    use std::fs::File;
    use std::io::Result;
    use std::os::fd::AsRawFd;
    use std::path::Path;

    /// What `File::create` asks for. The umask narrows it.
    const USUAL_MODE: Mode = Mode::from_raw_mode(0o666);

    pub fn create(folder: &Path) -> Result<File> {
        let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
        Ok(rustix::fs::open(folder, flags, USUAL_MODE)?.into())
    }

    /// Gives the file a name, which must be free.
    pub fn link(file: &File, name: &Path) -> Result<()> {
        // Linking the descriptor itself takes privileges on older kernels, and this does not.
        let source = format!("/proc/self/fd/{}", file.as_raw_fd());
        Ok(rustix::fs::linkat(CWD, source, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }
}

#[cfg(not(target_os = "linux"))]
mod nameless {
    use std::fs::File;
    use std::io::{ErrorKind, Result};
    use std::path::Path;

    pub fn create(_: &Path) -> Result<File> {
        Err(ErrorKind::Unsupported.into())
    }

    pub fn link(_: &File, _: &Path) -> Result<()> {
        Err(ErrorKind::Unsupported.into())
    }
}
