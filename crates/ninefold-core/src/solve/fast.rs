//! The adapter between 9×9 puzzles and the vector kernel.
//!
//! A batch gives each puzzle a small budget. The rare puzzle that needs more is searched again on
//! its own, with every lane, the caller's limits, and clause learning to cut off barren subtrees.

use super::sat::Sat;
use super::{Search, Stats};
use crate::grid::{Grid, Shape};
use crate::limits::{LimitReached, Meter};
use crate::parallel;
use crate::puzzle::{Candidates, Classic};
use ninefold_kernel::{
    Backend, CHECKPOINT_GUESSES, Digits, Flow, Host, Keep, Masks, Request, Tally,
};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// A few milliseconds' worth: the most guesses for one puzzle of a batch that keeps finding solutions.
const BATCH_GUESSES: u64 = 64 * CHECKPOINT_GUESSES;
/// A count below this is over before more threads could help.
const SMALL_COUNT: u64 = 20_000;
/// Parts of a large count differ in size, so each thread gets many.
const PARTS_PER_THREAD: usize = 64;

/// The digits, if the kernel can take the puzzle.
#[inline]
pub(super) fn digits_of(puzzle: Classic<'_>) -> Option<&Digits> {
    puzzle.get().givens().as_classic().filter(|_| puzzle.sukaku().is_none())
}

#[derive(Clone, Copy)]
pub(super) struct Kernel {
    pub backend: Backend,
    pub share: bool,
}

impl Kernel {
    /// Searches a batch, and writes first solutions unless `solutions` is empty. Returns the
    /// tallies, and the puzzles that ran out of budget. A puzzle without a solution may get junk.
    pub fn batch(
        self,
        puzzles: &[Digits],
        limit: u64,
        solutions: &mut [Digits],
    ) -> (Vec<Tally>, Vec<usize>) {
        let keep = if solutions.is_empty() { Keep::Nothing } else { Keep::First };
        let mut tallies = vec![Tally::default(); puzzles.len()];
        let mut host = Budget { solutions, unfinished: Vec::new() };
        self.backend.search(puzzles, self.request(limit, keep), &mut tallies, &mut host);
        (tallies, host.unfinished)
    }

    pub fn solve(self, puzzle: &Digits, limit: u64, meter: &Meter) -> Search {
        let mut first = None;
        let keep = &mut |digits: &Digits| first = Some(Grid::classic(*digits));
        let search = self.alone(puzzle, self.request(limit, Keep::First), meter, keep, None);
        Search { first, ..search }
    }

    /// Collects up to `limit` solutions, in no fixed order.
    pub fn list(
        self,
        puzzle: &Digits,
        limit: u64,
        meter: &Meter,
    ) -> Result<Vec<Digits>, LimitReached> {
        let mut solutions = Vec::new();
        let search = self.visit(puzzle, limit, meter, &mut |digits| solutions.push(*digits));
        if search.gave_up { Err(LimitReached) } else { Ok(solutions) }
    }

    /// Shows `visit` up to `limit` solutions, in no fixed order.
    pub fn visit(
        self,
        puzzle: &Digits,
        limit: u64,
        meter: &Meter,
        visit: &mut dyn FnMut(&Digits),
    ) -> Search {
        self.alone(puzzle, self.request(limit, Keep::All), meter, visit, None)
    }

    pub fn count(self, puzzle: &Digits, limit: u64, threads: usize, meter: &Meter) -> Search {
        let first_limit = if threads > 1 { limit.min(SMALL_COUNT) } else { limit };
        let request = self.request(first_limit, Keep::Nothing);
        let search = self.alone(puzzle, request, meter, &mut |_| {}, None);
        if search.solutions < first_limit || first_limit == limit {
            return search;
        }

        let (total, gave_up) = (AtomicU64::new(0), AtomicBool::new(false));
        let parts = split(puzzle, threads.saturating_mul(PARTS_PER_THREAD).min(1 << 14));
        parallel::for_each(threads, parts.iter(), |part| {
            if total.load(Relaxed) < limit && !gave_up.load(Relaxed) {
                let request = Request { limit, ..request };
                let search = self.alone(part, request, meter, &mut |_| {}, Some(&total));
                gave_up.fetch_or(search.gave_up, Relaxed);
            }
        });
        let solutions = total.into_inner().min(limit);
        Search {
            solutions,
            gave_up: gave_up.into_inner() && solutions < limit,
            ..Search::default()
        }
    }

    fn alone(
        self,
        puzzle: &Digits,
        request: Request,
        meter: &Meter,
        keep: &mut dyn FnMut(&Digits),
        total: Option<&AtomicU64>,
    ) -> Search {
        let limit = request.limit;
        let mut host =
            LoneHost { puzzle, meter, keep, total, limit, seen: 0, sat: None, gave_up: false };
        let mut tallies = [Tally::default()];
        self.backend.search(std::slice::from_ref(puzzle), request, &mut tallies, &mut host);
        let [tally] = tallies;
        host.add_to_total(tally.solutions);
        let (solutions, gave_up) = (tally.solutions, host.gave_up);
        Search { solutions, first: None, stats: stats_of(tally), gave_up }
    }

    const fn request(self, limit: u64, keep: Keep) -> Request {
        Request { limit, keep, share: self.share }
    }
}

#[inline]
pub(super) const fn stats_of(tally: Tally) -> Stats {
    Stats { placements: 0, backtracks: tally.backtracks, guesses: tally.guesses }
}

/// Divides a puzzle's solutions among about `wanted` puzzles, by filling cells every way they allow.
fn split(puzzle: &Digits, wanted: usize) -> Vec<Digits> {
    let mut parts = std::collections::VecDeque::from([*puzzle]);
    while parts.len() < wanted {
        let Some(part) = parts.front().copied() else { break };
        let candidates = Candidates::new(Grid::classic(part));
        let empty_cells = (0..81).filter(|&index| part[index] == 0);
        let Some(index) = empty_cells.min_by_key(|&index| candidates.sets()[index].len()) else {
            break;
        };
        parts.pop_front();
        for digit in candidates.sets()[index] {
            let mut smaller = part;
            smaller[index] = digit.get();
            parts.push_back(smaller);
        }
    }
    parts.into()
}

/// The host of a batch.
struct Budget<'a> {
    solutions: &'a mut [Digits],
    unfinished: Vec<usize>,
}

impl Host for Budget<'_> {
    fn solution(&mut self, puzzle: usize, digits: &Digits) {
        self.solutions[puzzle] = *digits;
    }

    fn first_solutions(&mut self) -> &mut [Digits] {
        self.solutions
    }

    fn checkpoint(&mut self, puzzle: usize, tally: Tally) -> Flow {
        let is_fruitful = tally.solutions * 64 >= tally.guesses;
        if is_fruitful && tally.guesses < BATCH_GUESSES {
            return Flow::Continue;
        }
        self.unfinished.push(puzzle);
        Flow::Stop
    }
}

/// The host of a puzzle that is searched on its own.
struct LoneHost<'a> {
    puzzle: &'a Digits,
    meter: &'a Meter<'a>,
    keep: &'a mut dyn FnMut(&Digits),
    /// The solutions of all the parts of a count that threads share.
    total: Option<&'a AtomicU64>,
    limit: u64,
    /// The solutions at the last checkpoint.
    seen: u64,
    sat: Option<Box<Sat<'a>>>,
    gave_up: bool,
}

impl LoneHost<'_> {
    /// Returns whether the parts together have reached the limit.
    fn add_to_total(&mut self, solutions: u64) -> bool {
        let new = solutions - std::mem::replace(&mut self.seen, solutions);
        self.total.is_some_and(|total| total.fetch_add(new, Relaxed) + new >= self.limit)
    }

    fn is_solvable(&mut self, position: &[u32]) -> bool {
        let sat = self.sat.get_or_insert_with(|| {
            let masks = Candidates::new(Grid::classic(*self.puzzle)).masks();
            Box::new(Sat::new(Shape::CLASSIC, masks, self.meter))
        });
        let answer = sat.solve_within(position);
        self.gave_up |= answer.is_err();
        matches!(answer, Ok(Some(_)))
    }
}

impl Host for LoneHost<'_> {
    fn solution(&mut self, _: usize, digits: &Digits) {
        (self.keep)(digits);
    }

    fn checkpoint(&mut self, _: usize, tally: Tally) -> Flow {
        let is_barren = tally.solutions == self.seen;
        self.gave_up |= self.meter.spend(CHECKPOINT_GUESSES).is_err();
        if self.add_to_total(tally.solutions) || self.gave_up {
            Flow::Stop
        } else if !is_barren {
            Flow::Continue
        } else if tally.solutions == 0 && !self.is_solvable(&[]) {
            Flow::Stop
        } else {
            Flow::Prune
        }
    }

    fn may_have_solution(&mut self, _: usize, position: &Masks) -> bool {
        !self.gave_up && self.is_solvable(&position.map(u32::from))
    }
}
