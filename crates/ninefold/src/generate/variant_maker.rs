//! Making a variant. An attempt makes any regions, then a solution, then the marks that suit it, and
//! drops clues for as long as logic of the wanted level still finishes.

use super::lines::solution_with_lines;
use super::pattern::climb;
use super::regions::random_regions;
use super::tables::Tables;
use super::variant::Style;
use super::variant_dig::Digger;
use super::{Recipe, Variant};
use ninefold_core::Error;
use ninefold_core::limits::Meter;
use ninefold_core::puzzle::Puzzle;
use ninefold_core::random::Random;
use ninefold_core::rules::{Rule, Rules};
use ninefold_core::solve::Searcher;
use ninefold_logic::calls::{LevelFinder, Progress, needs};
use ninefold_logic::{Level, Rating};
use std::cell::OnceCell;
use std::ops::RangeInclusive;

/// A killer gets givens only if this many attempts without any have failed.
const ATTEMPTS_WITHOUT_GIVENS: u64 = 200;
/// On a larger grid no killer of ours is unique without givens, and proofs by search are slow.
pub(super) const LARGEST_USUAL_SIDE: usize = 9;
/// That of a cage blocker. Harder patterns are slow to run out, and seldom finish a killer.
const HARDEST_IN_A_KILLER: Rating = Rating::from_tenths(72);

pub(super) struct VariantMaker<'a> {
    pub searcher: &'a Searcher,
    pub recipe: &'a Recipe,
    pub orbits: &'a [Vec<usize>],
    pub clues: RangeInclusive<usize>,
    pub meter: &'a Meter<'a>,
    /// Those of the recipe's rules of the whole grid, which every attempt shares.
    pub tables: Option<&'a Tables>,
    /// The same, if the recipe has no other rules.
    pub finder: OnceCell<LevelFinder<'a>>,
}

impl VariantMaker<'_> {
    /// `None` if this attempt does not meet the recipe.
    pub fn attempt(&self, attempt: u64, random: &mut Random) -> Result<Option<Puzzle>, Error> {
        let Some(puzzle) = self.of_the_level(attempt, random)? else { return Ok(None) };
        let has_technique = match self.recipe.technique {
            Some(technique) => needs(&puzzle, technique, false, self.meter)?,
            None => true,
        };
        Ok(has_technique.then_some(puzzle))
    }

    fn of_the_level(&self, attempt: u64, random: &mut Random) -> Result<Option<Puzzle>, Error> {
        let recipe = self.recipe;
        let Some((solved, of_regions)) = self.solved_grid(attempt, random) else { return Ok(None) };
        if recipe.variant == Some(Variant::Killer)
            && self.clues.contains(&0)
            && recipe.pattern.is_none()
            && recipe.shape.side() <= LARGEST_USUAL_SIDE
            && attempt < ATTEMPTS_WITHOUT_GIVENS
        {
            return self.killer(&solved, random);
        }
        let Some(solved) = self.with_marks(solved, random) else { return Ok(None) };
        let has_marks = recipe.has_marks();
        let puzzle = match &recipe.pattern {
            // Marks are true only of this solution, so its clues cannot be changed.
            Some(pattern) if has_marks => pattern.applied_to(&solved),
            Some(pattern) => climb(self.searcher, pattern.applied_to(&solved), random, self.meter)?,
            None => {
                let of_marks = has_marks.then(|| Tables::new(&solved.rules())).flatten();
                let tables = match has_marks {
                    true => of_marks.as_ref(),
                    false => of_regions.as_ref().or(self.tables),
                };
                let own_finder = OnceCell::new();
                let finder = if recipe.variant.is_some() { &own_finder } else { &self.finder };
                return Digger { maker: self, solved: &solved, tables, finder }.dig(random);
            }
        };
        let is_wanted = self.clues.contains(&puzzle.givens().filled_count())
            && self.level_if_unique(&puzzle)?.is_some_and(|level| self.wants(level));
        Ok(is_wanted.then_some(puzzle))
    }

    /// A full grid with the rules that it was made under, and their tables if it has regions.
    fn solved_grid(&self, attempt: u64, random: &mut Random) -> Option<(Puzzle, Option<Tables>)> {
        let &Recipe { shape, symmetry, variant, .. } = self.recipe;
        let mut list: Vec<Rule> = self.recipe.rules.clone();
        if matches!(variant, Some(Variant::Thermo | Variant::Arrow)) {
            let (solution, lines) =
                solution_with_lines(self.recipe, attempt, self.tables?, random)?;
            list.extend(lines);
            return Some((Puzzle::new(solution).under(Rules::new(shape, list).ok()?), None));
        }
        let has_regions = variant == Some(Variant::Jigsaw);
        if has_regions {
            list.insert(0, random_regions(shape, symmetry, random).into());
        }
        let rules = Rules::new(shape, list).ok()?;
        let of_regions = has_regions.then(|| Tables::new(&rules)).flatten();
        let solution = of_regions.as_ref().or(self.tables)?.random_solution(random)?;
        Some((Puzzle::new(solution).under(rules), of_regions))
    }

    fn with_marks(&self, solved: Puzzle, random: &mut Random) -> Option<Puzzle> {
        let Some(variant) = self.recipe.variant else { return Some(solved) };
        let level = self.recipe.aimed_level().unwrap_or(Level::Medium);
        let style = Style { symmetry: self.recipe.symmetry, level };
        let marks = variant.marks(solved.givens(), &solved.rules(), style, random)?;
        solved.with_rules(marks).ok()
    }

    pub(super) fn wants(&self, level: Level) -> bool {
        self.recipe.aimed_level().is_none_or(|wanted| wanted == level)
    }

    pub(super) fn hardest_level(&self) -> Level {
        self.recipe.aimed_level().unwrap_or(Level::Hard)
    }

    /// The hardest step that a puzzle may need.
    pub(super) fn ceiling(&self) -> Rating {
        let most = *self.hardest_level().ratings().end();
        match self.recipe.variant {
            Some(Variant::Killer) => most.min(HARDEST_IN_A_KILLER),
            _ => most,
        }
    }

    pub(super) fn level_if_unique(&self, puzzle: &Puzzle) -> Result<Option<Level>, Error> {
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
        let finder = LevelFinder::new(puzzle.rules(), self.meter);
        self.level_from(finder.start(puzzle))
    }

    /// The same, for logic that is ready to start.
    pub(super) fn level_from(&self, start: Progress) -> Result<Option<Level>, Error> {
        if self.hardest_level() == Level::Easy {
            return Ok(start.is_easy()?.then_some(Level::Easy));
        }
        match start.clone().level(self.ceiling())? {
            Some(level) if self.counts_effort() => {
                let level = start.level_and_effort(level)?.0;
                Ok((level <= self.hardest_level()).then_some(level))
            }
            level => Ok(level),
        }
    }

    /// Effort raises a level no higher than hard, and a puzzle that is made hard has hard steps.
    pub(super) fn counts_effort(&self) -> bool {
        self.hardest_level() < Level::Hard
    }
}
