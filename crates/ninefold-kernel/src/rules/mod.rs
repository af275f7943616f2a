//! The search under any rules, on grids of up to 16×16.
//!
//! Every node of one puzzle's search obeys the same constraints, so they are a [`Program`] that
//! runs on a vector for each cell, with another node in each lane. `docs/kernel.md` says more.

mod board;
mod narrow;
mod opening;
mod program;
mod round;
mod tables;
mod team;
mod weights;

pub use opening::{Cage, Opening};
pub use program::{
    Automaton, Cells, Choice, Connected, Constraint, Edge, Pointer, Program, Sum, Term,
};
pub use tables::DigitMap;
pub use team::Team;

/// A set of digits: bit `d - 1` stands for digit `d`.
pub type Mask = u16;

/// The largest side of a grid.
pub const LARGEST_SIDE: usize = 16;

/// The most cells of a program.
pub const MOST_CELLS: usize = LARGEST_SIDE * LARGEST_SIDE;
