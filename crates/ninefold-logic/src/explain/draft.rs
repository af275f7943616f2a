//! Logic on a draft: a puzzle that has several solutions.
//!
//! Every technique but those of uniqueness is as sound there as anywhere. Two things differ. A
//! player's mistake is whatever no solution has, and the steps must run out.

use crate::position::Position;
use ninefold_core::grid::{DigitSet, Grid};
use ninefold_core::limits::{LimitReached, Meter};
use ninefold_core::puzzle::Puzzle;
use ninefold_core::solve::Searcher;
use std::cell::OnceCell;

/// A solution to judge the player by. It has each of their entries, and then keeps to each cell's
/// pencil marks, unless no solution does so together with those before.
pub(super) fn nearest_solution(
    searcher: &Searcher,
    played: &Puzzle,
    mut solution: Grid,
    meter: &Meter,
) -> Result<Grid, LimitReached> {
    let shape = played.shape();
    let entries = played.entries().into_iter().flat_map(Grid::filled);
    let mut wishes: Vec<_> = entries.map(|(cell, digit)| (cell, DigitSet::from(digit))).collect();
    let position = played.position();
    let marks = shape.cells().zip(played.marks().unwrap_or_default().iter().copied());
    wishes.extend(marks.filter(|&(cell, _)| position.get(cell).is_none()));

    let mut granted = played.problem();
    for (cell, wish) in wishes {
        let mut trial = granted.clone();
        for digit in granted.get(cell).difference(wish) {
            trial.remove(cell, digit);
        }
        if trial.get(cell).is_empty() {
            continue;
        }
        if !solution.get(cell).is_some_and(|digit| wish.contains(digit)) {
            let Some(other) = searcher.any_solution(&trial.clone().into(), meter)? else {
                continue;
            };
            solution = other;
        }
        granted = trial;
    }
    Ok(solution)
}

/// Tells when a path through a draft has removed every candidate that is in no solution. A search
/// for forcing chains would find out too, but only after trying chains of every depth.
pub(crate) struct DraftEnd<'a> {
    searcher: &'a Searcher,
    meter: &'a Meter<'a>,
    start: Puzzle,
    solution: &'a Grid,
    /// Found when it is first needed, which for most hints is never.
    true_digits: OnceCell<Result<Vec<DigitSet>, LimitReached>>,
}

impl<'a> DraftEnd<'a> {
    pub fn new(
        searcher: &'a Searcher,
        start: Puzzle,
        solution: &'a Grid,
        meter: &'a Meter<'a>,
    ) -> Self {
        Self { searcher, meter, start, solution, true_digits: OnceCell::new() }
    }

    pub fn is_reached(&self, position: &Position) -> Result<bool, LimitReached> {
        let find = || self.searcher.true_digits(&self.start, self.solution, self.meter);
        let true_digits = self.true_digits.get_or_init(find).as_ref().map_err(|&error| error)?;
        let mut cells = position.masks.iter().zip(true_digits);
        Ok(cells.all(|(mask, digits)| mask & !digits.bits() == 0))
    }
}
