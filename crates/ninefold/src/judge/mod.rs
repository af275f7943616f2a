//! Judging a puzzle or an attempt by searching: what is wrong, and where.

mod cell_verdict;
mod check;
mod counts;
mod diagnose;
mod exact;
mod slip;
mod suggest;

pub use cell_verdict::CellVerdict;
pub use check::{Check, Verdict};
pub use counts::{CandidateCount, CandidateCounts};
pub use slip::Slip;
