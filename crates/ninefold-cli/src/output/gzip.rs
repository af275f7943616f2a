//! Compressing an output so that equal runs give equal files.

use flate2::Compression;
use flate2::write::GzEncoder;
use std::io::{Result, Write};

/// The encoder's bytes depend on how its input is cut, so it always gets pieces of this size.
const PIECE: usize = 64 << 10;

/// The header has no name and no time.
pub struct Gzip<W: Write> {
    encoder: GzEncoder<W>,
    held: Vec<u8>,
}

impl<W: Write> Gzip<W> {
    pub fn new(output: W) -> Self {
        Self { encoder: GzEncoder::new(output, Compression::default()), held: Vec::new() }
    }

    pub fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
        self.held.extend_from_slice(bytes);
        let pieces = self.held.chunks_exact(PIECE);
        let written = pieces.len() * PIECE;
        for piece in pieces {
            self.encoder.write_all(piece)?;
        }
        self.held.drain(..written);
        Ok(())
    }

    pub fn finish(mut self) -> Result<W> {
        self.encoder.write_all(&self.held)?;
        self.encoder.finish()
    }
}
