//! Where results go: standard output, or a file that is replaced only once the new one is whole.

use crate::output::blocks::Blocks;
use crate::output::replacement::Replacement;
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{IsTerminal, Write};
use std::path::Path;

pub struct Destination {
    writer: Box<dyn Write + Send>,
    name: String,
    replacement: Option<Replacement>,
    pub is_terminal: bool,
}

impl Destination {
    pub fn open(path: Option<&Path>) -> Result<Self> {
        match path.filter(|&path| path != "-") {
            Some(path) => {
                Self::file(path).with_context(|| format!("cannot write {}", path.display()))
            }
            None => {
                let is_terminal = std::io::stdout().is_terminal();
                // anstream drops or translates colours as the terminal and NO_COLOR require.
                let writer: Box<dyn Write + Send> = if is_terminal {
                    Box::new(anstream::stdout())
                } else if let Some(file) = Blocks::of_stdout() {
                    Box::new(file)
                } else {
                    Box::new(std::io::stdout())
                };
                Ok(Self { writer, name: "standard output".into(), replacement: None, is_terminal })
            }
        }
    }

    fn file(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let existing = std::fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|file| !file.is_file()) {
            // A device or a pipe cannot be replaced, only written.
            let writer = Box::new(File::options().write(true).open(path)?);
            return Ok(Self { writer, name, replacement: None, is_terminal: false });
        }
        let replacement = Replacement::new(path)?;
        Ok(Self {
            writer: Box::new(Blocks::new(replacement.writer()?)),
            name,
            replacement: Some(replacement),
            is_terminal: false,
        })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.write_some(bytes)?;
        self.writer.flush().with_context(|| format!("cannot write {}", self.name))
    }

    /// Like [`Destination::write`], but the last of the bytes may wait for the next call.
    pub fn write_some(&mut self, bytes: &[u8]) -> Result<()> {
        self.writer.write_all(bytes).with_context(|| format!("cannot write {}", self.name))
    }

    /// Puts a new file in its place.
    pub fn commit(&mut self) -> Result<()> {
        let Some(replacement) = self.replacement.take() else { return Ok(()) };
        self.writer = Box::new(std::io::sink());
        replacement.commit().with_context(|| format!("cannot write {}", self.name))
    }

    /// Drops a new file, and says whether there was one.
    pub fn discard(&mut self) -> bool {
        self.writer = Box::new(std::io::sink());
        self.replacement.take().is_some()
    }
}
