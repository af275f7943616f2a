//! Picking and ordering the rows of a batch.

use super::{Failure, RowWarning, Span, Warning, map_rows};
use crate::Solver;
use crate::filter::{Entrant, Filter, SortKey};
use ninefold_core::Error;
use ninefold_core::puzzle::Puzzle;
use ninefold_core::status::Status;
use ninefold_logic::{Effort, Level, Rating, Technique};
use serde::Deserialize;
use std::ops::RangeInclusive;

/// The options of the command `filter`. [`Filter`] says what each asks for.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[expect(missing_docs, reason = "each is the filter's option of that name")]
pub struct Select {
    pub status: Vec<Status>,
    /// Any of these levels.
    pub difficulty: Vec<Level>,
    pub rating: Option<Span<Rating>>,
    pub effort: Option<Span<Effort>>,
    pub clues: Option<Span<usize>>,
    pub minimal: bool,
    pub depth: Option<Span<usize>>,
    pub backdoor: Option<Span<usize>>,
    pub automorphisms: Option<Span<usize>>,
    pub needs: Vec<Technique>,
    /// The order of the rows that are kept. Equal ones keep theirs.
    pub sort: Option<SortKey>,
}

/// What [`Select::run`] or [`Dedupe::run`](super::Dedupe::run) kept.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Selected {
    /// The rows, in order.
    pub rows: Vec<usize>,
    /// Why some others could not be judged.
    pub warnings: Vec<RowWarning>,
}

/// A range that ends before it starts. It would keep nothing, which nobody means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the range of {0} is empty")]
pub struct EmptyRange(&'static str);

impl Select {
    /// What it asks of each puzzle.
    pub fn filter(&self) -> Result<Filter, EmptyRange> {
        let mut filter = Filter::new()
            .statuses(self.status.clone())
            .levels(self.difficulty.clone())
            .needs(self.needs.clone())
            .minimal(self.minimal);
        match self.rating.map(Span::ratings) {
            Some(ratings) if ratings.is_empty() => return Err(EmptyRange("ratings")),
            Some(ratings) => filter = filter.rating(ratings),
            None => {}
        }
        match self.effort.map(Span::efforts) {
            Some(efforts) if efforts.is_empty() => return Err(EmptyRange("efforts")),
            Some(efforts) => filter = filter.effort(efforts),
            None => {}
        }
        type Narrow = fn(Filter, RangeInclusive<usize>) -> Filter;
        let of_counts: [(_, _, Narrow); 4] = [
            (self.clues, "clues", Filter::clues),
            (self.depth, "depths", Filter::depth),
            (self.backdoor, "backdoors", Filter::backdoor),
            (self.automorphisms, "automorphisms", Filter::automorphisms),
        ];
        for (span, name, narrow) in of_counts {
            match span.map(Span::counts) {
                Some(counts) if counts.is_empty() => return Err(EmptyRange(name)),
                Some(counts) => filter = narrow(filter, counts),
                None => {}
            }
        }
        Ok(filter)
    }

    /// The place in the order of a row that has no puzzle.
    pub const fn rank_of_unreadable(&self) -> usize {
        if self.sort.is_some() { usize::MAX } else { 0 }
    }

    /// A puzzle's place in the order, if it passes [`Select::filter`].
    pub fn rank_if_kept(
        &self,
        solver: &Solver,
        filter: &Filter,
        puzzle: &Puzzle,
    ) -> Result<Option<usize>, Error> {
        let entrant = Entrant::new(solver, puzzle);
        let rank = entrant.passes(filter)?.then(|| self.sort.map_or(0, |key| entrant.rank(key)));
        entrant.limit_on_its_grade().filter(|_| rank.is_some()).map_or(Ok(rank), Err)
    }

    /// Judges rows, on the solver's threads.
    pub fn run(
        &self,
        solver: &Solver,
        rows: impl Iterator<Item = Result<Puzzle, Failure>>,
    ) -> Result<Selected, EmptyRange> {
        let filter = self.filter()?;
        let judge = |solver: &Solver, row: &Result<Puzzle, Failure>| match row {
            Ok(puzzle) => {
                self.rank_if_kept(solver, &filter, puzzle).map_err(|error| error.to_string())
            }
            Err(failure) if filter.keeps_unreadable(failure.status) => {
                Ok(Some(self.rank_of_unreadable()))
            }
            // Sifting out such rows is what a status is asked for.
            Err(_) if filter.names_statuses() => Ok(None),
            Err(failure) => Err(failure.to_string()),
        };
        let mut kept = Vec::new();
        let mut warnings = Vec::new();
        for (row, verdict) in map_rows(solver, rows, judge) {
            match verdict {
                Ok(rank) => kept.extend(rank.map(|rank| (rank, row))),
                Err(cause) => warnings.push(Warning::LeftOut(cause).in_row(row)),
            }
        }
        kept.sort_unstable();
        Ok(Selected { rows: kept.into_iter().map(|(_, row)| row).collect(), warnings })
    }
}
