//! One attempt at a puzzle of overlapping grids.
//!
//! Asking the logic about each of several hundred clues would be slow. So clues first go for as
//! long as a few plain deductions, all within the level, still bring them back. If that leaves the
//! puzzle too easy, more go, each checked by the logic, until it needs the level.

use super::singles::Singles;
use ninefold_core::Error;
use ninefold_core::grid::{Grid, Shape};
use ninefold_core::limits::{LimitReached, Meter};
use ninefold_core::puzzle::Puzzle;
use ninefold_core::random::Random;
use ninefold_core::solve::{Chutes, Searcher};
use ninefold_logic::Level;
use ninefold_logic::calls::level_of_grids;
use std::ops::RangeInclusive;

/// After this many dead ends, filling starts afresh. The mistake may lie many guesses back.
const MOST_DEAD_ENDS: usize = 50;

pub(super) struct OverlapMaker<'a> {
    pub searcher: &'a Searcher,
    pub shape: Shape,
    /// Without one, the puzzle is at most hard.
    pub level: Option<Level>,
    pub orbits: &'a [Vec<usize>],
    pub clues: RangeInclusive<usize>,
    pub meter: &'a Meter<'a>,
}

impl OverlapMaker<'_> {
    pub fn attempt(&self, random: &mut Random) -> Result<Option<Puzzle>, Error> {
        let mut chutes = Chutes::new(self.shape);
        let mut givens = self.random_solution(&mut chutes, random)?;
        let mut orbits: Vec<&[usize]> = self.orbits.iter().map(Vec::as_slice).collect();
        random.shuffle(&mut orbits);

        let singles = match self.level {
            Some(Level::Easy) => Some(Singles::hidden(self.shape)),
            Some(Level::Medium) => Some(Singles::hidden_and_naked(self.shape)),
            _ => None,
        };
        let mut kept = Vec::new();
        for orbit in orbits {
            self.meter.spend(1)?;
            let Some(trial) = self.without(&givens, orbit) else { continue };
            let comes_back = match &singles {
                Some(singles) => singles.fill(&trial, orbit),
                None => chutes.fills(&trial, orbit),
            };
            if comes_back { givens = trial } else { kept.push(orbit) }
        }

        let puzzle = match self.level {
            None | Some(Level::Easy) => Some(Puzzle::new(givens)),
            Some(level) => self.raised_to(level, givens, &kept)?,
        };
        Ok(puzzle.filter(|puzzle| self.clues.contains(&puzzle.givens().filled_count())))
    }

    /// `None` if that would leave too few clues.
    fn without(&self, givens: &Grid, orbit: &[usize]) -> Option<Grid> {
        let mut trial = givens.clone();
        orbit.iter().for_each(|&index| trial.values_mut()[index] = 0);
        (trial.filled_count() >= *self.clues.start()).then_some(trial)
    }

    /// Drops more of these orbits, until the puzzle has the level and few enough clues.
    fn raised_to(
        &self,
        level: Level,
        givens: Grid,
        orbits: &[&[usize]],
    ) -> Result<Option<Puzzle>, Error> {
        let mut puzzle = Puzzle::new(givens);
        let mut reached = level_of_grids(&puzzle, level, self.meter)?;
        for orbit in orbits {
            if reached == Some(level) && puzzle.givens().filled_count() <= *self.clues.end() {
                break;
            }
            let Some(trial) = self.without(puzzle.givens(), orbit).map(Puzzle::new) else {
                continue;
            };
            // A search finds a second solution far sooner than logic runs out of steps.
            match self.searcher.only_solution(&trial, self.meter) {
                Err(Error::Multiple) => continue,
                outcome => outcome?,
            };
            if let Some(own) = level_of_grids(&trial, level, self.meter)? {
                (puzzle, reached) = (trial, Some(own));
            }
        }
        Ok((reached == Some(level)).then_some(puzzle))
    }

    /// It guesses by a rule of its own, so that no change to the search can change what a seed gives.
    fn random_solution(
        &self,
        chutes: &mut Chutes,
        random: &mut Random,
    ) -> Result<Grid, LimitReached> {
        let blank = Grid::new(self.shape);
        loop {
            self.meter.spend(1)?;
            let mut open = vec![(chutes.position_of(&blank), 0)];
            let mut dead_ends = 0;
            while dead_ends < MOST_DEAD_ENDS
                && let Some((mut position, changed)) = open.pop()
            {
                if !chutes.settle_after(&mut position, changed) {
                    dead_ends += 1;
                    continue;
                }
                let Some(cell) = chutes.cell_with_fewest(&position) else {
                    return Ok(chutes.grid_of(&position, &blank));
                };
                let flag = random_flag(chutes.digits_of(&position, cell), random);
                let mut with_digit = position.clone();
                chutes.keep(&mut with_digit, cell, flag);
                chutes.keep(&mut position, cell, !flag);
                open.extend([(position, cell), (with_digit, cell)]);
            }
        }
    }
}

fn random_flag(mut flags: u32, random: &mut Random) -> u32 {
    for _ in 0..random.below(flags.count_ones() as usize) {
        flags &= flags - 1;
    }
    1 << flags.trailing_zeros()
}
