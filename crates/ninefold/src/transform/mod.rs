//! Equivalent grids: those that differ only by swapping bands, stacks, rows within a band and
//! columns within a stack, by transposing, and by renaming digits.

mod canonical;
mod minlex;
mod shuffle;
mod sorting;

pub use canonical::{Canonical, Class};
pub use shuffle::Shuffle;
