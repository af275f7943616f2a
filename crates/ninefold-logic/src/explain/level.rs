//! A variant's level: the lowest whose steps, with all easier ones, finish the puzzle.
//!
//! That takes far less time than finding the easiest step of each position, since every step of a
//! level can be taken at once.

use super::short_path::{Goal, scout};
use super::start::require_whole_houses;
use crate::geometry::Geometry;
use crate::position::{Mark, Position};
use crate::scale::{RATINGS, rate, rate_up_to};
use crate::techniques::singles;
use crate::toolkit::Toolkit;
use crate::{Grade, Level, Rating, Repertoire, Technique};
use ninefold_core::Error;
use ninefold_core::grid::{Grid, Shape};
use ninefold_core::limits::{LimitReached, Meter};
use ninefold_core::puzzle::Puzzle;
use ninefold_core::rules::Rules;
use ninefold_core::solve::Searcher;

/// What patterns needed to finish a puzzle.
struct Climb<'a> {
    /// The highest rating that the last stage allows.
    ceiling: Rating,
    /// Where that stage was first needed.
    foot: Position<'a>,
    /// A step that was taken there.
    step: Option<(Rating, Technique)>,
}

/// Takes steps until none is left. `None` unless the toolkit's patterns finish the puzzle.
fn climb<'a>(
    position: &mut Position<'a>,
    toolkit: &Toolkit,
) -> Result<Option<Climb<'a>>, LimitReached> {
    let patterns = toolkit.keeping(|family| !family.is_forcing());
    // Each is tried only where those before it allow no step.
    let levels = Level::ALL.iter().map(|level| level.ratings());
    let stages: Vec<Toolkit> = levels
        .filter(|ratings| *ratings.start() <= toolkit.most)
        .map(|ratings| patterns.up_to(toolkit.most.min(*ratings.end())))
        .collect();
    let mut climb = Climb { ceiling: Rating::default(), foot: position.clone(), step: None };
    let mut stage = 0;
    while !position.is_finished() {
        let Some(toolkit) = stages.get(stage) else { return Ok(None) };
        let findings = toolkit.first(position, true)?;
        let Some(first) = findings.first() else {
            stage += 1;
            continue;
        };
        if toolkit.most > climb.ceiling {
            let step = Some((first.rating, first.technique));
            climb = Climb { ceiling: toolkit.most, foot: position.clone(), step };
        }
        findings.iter().for_each(|finding| finding.apply(position));
        singles::place_all(position, climb.ceiling);
        stage = 0;
    }
    Ok(Some(climb))
}

/// Finds the levels of variants that differ only in their givens, and so can share what is worked
/// out from their rules.
pub struct LevelFinder(Geometry);

impl LevelFinder {
    /// For puzzles with these rules.
    pub fn new(rules: Rules) -> Self {
        Self(Geometry::new(&Puzzle::new(Grid::new(rules.shape())).under(rules)))
    }

    /// `None` unless patterns rated up to `most` finish the puzzle.
    pub fn level(
        &self,
        puzzle: &Puzzle,
        most: Rating,
        meter: &Meter,
    ) -> Result<Option<Level>, LimitReached> {
        let mut start = self.start(puzzle);
        Ok(start.climb(most, meter)?.map(|climb| climb.ceiling.level()))
    }

    /// Logic on a puzzle, before its first step.
    pub fn start(&self, puzzle: &Puzzle) -> Progress<'_> {
        Progress(Position::new(&self.0, &puzzle.problem()))
    }
}

/// How far logic has come. With another clue it can go on from there.
#[derive(Clone)]
pub struct Progress<'a>(Position<'a>);

impl<'a> Progress<'a> {
    /// Goes on with patterns rated up to `most`, and says whether they finish the puzzle.
    pub fn go_on(&mut self, most: Rating, meter: &Meter) -> Result<bool, LimitReached> {
        Ok(self.climb(most, meter)?.is_some())
    }

    /// Fills these cells from the solution, and says whether any was empty.
    pub fn reveal(&mut self, cells: &[usize], solution: &Grid) -> bool {
        let filled = self.0.grid.filled_count();
        for &cell in cells {
            if self.0.placed(cell).is_none() {
                self.0.place(Mark { cell, digit: usize::from(solution.values()[cell]) - 1 });
            }
        }
        self.0.grid.filled_count() > filled
    }

    fn climb(&mut self, most: Rating, meter: &Meter) -> Result<Option<Climb<'a>>, LimitReached> {
        let toolkit = Toolkit::for_people(self.0.geometry, false, Repertoire::ALL, meter);
        climb(&mut self.0, &toolkit.up_to(most))
    }
}

/// The hardest step that a variant needs. It must be known to be unique.
fn grade_variant(puzzle: &Puzzle, meter: &Meter) -> Result<Grade, Error> {
    require_whole_houses(puzzle)?;
    let geometry = Geometry::new(puzzle);
    let mut position = Position::new(&geometry, &puzzle.problem());
    let toolkit = Toolkit::for_people(&geometry, true, Repertoire::ALL, meter);
    if let Some(climb) = climb(&mut position.clone(), &toolkit)? {
        let scouting = scout(&climb.foot, &toolkit.up_to(climb.ceiling), Goal::Solution)?;
        // The scout's steps come in another order, and one can spoil the pattern of another.
        let hardest = if scouting.has_arrived { scouting.hardest } else { climb.step };
        return Ok(Grade::of_variant(hardest));
    }
    let path = toolkit.walk(&position)?;
    path.iter().for_each(|finding| finding.apply(&mut position));
    let hardest = path.iter().max_by_key(|finding| finding.rating);
    let grade = Grade::of_variant(hardest.map(|finding| (finding.rating, finding.technique)));
    if position.is_finished() { Ok(grade) } else { Err(Error::Stuck) }
}

/// A classic puzzle's rating, or a variant's level, which is that of the hardest step it needs.
pub fn grade(searcher: &Searcher, puzzle: &Puzzle) -> Result<Grade, Error> {
    if !puzzle.is_variant() {
        return rate(searcher, puzzle).map(Grade::from);
    }
    let meter = searcher.start_meter();
    searcher.only_solution(puzzle, &meter)?;
    grade_variant(puzzle, &meter)
}

/// The level of a puzzle's grade.
pub fn level_of(searcher: &Searcher, puzzle: &Puzzle) -> Result<Level, Error> {
    if puzzle.is_variant() {
        return grade(searcher, puzzle).map(|grade| grade.level());
    }
    let meter = searcher.start_meter();
    searcher.only_solution(&*puzzle.classic(RATINGS)?, &meter)?;
    match rate_up_to(puzzle, *Level::Expert.ratings().end(), &meter) {
        Err(Error::Stuck) if puzzle.shape() == Shape::CLASSIC => Ok(Level::Extreme),
        rated => rated.map(|difficulty| difficulty.level()),
    }
}
