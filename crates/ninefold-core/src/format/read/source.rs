//! A window on the input that knows its line and column, and never grows much past one record.

use super::decode::Input;
use crate::format::error::{MAX_RECORD_BYTES, Place, ReadError};
use std::borrow::Cow;
use std::io::ErrorKind;

const READ_SIZE: usize = 32 << 10;
/// How far a refused line is followed in the hope of more records after it.
const MAX_SKIPPED_BYTES: u64 = 64 << 20;

pub struct Source<'a> {
    /// UTF-8 text, until it has ended.
    input: Option<Input<'a>>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// The bytes that have left the buffer.
    dropped: u64,
    line: u64,
    column: usize,
    /// The last line ended in CR, so an LF now is the rest of that ending.
    after_cr: bool,
    is_line_refused: bool,
    /// Whether all the input is there already, so that reading on never means waiting for it.
    pub is_complete: bool,
    /// How much of the input is known to be UTF-8, and whether a byte that is not comes there.
    checked: u64,
    is_undecodable: bool,
}

impl<'a> Source<'a> {
    /// Begins to read an input, from a source that is still empty.
    pub fn open(&mut self, input: Input<'a>) {
        self.input = Some(input);
    }

    pub fn from_text(text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        Self {
            input: None,
            buffer: text.as_bytes().to_vec(),
            start: 0,
            end: text.len(),
            dropped: 0,
            line: 1,
            column: 1,
            after_cr: false,
            is_line_refused: false,
            is_complete: false,
            checked: 0,
            is_undecodable: false,
        }
    }

    pub const fn place(&self) -> Place {
        Place { line: self.line, column: self.column }
    }

    /// The bytes consumed so far.
    pub const fn offset(&self) -> u64 {
        self.dropped + self.start as u64
    }

    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Whether going on might mean waiting for the input.
    pub fn is_drained(&self) -> bool {
        let bytes = self.buffered();
        let has_line = || bytes.len() >= 4096 || memchr::memchr2(b'\n', b'\r', bytes).is_some();
        self.input.is_some() && (self.is_line_refused || !has_line())
    }

    /// Whether a pipe may have stopped after a record, or following a refused line may take long.
    pub fn may_pause_at_record(&self) -> bool {
        self.is_line_refused || self.may_pause_at(0)
    }

    /// Whether a pipe may have stopped `ahead` bytes on, or in a line of digits that starts there.
    #[inline]
    pub fn may_pause_at(&self, ahead: usize) -> bool {
        let rest = &self.buffered()[ahead..];
        let is_digits = || rest.iter().all(|byte| byte.is_ascii_digit() || *byte == b'.');
        self.input.is_some() && !self.is_complete && rest.len() < 81 && is_digits()
    }

    /// Whether a look at the next line that is not empty, from `ahead` bytes on, might wait.
    pub fn may_pause_after(&self, ahead: usize) -> bool {
        let rest = self.buffered().get(ahead..).unwrap_or_default().trim_ascii_start();
        self.input.is_some() && !self.is_complete && rest.is_empty()
    }

    /// Whether some of what has been consumed is not UTF-8.
    pub const fn has_undecodable(&self) -> bool {
        self.is_undecodable && self.checked < self.offset()
    }

    /// The first `len` buffered bytes.
    pub fn text(&self, len: usize) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.buffered()[..len])
    }

    /// Reads more, and returns false at the end of the input.
    pub fn fill(&mut self) -> Result<bool, ReadError> {
        let Some(mut input) = self.input.take() else { return Ok(false) };
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            self.dropped += self.start as u64;
            self.end -= self.start;
            self.start = 0;
        }
        if self.buffer.len() < self.end + READ_SIZE / 2 {
            self.buffer.resize(self.end + READ_SIZE, 0);
        }
        let count = loop {
            match input.read(&mut self.buffer[self.end..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.end += count;
        self.input = (count > 0).then_some(input);
        self.check_utf8();
        self.finish_line_ending();
        Ok(count > 0)
    }

    fn check_utf8(&mut self) {
        if self.is_undecodable {
            return;
        }
        let fresh = &self.buffer[self.checked.saturating_sub(self.dropped) as usize..self.end];
        let valid = encoding_rs::Encoding::utf8_valid_up_to(fresh);
        self.checked = self.checked.max(self.dropped) + valid as u64;
        // The end of a character may be still to come.
        let may_go_on =
            |error: std::str::Utf8Error| error.error_len().is_none() && self.input.is_some();
        self.is_undecodable = str::from_utf8(&fresh[valid..]).is_err_and(|error| !may_go_on(error));
    }

    /// The byte that is `ahead` bytes on.
    #[inline]
    pub fn peek(&mut self, ahead: usize) -> Result<Option<u8>, ReadError> {
        while self.buffered().len() <= ahead && self.fill()? {}
        Ok(self.buffered().get(ahead).copied())
    }

    /// The length of the run of bytes from `from` on that `is_part` accepts, up to a little over
    /// the record limit.
    #[inline]
    pub fn run_end(
        &mut self,
        mut from: usize,
        is_part: impl Fn(u8) -> bool,
    ) -> Result<usize, ReadError> {
        loop {
            let rest = &self.buffered()[from..];
            if let Some(found) = rest.iter().position(|&byte| !is_part(byte)) {
                return Ok(from + found);
            }
            from += rest.len();
            if from > MAX_RECORD_BYTES || !self.fill()? {
                return Ok(from);
            }
        }
    }

    /// Buffers the rest of the line and gives its length, or some length over the record limit.
    #[inline]
    pub fn line_len(&mut self) -> Result<usize, ReadError> {
        let mut searched = 0;
        loop {
            if let Some(found) = memchr::memchr2(b'\n', b'\r', &self.buffered()[searched..]) {
                return Ok(searched + found);
            }
            searched = self.buffered().len();
            if searched > MAX_RECORD_BYTES || !self.fill()? {
                return Ok(searched);
            }
        }
    }

    /// The next line that is not empty from `ahead` bytes on, which moves to its end. Nothing is
    /// consumed, so this looks no further than a record may be long.
    pub fn line_ahead(&mut self, ahead: &mut usize) -> Result<Option<String>, ReadError> {
        let is_ending = |byte| matches!(byte, b'\n' | b'\r');
        // A CR that was consumed may still get its LF, which would shift the offsets.
        self.peek(0)?;
        let start = self.run_end(*ahead, is_ending)?;
        *ahead = self.run_end(start, |byte| !is_ending(byte))?;
        let is_line = start < *ahead && *ahead <= MAX_RECORD_BYTES;
        Ok(is_line.then(|| String::from_utf8_lossy(&self.buffered()[start..*ahead]).into_owned()))
    }

    /// Consumes bytes among which is no line ending.
    #[inline]
    pub fn advance(&mut self, count: usize) {
        let starts_char = |byte: &&u8| **byte & 0xc0 != 0x80;
        self.column += self.buffered()[..count].iter().filter(starts_char).count();
        self.start += count;
    }

    /// Consumes `len` bytes and the line ending after them, if there is one.
    #[inline]
    pub fn end_line(&mut self, len: usize) {
        self.start += len;
        if let Some(&ending) = self.buffered().first() {
            self.start += 1;
            self.after_cr = ending == b'\r';
            self.finish_line_ending();
        }
        self.line += 1;
        self.column = 1;
    }

    #[inline]
    fn finish_line_ending(&mut self) {
        if self.after_cr && self.start < self.end {
            self.start += usize::from(self.buffer[self.start] == b'\n');
            self.after_cr = false;
        }
    }

    /// Consumes whole lines of `stride` bytes each, endings included.
    pub const fn skip_lines(&mut self, count: usize, stride: usize) {
        self.start += count * stride;
        self.line += count as u64;
    }

    /// Passes over whole lines of ASCII that were read elsewhere. `rest` begins after them, at `offset`.
    pub fn resume_after(&mut self, lines: usize, offset: u64, rest: Input<'a>) {
        self.input = Some(rest);
        (self.start, self.end, self.dropped) = (0, 0, offset);
        self.line += lines as u64;
    }

    /// Consumes bytes that may span lines.
    pub fn advance_over_lines(&mut self, count: usize) {
        let target = self.start + count;
        while self.start < target {
            match memchr::memchr2(b'\n', b'\r', &self.buffer[self.start..target]) {
                Some(len) => self.end_line(len),
                None => self.advance(target - self.start),
            }
        }
    }

    /// Marks the rest of the line to be skipped, which may take long, after its error is out.
    pub const fn refuse_line(&mut self) {
        self.is_line_refused = true;
    }

    /// Drops the rest of a refused line, of any length.
    #[inline]
    pub fn skip_refused_line(&mut self) -> Result<(), ReadError> {
        if !std::mem::take(&mut self.is_line_refused) {
            return Ok(());
        }
        let from = self.offset();
        loop {
            if let Some(len) = memchr::memchr2(b'\n', b'\r', self.buffered()) {
                self.end_line(len);
                return Ok(());
            }
            self.start = self.end;
            if self.offset() - from > MAX_SKIPPED_BYTES {
                return Err(ReadError::Endless(self.line));
            }
            if !self.fill()? {
                return Ok(());
            }
        }
    }
}
