//! Making a variant. An attempt makes any regions, then a solution, then the marks that suit it, and
//! drops clues for as long as logic of the wanted level still finishes.

use super::fill_under_rules::Filler;
use super::pattern::climb;
use super::regions::random_regions;
use super::variant::Style;
use super::{Recipe, Variant};
use ninefold_core::Error;
use ninefold_core::grid::Grid;
use ninefold_core::limits::Meter;
use ninefold_core::puzzle::Puzzle;
use ninefold_core::random::Random;
use ninefold_core::rules::{Rule, Rules};
use ninefold_core::solve::Searcher;
use ninefold_logic::calls::LevelFinder;
use ninefold_logic::{Level, Rating};
use std::ops::RangeInclusive;

/// A killer gets givens only if this many attempts without any have failed.
const ATTEMPTS_WITHOUT_GIVENS: u64 = 200;
/// On a larger grid no killer of ours is unique without givens, and proofs by search are slow.
const LARGEST_USUAL_SIDE: usize = 9;
/// That of a cage blocker. Harder patterns are slow to run out, and seldom finish a killer.
const HARDEST_IN_A_KILLER: Rating = Rating::from_tenths(72);

pub(super) struct VariantMaker<'a> {
    pub searcher: &'a Searcher,
    pub recipe: &'a Recipe,
    pub orbits: &'a [Vec<usize>],
    pub clues: RangeInclusive<usize>,
    pub meter: &'a Meter<'a>,
}

impl VariantMaker<'_> {
    /// `None` if this attempt does not meet the recipe.
    pub fn attempt(&self, attempt: u64, random: &mut Random) -> Result<Option<Puzzle>, Error> {
        let recipe = self.recipe;
        let Some(solved) = self.solved_grid(random) else { return Ok(None) };
        if recipe.variant == Some(Variant::Killer)
            && self.clues.contains(&0)
            && recipe.pattern.is_none()
            && recipe.shape.side() <= LARGEST_USUAL_SIDE
            && attempt < ATTEMPTS_WITHOUT_GIVENS
        {
            return self.killer(&solved, random);
        }
        let Some(solved) = self.with_marks(solved, random) else { return Ok(None) };
        let has_marks = recipe.variant.is_some_and(|variant| variant != Variant::Jigsaw);
        let puzzle = match &recipe.pattern {
            // Marks are true only of this solution, so its clues cannot be changed.
            Some(pattern) if has_marks => pattern.applied_to(&solved),
            Some(pattern) => climb(self.searcher, pattern.applied_to(&solved), random, self.meter)?,
            None => {
                let Some(puzzle) = self.dig(&solved, random)? else { return Ok(None) };
                puzzle
            }
        };
        let is_wanted = self.clues.contains(&puzzle.givens().filled_count())
            && self.level_if_unique(&puzzle)?.is_some_and(|level| self.wants(level));
        Ok(is_wanted.then_some(puzzle))
    }

    /// A full grid with the rules that it was made under.
    fn solved_grid(&self, random: &mut Random) -> Option<Puzzle> {
        let &Recipe { shape, symmetry, variant, .. } = self.recipe;
        let mut list: Vec<Rule> = self.recipe.rules.clone();
        if variant == Some(Variant::Jigsaw) {
            list.insert(0, random_regions(shape, symmetry, random).into());
        }
        let rules = Rules::new(shape, list).ok()?;
        Some(Puzzle::new(Filler::new(&rules)?.random_solution(random)?).under(rules))
    }

    fn with_marks(&self, solved: Puzzle, random: &mut Random) -> Option<Puzzle> {
        let Some(variant) = self.recipe.variant else { return Some(solved) };
        let level = self.recipe.only_level().unwrap_or(Level::Medium);
        let style = Style { symmetry: self.recipe.symmetry, level };
        let marks = variant.marks(solved.givens(), &solved.rules(), style, random)?;
        solved.with_rules(marks).ok()
    }

    /// Tries many groups of clues at once, and fewer after each failure. `None` if what is left has
    /// another level.
    fn dig(&self, solved: &Puzzle, random: &mut Random) -> Result<Option<Puzzle>, Error> {
        let mut puzzle = solved.clone();
        let mut level = Level::Easy;
        let mut order: Vec<&Vec<usize>> = self.orbits.iter().collect();
        random.shuffle(&mut order);
        let finder = LevelFinder::new(puzzle.rules());
        // Only the chains of the hardest levels are slower to run out than a search.
        let searches_first = self.hardest_level() > Level::Hard;
        // With all their dots, signs or sums, these stay too easy for as long as they are unique.
        let only_searches = searches_first
            && puzzle.shape().side() <= LARGEST_USUAL_SIDE
            && matches!(
                self.recipe.variant,
                Some(Variant::Kropki | Variant::Xv | Variant::Sandwich)
            );
        let mut untried = &order[..];
        let mut dropped_in_a_row = 0;
        let mut at_once = untried.len();
        while !untried.is_empty() {
            let (groups, later) = untried.split_at(at_once.min(untried.len()));
            let mut givens = puzzle.givens().clone();
            groups.iter().copied().flatten().for_each(|&index| givens.values_mut()[index] = 0);
            let trial = puzzle.with_givens(givens);
            let has_enough = trial.givens().filled_count() >= *self.clues.start();
            let found = if !has_enough || searches_first && self.has_second_solution(&trial)? {
                None
            } else if only_searches {
                Some(level)
            } else {
                finder.level(&trial, self.ceiling(), self.meter)?
            };
            if let Some(found) = found {
                (puzzle, level) = (trial, found);
                untried = later;
                dropped_in_a_row += groups.len();
                at_once = dropped_in_a_row.min(2 * groups.len());
            } else if groups.len() == 1 {
                untried = later;
                dropped_in_a_row = 0;
                at_once = 1;
            } else {
                at_once = groups.len() / 2;
            }
        }
        if only_searches {
            return self.ease(puzzle, solved.givens(), &order, &finder);
        }
        Ok(self.wants(level).then_some(puzzle))
    }

    /// `None` unless it can be given the wanted level, which is above hard. If it is too hard, it
    /// gets back groups of clues that do not make it too easy.
    fn ease(
        &self,
        puzzle: Puzzle,
        solution: &Grid,
        order: &[&Vec<usize>],
        finder: &LevelFinder,
    ) -> Result<Option<Puzzle>, Error> {
        let too_easy = Rating::from_tenths(self.hardest_level().ratings().start().tenths() - 1);
        let mut by_easier_steps = finder.start(&puzzle);
        if by_easier_steps.go_on(too_easy, self.meter)? {
            return Ok(None);
        }
        let mut by_wanted_steps = by_easier_steps.clone();
        let mut givens = puzzle.givens().clone();
        let mut untried = order.iter();
        while !by_wanted_steps.go_on(self.ceiling(), self.meter)? {
            let group = loop {
                let Some(&group) = untried.next() else { return Ok(None) };
                let mut trial = by_easier_steps.clone();
                if trial.reveal(group, solution) && !trial.go_on(too_easy, self.meter)? {
                    by_easier_steps = trial;
                    break group;
                }
            };
            by_wanted_steps.reveal(group, solution);
            group.iter().for_each(|&index| givens.values_mut()[index] = solution.values()[index]);
        }
        Ok(Some(puzzle.with_givens(givens)))
    }

    pub(super) fn wants(&self, level: Level) -> bool {
        self.recipe.only_level().is_none_or(|wanted| wanted == level)
    }

    fn hardest_level(&self) -> Level {
        self.recipe.only_level().unwrap_or(Level::Hard)
    }

    /// The hardest step that a puzzle may need.
    fn ceiling(&self) -> Rating {
        let most = *self.hardest_level().ratings().end();
        match self.recipe.variant {
            Some(Variant::Killer) => most.min(HARDEST_IN_A_KILLER),
            _ => most,
        }
    }

    fn level_if_unique(&self, puzzle: &Puzzle) -> Result<Option<Level>, Error> {
        if self.has_second_solution(puzzle)? { Ok(None) } else { self.level(puzzle) }
    }

    /// A quick way to spare the logic a hopeless puzzle. On a large grid it does not look.
    pub(super) fn has_second_solution(&self, puzzle: &Puzzle) -> Result<bool, Error> {
        if puzzle.shape().side() > LARGEST_USUAL_SIDE {
            return Ok(false);
        }
        match self.searcher.only_solution(puzzle, self.meter) {
            Ok(_) => Ok(false),
            Err(Error::Multiple) => Ok(true),
            Err(error) => Err(error),
        }
    }

    /// `None` unless logic up to the wanted level finishes the puzzle, which also proves it unique.
    pub(super) fn level(&self, puzzle: &Puzzle) -> Result<Option<Level>, Error> {
        Ok(LevelFinder::new(puzzle.rules()).level(puzzle, self.ceiling(), self.meter)?)
    }
}
