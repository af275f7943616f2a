use super::fast::Kernel;
use super::route::Route;
use super::unapplied::is_in_doubt;
use super::variant::Engine;
use super::{Count, Move, Outcome, Search, Stats, general, overlapping, textbook};
use crate::error::Error;
use crate::grid::Grid;
use crate::limits::{LimitReached, Limits, Meter};
use crate::named::{self, UnknownName, named_enum};
use crate::parallel;
use crate::puzzle::{Classic, Puzzle};
use crate::rules::{self, Rules};
use std::ops::ControlFlow;

named_enum! {
    /// A way to solve. `docs/methods.md` explains each.
    #[derive(Default)]
    Method as "method" {
        /// Propagation and search on the vector kernel.
        #[default]
        Fast = "fast",
        /// Backtracking, with three scans to see whether a digit is safe.
        BruteForce = "brute-force",
        /// Backtracking, with one loop to see whether a digit is safe.
        OnePass = "one-pass",
        /// Filling cells that have one candidate, and never guessing.
        Elimination = "elimination",
    }
}

/// A vector instruction set that this CPU has. All of them give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(ninefold_kernel::Backend);

impl Backend {
    /// The back ends that this CPU can run, fastest first.
    pub fn available() -> Vec<Self> {
        ninefold_kernel::Backend::available().map(Self).collect()
    }

    /// `avx512`, `avx2`, `sse4.1`, `neon`, `simd128` or `portable`.
    pub fn name(self) -> &'static str {
        self.0.name()
    }
}

/// The fastest one.
impl Default for Backend {
    fn default() -> Self {
        Self(ninefold_kernel::Backend::best())
    }
}

impl std::fmt::Display for Backend {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

impl std::str::FromStr for Backend {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        named::find("back end for this CPU", text, &Self::available(), Self::name)
    }
}

/// How to search: the method, the back end, the threads and the limits. It is the context that
/// the layers above are given, and `ninefold::Solver` is its public face.
#[derive(Clone, Debug)]
pub struct Searcher {
    pub(super) method: Method,
    first: bool,
    backend: Backend,
    repeatable_stats: bool,
    shows_checks: bool,
    pub(super) threads: usize,
    pub(super) limits: Limits,
}

impl Default for Searcher {
    fn default() -> Self {
        Self {
            method: Method::Fast,
            first: false,
            backend: Backend::default(),
            repeatable_stats: false,
            shows_checks: false,
            threads: 1,
            limits: Limits::new(),
        }
    }
}

impl Searcher {
    /// The default solver.
    pub fn new() -> Self {
        Self::default()
    }

    /// The method that solves.
    #[must_use]
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Stop at the first solution, without proving that it is the only one.
    #[must_use]
    pub fn first(self, first: bool) -> Self {
        Self { first, ..self }
    }

    /// The instruction set for 9×9 puzzles, and for variants.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Keep each puzzle in one vector lane, so that its [`Stats`](super::Stats) do not depend on
    /// the batch or the back end.
    #[must_use]
    pub fn repeatable_stats(self, repeatable_stats: bool) -> Self {
        Self { repeatable_stats, ..self }
    }

    /// Let a replay report each [`Move::Check`] too.
    #[must_use]
    pub fn showing_checks(self, shows_checks: bool) -> Self {
        Self { shows_checks, ..self }
    }

    /// The threads for a batch, a large count or a variant's long search, or 0 for every core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: parallel::thread_count(threads), ..self }
    }

    /// When to give up on a puzzle.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Solves one puzzle.
    pub fn solve(&self, puzzle: &Puzzle) -> Outcome {
        self.replay(puzzle, |_| ControlFlow::Continue(()))
    }

    /// Solves, showing `watcher` each move of a textbook method.
    pub fn replay(
        &self,
        puzzle: &Puzzle,
        mut watcher: impl FnMut(Move) -> ControlFlow<()>,
    ) -> Outcome {
        let meter = self.limits.start();
        let watcher = |change| match change {
            Move::Check(..) if !self.shows_checks => ControlFlow::Continue(()),
            _ => watcher(change),
        };
        match self.method {
            Method::Fast => self.outcome(puzzle, self.solution_limit(), &meter),
            method => match self.confirm_rules(puzzle, &meter) {
                Ok(()) => textbook::solve(method, puzzle, &meter, watcher),
                Err(error) => Outcome::failed(error, Stats::default()),
            },
        }
    }

    /// Counts solutions, and stops at `limit` unless that is 0.
    pub fn count(&self, puzzle: &Puzzle, limit: u64) -> Count {
        let (limit, meter) = (or_unlimited(limit), self.limits.start());
        if let Some(refusal) = self.refused_count(puzzle, &meter) {
            return refusal;
        }
        let search = match Route::of(puzzle) {
            Route::Kernel(digits) => self.kernel().count(digits, limit, self.threads, &meter),
            Route::General(puzzle) => self.count_any_size(puzzle, limit, &meter),
            Route::Overlapping => overlapping::count(puzzle, limit, &meter),
            Route::Variant => self.engine().search(puzzle, limit, &meter),
        };
        Count::of_search(puzzle, &search, limit)
    }

    /// Clause learning is quicker to find a few solutions, and the lanes to count many.
    fn count_any_size(&self, puzzle: Classic, limit: u64, meter: &Meter) -> Search {
        const FEW: u64 = 200;
        let fits_the_lanes = rules::ARE_SOLVED && puzzle.shape().side() <= Rules::LARGEST_SIDE;
        let first_limit = if fits_the_lanes { limit.min(FEW) } else { limit };
        let search = general::count(puzzle, first_limit, meter);
        if search.solutions < first_limit || first_limit == limit {
            return search;
        }
        self.engine().search(&puzzle, limit, meter)
    }

    /// The same solver, with at most 16 lanes.
    #[doc(hidden)]
    pub fn narrowed(mut self) -> Self {
        self.backend = Backend(self.backend.0.at_most_16_lanes());
        self
    }

    #[doc(hidden)]
    pub fn outcome(&self, puzzle: &Puzzle, limit: u64, meter: &Meter) -> Outcome {
        if is_in_doubt(puzzle) {
            return self.outcome_despite_unapplied(puzzle, meter);
        }
        Outcome::of_search(puzzle, self.search(puzzle, limit, meter), limit)
    }

    /// The same solver, which also gives up after this much work.
    #[doc(hidden)]
    pub fn working_at_most(&self, work: u64) -> Self {
        self.clone().limits(self.limits.clone().at_most(work))
    }

    /// Looks for one or two solutions with the fast method.
    pub(super) fn search(&self, puzzle: &Puzzle, limit: u64, meter: &Meter) -> Search {
        let mut search = match Route::of(puzzle) {
            Route::Kernel(digits) => self.kernel().solve(digits, limit, meter),
            Route::General(puzzle) => general::solve(puzzle, limit, meter),
            Route::Overlapping => overlapping::count(puzzle, limit, meter),
            Route::Variant => self.engine().search(puzzle, limit, meter),
        };
        if let Some(grid) = search.first.take() {
            search.first = Some(grid.with_alphabet(puzzle.givens().alphabet()));
            search.stats.placements = blanks(puzzle.givens().values());
        }
        search
    }

    /// A solution under the rules that we apply, whatever else came with the puzzle.
    #[doc(hidden)]
    pub fn any_solution(
        &self,
        puzzle: &Puzzle,
        meter: &Meter,
    ) -> Result<Option<Grid>, LimitReached> {
        meter.spend(1)?;
        let search = self.search(puzzle, 1, meter);
        if search.gave_up { Err(LimitReached) } else { Ok(search.first) }
    }

    /// The only solution, whatever this solver's method.
    #[doc(hidden)]
    pub fn only_solution(&self, puzzle: &Puzzle, meter: &Meter) -> Result<Grid, Error> {
        self.outcome(puzzle, 2, meter).result().cloned()
    }

    #[doc(hidden)]
    pub fn start_meter(&self) -> Meter<'_> {
        let mut meter = self.limits.start();
        meter.threads = self.threads;
        meter
    }

    #[doc(hidden)]
    pub const fn thread_count(&self) -> usize {
        self.threads
    }

    /// Whether each puzzle has a limit on its time.
    pub const fn has_timeout(&self) -> bool {
        self.limits.has_timeout()
    }

    /// Whether the caller wants no more work, as after Ctrl-C.
    pub fn is_cancelled(&self) -> bool {
        self.limits.is_cancelled()
    }

    pub(super) const fn solution_limit(&self) -> u64 {
        if self.first { 1 } else { 2 }
    }

    pub(super) const fn engine(&self) -> Engine {
        Engine { backend: self.backend.0, threads: self.threads }
    }

    pub(super) const fn kernel(&self) -> Kernel {
        Kernel { backend: self.backend.0, share: !self.repeatable_stats }
    }
}

#[inline]
pub(super) fn blanks(values: &[u8]) -> u64 {
    // Summing bytes in short runs lets the compiler use vector code.
    let in_run = |run: &[u8]| run.iter().map(|&value| u8::from(value == 0)).sum::<u8>();
    values.chunks(u8::MAX.into()).map(|run| u64::from(in_run(run))).sum()
}

pub(super) const fn or_unlimited(limit: u64) -> u64 {
    if limit == 0 { u64::MAX } else { limit }
}
