//! Judging a puzzle or an attempt by searching: what is wrong, and where.

mod cell_verdict;
mod check;
mod diagnose;
mod exact;
mod slip;

pub use cell_verdict::CellVerdict;
pub use check::{Check, Verdict};
pub use slip::Slip;
