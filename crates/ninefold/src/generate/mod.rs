//! Making puzzles, and making them minimal.
//!
//! Puzzle `k` is the first of its attempts that meets the recipe. An attempt fills a grid and drops
//! clues in a random order. It asks only questions that have one right answer, such as "is this
//! still unique?", so no change to a solver can change what a seed gives. A variant also rests on
//! which steps the logic knows at each level, so a new technique must stay out of that question.

mod cages;
mod dig;
mod fill;
mod fill_under_rules;
mod impossible;
mod killer;
mod lines;
mod minimize;
mod partition;
mod pattern;
mod recipe;
mod regions;
mod symmetry;
mod variant;
mod variant_maker;

pub use impossible::ImpossibleRecipe;
pub use pattern::{ParsePatternError, Pattern};
pub use recipe::Recipe;
pub use symmetry::Symmetry;
pub use variant::Variant;

use crate::grid::{Grid, Shape};
use crate::limits::Meter;
use crate::logic::{needs, rate_up_to};
use crate::parallel;
use crate::puzzle::Puzzle;
use crate::random::{Purpose, Random};
use crate::rules::Rules;
use crate::solve::Solver;
use crate::status::Error;
use dig::{Dig, Requirement};
use std::ops::Range;
use variant_maker::VariantMaker;

/// Enough 9×9 attempts at once to keep the kernel's lanes full.
const BATCH: usize = 128;

/// Why [`Solver::generate`] did not make every puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No puzzle can meet the recipe.
    #[error(transparent)]
    Impossible(#[from] ImpossibleRecipe),
    /// The limits ended the work on a puzzle.
    #[error("the limit was reached after {}", crate::words::plural(made.len(), "puzzle"))]
    #[non_exhaustive]
    Limit {
        /// The puzzles before it.
        made: Vec<Puzzle>,
    },
}

impl Solver {
    /// Makes the puzzles with these indices. Each has exactly one solution, and depends only on the
    /// recipe and its index, so a job can be split by index in any way.
    ///
    /// ```
    /// use ninefold::{Level, Recipe, Solver, Symmetry};
    ///
    /// let recipe = Recipe::new(2026).level(Level::Hard).symmetry(Symmetry::Rotate180);
    /// let puzzles = Solver::new().generate(&recipe, 0..3)?;
    /// assert_eq!(Solver::new().rate(&puzzles[2])?.level(), Level::Hard);
    /// assert_eq!(Solver::new().generate(&recipe, 2..3)?[0], puzzles[2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn generate(
        &self,
        recipe: &Recipe,
        indices: Range<u64>,
    ) -> Result<Vec<Puzzle>, GenerateError> {
        recipe.check()?;
        let maker = Maker {
            // Much of this work is scalar, and some CPUs lower their clock for 512-bit vectors.
            solver: self.clone().threads(1).narrowed(),
            recipe,
            orbits: recipe.symmetry.orbits(recipe.shape),
        };
        let (threads, mut puzzles) = (self.thread_count(), Vec::new());
        // Working through the indices in waves bounds what is wasted after a limit.
        let wave = maker.batch_len() * threads * 4;
        for first in indices.clone().step_by(wave) {
            let indices: Vec<u64> = (first..indices.end).take(wave).collect();
            let chunk_len = indices.len().div_ceil(threads).min(maker.batch_len());
            for made in
                parallel::map_chunks(threads, &indices, chunk_len, |indices| maker.make(indices))
            {
                let Ok(puzzle) = made else { return Err(GenerateError::Limit { made: puzzles }) };
                puzzles.push(puzzle);
            }
        }
        Ok(puzzles)
    }
}

struct Maker<'a> {
    solver: Solver,
    recipe: &'a Recipe,
    orbits: Vec<Vec<usize>>,
}

impl Maker<'_> {
    fn batch_len(&self) -> usize {
        if self.recipe.shape == Shape::CLASSIC
            && matches!(self.recipe.requirement(), Requirement::Unique)
            && !self.recipe.is_variant()
            && self.recipe.pattern.is_none()
        {
            BATCH
        } else {
            1
        }
    }

    /// Ends with the first error.
    fn make(&self, indices: &[u64]) -> Vec<Result<Puzzle, Error>> {
        match (indices, &self.recipe.pattern) {
            (&[index], _) if self.recipe.is_variant() => vec![self.make_variant(index)],
            (&[index], Some(pattern)) => vec![self.make_in_pattern(index, pattern)],
            _ => self.make_by_digging(indices),
        }
    }

    fn make_variant(&self, index: u64) -> Result<Puzzle, Error> {
        let Self { solver, recipe, orbits } = self;
        let meter = &solver.start_meter();
        VariantMaker { solver, recipe, orbits, clues: recipe.clues_of(index), meter }.make(index)
    }

    fn make_in_pattern(&self, index: u64, pattern: &Pattern) -> Result<Puzzle, Error> {
        let meter = self.solver.start_meter();
        let mut attempt = 0;
        loop {
            meter.spend(1)?;
            let mut random = Random::new(Purpose::Generate, self.recipe.seed, index, attempt);
            let solved = Puzzle::new(fill::random_solution(self.recipe.shape, &mut random));
            let puzzle =
                pattern::climb(&self.solver, pattern.applied_to(&solved), &mut random, &meter)?;
            match self.solver.only_solution(&puzzle, &meter) {
                Ok(_) if self.meets_recipe(index, &puzzle, &meter)? => return Ok(puzzle),
                Ok(_) | Err(Error::Multiple) => attempt += 1,
                Err(error) => return Err(error),
            }
        }
    }

    fn make_by_digging(&self, indices: &[u64]) -> Vec<Result<Puzzle, Error>> {
        let mut meter = self.solver.start_meter();
        let Ok(firsts) = self.attempts(indices.iter().map(|&index| (index, 0)), &meter) else {
            return vec![Err(Error::Limit)];
        };
        let mut made = Vec::new();
        for (&index, first) in indices.iter().zip(firsts) {
            made.push(self.first_to_meet_recipe(index, first, &meter));
            if made.last().is_some_and(Result::is_err) {
                break;
            }
            meter = self.solver.start_meter();
        }
        made
    }

    fn first_to_meet_recipe(
        &self,
        index: u64,
        first: Puzzle,
        meter: &Meter,
    ) -> Result<Puzzle, Error> {
        let (mut candidates, mut tried) = (vec![first], 0);
        loop {
            for candidate in candidates {
                tried += 1;
                if self.meets_recipe(index, &candidate, meter)? {
                    return Ok(candidate);
                }
            }
            let count = (4 * tried).min(self.batch_len() as u64);
            candidates =
                self.attempts((tried..tried + count).map(|attempt| (index, attempt)), meter)?;
        }
    }

    fn attempts(
        &self,
        attempts: impl Iterator<Item = (u64, u64)>,
        meter: &Meter,
    ) -> Result<Vec<Puzzle>, Error> {
        let start = |(index, attempt)| {
            let mut random = Random::new(Purpose::Generate, self.recipe.seed, index, attempt);
            let solution: Grid = fill::random_solution(self.recipe.shape, &mut random);
            let mut order: Vec<&[usize]> = self.orbits.iter().map(Vec::as_slice).collect();
            random.shuffle(&mut order);
            let fewest_clues = *self.recipe.clues_of(index).start();
            Dig::new(solution, Rules::classic(self.recipe.shape), order, fewest_clues)
        };
        dig::dig_all(&self.solver, attempts.map(start).collect(), self.recipe.requirement(), meter)
    }

    fn meets_recipe(&self, index: u64, puzzle: &Puzzle, meter: &Meter) -> Result<bool, Error> {
        let recipe = self.recipe;
        if !recipe.clues_of(index).contains(&puzzle.givens().filled_count()) {
            return Ok(false);
        }
        if let Some(ratings) = &recipe.ratings {
            match rate_up_to(puzzle, *ratings.end(), meter) {
                Ok(difficulty) if difficulty.er() >= *ratings.start() => {}
                Ok(_) | Err(Error::Stuck) => return Ok(false),
                Err(error) => return Err(error),
            }
        }
        recipe
            .technique
            .map_or(Ok(true), |technique| needs(puzzle, technique, recipe.ratings.is_none(), meter))
    }
}
