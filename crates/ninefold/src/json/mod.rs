//! The shapes of our JSON, as types that serde writes and reads. `docs/output.md` describes them.
//!
//! Rows, columns and houses count from 1 here. With the feature `typescript`, the types that the
//! page uses also derive their declarations in TypeScript.

mod logic;
mod puzzle;
mod report;

pub use logic::{
    CandidateJson, CellJson, HintJson, HouseJson, LinkJson, NodeJson, SetJson, StepJson,
};
pub(crate) use puzzle::{PuzzleJson, sets_of};
pub use report::{MethodJson, Report, StatsJson, ViolationJson};

use crate::format::escape::printable_json;
use crate::grid::{Digit, DigitSet};

/// A list of digits for each set.
pub fn digit_lists(sets: &[DigitSet]) -> Vec<Vec<u8>> {
    sets.iter().map(|set| set.iter().map(Digit::get).collect()).collect()
}

/// One of these types as text on one line, with no raw control character.
pub(crate) fn to_text(value: &impl serde::Serialize) -> String {
    printable_json(serde_json::to_string(value).expect("our JSON has only text for keys"))
}
