//! A puzzle as one string, for callers that hold puzzles in lists.

use crate::format::{Format, Record};
use crate::grid::Shape;
use crate::puzzle::Puzzle;

impl Puzzle {
    /// The problem on one line: its givens, a sukaku if it is one, or ISS's text for a variant.
    pub fn to_line(&self) -> String {
        match self.sukaku() {
            _ if self.is_variant() => super::variant_line(self),
            Some(_) => self.problem().to_sukaku(),
            None => self.givens().to_string(),
        }
    }

    /// The plainest string that loses nothing: a line, a sukaku, or else JSON. `known` is a shape
    /// that the caller has already, and so need not be told.
    ///
    /// ```
    /// let puzzle: ninefold::Puzzle = "0003 1000 2000 0004".parse()?;
    /// assert_eq!(puzzle.to_plainest(None), "...31...2......4");
    /// # Ok::<(), ninefold::ParseError>(())
    /// ```
    pub fn to_plainest(&self, known: Option<Shape>) -> String {
        let shape = self.shape();
        let is_shape_clear = known.or_else(|| Shape::with_side(shape.side())) == Some(shape);
        let write = |format: Format| format.write(&Record::new(self.clone())).trim_end().to_owned();
        let is_played = self.entries().is_some() || self.notes().is_some();
        if !is_shape_clear || is_played || self.has_rules() {
            return write(Format::Json);
        }
        if self.sukaku().is_none() {
            return self.givens().to_string();
        }
        // A 4×4 sukaku has 64 characters, and would come back as the line of an 8×8.
        let is_length_clear =
            known.is_some() || Shape::with_cell_count(shape.cell_count() * shape.side()).is_none();
        write(if is_length_clear { Format::Sukaku } else { Format::Json })
    }
}
