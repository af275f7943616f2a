//! Letting several threads each read their own part of a file of plain lines.
//!
//! Such lines are all as long as each other, so a part is known by its offset before it is read. It
//! counts only if the reader arrives at just that offset, still among plain lines.

use super::Reader;
use super::decode::Input;
use super::notation::plain;
use crate::grid::Grid;
use ninefold_kernel::Backend;
use std::io::{self, Read};
use std::ops::Range;
use std::sync::Arc;

/// Reads from an offset of a file, as `FileExt::read_at` does.
type ReadAt = Arc<dyn Fn(&mut [u8], u64) -> io::Result<usize> + Send + Sync>;

/// A file from some offset on.
#[derive(Clone)]
struct Rest {
    read_at: ReadAt,
    offset: u64,
}

impl Read for Rest {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = (self.read_at)(buffer, self.offset)?;
        self.offset += count as u64;
        Ok(count)
    }
}

/// The file that a reader can hand out parts of.
pub(super) struct SharedFile {
    /// What no part has been claimed of yet.
    unclaimed: Rest,
    /// The lines' ending, for as long as parts are worth handing out.
    ending: Option<&'static [u8]>,
}

/// Some lines of a file that are likely to be plain 9×9 puzzles. See [`Reader::claim_part`].
pub struct FilePart {
    start: Rest,
    ending: &'static [u8],
    claimed_lines: usize,
    plain_lines: usize,
}

impl FilePart {
    /// Replaces `values` by those of the part's puzzles. `text` is room to read into.
    pub fn read(&mut self, text: &mut Vec<u8>, values: &mut Vec<u8>) {
        // Only the next line shows that no rules follow the last.
        let lines = self.claimed_lines + 1;
        text.resize(lines * self.stride(), 0);
        // After an error or a short read, the reader comes to those bytes itself.
        let len = self.start.clone().read(text).unwrap_or(0);
        values.resize(81 * lines, 0);
        let found = Backend::best().read_lines(&text[..len], self.ending, values.as_chunks_mut().0);
        self.plain_lines = found.saturating_sub(1);
        values.truncate(81 * self.plain_lines);
    }

    const fn stride(&self) -> usize {
        81 + self.ending.len()
    }
}

impl std::fmt::Debug for FilePart {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("FilePart").field("offset", &self.start.offset).finish_non_exhaustive()
    }
}

impl Reader<'_> {
    /// Reads a file through a function that fills a buffer from an offset. It is as [`Reader::new`],
    /// but can hand out [parts](Reader::claim_part).
    pub fn from_file(
        read_at: impl Fn(&mut [u8], u64) -> io::Result<usize> + Send + Sync + 'static,
    ) -> Self {
        let whole = Rest { read_at: Arc::new(read_at), offset: 0 };
        let file = Some(SharedFile { unclaimed: whole.clone(), ending: None });
        Self { file, ..Self::new(whole) }.complete(true)
    }

    /// The next `lines` lines that nobody has claimed, once [`Reader::read_values`] has met a long run
    /// of plain ones in a file. Any thread may [read](FilePart::read) the part, with no lock held. Then
    /// give it to [`Reader::accept_part`], in the order of the claims.
    pub fn claim_part(&mut self, lines: usize) -> Option<FilePart> {
        let file = self.file.as_mut()?;
        let start = file.unclaimed.clone();
        let part = FilePart { start, ending: file.ending?, claimed_lines: lines, plain_lines: 0 };
        file.unclaimed.offset += (lines * part.stride()) as u64;
        Some(part)
    }

    /// Moves past the puzzles that were read from a part, and returns their lines. If they are not
    /// what comes next, it clears `values`, and the reader gives them later.
    pub fn accept_part(&mut self, part: &FilePart, values: &mut Vec<u8>) -> Range<u64> {
        let first = self.source.place().line;
        let is_next = self.is_between_plain_lines() && part.start.offset == self.source.offset();
        let is_own =
            |file: &&mut SharedFile| Arc::ptr_eq(&file.unclaimed.read_at, &part.start.read_at);
        let Some(file) = self.file.as_mut().filter(is_own) else {
            values.clear();
            return first..first;
        };
        if !is_next || part.plain_lines < part.claimed_lines {
            file.ending = None;
        }
        match values.last_chunk().filter(|_| is_next) {
            Some(last) => {
                self.queue.last_givens = Some(Grid::classic(*last));
                let offset = part.start.offset + (part.plain_lines * part.stride()) as u64;
                let rest: Input = Box::new(Rest { offset, ..part.start.clone() });
                self.source.resume_after(part.plain_lines, offset, rest);
            }
            None => values.clear(),
        }
        first..self.source.place().line
    }

    /// Notes that plain lines with this ending were just taken. Parts begin only where such a run has
    /// used up the buffer, so that a file with other lines among them is not read many times over.
    pub(super) fn offer_parts(&mut self, ending: &'static [u8]) {
        if let Some(file) = &mut self.file
            && self.source.buffered().len() < plain::TWO_LINES
        {
            file.unclaimed.offset = self.source.offset();
            file.ending = Some(ending);
        }
    }
}
