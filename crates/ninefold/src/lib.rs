//! A very fast Sudoku solver.

pub mod format;
mod grid;
mod limits;
pub mod logic;
mod named;
mod parallel;
mod solve;
mod status;
mod words;

pub use format::ParseError;
pub use grid::{
    Alphabet, Candidates, Cell, Clash, Digit, DigitSet, Digits, Grid, GridError, House, Puzzle,
    Shape,
};
pub use limits::Limits;
pub use logic::{Difficulty, Hint, HintLevel, Level, Rating, Step, Technique};
pub use named::UnknownName;
pub use solve::{
    Backend, Check, Count, Method, Move, Outcome, Solver, Stats, Verdict, solve_board,
};
pub use status::{Error, Status};
