//! The public face of the layers below: each call passes its settings on to one of them.

mod logic;
mod pieces;
mod solving;

use ninefold_core::limits::Limits;
use ninefold_core::parallel;
use ninefold_core::solve::{Backend, Method, Searcher};

/// Solves and counts. By default it uses the fast method on one thread, proves that a solution is
/// the only one, and never gives up.
///
/// ```
/// use ninefold::{Solver, Status};
///
/// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let outcome = Solver::new().solve(&puzzle.parse()?);
/// assert_eq!(outcome.status(), Status::Unique);
/// assert!(outcome.result()?.to_string().starts_with("534678912"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver {
    pub(crate) searcher: Searcher,
}

impl Solver {
    /// The default solver.
    pub fn new() -> Self {
        Self::default()
    }

    /// The method that solves. Counting, listing and checking always use the fast one.
    #[must_use]
    pub fn method(self, method: Method) -> Self {
        Self { searcher: self.searcher.method(method) }
    }

    /// Stop at the first solution, without proving that it is the only one.
    #[must_use]
    pub fn first(self, first: bool) -> Self {
        Self { searcher: self.searcher.first(first) }
    }

    /// The instruction set for 9×9 puzzles, and for variants.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Self {
        Self { searcher: self.searcher.backend(backend) }
    }

    /// Keep each puzzle in one vector lane, so that its [`Stats`](crate::Stats) do not depend on
    /// the batch or the back end. Small batches get slower. No other result is affected.
    #[must_use]
    pub fn repeatable_stats(self, repeatable_stats: bool) -> Self {
        Self { searcher: self.searcher.repeatable_stats(repeatable_stats) }
    }

    /// Let a [replay](Solver::replay) report each [`Move::Check`](crate::Move::Check) too.
    #[must_use]
    pub fn showing_checks(self, shows_checks: bool) -> Self {
        Self { searcher: self.searcher.showing_checks(shows_checks) }
    }

    /// The threads for a batch, a large count or a variant's long search, or 0 for every core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { searcher: self.searcher.threads(threads) }
    }

    /// When to give up on a puzzle.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Self {
        Self { searcher: self.searcher.limits(limits) }
    }

    /// Spreads any other call over this solver's threads, and gives the results in order.
    ///
    /// ```
    /// use ninefold::{Puzzle, Solver};
    ///
    /// let puzzles: Vec<Puzzle> = vec!["4213134224313124".parse()?];
    /// let minimal = Solver::new().threads(0).map_many(&puzzles, Solver::minimize);
    /// assert!(minimal[0].clone()?.givens().filled_count() < 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn map_many<'a, T: Sync + 'a, R: Send>(
        &self,
        items: impl IntoIterator<Item = &'a T>,
        call: impl Fn(&Self, &T) -> R + Sync,
    ) -> Vec<R> {
        let alone = self.clone().threads(1);
        parallel::map_each(self.searcher.thread_count(), items, 1, |item| call(&alone, item))
    }
}
