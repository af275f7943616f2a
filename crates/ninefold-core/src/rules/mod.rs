//! The rules of variant Sudoku. `docs/variants.md` shows each, and `docs/architecture.md` says how
//! to add one.
//!
//! ```
//! use ninefold::rules::{Cage, Diagonal, Rule};
//! use ninefold::{Cell, Grid, Puzzle, Shape, Solver};
//!
//! let cage = Cage::new([Cell::new(0, 0), Cell::new(0, 1)], 3);
//! let rules: [Rule; 2] = [cage.into(), Diagonal::default().into()];
//! let puzzle = Puzzle::new(Grid::new(Shape::new(2, 2)?)).with_rules(rules)?;
//! assert_eq!(Solver::new().count(&puzzle, 0).solutions(), 8);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod consequences;
mod counts;
#[doc(hidden)]
pub mod decoration;
mod error;
mod general;
#[doc(hidden)]
pub mod geometry;
mod groups;
mod json;
mod lines;
pub(crate) mod listing;
mod marks;
#[doc(hidden)]
pub mod model;
mod regions;
mod rule;
mod set;
mod style;
mod sums;
mod unapplied;
mod validate;
mod violation;

pub use counts::*;
pub use error::RuleError;
pub use general::*;
pub use groups::Groups;
pub use lines::*;
pub use marks::*;
pub use regions::*;
pub use rule::{GridRule, Rule};
pub use set::Rules;
pub use style::Styled;
pub use sums::*;
pub use unapplied::Unapplied;
pub use violation::Violation;

/// What the file of a rule needs.
mod prelude {
    pub(super) use super::board::{Board, Faults, broken_if};
    pub(super) use super::decoration::{self, Decoration, End, Frame, Place};
    pub(super) use super::error::{Flaw, RuleError, at_place, require};
    pub(super) use super::geometry;
    pub(super) use super::groups::Groups;
    pub(super) use super::listing;
    pub(super) use super::model::{Mask, Model};
    pub(super) use super::rule::{Meaning, Rule};
    pub(super) use super::set::Rules;
    pub(super) use crate::grid::Cell;
    pub(super) use crate::ink::{Colour, INK, Outline, Pen, Point, Primitive, WHITE};
    pub(super) use serde::{Deserialize, Serialize};
}

/// Whether this build solves variants. Code behind a test of it is left out of one that does not.
#[doc(hidden)]
pub const ARE_SOLVED: bool = cfg!(feature = "variants");
