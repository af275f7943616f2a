//! Finding out whether an input has a column, before reading it in earnest.

use ninefold::format::{Format, ReadError, Reader};
use std::io::{Cursor, Read};

/// Enough that a few damaged records at the start do not decide.
const SAMPLE_RECORDS: usize = 16;

/// Whether the first records have the column. `reader` must be set to it, and keep notes.
pub fn is_found(reader: Reader, column: &str) -> bool {
    let is_number = column.parse::<usize>().is_ok();
    for record in reader.take(SAMPLE_RECORDS) {
        let record = match record {
            Ok(record) => record,
            Err(ReadError::NoSuchColumn { .. }) => return false,
            // The real reading will meet this error again, and report it.
            Err(_) => return true,
        };
        let is_readable = record.puzzle().is_ok();
        // Most tables have a column of a given number, so it counts only if it starts with a puzzle.
        if is_number {
            return is_readable;
        }
        if record.field(column).is_some() || (is_readable && record.format() == Format::Json) {
            return true;
        }
    }
    false
}

/// Keeps the bytes that are read, since a pipe cannot be opened twice.
pub struct Rewindable<R> {
    input: R,
    taken: Vec<u8>,
}

impl<R: Read> Rewindable<R> {
    pub const fn new(input: R) -> Self {
        Self { input, taken: Vec::new() }
    }

    /// The whole input, from its start.
    pub fn rewind(self) -> impl Read + use<R> {
        Cursor::new(self.taken).chain(self.input)
    }
}

impl<R: Read> Read for Rewindable<R> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let count = self.input.read(buffer)?;
        self.taken.extend_from_slice(&buffer[..count]);
        Ok(count)
    }
}
