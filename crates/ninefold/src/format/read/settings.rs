//! What the caller has said about an input.

use crate::format::kinds::Format;
use crate::grid::Shape;

#[derive(Clone, Default)]
pub struct Settings {
    pub format: Option<Format>,
    pub shape: Option<Shape>,
    pub column: Option<String>,
    /// Where the column is missing, the puzzle is found as if none were named.
    pub is_column_optional: bool,
    /// It only saves work. Which puzzles are read never depends on it.
    pub keep_notes: bool,
}

impl Settings {
    /// Whether the input may be in one of these formats.
    pub fn allows(&self, formats: &[Format]) -> bool {
        self.format.is_none_or(|format| formats.contains(&format))
    }
}
