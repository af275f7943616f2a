//! Where results go: a stream such as standard output, or a file that is replaced only once the new
//! one is whole.

use crate::file_id::FileId;
use crate::output::blocks::Blocks;
#[cfg(unix)]
use crate::output::descriptor::Descriptor;
use crate::output::gzip::Gzip;
use anyhow::{Context, Result};
use ninefold::Replacement;
use std::fs::File;
use std::io::{IsTerminal, Write};
use std::path::{Component, Path, Prefix};

pub struct Destination {
    writer: Writer,
    /// What messages call it.
    name: String,
    replacement: Option<Replacement>,
    /// The file that is written to or replaced, if it exists.
    pub file_id: Option<FileId>,
    pub is_terminal: bool,
}

enum Writer {
    Plain(Box<dyn Write + Send>),
    Gzip(Box<Gzip<Box<dyn Write + Send>>>),
}

impl Destination {
    /// No path, or `-`, stands for standard output.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        match path.filter(|&path| path != "-") {
            Some(path) => {
                Self::file(path).with_context(|| format!("cannot write {}", path.display()))
            }
            None => Ok(Self::stdout()),
        }
    }

    /// For a run whose results all go to files of their own.
    pub fn nowhere() -> Self {
        let writer = Writer::Plain(Box::new(std::io::sink()));
        Self { writer, name: String::new(), replacement: None, file_id: None, is_terminal: false }
    }

    fn stdout() -> Self {
        let is_terminal = std::io::stdout().is_terminal();
        // anstream drops or translates colours as the terminal and NO_COLOR require.
        let writer: Box<dyn Write + Send> = if is_terminal {
            Box::new(anstream::stdout())
        } else if let Some(file) = Blocks::of_stdout() {
            Box::new(file)
        } else {
            Box::new(std::io::stdout())
        };
        Self {
            writer: Writer::Plain(writer),
            name: "standard output".into(),
            replacement: None,
            file_id: FileId::of_stream(std::io::stdout()),
            is_terminal,
        }
    }

    fn file(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        if let Some(stream) = open_stream(path)? {
            // Not every system's name for a descriptor tells which file is behind it.
            let file_id = FileId::of_stream(&stream);
            let writer = Writer::Plain(Box::new(stream));
            return Ok(Self { writer, name, replacement: None, file_id, is_terminal: false });
        }
        let file_id = FileId::of_path(path);
        let replacement = Replacement::new(path)?;
        let writer = Writer::Plain(Box::new(Blocks::new(replacement.file().try_clone()?)));
        Ok(Self { writer, name, replacement: Some(replacement), file_id, is_terminal: false })
    }

    /// Compresses all that is written.
    pub fn gzipped(self) -> Self {
        let Writer::Plain(plain) = self.writer else { return self };
        Self { writer: Writer::Gzip(Box::new(Gzip::new(plain))), ..self }
    }

    /// Whether the bytes go to a new file, and not to one that is there already.
    pub const fn is_replacement(&self) -> bool {
        self.replacement.is_some()
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.write_some(bytes)?;
        match &mut self.writer {
            Writer::Plain(plain) => plain.flush().with_context(|| self.failure()),
            // A flush leaves a mark in the stream, whose bytes would then depend on timing.
            Writer::Gzip(_) => Ok(()),
        }
    }

    /// Like [`Destination::write`], but the last of the bytes may wait for the next call.
    pub fn write_some(&mut self, bytes: &[u8]) -> Result<()> {
        let written = match &mut self.writer {
            Writer::Plain(plain) => plain.write_all(bytes),
            Writer::Gzip(encoder) => encoder.write_all(bytes),
        };
        written.with_context(|| self.failure())
    }

    /// Ends the output, and puts a new file in its place.
    pub fn commit(&mut self) -> Result<()> {
        self.close().with_context(|| self.failure())?;
        match self.replacement.take() {
            Some(replacement) => replacement.commit().with_context(|| self.failure()),
            None => Ok(()),
        }
    }

    /// Ends the output. It drops a new file, and says whether there was one.
    pub fn discard(&mut self) -> bool {
        // The run has failed already, and has said why.
        let _ = self.close();
        self.replacement.take().is_some()
    }

    fn close(&mut self) -> std::io::Result<()> {
        let closed = Writer::Plain(Box::new(std::io::sink()));
        match std::mem::replace(&mut self.writer, closed) {
            Writer::Plain(mut plain) => plain.flush(),
            Writer::Gzip(encoder) => encoder.finish()?.flush(),
        }
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.name)
    }
}

/// For a library call that writes by itself. An error names the destination.
impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        let with_kind = |error: anyhow::Error| {
            let cause = error.downcast_ref::<std::io::Error>();
            let kind = cause.map_or(std::io::ErrorKind::Other, std::io::Error::kind);
            std::io::Error::new(kind, format!("{error:#}"))
        };
        self.write_some(bytes).map(|()| bytes.len()).map_err(with_kind)
    }

    /// [`Destination::commit`] does it.
    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

/// Opens what can be written but not replaced: a descriptor, a device or a pipe.
fn open_stream(path: &Path) -> std::io::Result<Option<File>> {
    #[cfg(unix)]
    if let Some(descriptor) = Descriptor::named_by(path) {
        return descriptor.open().map(Some);
    }
    if is_windows_device(path) || path.metadata().is_ok_and(|found| !found.is_file()) {
        return File::options().write(true).open(path).map(Some);
    }
    Ok(None)
}

/// Such as `NUL`, `CON` or a named pipe, whose metadata does not tell.
fn is_windows_device(path: &Path) -> bool {
    let Ok(whole) = std::path::absolute(path) else { return false };
    let Some(Component::Prefix(prefix)) = whole.components().next() else { return false };
    // A drive can be named in the same way, and has ordinary files.
    matches!(prefix.kind(), Prefix::DeviceNS(name) if !name.to_string_lossy().ends_with(':'))
}
