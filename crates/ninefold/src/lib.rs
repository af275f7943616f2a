//! A very fast Sudoku solver.

pub mod format;
mod generate;
mod grid;
mod limits;
pub mod logic;
mod named;
mod parallel;
mod random;
pub mod render;
mod solve;
mod status;
mod transform;
mod words;

pub use format::ParseError;
pub use generate::{ImpossibleRecipe, Recipe, Symmetry};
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
pub use transform::{Canonical, Shuffle};
