//! The level of a variant's steps: the lowest that, with all easier ones, finishes the puzzle.
//!
//! That takes far less time than finding the easiest step of each position, since every step of a
//! level can be taken at once.

use super::families::{is_of_rules, judges_one_rule};
use super::grade::{is_easy, level_and_effort};
use crate::by_rules::pairs;
use crate::family::Family;
use crate::geometry::Geometry;
use crate::position::{Mark, Position};
use crate::techniques::singles;
use crate::toolkit::Toolkit;
use crate::{Effort, Level, Rating, Repertoire, Technique};
use ninefold_core::grid::Grid;
use ninefold_core::limits::{LimitReached, Meter};
use ninefold_core::puzzle::Puzzle;
use ninefold_core::rules::model::Mask;
use ninefold_core::rules::{Rule, Rules};

/// From this rating on, every step is allowed that follows from a direct tie alone.
const NARROWS_PAIRS: Rating = *Level::Medium.ratings().end();

/// What patterns needed to finish a puzzle.
pub(super) struct Climb<'a> {
    /// The highest rating that the last stage allows.
    pub ceiling: Rating,
    /// Where that stage was first needed, unless it was granted.
    pub foot: Option<Position<'a>>,
    /// A step that was taken there.
    pub step: Option<(Rating, Technique)>,
}

/// What a climb is for.
type Aim<'a> = &'a dyn Fn(&Position) -> bool;

/// The toolkit's patterns by level. Each stage is tried only where those before it allow no step,
/// and so leaves out the families that have nothing to add to those.
pub(super) fn stages_of<'a>(toolkit: &Toolkit<'a>) -> Vec<Toolkit<'a>> {
    let mut stages = Vec::new();
    for ratings in Level::ALL.iter().map(|level| level.ratings()) {
        if *ratings.start() > toolkit.most {
            break;
        }
        // Up to hard, a family that needs no rule has all its ratings in one level.
        let spent_below = *ratings.start().min(Level::Expert.ratings().start());
        let is_of_use = |family: &Family| {
            family.is_ordinary() && (is_of_rules(family) || family.floor >= spent_below.0)
        };
        stages.push(toolkit.up_to(toolkit.most.min(*ratings.end())).keeping(is_of_use));
    }
    stages
}

/// Takes steps until it reaches its aim, or gives `None` if they run out first. It does not ask
/// whether those rated up to `granted` are needed.
pub(super) fn climb<'a>(
    position: &mut Position<'a>,
    stages: &[Toolkit],
    granted: Rating,
    aim: Aim,
) -> Result<Option<Climb<'a>>, LimitReached> {
    position.is_unseen = true;
    let mut climb = Climb { ceiling: granted, foot: None, step: None };
    take_plain_steps(position, granted);
    let mut stage = 0;
    while !aim(position) {
        let Some(toolkit) = stages.get(stage) else { return Ok(None) };
        let mut has_moved = false;
        for family in &toolkit.families {
            // The first families are so quick that going on to them beats starting again.
            if has_moved && (family.floor > singles::UNDER_A_RULE || aim(position)) {
                break;
            }
            let findings = toolkit.run(family, position, true)?;
            let Some(first) = findings.first() else { continue };
            toolkit.meter.spend(1)?;
            if toolkit.most > climb.ceiling {
                let step = Some((first.rating, first.technique));
                climb = Climb { ceiling: toolkit.most, foot: Some(position.clone()), step };
            }
            findings.iter().for_each(|finding| finding.apply(position));
            take_plain_steps(position, climb.ceiling);
            has_moved = true;
        }
        stage = if has_moved { 0 } else { stage + 1 };
    }
    Ok(Some(climb))
}

/// Takes the commonest steps of a level, which is far quicker without their findings.
fn take_plain_steps(position: &mut Position, most: Rating) {
    singles::place_all(position, most);
    while most >= NARROWS_PAIRS && pairs::narrow_all(position) {
        singles::place_all(position, most);
    }
}

/// Finds the levels of variants that differ only in their givens, and so can share what is worked
/// out from their rules.
pub struct LevelFinder<'a> {
    geometry: Geometry,
    toolkit: Toolkit<'a>,
}

impl<'a> LevelFinder<'a> {
    /// For puzzles with these rules.
    pub fn new(rules: Rules, meter: &'a Meter<'a>) -> Self {
        let geometry = Geometry::new(&Puzzle::new(Grid::new(rules.shape())).under(rules));
        let toolkit = Toolkit::for_people(&geometry, false, Repertoire::ALL, meter);
        Self { geometry, toolkit }
    }

    /// Logic on a puzzle, before its first step.
    pub fn start(&self, puzzle: &Puzzle) -> Progress<'_> {
        let position = Position::new(&self.geometry, &puzzle.problem());
        Progress { position, toolkit: &self.toolkit, granted: Rating::default() }
    }

    /// Logic on what steps up to the level medium have left of each cell's digits.
    pub fn start_after_medium(&self, digits: &[Mask]) -> Progress<'_> {
        let mut grid = Grid::new(self.geometry.shape);
        let mut masks = vec![0; self.geometry.shape.cell_count()];
        for ((value, mask), &digits) in grid.values_mut().iter_mut().zip(&mut masks).zip(digits) {
            match digits.is_power_of_two() {
                true => *value = digits.trailing_zeros() as u8 + 1,
                false => *mask = digits.into(),
            }
        }
        let position = Position::of_masks(&self.geometry, masks, grid);
        Progress { position, toolkit: &self.toolkit, granted: *Level::Medium.ratings().end() }
    }
}

/// How far logic has come. With another clue it can go on from there.
#[derive(Clone)]
pub struct Progress<'a> {
    position: Position<'a>,
    toolkit: &'a Toolkit<'a>,
    /// It may have taken steps up to this rating before its start.
    granted: Rating,
}

impl Progress<'_> {
    /// The level of its steps. `None` unless patterns rated up to `most` finish the puzzle.
    pub fn level(mut self, most: Rating) -> Result<Option<Level>, LimitReached> {
        let stages = stages_of(&self.toolkit.up_to(most));
        let climb = climb(&mut self.position, &stages, self.granted, &|at| at.is_finished())?;
        Ok(climb.map(|climb| climb.ceiling.level()))
    }

    /// The level and the effort of the puzzle, if its steps have this level. It must not have taken any.
    pub fn level_and_effort(&self, of_steps: Level) -> Result<(Level, Effort), LimitReached> {
        level_and_effort(of_steps, &self.position, self.toolkit)
    }

    /// Whether the puzzle is easy, by its effort too. It must not have taken any step.
    pub fn is_easy(&self) -> Result<bool, LimitReached> {
        is_easy(&self.position, self.toolkit)
    }

    /// Whether the steps up to `most` that place a digit fail to finish the puzzle by themselves.
    pub fn needs_elimination(mut self, most: Rating) -> Result<bool, LimitReached> {
        let (_, others) = self.toolkit.up_to(most).apart_from_singles();
        let position = &mut self.position;
        position.is_unseen = true;
        loop {
            singles::place_all(position, most);
            let steps = others.all(position)?;
            let digits: Vec<Mark> = steps.iter().filter_map(|step| step.placement).collect();
            if digits.is_empty() {
                return Ok(!position.is_finished());
            }
            digits.into_iter().for_each(|mark| position.place(mark));
        }
    }

    /// Goes on with patterns rated up to `most`, and says whether they finish the puzzle.
    pub fn finishes(&mut self, most: Rating) -> Result<bool, LimitReached> {
        self.go_on(most, &|position| position.is_finished())
    }

    /// The same, but it stops once these cells are filled.
    pub fn fills(&mut self, cells: &[usize], most: Rating) -> Result<bool, LimitReached> {
        self.go_on(most, &|position| cells.iter().all(|&cell| position.masks[cell] == 0))
    }

    fn go_on(&mut self, most: Rating, aim: Aim) -> Result<bool, LimitReached> {
        let (_, others) = self.toolkit.up_to(most).apart_from_singles();
        let has = |technique| others.families.iter().any(|f| f.techniques.contains(&technique));
        let is_pair = |rule: &Rule| rule.judges_pairs() && rule.meaning().cells().len() <= 2;
        let are_all_narrowed =
            most >= NARROWS_PAIRS && self.position.geometry.rules.iter().all(is_pair);
        let is_needless = |family: &Family| {
            // A direct technique is a plain one and a single.
            family.techniques[0].behind_direct().is_some_and(has)
                || are_all_narrowed && judges_one_rule(family)
        };
        // No level is wanted, so one stage will do.
        let stage = others.keeping(|family| family.is_ordinary() && !is_needless(family));
        Ok(climb(&mut self.position, &[stage], most, aim)?.is_some())
    }

    /// Fills these cells from the solution, and says whether any was empty.
    pub fn reveal(&mut self, cells: &[usize], solution: &Grid) -> bool {
        let filled = self.position.grid.filled_count();
        for &cell in cells {
            if self.position.placed(cell).is_none() {
                self.position.place(Mark { cell, digit: usize::from(solution.values()[cell]) - 1 });
            }
        }
        self.position.grid.filled_count() > filled
    }
}
