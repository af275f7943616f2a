//! How many solutions have each candidate.
//!
//! Most drafts have few enough solutions to visit them all once, which counts every candidate. In
//! the others, each candidate is made a given in turn, and its solutions are visited up to the
//! limit. They have most of their digits in common, so one such visit shows that dozens of other
//! candidates reach the limit too, and those need no visit of their own.

use crate::Solver;
use ninefold_core::Error;
use ninefold_core::grid::{Cell, Digit, Grid};
use ninefold_core::limits::{LimitReached, Meter};
use ninefold_core::puzzle::{Candidates, Puzzle};
use ninefold_core::status::Status;
use std::fmt;

/// The whole puzzle is visited up to this many times the limit. That is still cheaper than a visit
/// for each candidate.
const WHOLE_VISIT_FACTOR: u64 = 16;

/// The solutions that have a digit in a cell. It is written `N`, or `N+` if inexact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CandidateCount {
    cell: Cell,
    digit: Digit,
    solutions: u64,
    is_exact: bool,
}

impl CandidateCount {
    /// The cell.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// The digit.
    pub const fn digit(self) -> Digit {
        self.digit
    }

    /// The solutions that were counted.
    pub const fn solutions(self) -> u64 {
        self.solutions
    }

    /// Whether the count is below the limit, so that there are no more.
    pub const fn is_exact(self) -> bool {
        self.is_exact
    }
}

impl fmt::Display for CandidateCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.solutions, if self.is_exact { "" } else { "+" })
    }
}

/// A puzzle's true candidates, with counts for all or some of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CandidateCounts {
    candidates: Candidates,
    counts: Vec<CandidateCount>,
    status: Status,
}

impl CandidateCounts {
    /// Where the count of each candidate stops, unless it is told. There may be thousands of them.
    pub const USUAL_LIMIT: u64 = 10_000;

    /// The digits that each empty cell has in some solution.
    pub const fn candidates(&self) -> &Candidates {
        &self.candidates
    }

    /// The counts.
    pub fn counts(&self) -> &[CandidateCount] {
        &self.counts
    }

    /// [`Status::Unique`] or [`Status::Multiple`].
    pub const fn status(&self) -> Status {
        self.status
    }
}

impl Solver {
    /// How many solutions have each true candidate, in reading order. Each count stops at `limit`,
    /// unless that is 0.
    ///
    /// ```
    /// let counted = ninefold::Solver::new().candidate_counts(&"123.............".parse()?, 10)?;
    /// let counts: Vec<String> = counted.counts().iter().map(ToString::to_string).collect();
    /// assert_eq!(counts[..3], ["10+", "6", "6"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn candidate_counts(&self, puzzle: &Puzzle, limit: u64) -> Result<CandidateCounts, Error> {
        let meter = self.searcher.start_meter();
        let mut counter = Counter::new(self, puzzle, &meter)?;
        let counts = counter.count_up_to(or_unlimited(limit))?;
        Ok(counter.finish(counts))
    }
}

pub(super) const fn or_unlimited(limit: u64) -> u64 {
    if limit == 0 { u64::MAX } else { limit }
}

/// Counts that can be taken further, to a higher limit.
pub(super) struct Counter<'a> {
    solver: &'a Solver,
    meter: &'a Meter<'a>,
    pub candidates: Candidates,
    status: Status,
    /// The puzzle, with each digit that all its solutions have as a given.
    settled: Puzzle,
    /// A count for each candidate, which is a lower bound until it is exact.
    known: Vec<CandidateCount>,
}

impl<'a> Counter<'a> {
    pub fn new(solver: &'a Solver, puzzle: &Puzzle, meter: &'a Meter<'a>) -> Result<Self, Error> {
        let (candidates, status) = solver.exact_candidates_within(puzzle, meter)?;
        let mut givens = puzzle.givens().clone();
        let mut known = Vec::new();
        for cell in puzzle.shape().cells() {
            let digits = candidates.get(cell);
            if let Some(digit) = digits.single() {
                givens.set(cell, Some(digit));
            }
            let unknown = |digit| CandidateCount { cell, digit, solutions: 1, is_exact: false };
            known.extend(digits.iter().map(unknown));
        }
        Ok(Self { solver, meter, candidates, status, settled: puzzle.with_givens(givens), known })
    }

    /// The result, with those of the counts that are wanted.
    pub fn finish(self, counts: Vec<CandidateCount>) -> CandidateCounts {
        CandidateCounts { candidates: self.candidates, counts, status: self.status }
    }

    /// Every candidate's count. It depends on `limit` alone, not on the order of any search.
    pub fn count_up_to(&mut self, limit: u64) -> Result<Vec<CandidateCount>, LimitReached> {
        let givens = self.settled.givens().clone();
        if self.visit(givens.clone(), limit.saturating_mul(WHOLE_VISIT_FACTOR))? {
            self.known.iter_mut().for_each(|count| count.is_exact = true);
        }
        for index in 0..self.known.len() {
            let count = self.known[index];
            if !count.is_exact && count.solutions < limit {
                let mut trial = givens.clone();
                trial.set(count.cell, Some(count.digit));
                self.known[index].is_exact = self.visit(trial, limit)?;
            }
        }
        let capped = |count: &CandidateCount| CandidateCount {
            solutions: count.solutions.min(limit),
            is_exact: count.solutions < limit,
            ..*count
        };
        Ok(self.known.iter().map(capped).collect())
    }

    /// Raises each bound to what up to `limit` solutions with these givens show. Gives whether
    /// those were all of them.
    fn visit(&mut self, givens: Grid, limit: u64) -> Result<bool, LimitReached> {
        let shape = givens.shape();
        let values_in_a_cell = shape.digit_count() + 1;
        let mut tallies = vec![0; shape.cell_count() * values_in_a_cell];
        let mut solutions = 0;
        let tally = &mut |values: &[u8]| {
            solutions += 1;
            for (own, &value) in tallies.chunks_exact_mut(values_in_a_cell).zip(values) {
                own[usize::from(value)] += 1;
            }
        };
        let puzzle = self.settled.with_givens(givens);
        self.solver.searcher.visit_unordered(&puzzle, limit, self.meter, tally)?;
        for count in &mut self.known {
            let place = shape.index(count.cell) * values_in_a_cell + usize::from(count.digit.get());
            // Two visits may meet the same solution, so their tallies cannot be added.
            count.solutions = count.solutions.max(tallies[place]);
        }
        Ok(solutions < limit)
    }
}
