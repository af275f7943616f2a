//! Whether the marks on a grid stand for a rule that nobody has stated.
//!
//! A mark that is certain always does. One that may be a crease or a decoration does if the digits
//! alone have several solutions, as a variant's do.

use super::Marks;
use crate::rules::GridRule;
use crate::words::list;
use ninefold_scan::{Diagonal, Mark, Sighting};

/// The marks of a grid that its rules do not account for.
pub(super) struct Unexplained(Vec<Sighting>);

impl Unexplained {
    pub fn new(sightings: &[Sighting], rules: &[GridRule]) -> Self {
        let is_explained = |mark| rules_shown_by(mark).iter().any(|rule| rules.contains(rule));
        Self(sightings.iter().copied().filter(|seen| !is_explained(seen.mark)).collect())
    }

    pub fn certain(&self) -> Option<Marks> {
        self.described(true)
    }

    pub fn possible(&self) -> Option<Marks> {
        self.described(false)
    }

    fn described(&self, is_certain: bool) -> Option<Marks> {
        let sightings = self.0.iter().filter(|seen| seen.is_certain == is_certain);
        let marks: Vec<Mark> = sightings.map(|seen| seen.mark).collect();
        let (seen, rules) = match marks[..] {
            [] => return None,
            [Mark::Diagonal(_), Mark::Diagonal(_)] => {
                ("lines along both diagonals".into(), rules_shown_by(marks[0]))
            }
            [Mark::Shading] => (words_for(Mark::Shading).into(), rules_shown_by(Mark::Shading)),
            _ => (list(marks.into_iter().map(words_for), "and"), &[][..]),
        };
        Some(Marks { seen, is_certain, rules })
    }
}

/// The rules of a whole grid that are drawn so.
const fn rules_shown_by(mark: Mark) -> &'static [GridRule] {
    match mark {
        Mark::Diagonal(_) => &[GridRule::Diagonal],
        Mark::Shading => &[GridRule::Windoku, GridRule::Diagonal, GridRule::DisjointGroups],
        Mark::Cages | Mark::Regions | Mark::Lines | Mark::Signs | Mark::OutsideClues => &[],
    }
}

const fn words_for(mark: Mark) -> &'static str {
    match mark {
        Mark::Diagonal(Diagonal::Falling) => "a line along the falling diagonal",
        Mark::Diagonal(Diagonal::Rising) => "a line along the rising diagonal",
        Mark::Cages => "a killer's cages",
        Mark::Regions => "a jigsaw's regions",
        Mark::Lines => "lines from cell to cell (such as arrows or thermometers)",
        Mark::Signs => "dots or signs between cells",
        Mark::Shading => "shaded cells",
        Mark::OutsideClues => "clues outside it",
    }
}
