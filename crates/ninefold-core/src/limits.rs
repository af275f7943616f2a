//! When to give up, and the meter that holds one job to that.

use crate::error::Error;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// When to give up on a puzzle. The default is never.
///
/// ```
/// use ninefold::{Limits, Method, Solver, Status};
///
/// let slow = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
/// let limits = Limits::new().stop_when(|work| work > 100_000);
/// let solver = Solver::new().method(Method::BruteForce).limits(limits);
/// assert_eq!(solver.solve(&slow.parse()?).status(), Status::Limit);
/// # Ok::<(), ninefold::ParseError>(())
/// ```
#[derive(Clone, Default)]
pub struct Limits {
    timeout: Option<Duration>,
    clock: Option<fn() -> Duration>,
    stop_when: Option<Arc<dyn Fn(u64) -> bool + Send + Sync>>,
}

impl Limits {
    /// No limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives up on a puzzle after this long. A puzzle that takes only a few milliseconds may be
    /// finished whatever the timeout. A target without a clock needs [`Limits::clock`].
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Times the timeout by `now`, which gives the time since any fixed moment.
    #[must_use]
    pub fn clock(self, now: fn() -> Duration) -> Self {
        Self { clock: Some(now), ..self }
    }

    /// Gives up when `stop` returns true. During long work it is called at least every few
    /// milliseconds with the work done on the puzzle so far (placements, guesses or deductions),
    /// so it can also show progress or watch for a cancellation.
    #[must_use]
    pub fn stop_when(self, stop: impl Fn(u64) -> bool + Send + Sync + 'static) -> Self {
        Self { stop_when: Some(Arc::new(stop)), ..self }
    }

    /// Also gives up after this much work.
    pub(crate) fn at_most(self, most: u64) -> Self {
        let earlier = self.stop_when.clone();
        self.stop_when(move |work| work > most || earlier.as_ref().is_some_and(|stop| stop(work)))
    }

    pub(crate) fn start(&self) -> Meter<'_> {
        let deadline = self.timeout.and_then(|timeout| match self.clock {
            Some(now) => Some(Deadline::ByClock(now, now().checked_add(timeout)?)),
            None => Instant::now().checked_add(timeout).map(Deadline::BySystem),
        });
        Meter { limits: self, deadline, work: AtomicU64::new(0), threads: 1 }
    }

    pub(crate) const fn has_timeout(&self) -> bool {
        self.timeout.is_some()
    }

    /// Whether it would give up before any work is done.
    pub(crate) fn is_cancelled(&self) -> bool {
        self.stop_when.as_ref().is_some_and(|stop| stop(0))
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limits").field("timeout", &self.timeout).finish_non_exhaustive()
    }
}

#[derive(Clone, Copy)]
enum Deadline {
    BySystem(Instant),
    ByClock(fn() -> Duration, Duration),
}

impl Deadline {
    fn has_passed(self) -> bool {
        match self {
            Self::BySystem(end) => Instant::now() >= end,
            Self::ByClock(now, end) => now() >= end,
        }
    }
}

/// The limits at work on one puzzle.
#[doc(hidden)]
pub struct Meter<'a> {
    limits: &'a Limits,
    deadline: Option<Deadline>,
    work: AtomicU64,
    /// How many threads a long search for a step may use.
    pub threads: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct LimitReached;

impl From<LimitReached> for Error {
    fn from(_: LimitReached) -> Self {
        Self::Limit
    }
}

impl Meter<'_> {
    /// May read the clock, so call it once for microseconds of work, not nanoseconds.
    pub fn spend(&self, work: u64) -> Result<(), LimitReached> {
        let work = self.work.fetch_add(work, Relaxed) + work;
        let stop = self.deadline.is_some_and(Deadline::has_passed)
            || self.limits.stop_when.as_ref().is_some_and(|stop| stop(work));
        if stop { Err(LimitReached) } else { Ok(()) }
    }

    /// The work that has been spent.
    pub fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }
}
