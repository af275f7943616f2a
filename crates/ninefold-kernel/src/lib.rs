//! The 9×9 search behind the `ninefold` crate, which is the one to depend on: this interface may
//! change in any release.
//!
//! Each lane of a vector register works on its own position, so propagation is straight-line
//! bitwise code with no branch, no table and no traffic between lanes. `docs/kernel.md` derives it.

#[cfg(target_arch = "x86_64")]
mod alone;
mod backend;
mod board;
mod branch;
mod digits;
mod node;
mod propagate;
pub mod rules;
mod search;
mod text;
mod twins;
mod vector;

pub use backend::Backend;

/// A grid in reading order: 0 for a blank, else 1 to 9.
pub type Digits = [u8; 81];

/// Each cell's candidates in reading order: bit `d - 1` stands for digit `d`.
pub type Masks = [u16; 81];

/// A puzzle's [`Host`] hears from the search after every so many guesses.
pub const CHECKPOINT_GUESSES: u64 = 2048;

/// Which solutions go to [`Host::solution`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    /// None.
    Nothing,
    /// The first in depth-first order, which is the same whatever the batch and the back end.
    /// Later ones may be reported before it; the last report stands.
    First,
    /// Every one that is counted, in no fixed order.
    All,
}

/// What to search for.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    /// Stop a puzzle at this many solutions. At least 1.
    pub limit: u64,
    /// Which solutions to report.
    pub keep: Keep,
    /// Let idle lanes take work from busy ones. That can change the guesses and backtracks, and
    /// nothing else.
    pub share: bool,
}

/// One puzzle's counters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Solutions found, up to the limit.
    pub solutions: u64,
    /// Positions that were split in two.
    pub guesses: u64,
    /// Splits whose other half was searched too.
    pub backtracks: u64,
}

/// The host's answer at a checkpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// Search on.
    Continue,
    /// Drop the open positions that [`Host::may_have_solution`] rules out, then search on.
    Prune,
    /// Search this puzzle no further.
    Stop,
}

/// The caller's side of a search. `puzzle` is an index into the batch.
pub trait Host {
    /// Takes a solution.
    fn solution(&mut self, puzzle: usize, digits: &Digits);

    /// Where each puzzle's first solution belongs, if the search may write some there instead of
    /// reporting them, which saves a copy. It may leave junk for a puzzle that gets no solution.
    fn first_solutions(&mut self) -> &mut [Digits] {
        &mut []
    }

    /// Decides how a long search goes on.
    fn checkpoint(&mut self, puzzle: usize, tally: Tally) -> Flow;

    /// Returns false only for a position without a solution. Since pruning drops nothing else,
    /// it changes neither a count nor which solution comes first.
    fn may_have_solution(&mut self, _puzzle: usize, _position: &Masks) -> bool {
        true
    }
}
