use super::Search;
use super::unapplied::Shortfall;
use crate::error::Error;
use crate::grid::Grid;
use crate::puzzle::{Candidates, Puzzle};
use crate::status::Status;
use std::fmt;

/// The work that a method did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Digits written. The fast method narrows sets instead, and writes each empty cell once.
    pub placements: u64,
    /// Times that a choice was taken back.
    pub backtracks: u64,
    /// Positions that the fast method split in two. The textbook methods leave this 0.
    pub guesses: u64,
}

/// What `Solver::solve` found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    body: Body,
    stats: Stats,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Body {
    Found(Status, Grid),
    Stuck(Candidates),
    Failed(Error),
}

impl Outcome {
    #[inline]
    pub(super) const fn found(status: Status, solution: Grid, stats: Stats) -> Self {
        Self { body: Body::Found(status, solution), stats }
    }

    pub(super) const fn stuck(candidates: Candidates, stats: Stats) -> Self {
        Self { body: Body::Stuck(candidates), stats }
    }

    pub(super) const fn failed(error: Error, stats: Stats) -> Self {
        Self { body: Body::Failed(error), stats }
    }

    #[inline]
    pub(super) fn of_search(puzzle: &Puzzle, search: Search, limit: u64) -> Self {
        match search.first {
            _ if search.gave_up => Self::failed(Error::Limit, search.stats),
            Some(grid) => Self::found(status_of(search.solutions, limit), grid, search.stats),
            None => Self::failed(Error::no_solution(puzzle), search.stats),
        }
    }

    /// The outcome in a word.
    #[inline]
    pub const fn status(&self) -> Status {
        match &self.body {
            Body::Found(status, _) => *status,
            Body::Stuck(_) => Status::Stuck,
            Body::Failed(error) => error.status(),
        }
    }

    /// The solution, or one of them if the status is [`Status::Multiple`].
    #[inline]
    pub const fn solution(&self) -> Option<&Grid> {
        match &self.body {
            Body::Found(_, solution) => Some(solution),
            _ => None,
        }
    }

    /// The partial grid and its allowed sets, if the status is [`Status::Stuck`].
    pub const fn stuck_at(&self) -> Option<&Candidates> {
        match &self.body {
            Body::Stuck(candidates) => Some(candidates),
            _ => None,
        }
    }

    /// The work that was done.
    pub const fn stats(&self) -> Stats {
        self.stats
    }

    /// The solution if the status is a success, else the reason.
    pub fn result(&self) -> Result<&Grid, Error> {
        match &self.body {
            Body::Found(Status::Multiple, _) => Err(Error::Multiple),
            Body::Found(_, solution) => Ok(solution),
            Body::Stuck(_) => Err(Error::Stuck),
            Body::Failed(error) => Err(error.clone()),
        }
    }
}

/// The status of a puzzle with at least one solution.
#[inline]
pub(super) const fn status_of(solutions: u64, limit: u64) -> Status {
    match (solutions, limit) {
        (2.., _) => Status::Multiple,
        (_, 1) => Status::Solved,
        _ => Status::Unique,
    }
}

/// What `Solver::count` found. It is written `N`, or `N+` if inexact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    solutions: u64,
    exact: bool,
    status: Status,
    shortfall: Option<Shortfall>,
}

impl Count {
    pub(super) const MALFORMED: Self =
        Self { solutions: 0, exact: false, status: Status::Malformed, shortfall: None };

    pub(super) const fn unsupported(shortfall: Shortfall) -> Self {
        Self { solutions: 0, exact: false, status: Status::Unsupported, shortfall: Some(shortfall) }
    }

    pub(super) fn of_search(puzzle: &Puzzle, search: &Search, limit: u64) -> Self {
        if search.gave_up {
            let solutions = search.solutions;
            return Self { solutions, exact: false, status: Status::Limit, shortfall: None };
        }
        Self::ended(search.solutions, limit, || Error::no_solution(puzzle).status())
    }

    /// For a search that ran to its end or to `limit`.
    #[inline]
    pub(super) fn ended(solutions: u64, limit: u64, no_solution: impl FnOnce() -> Status) -> Self {
        let status = if solutions == 0 { no_solution() } else { status_of(solutions, limit) };
        Self { solutions, exact: solutions < limit, status, shortfall: None }
    }

    /// The solutions that were found.
    pub const fn solutions(self) -> u64 {
        self.solutions
    }

    /// Whether the search ran to its end, so that there are no more.
    pub const fn is_exact(self) -> bool {
        self.exact
    }

    /// The count in a word. It is [`Status::Limit`] only if the [`Limits`](crate::limits::Limits) ended it.
    pub const fn status(self) -> Status {
        self.status
    }

    /// Why the puzzle that was counted has no solution, or why the count could not be made.
    pub fn error(self, puzzle: &Puzzle) -> Option<Error> {
        match self.status {
            Status::Invalid | Status::Unsolvable => Some(Error::no_solution(puzzle)),
            Status::Limit => Some(Error::Limit),
            _ => self.shortfall.map(|shortfall| shortfall.error(puzzle)),
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.solutions, if self.exact { "" } else { "+" })
    }
}
