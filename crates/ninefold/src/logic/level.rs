//! A variant's level: the lowest whose steps, with all easier ones, finish the puzzle.
//!
//! That takes far less time than finding the easiest step of each position, since every step of a
//! level can be taken at once.

use super::by_rules::blockers;
use super::geometry::Geometry;
use super::position::Position;
use super::short_path::{Goal, scout};
use super::techniques::singles;
use super::toolkit::Toolkit;
use super::{Grade, Level, Rating, Repertoire, Technique};
use crate::grid::Grid;
use crate::limits::{LimitReached, Meter};
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::status::Error;

/// The patterns above a cage blocker are slow to run out, and seldom finish a killer.
pub(crate) const HARDEST_OF_A_KILLER: Rating = Rating(blockers::OF_SEVERAL_WAYS as u8);

/// Each is tried only where those before it allow no step.
const CEILINGS: [Rating; 6] = [
    *Level::Easy.ratings().end(),
    *Level::Medium.ratings().end(),
    *Level::Hard.ratings().end(),
    *Level::Expert.ratings().end(),
    HARDEST_OF_A_KILLER,
    Rating::MAX,
];

/// What patterns needed to finish a puzzle.
struct Climb<'a> {
    /// The highest ceiling.
    ceiling: Rating,
    /// Where it was first needed.
    foot: Position<'a>,
    /// A step that was taken there.
    step: Option<(Rating, Technique)>,
}

/// `None` unless the toolkit's patterns finish the puzzle.
fn climb<'a>(start: &Position<'a>, toolkit: &Toolkit) -> Result<Option<Climb<'a>>, LimitReached> {
    let patterns = toolkit.keeping(|family| !family.is_forcing());
    let allowed = CEILINGS.into_iter().filter(|&ceiling| ceiling <= toolkit.most);
    let stages: Vec<Toolkit> = allowed.map(|ceiling| patterns.up_to(ceiling)).collect();
    let mut climb = Climb { ceiling: Rating::default(), foot: start.clone(), step: None };
    let mut position = start.clone();
    let mut stage = 0;
    while !position.is_finished() {
        let Some(toolkit) = stages.get(stage) else { return Ok(None) };
        let findings = toolkit.first(&position, true)?;
        let Some(first) = findings.first() else {
            stage += 1;
            continue;
        };
        if toolkit.most > climb.ceiling {
            let step = Some((first.rating, first.technique));
            climb = Climb { ceiling: toolkit.most, foot: position.clone(), step };
        }
        findings.iter().for_each(|finding| finding.apply(&mut position));
        singles::place_all(&mut position, climb.ceiling);
        stage = 0;
    }
    Ok(Some(climb))
}

/// Finds the levels of variants that differ only in their givens, and so can share what is worked
/// out from their rules.
pub(crate) struct LevelFinder(Geometry);

impl LevelFinder {
    pub fn new(rules: Rules) -> Self {
        Self(Geometry::new(&Puzzle::new(Grid::new(rules.shape())).under(rules)))
    }

    /// `None` unless patterns finish the puzzle. `most` is where a level ends, or
    /// [`HARDEST_OF_A_KILLER`].
    pub fn level(
        &self,
        puzzle: &Puzzle,
        most: Rating,
        meter: &Meter,
    ) -> Result<Option<Level>, LimitReached> {
        let position = Position::new(&self.0, &puzzle.problem());
        let toolkit = Toolkit::for_people(&self.0, false, Repertoire::ALL, meter);
        Ok(climb(&position, &toolkit.up_to(most))?.map(|climb| climb.ceiling.level()))
    }
}

/// The hardest step that a variant needs. It must be known to be unique.
pub(super) fn grade_variant(puzzle: &Puzzle, meter: &Meter) -> Result<Grade, Error> {
    let geometry = Geometry::new(puzzle);
    let mut position = Position::new(&geometry, &puzzle.problem());
    let toolkit = Toolkit::for_people(&geometry, true, Repertoire::ALL, meter);
    if let Some(climb) = climb(&position, &toolkit)? {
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
