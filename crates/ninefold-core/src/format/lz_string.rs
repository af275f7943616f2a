//! Unpacks the lz-string text of the editors' links. No library for it can stop at a given size,
//! and a link of a few kilobytes can stand for gigabytes.

use std::ops::Range;

pub(super) enum UnpackError {
    Damaged,
    TooLarge,
}

/// The first three codes. Any other stands for a phrase that has been seen.
const NEW_BYTE: usize = 0;
const NEW_UNIT: usize = 1;
const END: usize = 2;
const FIRST_PHRASE: usize = 3;

/// Six bits a character, from the highest.
struct Bits<'a> {
    symbols: &'a [u8],
    taken: usize,
}

impl Bits<'_> {
    /// A number whose lowest bit comes first.
    fn take(&mut self, count: u32) -> Result<usize, UnpackError> {
        let mut number = 0;
        for place in 0..count {
            // There are two alphabets, and an address may have a space for a `+`.
            let value = match *self.symbols.get(self.taken / 6).ok_or(UnpackError::Damaged)? {
                symbol @ b'A'..=b'Z' => symbol - b'A',
                symbol @ b'a'..=b'z' => symbol - b'a' + 26,
                symbol @ b'0'..=b'9' => symbol - b'0' + 52,
                b'+' | b' ' => 62,
                b'/' | b'-' => 63,
                _ => return Err(UnpackError::Damaged),
            };
            number |= usize::from(value >> (5 - self.taken % 6) & 1) << place;
            self.taken += 1;
        }
        Ok(number)
    }
}

/// The text, if it has at most `limit` bytes.
pub(super) fn unpack(packed: &str, limit: usize) -> Result<String, UnpackError> {
    let mut bits = Bits { symbols: packed.as_bytes(), taken: 0 };
    let mut units: Vec<u16> = Vec::new();
    // Every phrase is somewhere in the output already, so it is kept as a range of that.
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut last: Option<Range<usize>> = None;
    loop {
        // The last phrase and the first unit of this one make a new phrase, which this one may be.
        let longer = last.map(|last| last.start..last.end + 1);
        let largest_code = FIRST_PHRASE + phrases.len() - usize::from(longer.is_none());
        let start = units.len();
        match bits.take(largest_code.ilog2() + 1)? {
            END => break,
            code @ (NEW_BYTE | NEW_UNIT) => {
                units.push(bits.take(if code == NEW_BYTE { 8 } else { 16 })? as u16);
                phrases.push(start..start + 1);
            }
            code => {
                let newest = longer.as_ref().filter(|_| code == largest_code);
                let phrase = phrases.get(code - FIRST_PHRASE).or(newest);
                for index in phrase.ok_or(UnpackError::Damaged)?.clone() {
                    units.push(units[index]);
                }
            }
        }
        if units.len() > limit {
            return Err(UnpackError::TooLarge);
        }
        phrases.extend(longer);
        last = Some(start..units.len());
    }
    let text = String::from_utf16_lossy(&units);
    if text.len() > limit { Err(UnpackError::TooLarge) } else { Ok(text) }
}
