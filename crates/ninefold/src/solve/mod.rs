//! Solving and counting.

mod batch;
mod cell_verdict;
mod check;
mod diagnose;
mod exact;
mod fast;
mod general;
mod leetcode;
mod list;
mod marks;
mod outcome;
mod pieces;
mod propagate;
mod route;
mod sat;
mod slip;
mod solver;
mod textbook;
mod unapplied;
mod values;
mod variant;

pub use cell_verdict::CellVerdict;
pub use check::{Check, Verdict};
pub use leetcode::solve_board;
pub use outcome::{Count, Outcome, Stats};
pub use slip::Slip;
pub use solver::{Backend, Method, Solver};
pub use textbook::Move;

use crate::grid::Grid;

/// What a search for solutions came to.
#[derive(Debug, Default)]
struct Search {
    solutions: u64,
    first: Option<Grid>,
    stats: Stats,
    gave_up: bool,
}
