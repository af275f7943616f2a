//! The marks of variants: diagonals and windows, which are read, and the rest, which are refused.
//!
//! A mark that is certain always stands for a rule. One that may be a crease, a hint or a
//! decoration does if what was read has several solutions, as a variant's digits do.

use crate::photo::Marks;
use crate::rules::{Diagonal, Direction, GridRule, Rule};
use crate::words::list;
use ninefold_scan::{Mark, Sighting};

/// The rules of a whole grid that may be drawn as shading.
const SHADED_RULES: &[GridRule] =
    &[GridRule::Windoku, GridRule::Diagonal, GridRule::DisjointGroups];

pub(super) struct GridMarks {
    /// The rules that are drawn, and were not stated.
    pub rules: Vec<Rule>,
    /// The marks that no rule accounts for.
    others: Vec<Sighting>,
}

impl GridMarks {
    pub fn of(sightings: &[Sighting], stated: &[GridRule]) -> Self {
        use ninefold_scan::Diagonal::{Falling, Rising};
        let has = |mark: Mark| sightings.iter().any(|seen| seen.mark == mark);
        let has_diagonal = |own| has(Mark::Diagonal(own)) || has(Mark::ShadedDiagonals);
        let direction = match [Falling, Rising].map(has_diagonal) {
            _ if stated.contains(&GridRule::Diagonal) => None,
            [true, true] => Some(Direction::Both),
            [true, false] => Some(Direction::Falling),
            [false, true] => Some(Direction::Rising),
            [false, false] => None,
        };
        let mut rules: Vec<Rule> =
            direction.map(|direction| Diagonal { direction }.into()).into_iter().collect();
        if has(Mark::ShadedWindows) && !stated.contains(&GridRule::Windoku) {
            rules.push(GridRule::Windoku.into());
        }

        let is_shading_stated = SHADED_RULES.iter().any(|rule| stated.contains(rule));
        let is_unexplained = |seen: &Sighting| match seen.mark {
            Mark::Shading => !is_shading_stated,
            mark => words_for(mark).is_some(),
        };
        Self { rules, others: sightings.iter().copied().filter(is_unexplained).collect() }
    }

    pub fn certain(&self) -> Option<Marks> {
        self.described(true)
    }

    pub fn possible(&self) -> Option<Marks> {
        self.described(false)
    }

    fn described(&self, is_certain: bool) -> Option<Marks> {
        let sightings = self.others.iter().filter(|seen| seen.is_certain == is_certain);
        let marks: Vec<Mark> = sightings.map(|seen| seen.mark).collect();
        let rules = if marks == [Mark::Shading] { SHADED_RULES } else { &[] };
        let seen = list(marks.iter().copied().filter_map(words_for), "and");
        (!marks.is_empty()).then_some(Marks { seen, is_certain, rules })
    }
}

/// For a mark that is not read.
const fn words_for(mark: Mark) -> Option<&'static str> {
    match mark {
        Mark::Diagonal(_) | Mark::ShadedDiagonals | Mark::ShadedWindows => None,
        Mark::Lines => Some("lines from cell to cell (such as arrows or thermometers)"),
        Mark::Signs => Some("dots or signs between cells"),
        Mark::Shading => Some("shaded cells"),
        Mark::OutsideClues => Some("clues outside it"),
    }
}
