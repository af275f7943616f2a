//! The rating scale of Sudoku Explainer 1.2.1: always the first step in its order.
//!
//! It is frozen, since people store ratings and compare them. It shares finders with `explain`, and
//! knows nothing of what that adds.

pub(crate) mod order;

use crate::family::{Family, Scope};
use crate::finding::{Finding, Findings};
use crate::geometry::Geometry;
use crate::news::News;
use crate::position::Position;
use crate::techniques::singles;
use crate::toolkit::Toolkit;
use crate::{Difficulty, Rating, Technique};
use ninefold_core::Error;
use ninefold_core::grid::Shape;
use ninefold_core::limits::{LimitReached, Meter};
use ninefold_core::puzzle::Puzzle;
use ninefold_core::solve::Searcher;
use order::ORDER;

/// The rating of a hidden triple, the hardest technique that a direct one applies.
const HARDEST_BEHIND_DIRECT: Rating = Rating(40);

/// What a variant is told that it is not supported for.
pub(crate) const RATINGS: &str = "ratings";

/// Rates a puzzle that is known to be unique. It is stuck if its rating is above `most`.
pub fn rate_up_to(puzzle: &Puzzle, most: Rating, meter: &Meter) -> Result<Difficulty, Error> {
    let geometry = Geometry::new(&*puzzle.classic(RATINGS)?);
    rate_from(Position::new(&geometry, &puzzle.problem()), most, meter, drop)
}

/// The same from a position. `note` gets the effect of each step but the singles that cannot raise
/// the rating.
pub(crate) fn rate_from(
    mut position: Position,
    most: Rating,
    meter: &Meter,
    mut note: impl FnMut(Finding),
) -> Result<Difficulty, Error> {
    position.is_unseen = true;
    let scope = Scope::of(position.geometry, true);
    let is_used = |f: &&Family| f.floor <= most.0 && scope.admits(f);
    let mut ladder: Vec<(&Family, News)> =
        ORDER.iter().filter(is_used).map(|f| (f, News::ALL)).collect();
    let mut earlier = position.masks.clone();
    let mut difficulty = Difficulty::default();
    while !position.is_finished() {
        let finding = first_finding(&position, &mut ladder, meter)?;
        let finding = finding.filter(|finding| finding.rating <= most).ok_or(Error::Stuck)?;
        difficulty.add(finding.technique, finding.rating, finding.placement.is_some());
        finding.apply(&mut position);
        note(finding);
        // Steps that cannot raise a rating may go in any order, as long as all orders end alike.
        if difficulty.has_placed() {
            singles::place_all(&mut position, difficulty.er());
            if difficulty.er() >= HARDEST_BEHIND_DIRECT {
                ladder.retain(|(family, _)| family.techniques[0].behind_direct().is_none());
            }
        }
        let news = News::since(&earlier, &position);
        ladder.iter_mut().for_each(|(_, unseen)| unseen.add(news));
        earlier.copy_from_slice(&position.masks);
    }
    Ok(difficulty)
}

/// Each family comes with what has changed since it last found nothing.
fn first_finding(
    position: &Position,
    ladder: &mut [(&Family, News)],
    meter: &Meter,
) -> Result<Option<Finding>, LimitReached> {
    meter.spend(1)?;
    for (family, news) in ladder {
        let search = |position: &Position, findings: &mut Findings| {
            findings.news = *news;
            (family.find)(position, findings)
        };
        if let Some(finding) = Findings::run(search, position, false, meter)?.pop() {
            return Ok(Some(finding));
        }
        *news = News::NONE;
    }
    Ok(None)
}

/// Rates a puzzle with exactly one solution on the scale of Sudoku Explainer 1.2.1.
pub fn rate(searcher: &Searcher, puzzle: &Puzzle) -> Result<Difficulty, Error> {
    let meter = searcher.start_meter();
    searcher.only_solution(&*puzzle.classic(RATINGS)?, &meter)?;
    rate_up_to(puzzle, Rating::MAX, &meter)
}

/// The scale's families up to this rank, in its order.
pub(crate) fn toolkit<'a>(scope: Scope, last_rank: usize, meter: &'a Meter<'a>) -> Toolkit<'a> {
    let ranked = ORDER.iter().enumerate().take_while(|&(rank, _)| rank <= last_rank);
    Toolkit::new(ranked.map(|(_, family)| family).filter(|family| scope.admits(family)), meter)
}

impl Technique {
    /// Whether it is on the list of Sudoku Explainer 1.2.1, and so can turn up in a rating.
    pub fn is_rated(self) -> bool {
        order::family_of(self).is_some()
    }

    /// Whether it can turn up in the rating of a grid of this shape.
    pub fn is_rated_on(self, shape: Shape) -> bool {
        let fits = |family: &Family| shape == Shape::CLASSIC || family.scope == Scope::AnyShape;
        order::family_of(self).is_some_and(fits)
    }
}
