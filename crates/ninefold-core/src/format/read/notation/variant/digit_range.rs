//! A field such as `"digits": "1..9"`, which says what the grid is filled with.

use super::fault::{Fault, unsupported};
use crate::grid::{Alphabet, Grid, Shape};
use crate::puzzle::Puzzle;

#[derive(Clone, Copy)]
pub struct DigitRange {
    least: usize,
    largest: usize,
}

pub fn is_digits(name: &str) -> bool {
    name.trim().eq_ignore_ascii_case("digits")
}

impl DigitRange {
    /// Any other text under that name, such as a count of the givens, is no range.
    pub fn of_field(name: &str, text: &str) -> Option<Self> {
        let text = Some(text).filter(|_| is_digits(name))?;
        let (least, largest) = text.split_once("..").or(text.split_once(['-', '–']))?;
        let least = least.trim().parse().ok().filter(|&least| least <= 9)?;
        Some(Self { least, largest: largest.trim().parse().ok()? })
    }

    /// The shapes for which these are more digits than rows.
    pub fn wider_shapes(self, known: Option<Shape>) -> impl Iterator<Item = Shape> {
        let any = (4..9).filter_map(Shape::for_variant).filter(move |_| known.is_none());
        let wider = move |shape: Shape| shape.with_digit_count(self.largest);
        known.into_iter().chain(any).filter_map(wider).filter(|shape| shape.has_spare_digits())
    }

    pub fn apply(self, puzzle: Puzzle) -> Result<Puzzle, Fault> {
        let Self { least, largest } = self;
        let (shape, givens) = (puzzle.shape(), puzzle.givens());
        let is_written_so = givens.alphabet() == Alphabet::FromZero && !puzzle.has_rules();
        let first = usize::from(!is_written_so);
        if least == first && largest.checked_sub(least) == Some(shape.digit_count() - 1) {
            return Ok(puzzle);
        }
        // Rules and pencil marks were read for the digits that the grid had then.
        let is_bare = puzzle == Puzzle::new(givens.clone());
        let wider = shape.with_digit_count(largest).filter(|_| least == 1 && is_bare);
        match wider.and_then(|shape| Grid::from_values(shape, givens.values()).ok()) {
            Some(givens) => Ok(givens.into()),
            None => unsupported(format!(
                "a {0}×{0} grid with the digits {least}-{largest}",
                shape.side()
            )),
        }
    }
}
