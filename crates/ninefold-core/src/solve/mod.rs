//! Solving and counting.

mod batch;
mod fast;
mod general;
mod leetcode;
mod list;
mod marks;
mod outcome;
mod overlapping;
mod propagate;
mod route;
mod sat;
mod searcher;
mod textbook;
mod true_digits;
mod unapplied;
mod unordered;
mod values;
mod variant;

pub use leetcode::solve_board;
pub use outcome::{Count, Outcome, Stats};
#[doc(hidden)]
pub use overlapping::Chutes;
pub use searcher::{Backend, Method, Searcher};
pub use textbook::Move;
#[doc(hidden)]
pub use variant::LastCounts;

use crate::grid::Grid;

/// What a search for solutions came to.
#[derive(Debug, Default)]
struct Search {
    solutions: u64,
    first: Option<Grid>,
    stats: Stats,
    gave_up: bool,
}
