//! A very fast Sudoku solver, with hints, ratings, a generator, and readers for whatever people bring.
//!
//! Parse a [`Puzzle`] from text in any common form, and hand it to a [`Solver`]:
//!
//! ```
//! use ninefold::{HintLevel, Puzzle, Solver};
//!
//! let puzzle: Puzzle =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let solver = Solver::new();
//! assert!(solver.solve(&puzzle).result()?.to_string().starts_with("534678912"));
//! assert_eq!(solver.rate(&puzzle)?.to_string(), "1.2/1.2/1.2");
//! assert_eq!(solver.hint(&puzzle)?.text(HintLevel::Where), "Look at box 2.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Solve or count | [`Solver::solve`], [`Solver::solve_many`], [`Solver::solve_values`], [`Solver::count`], [`Solver::count_many`], [`Solver::count_values`], [`solve_board`] |
//! | Give a puzzle the rules of a variant | [`Puzzle::with_rules`], and the types in [`rules`] |
//! | Judge an attempt | [`Solver::check`], [`Check::cell_verdicts`] |
//! | Hint, explain or rate | [`Solver::hint`], [`Solver::explain`], [`Solver::rate`], and the types in [`logic`] |
//! | Make puzzles | [`Solver::generate`] with a [`Recipe`], [`Solver::minimize`] |
//! | Pick puzzles from a collection | [`Solver::keeps`] with a [`Filter`] |
//! | Find or make equivalents | [`Canonical`], [`Class`], [`Shuffle`] |
//! | Read a photo or a screenshot | [`format::Reader`], and the types in [`photo`] |
//! | Write results as JSON | [`json::Report`] |
//! | Run a board that someone plays on | [`play`] |
//! | Read, write or print | [`format::Reader`], [`format::Format`], [`render::Book`] |
//!
//! The folder `examples` has short programs to start from: `solve`, `hint`, `killer`, `book` and
//! `read`. Run one with `cargo run -p ninefold --example hint`.
//!
//! The library prints nothing, keeps no global state, and has no `unsafe` code of its own. Grids
//! from 4×4 to 25×25 go through the same calls; see [`Shape`].

// Rules and steps describe their drawings, which nothing reads without the pictures.
#![cfg_attr(not(feature = "pictures"), allow(dead_code, unused_imports))]

mod filter;
pub mod format;
mod generate;
mod grid;
mod ink;
pub mod json;
mod limits;
pub mod logic;
mod named;
mod parallel;
pub mod photo;
pub mod play;
#[cfg(feature = "pictures")]
mod printing;
mod puzzle;
mod random;
#[cfg(feature = "pictures")]
pub mod render;
#[cfg(feature = "files")]
mod replacement;
pub mod rules;
mod solve;
mod status;
mod transform;
mod words;

pub use filter::{Filter, SortKey};
pub use format::ParseError;
pub use generate::{
    GenerateError, ImpossibleRecipe, ParsePatternError, Pattern, Recipe, Symmetry, Variant,
};
pub use grid::{
    Alphabet, Cell, Clash, Digit, DigitSet, Digits, ExtraHouse, Grid, GridError, House, Shape,
};
pub use limits::Limits;
pub use logic::{Difficulty, Hint, HintLevel, Level, Rating, Step, Technique};
pub use named::UnknownName;
pub use puzzle::{Candidates, Puzzle};
#[cfg(feature = "files")]
pub use replacement::Replacement;
pub use rules::{Rule, Rules};
pub use solve::{
    Backend, CellVerdict, Check, Count, Method, Move, Outcome, Slip, Solver, Stats, Verdict,
    solve_board,
};
pub use status::{Error, Status};
pub use transform::{Canonical, Class, Shuffle};
