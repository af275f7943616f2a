//! A jigsaw on one line: its givens, and then a label for each cell's region.

use super::draft::Draft;
use super::fault::{Fault, damaged};
use crate::format::error::Place;
use crate::format::read::notation::symbols::grid_of;
use crate::format::read::syntax::text::{Line, Token};
use crate::grid::{Alphabet, Shape};
use crate::puzzle::Puzzle;

/// The shape of which a word is a layout, if it is one.
pub fn shape_of_layout(labels: &[u8]) -> Option<Shape> {
    let shape = Shape::for_variant(labels.len().isqrt())?;
    if shape.cell_count() != labels.len() || shape.side() == 4 {
        return None;
    }
    // In a solution no digit is next to itself, and in a region most are.
    let repeats = labels.windows(2).filter(|pair| pair[0] == pair[1]).count();
    let is_even = |label: &u8| {
        label.is_ascii_alphanumeric()
            && labels.iter().filter(|&other| other == label).count() == shape.side()
    };
    (repeats > labels.len() / 4 && labels.iter().all(is_even)).then_some(shape)
}

/// `givens` is empty if there are none.
pub fn read(givens: &str, labels: &[u8], shape: Shape) -> Result<Puzzle, Fault> {
    let mut draft = Draft::new(shape);
    if !givens.is_empty() {
        let line = Line::new(givens, Place::line(1));
        let cells: Vec<Token> = line.whole().singles().collect();
        if cells.len() != labels.len() {
            return damaged(format!("the jigsaw has {} cells, not {}", cells.len(), labels.len()));
        }
        let givens = grid_of(&cells, shape).or_else(|error| damaged(error.cause()))?;
        // ISS writes this form with A for 1, and its other forms with numbers. All get one answer.
        draft.givens = givens.with_alphabet(Alphabet::default());
    }
    draft.set_region_labels(&labels.iter().map(|&label| Some(label.into())).collect::<Vec<_>>())?;
    draft.finish()
}
