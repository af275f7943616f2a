//! What one cell shows.

use crate::flat::most_of;

/// A chance for each of two sides of a cell. The other two belong to its neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs, reason = "the names say all")]
pub struct Sides {
    pub left: f32,
    pub above: f32,
}

/// What one cell shows. Each fraction is a chance.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellScan {
    /// That it is empty, or has only pencil marks.
    pub empty: f32,
    /// That it has each number from 0 to 16.
    pub numbers: [f32; 17],
    /// That it has each letter from A to P. What is left of 1 is the chance of a later letter.
    pub letters: [f32; 16],
    /// That its digit is handwritten, or set apart from the givens by its colour or weight.
    pub of_player: f32,
    /// That its digit is handwritten.
    pub handwritten: f32,
    /// That it has each pencil mark from 1 to 9.
    pub notes: [f32; 9],
    /// That the tens of a cage's sum in it are each digit, and last that there are none.
    pub tens: [f32; 11],
    /// The same for the units.
    pub units: [f32; 11],
    /// That it is in a cage.
    pub caged: f32,
    /// That a cage ends there, by an outline or a tint.
    pub cage_border: Sides,
    /// That a box or a region ends there, by a heavy line, a gap or a tint.
    pub wall: Sides,
    /// Whether its ink has the place, the size and the strength of the grid's printed digits.
    pub has_ink_of_a_digit: bool,
}

impl CellScan {
    /// That of its likeliest number or letter.
    pub(crate) fn chance_of_symbol(&self) -> f32 {
        most_of(self.numbers.into_iter().chain(self.letters))
    }
}
