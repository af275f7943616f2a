//! What was read from one grid, and how far to trust it.

use crate::grid::{Cell, Digit};
use crate::puzzle::Puzzle;
use std::fmt;

/// What was read from one grid of a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub(super) puzzle: Puzzle,
    pub(super) doubts: Vec<Doubt>,
    pub(super) warnings: Vec<String>,
    pub(super) corners: [[i32; 2]; 4],
}

/// A cell that should be compared with the picture: its digit, its pencil marks, its cage or its walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// Where it is.
    pub cell: Cell,
    /// What it looks most like.
    pub seen: Content,
    /// What the puzzle has. It differs from that only if the solver repaired the cell.
    pub taken: Content,
    /// Whether the solver changed its digit, or its cage or its walls.
    pub is_repaired: bool,
}

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// Nothing, or pencil marks.
    Empty,
    /// A printed digit.
    Given(Digit),
    /// A digit of the player's.
    Entry(Digit),
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("empty"),
            Self::Given(digit) => write!(f, "a given {}", digit.get()),
            Self::Entry(digit) => write!(f, "an entry {}", digit.get()),
        }
    }
}

impl Reading {
    /// Printed digits are its givens, the player's its entries, and pencil marks its notes. Cages,
    /// regions, diagonals and windows are its rules.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The cells that were hard to read or were repaired, in reading order.
    pub fn doubts(&self) -> &[Doubt] {
        &self.doubts
    }

    /// The grid's corners in the picture as x and y, with the clock from the top left of its digits.
    pub const fn corners(&self) -> [[i32; 2]; 4] {
        self.corners
    }

    /// A sentence for each reason to compare the grid with the picture.
    pub fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }

    /// The digits that were read, with the player's in brackets and `?` after a doubtful cell.
    pub fn board(&self) -> String {
        let position = self.puzzle.position();
        let shape = position.shape();
        let text_of = |cell: Cell| {
            let symbol = position.get(cell).map_or('.', |digit| position.alphabet().symbol(digit));
            let is_entry = self.puzzle.entries().is_some_and(|entries| entries.get(cell).is_some());
            let [open, close] = if is_entry { ['(', ')'] } else { [' ', ' '] };
            let doubt = if self.puzzle.doubtful().contains(&cell) { '?' } else { ' ' };
            format!("{open}{symbol}{close}{doubt}")
        };
        let [height, width] = match self.puzzle.rules().has_boxes() {
            true => [shape.box_rows(), shape.box_columns()],
            false => [shape.side(); 2],
        };
        let rule = vec!["-".repeat(4 * width); shape.side() / width].join("+-");
        let cells: Vec<String> = shape.cells().map(text_of).collect();
        let mut board = String::new();
        for (index, row) in cells.chunks(shape.side()).enumerate() {
            if index > 0 && index % height == 0 {
                board += &format!("{}\n", &rule[..rule.len() - 1]);
            }
            let boxes: Vec<String> = row.chunks(width).map(<[String]>::concat).collect();
            board += &format!("{}\n", boxes.join("| ").trim_end());
        }
        board
    }
}
