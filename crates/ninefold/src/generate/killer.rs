//! A killer without givens.
//!
//! Large random cages hardly ever have one solution. So it starts from small ones that do, and
//! changes them a little at a time, keeping that one solution, until it is hard enough.

use super::cages::{Cages, random_cages};
use super::partition::Partition;
use super::variant_maker::VariantMaker;
use crate::grid::{Cell, Grid};
use crate::logic::{Level, Rating};
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::rules::Rules;
use crate::rules::geometry::edges;
use crate::status::Error;

/// One solution gets this many cuts to start from, and the first unique one this many changes.
const MOST_CUTS: usize = 6;
const MOST_CHANGES: usize = 1000;

/// One change seldom moves the level, and a rating costs as much as several changes. But the
/// hardest level lies so close to where logic runs out that two changes often jump over it.
const fn changes_for_a_rating(level: Level) -> usize {
    if matches!(level, Level::Extreme) { 1 } else { 2 }
}

/// The size of the usual cage, in tenths of a cell, from which a level is likely enough to be worth
/// asking the logic about.
const fn likely_size(level: Level) -> usize {
    match level {
        Level::Easy => 0,
        Level::Medium => 26,
        Level::Hard | Level::Expert => 30,
        Level::Extreme => 33,
    }
}

impl VariantMaker<'_> {
    /// `solved` has the rules of the whole grid.
    pub(super) fn killer(
        &self,
        solved: &Puzzle,
        random: &mut Random,
    ) -> Result<Option<Puzzle>, Error> {
        let level = self.recipe.only_level().unwrap_or(Level::Medium);
        let cages = Cages::new(solved.givens(), self.recipe.symmetry, level);
        for _ in 0..MOST_CUTS {
            if let Some(start) = random_cages(&cages, random)
                && !self.has_second_solution(&puzzle_of(solved, &cages, &start))?
            {
                return self.harden(solved, &cages, start, random);
            }
        }
        Ok(None)
    }

    fn harden(
        &self,
        solved: &Puzzle,
        cages: &Cages,
        mut best: Partition,
        random: &mut Random,
    ) -> Result<Option<Puzzle>, Error> {
        let level = self.recipe.only_level().unwrap_or(Level::Medium);
        let edges = edges(solved.shape());
        let mut best_rating: Option<Rating> = None;
        let mut latest = best.clone();
        let mut unrated_changes = 0;
        for change in 0..MOST_CHANGES {
            let trial = match change {
                0 => Some(latest.clone()),
                _ => changed(&latest, edges[random.below(edges.len())], level, cages, random),
            };
            let Some(trial) = trial else { continue };
            let puzzle = puzzle_of(solved, cages, &trial);
            if change > 0 && self.has_second_solution(&puzzle)? {
                continue;
            }
            latest = trial;
            let size = 10 * solved.shape().cell_count() / latest.parts().len();
            // On a small grid the cages may never grow that large.
            if size < likely_size(level) && change < MOST_CHANGES / 2 {
                best = latest.clone();
                continue;
            }
            unrated_changes += 1;
            if best_rating.is_some() && unrated_changes < changes_for_a_rating(level) {
                continue;
            }
            unrated_changes = 0;
            match self.hardest_step(&puzzle)? {
                Some(rating) if self.wants(rating) => return Ok(Some(puzzle)),
                Some(rating) if Some(rating) >= best_rating => {
                    best = latest.clone();
                    best_rating = Some(rating);
                }
                // It is too hard already, and a new start is cheaper than a way back.
                None if best_rating.is_none() && level < Level::Extreme => break,
                _ => latest = best.clone(),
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
