//! Equivalent grids: those that differ only by swapping bands, stacks, rows within a band and
//! columns within a stack, by transposing, and by renaming digits.

mod minlex;
mod shuffle;

pub use minlex::Canonical;
pub use shuffle::Shuffle;
