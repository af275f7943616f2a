//! A killer without givens.
//!
//! Large random cages hardly ever have one solution. So it starts from small ones, and changes them
//! a little at a time until it is hard enough. While they grow, it only keeps out the grids nearest
//! to the solution, which is far quicker than a proof that there is no other.

use super::cages::{Cages, random_cages};
use super::partition::Partition;
use super::swaps::Swaps;
use super::variant_maker::VariantMaker;
use ninefold_core::Error;
use ninefold_core::grid::{Cell, Grid};
use ninefold_core::puzzle::Puzzle;
use ninefold_core::random::Random;
use ninefold_core::rules::Rules;
use ninefold_core::rules::geometry::edges;
use ninefold_logic::Level;
use ninefold_logic::calls::LevelFinder;

/// One solution gets this many cuts to start from, and the first good one this many tries at a change.
const MOST_CUTS: usize = 6;
const MOST_CHANGES: usize = 1000;

/// How many changes are made for one question to the logic. One seldom moves a puzzle to a high level.
const fn changes_at_once(level: Level) -> usize {
    if matches!(level, Level::Easy) { 1 } else { 2 }
}

/// The size of the usual cage, in tenths of a cell, from which a level is likely enough to be worth
/// asking the logic about.
const fn likely_size(level: Level) -> usize {
    match level {
        Level::Easy => 0,
        Level::Medium => 26,
        Level::Hard => 30,
        Level::Expert => 32,
        _ => 33,
    }
}

impl VariantMaker<'_> {
    /// `solved` has the rules of the whole grid.
    pub(super) fn killer(
        &self,
        solved: &Puzzle,
        random: &mut Random,
    ) -> Result<Option<Puzzle>, Error> {
        let level = self.recipe.aimed_level().unwrap_or(Level::Medium);
        let cages = Cages::new(solved.givens(), self.recipe.symmetry, level);
        let swaps = Swaps::new(solved);
        for _ in 0..MOST_CUTS {
            if let Some(start) = random_cages(&cages, random)
                && !swaps.any_fits(&start)
            {
                return self.harden(solved, &cages, &swaps, start, random);
            }
        }
        Ok(None)
    }

    fn harden(
        &self,
        solved: &Puzzle,
        cages: &Cages,
        swaps: &Swaps,
        mut best: Partition,
        random: &mut Random,
    ) -> Result<Option<Puzzle>, Error> {
        let level = self.recipe.aimed_level().unwrap_or(Level::Medium);
        let edges = edges(solved.shape());
        let mut best_level: Option<Level> = None;
        let mut trial = best.clone();
        let mut changes = 0;
        for tries in 0..MOST_CHANGES {
            if tries > 0 {
                let edge = edges[random.below(edges.len())];
                let Some(next) = changed(&trial, edge, level, cages, random) else { continue };
                trial = next;
                changes += cages.symmetry.copies();
            }
            let size = 10 * solved.shape().cell_count() / trial.part_count();
            // On a small grid the cages may never grow that large.
            let is_likely = size >= likely_size(level) || tries >= MOST_CHANGES / 2;
            if tries > 0 && is_likely && changes < changes_at_once(level) {
                continue;
            }
            changes = 0;
            if swaps.any_fits(&trial) {
                trial = best.clone();
                continue;
            }
            if !is_likely {
                best = trial.clone();
                continue;
            }
            let puzzle = puzzle_of(solved, cages, &trial);
            let found = match level {
                Level::Easy | Level::Medium => self.level(&puzzle)?,
                Level::Hard => self.hard_or_less(&puzzle)?,
                // Only the chains of these levels are slower to run out than the solver's search.
                _ => self.level_if_unique(&puzzle)?,
            };
            match found {
                Some(found) if self.wants(found) => return Ok(Some(puzzle)),
                Some(found) if Some(found) >= best_level => {
                    best = trial.clone();
                    best_level = Some(found);
                }
                // It is too hard already, or has another solution, and a new start is cheaper than
                // a way back.
                None if best_level.is_none() => break,
                _ => trial = best.clone(),
            }
        }
        Ok(None)
    }

    /// The level, with easy counted as medium. Steps that need no sorting by level are quicker.
    fn hard_or_less(&self, puzzle: &Puzzle) -> Result<Option<Level>, Error> {
        let finder = LevelFinder::new(puzzle.rules(), self.meter);
        let mut logic = finder.start(puzzle);
        for level in [Level::Medium, Level::Hard] {
            if logic.finishes(*level.ratings().end())? {
                return Ok(Some(level));
            }
        }
        Ok(None)
    }
}

/// The cage on one side of an edge takes the other cage, or just the cell across the edge. The
/// hardest levels lie close to where logic runs out, and so need more of the small changes.
fn changed(
    partition: &Partition,
    mut edge: [Cell; 2],
    level: Level,
    cages: &Cages,
    random: &mut Random,
) -> Option<Partition> {
    random.shuffle(&mut edge);
    let [taken, taker] = edge;
    if partition.label_of(taken) == partition.label_of(taker) {
        return None;
    }
    let is_small = random.below(10) < if level < Level::Expert { 3 } else { 7 };
    let cells = if is_small { vec![taken] } else { partition.part_at(taken) };
    let moves: Vec<[Cell; 2]> = cells.into_iter().map(|cell| [cell, taker]).collect();
    partition.after_moving(&moves, cages.symmetry, |cells| cages.allows(cells))
}

fn puzzle_of(solved: &Puzzle, cages: &Cages, partition: &Partition) -> Puzzle {
    let shape = solved.shape();
    let list = [solved.rules().as_slice(), &cages.rules(partition)].concat();
    Puzzle::new(Grid::new(shape)).under(Rules::new(shape, list).expect("the cages are in the grid"))
}
