//! Our own JSON for a puzzle, carried inside a SudokuPad document that only draws its rules.
//!
//! Other programs ignore it. One of them may change the drawing and keep our key, so a checksum
//! ties the two together, and a document that no longer matches is not read.

use crate::escape::to_json;
use crate::format::puzzle_json::PuzzleJson;
use crate::puzzle::Puzzle;
use serde_json::Value;

const PUZZLE: &str = "ninefoldPuzzle";
const CHECKSUM: &str = "ninefoldChecksum";

/// The document has changed since it was sealed.
pub(super) struct BrokenSeal;

/// Adds the puzzle to a finished document.
pub(super) fn seal(document: &mut Value, puzzle: &Puzzle) {
    document[PUZZLE] = to_json(&PuzzleJson::from(puzzle)).into();
    document[CHECKSUM] = checksum(document).into();
}

/// The JSON of the puzzle that a document was sealed with, if it was.
pub(super) fn unseal(document: &Value) -> Result<Option<&str>, BrokenSeal> {
    match document[PUZZLE].as_str() {
        None if document[CHECKSUM].is_null() => Ok(None),
        Some(puzzle) if document[CHECKSUM] == checksum(document) => Ok(Some(puzzle)),
        _ => Err(BrokenSeal),
    }
}

/// FNV-1a of all the other keys. The standard library's hashes may change between releases.
fn checksum(document: &Value) -> String {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    let mut hash = OFFSET_BASIS;
    for (key, value) in document.as_object().into_iter().flatten() {
        if key != CHECKSUM {
            for byte in format!("{key}:{value}").bytes() {
                hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
            }
        }
    }
    format!("{hash:016x}")
}
