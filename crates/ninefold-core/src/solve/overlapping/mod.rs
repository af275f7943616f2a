//! The search for overlapping grids: propagation by [chutes](Chutes), and depth-first guessing.
//!
//! The grids hang together only loosely, so a search that always took the cell with the fewest
//! digits would solve one grid again and again under a wrong guess in another. Instead each box has
//! a weight that grows with every dead end in it, and guesses go where the weight is. A search for
//! one or two solutions also starts afresh now and then, with the weights that it has learnt.

mod boxes;
mod by_digit;
mod chutes;

pub use chutes::Chutes;

use super::{Search, Stats};
use crate::grid::Grid;
use crate::limits::{LimitReached, Meter};
use crate::puzzle::Puzzle;
use boxes::BoxState;
use chutes::Seat;
use std::ops::ControlFlow;

/// The dead ends before the first fresh start. Each later one allows twice as many.
const FIRST_PATIENCE: u64 = 64;
/// How much more each dead end weighs than the one before.
const WEIGHT_GROWTH: f32 = 1.05;
const HEAVIEST: f32 = 1e20;

pub(super) fn count(puzzle: &Puzzle, limit: u64, meter: &Meter) -> Search {
    search(puzzle, limit, meter, None)
}

/// Shows `visit` each solution, until it breaks or `limit` have been shown.
pub(super) fn list(puzzle: &Puzzle, limit: u64, meter: &Meter, visit: Visit) -> Search {
    search(puzzle, limit, meter, Some(visit))
}

type Visit<'a> = &'a mut dyn FnMut(&Grid) -> ControlFlow<()>;

fn search(puzzle: &Puzzle, limit: u64, meter: &Meter, mut visit: Option<Visit>) -> Search {
    let mut tree = Tree::new(puzzle, meter);
    let mut search = Search::default();
    let mut report = |tree: &Tree, solution: &[BoxState]| {
        search.solutions += 1;
        let grid = || tree.chutes.grid_of(solution, puzzle.givens());
        search.first.get_or_insert_with(grid);
        match &mut visit {
            Some(visit) => visit(&grid()).continue_value().ok_or(LimitReached),
            None => Ok(()),
        }
    };
    let mut run = || {
        let few = tree.find_few(limit.min(2) as usize)?;
        if few.len() < 2 || limit == 2 {
            return few.iter().try_for_each(|solution| report(&tree, solution));
        }
        tree.restart(tree.root.clone(), u64::MAX);
        for _ in 0..limit {
            if tree.walk()? != Walk::Solution {
                break;
            }
            report(&tree, &tree.position)?;
        }
        Ok(())
    };
    let gave_up = run().is_err();
    Search { gave_up, stats: tree.stats, ..search }
}

#[derive(PartialEq)]
enum Walk {
    /// It is the tree's position.
    Solution,
    Exhausted,
    OutOfPatience,
}

struct Tree<'a> {
    chutes: Chutes,
    /// What follows from the givens, unless that is a contradiction.
    root: Option<Vec<BoxState>>,
    /// The last position that held all that was left to search. A fresh start keeps what it proved.
    trunk: Vec<BoxState>,
    position: Vec<BoxState>,
    /// The positions that are still to be searched, end to end and the next one last.
    stack: Vec<BoxState>,
    /// For each of those, the box in which it was narrowed.
    narrowed: Vec<usize>,
    weights: Vec<f32>,
    next_weight: f32,
    /// How many more dead ends it may meet.
    patience: u64,
    meter: &'a Meter<'a>,
    stats: Stats,
}

impl<'a> Tree<'a> {
    fn new(puzzle: &Puzzle, meter: &'a Meter<'a>) -> Self {
        let mut chutes = Chutes::new(puzzle.shape());
        let mut position = chutes.position_of(puzzle.givens());
        for (index, marks) in puzzle.sukaku().unwrap_or_default().iter().enumerate() {
            if puzzle.givens().values()[index] == 0 {
                chutes.keep(&mut position, index, marks.bits());
            }
        }
        let is_alive = chutes.settle_all(&mut position);
        Self {
            root: is_alive.then(|| position.clone()),
            weights: vec![1.0; position.len()],
            trunk: position.clone(),
            next_weight: 1.0,
            stack: Vec::new(),
            narrowed: Vec::new(),
            patience: 0,
            stats: Stats::default(),
            position,
            chutes,
            meter,
        }
    }

    /// `start` must be settled. `None` leaves nothing to search.
    fn restart(&mut self, start: Option<Vec<BoxState>>, patience: u64) {
        self.patience = patience;
        self.stack.clear();
        self.narrowed.clear();
        if let Some(start) = start {
            self.stack.extend(start);
            // Nothing has changed in it, so any box will do.
            self.narrowed.push(0);
        }
    }

    /// A fresh start may come upon a solution again, so they are kept and compared.
    fn find_few(&mut self, limit: usize) -> Result<Vec<Vec<BoxState>>, LimitReached> {
        let mut found = Vec::new();
        let mut patience = FIRST_PATIENCE;
        self.restart(self.root.clone(), patience);
        while found.len() < limit {
            match self.walk()? {
                Walk::Solution if found.contains(&self.position) => {}
                Walk::Solution => found.push(self.position.clone()),
                Walk::Exhausted => break,
                Walk::OutOfPatience => {
                    patience = patience.saturating_mul(2);
                    self.restart(Some(self.trunk.clone()), patience);
                }
            }
        }
        Ok(found)
    }

    fn walk(&mut self) -> Result<Walk, LimitReached> {
        while let Some(box_) = self.narrowed.pop() {
            let start = self.stack.len() - self.position.len();
            self.position.copy_from_slice(&self.stack[start..]);
            self.stack.truncate(start);
            if self.descend(box_)? {
                return Ok(Walk::Solution);
            }
            self.stats.backtracks += 1;
            self.patience -= 1;
            if self.patience == 0 {
                return Ok(Walk::OutOfPatience);
            }
        }
        Ok(Walk::Exhausted)
    }

    /// Guesses until the position is a solution or a dead end, and says whether it is the former.
    fn descend(&mut self, mut changed_box: usize) -> Result<bool, LimitReached> {
        loop {
            if let Err(dead) = self.chutes.settle_after_box(&mut self.position, changed_box) {
                self.chutes
                    .boxes_of(&dead)
                    .iter()
                    .for_each(|&box_| self.weights[box_] += self.next_weight);
                self.grow_next_weight();
                return Ok(false);
            }
            if self.narrowed.is_empty() {
                self.trunk.copy_from_slice(&self.position);
            }
            let Some(Seat { box_, cell }) = self.best_cell() else { return Ok(true) };
            let before = self.position[box_];
            let lowest = 1 << before.digits_of(cell).trailing_zeros();
            self.position[box_].keep(cell, !lowest);
            self.stack.extend(&self.position);
            self.narrowed.push(box_);
            self.position[box_] = before;
            self.position[box_].keep(cell, lowest);
            changed_box = box_;
            self.stats.guesses += 1;
            if self.stats.guesses.is_multiple_of(16) {
                self.meter.spend(16)?;
            }
        }
    }

    fn grow_next_weight(&mut self) {
        self.next_weight *= WEIGHT_GROWTH;
        if self.next_weight > HEAVIEST {
            // A weight of 0 would leave the number of digits no say.
            self.weights.iter_mut().for_each(|weight| *weight = (*weight / HEAVIEST).max(1e-10));
            self.next_weight /= HEAVIEST;
        }
    }

    /// An open cell in the box that has the most weight. One with just two digits counts for more.
    fn best_cell(&self) -> Option<Seat> {
        const WORTH_OF_A_PAIR: f32 = 4.0;
        let (mut best, mut most_worth) = (None, 0.0);
        for (box_, (state, weight)) in self.position.iter().zip(&self.weights).enumerate() {
            let (cells, worth) = match state.pairs {
                0 => (state.open, *weight),
                pairs => (pairs, WORTH_OF_A_PAIR * weight),
            };
            if cells != 0 && worth > most_worth {
                (best, most_worth) =
                    (Some(Seat { box_, cell: cells.trailing_zeros() as u8 }), worth);
            }
        }
        best
    }
}
