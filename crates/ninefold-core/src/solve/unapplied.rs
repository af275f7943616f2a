//! Whether a puzzle can do without the prose or drawings that came with it.
//!
//! We cannot tell a setter's greeting from a rule. But if the rules that we apply give exactly one
//! solution, and it is the stored one, then nothing that we left out was needed. Otherwise
//! "multiple" or "unsolvable" could be a claim about a different puzzle than the setter's.

use super::{Count, Outcome, Search, Searcher};
use crate::error::Error;
use crate::escape::{excerpt, printable};
use crate::grid::GridError;
use crate::limits::Meter;
use crate::puzzle::{Classic, Puzzle};
use crate::rules;

/// How the rules that we apply fall short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shortfall {
    NoSolution,
    SeveralSolutions,
    AnotherSolution,
    /// This build applies no rule of a variant.
    NoVariants,
}

/// Whether a search of the puzzle may show a shortfall.
#[inline]
pub(super) fn is_in_doubt(puzzle: &Puzzle) -> bool {
    puzzle.has_unapplied() || is_beyond_this_build(puzzle)
}

fn is_beyond_this_build(puzzle: &Puzzle) -> bool {
    !rules::ARE_SOLVED && puzzle.is_variant() && !puzzle.shape().is_overlapping()
}

impl Shortfall {
    /// For a search that looked for two solutions. One that gave up shows nothing.
    pub fn of(puzzle: &Puzzle, search: &Search) -> Option<Self> {
        if is_beyond_this_build(puzzle) {
            return Some(Self::NoVariants);
        }
        if search.gave_up {
            return None;
        }
        let Some(solution) = &search.first else { return Some(Self::NoSolution) };
        if search.solutions > 1 {
            return Some(Self::SeveralSolutions);
        }
        let is_stored = puzzle.rules().unapplied().all(|part| part.agrees_with(solution.values()));
        (!is_stored).then_some(Self::AnotherSolution)
    }

    pub fn error(self, puzzle: &Puzzle) -> Error {
        let finding = match self {
            Self::NoSolution => "no solution",
            Self::SeveralSolutions => "more than one solution",
            Self::AnotherSolution => "another solution than the one that is stored in it",
            Self::NoVariants => {
                let rule = puzzle.rules().first_name().unwrap_or_default();
                return GridError::UnsupportedRule { rule, job: "this build" }.into();
            }
        };
        let rules = puzzle.rules();
        let first_line = rules.unapplied().find_map(|part| part.prose.lines().next());
        let words = first_line.map_or("them".to_owned(), |line| printable(&excerpt(line)).into());
        Error::NeedsUnapplied { what: rules.what_is_unapplied(), finding, words }
    }
}

impl Searcher {
    /// [`Puzzle::classic`], and then [`Searcher::confirm_rules`].
    #[doc(hidden)]
    pub fn confirmed_classic<'a>(
        &self,
        puzzle: &'a Puzzle,
        job: &'static str,
        meter: &Meter,
    ) -> Result<Classic<'a>, Error> {
        let classic = puzzle.classic(job)?;
        self.confirm_rules(puzzle, meter)?;
        Ok(classic)
    }

    /// Refuses a puzzle that needs what is not applied. Any other puzzle costs nothing.
    #[inline]
    #[doc(hidden)]
    pub fn confirm_rules(&self, puzzle: &Puzzle, meter: &Meter) -> Result<(), Error> {
        if is_in_doubt(puzzle) {
            self.outcome_despite_unapplied(puzzle, meter).result()?;
        }
        Ok(())
    }

    /// It always looks for a second solution, even if the caller wants only the first.
    pub(super) fn outcome_despite_unapplied(&self, puzzle: &Puzzle, meter: &Meter) -> Outcome {
        let search = self.search(puzzle, 2, meter);
        match Shortfall::of(puzzle, &search) {
            Some(shortfall) => Outcome::failed(shortfall.error(puzzle), search.stats),
            None => Outcome::of_search(puzzle, search, 2),
        }
    }

    /// The count of a puzzle with something unapplied, if that stands in the way of counting.
    pub(super) fn refused_count(&self, puzzle: &Puzzle, meter: &Meter) -> Option<Count> {
        if !is_in_doubt(puzzle) {
            return None;
        }
        let search = self.search(puzzle, 2, meter);
        let unsupported = Shortfall::of(puzzle, &search).map(Count::unsupported);
        unsupported.or_else(|| search.gave_up.then(|| Count::of_search(puzzle, &search, 2)))
    }
}
