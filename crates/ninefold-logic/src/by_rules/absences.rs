//! The options that a step takes to be gone, though a variant's rules took them away without a step.
//!
//! A position never has a candidate that would break a rule together with the placed digits, such
//! as a 5 in a two-cell cage of 4. A player has still to work that out, so the step must say it.

use super::clue::Clue;
use super::union;
use crate::geometry::Geometry;
use crate::namer::Namer;
use crate::position::{Mark, Position, Unit, bits};
use ninefold_core::grid::{Digit, DigitSet, Grid};
use ninefold_core::rules;

#[derive(Default)]
pub(crate) struct Absences {
    /// Each with the candidates that it rules out. Those share a cell or a digit.
    pub(super) causes: Vec<(Cause, Vec<Mark>)>,
    pub(super) is_of_a_cell: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Cause {
    pub rule: usize,
    /// The placed digit that is enough, with the rule.
    pub partner: Option<Mark>,
}

impl Absences {
    /// Leaves out what a house shows, and what earlier steps have settled.
    pub fn of(position: &Position, unit: Unit, n: &Namer) -> Self {
        Self::that_matter(position, unit, n, &mut |_| true)
    }

    /// Only those that `matters` accepts.
    pub fn that_matter(
        position: &Position,
        unit: Unit,
        n: &Namer,
        matters: &mut dyn FnMut(Mark) -> bool,
    ) -> Self {
        let geometry = position.geometry;
        let absent =
            geometry.members(unit, geometry.shape.digits().bits() & !position.options(unit));
        let mut left: Vec<(Mark, Vec<Cause>)> = absent
            .filter(|mark| rules::ARE_SOLVED && position.placed(mark.cell).is_none())
            .filter(|&mark| n.seems_possible(position, mark) && matters(mark))
            .map(|mark| (mark, causes_against(position, mark)))
            .collect();
        // The cause that accounts for most comes first, so that few are named.
        let mut causes = Vec::new();
        loop {
            let reach = |cause: &Cause| left.iter().filter(|(_, own)| own.contains(cause)).count();
            let all = left.iter().flat_map(|(_, own)| own).copied();
            let Some(cause) = all.rev().max_by_key(reach) else { break };
            let marks = left.extract_if(.., |(_, own)| own.contains(&cause));
            causes.push((cause, marks.map(|(mark, _)| mark).collect()));
        }
        Self { causes, is_of_a_cell: matches!(unit, Unit::Cell(_)) }
    }

    pub fn rules(&self) -> Vec<usize> {
        let mut rules: Vec<usize> = self.causes.iter().map(|(cause, _)| cause.rule).collect();
        rules.sort_unstable();
        rules.dedup();
        rules
    }
}

/// Sentences on the digits that seem to fit a clue's cells, but that other rules keep out. `own` is
/// the clue's rule, if it has one.
pub(super) fn tell_about(clue: &Clue, own: Option<usize>, n: &Namer) -> String {
    let Some(position) = n.before.filter(|_| n.told.is_some()) else { return String::new() };
    let ties = &position.geometry.ties;
    let has_other_rule = |cell: usize| {
        let by_ties = ties.of(cell).iter().map(|tie| tie.rule);
        by_ties.chain(ties.larger_rules(cell).iter().copied()).any(|rule| Some(rule) != own)
    };
    let is_by_sum_alone =
        |sets: &[u32]| n.removals.iter().all(|mark| union(sets) >> mark.digit & 1 == 0);
    if !clue.cells.iter().any(|&cell| has_other_rule(cell))
        || clue.combinations.as_deref().is_some_and(is_by_sum_alone)
    {
        return String::new();
    }
    let mut apparent: Vec<u32> =
        clue.cells.iter().map(|&cell| n.apparent_digits(position, cell)).collect();
    let mut causes = Vec::new();
    for (place, &cell) in clue.cells.iter().enumerate() {
        let mut unexplained = 0;
        for digit in bits(apparent[place] & !position.digits_of(cell)) {
            let mut trial = apparent.clone();
            trial[place] = 1 << digit;
            unexplained |= u32::from(clue.may_be_filled(trial)) << digit;
        }
        apparent[place] &= !unexplained;
        let matters = &mut |mark: Mark| unexplained >> mark.digit & 1 == 1;
        causes.extend(Absences::that_matter(position, Unit::Cell(cell), n, matters).causes);
    }
    Absences { causes, is_of_a_cell: true }.tell(n)
}

/// Every rule that forbids a candidate, given the digits that are placed.
fn causes_against(position: &Position, mark: Mark) -> Vec<Cause> {
    let geometry = position.geometry;
    let mut causes = Vec::new();
    for tie in geometry.ties.of(mark.cell).iter().filter(|tie| tie.is_direct) {
        let is_excluded = |&digit: &usize| tie.excluded[mark.digit] >> digit & 1 == 1;
        if let Some(digit) = position.placed(tie.other).filter(is_excluded) {
            causes.push(Cause { rule: tie.rule, partner: Some(Mark { cell: tie.other, digit }) });
        }
    }
    let larger = geometry.ties.larger_rules(mark.cell).iter();
    let larger = larger.filter(|&&rule| forbids(geometry, rule, &position.grid, mark));
    causes.extend(larger.map(|&rule| Cause { rule, partner: None }));
    if causes.is_empty() {
        // A mark between two empty cells can rule a digit out too, as a V does a 9.
        let (cell, digit) = (geometry.shape.cell(mark.cell), Digit::from_index(mark.digit));
        let broken = geometry.rules.first_broken_by(&position.grid, cell, digit);
        let rule = geometry.rules.iter().position(|own| Some(own) == broken);
        causes.extend(rule.map(|rule| Cause { rule, partner: None }));
    }
    causes
}

/// Placed digits by which a rule forbids all these candidates, with none that it can do without.
pub(super) fn culprits(position: &Position, rule: usize, marks: &[Mark]) -> Vec<Mark> {
    let geometry = position.geometry;
    let mut grid = position.grid.clone();
    let mut culprits = Vec::new();
    for &cell in geometry.ties.cells_judged_by(rule) {
        let Some(digit) = grid.get(cell) else { continue };
        grid.set(cell, None);
        if !marks.iter().all(|&mark| forbids(geometry, rule, &grid, mark)) {
            grid.set(cell, Some(digit));
            culprits.push(Mark { cell: geometry.shape.index(cell), digit: digit.index() });
        }
    }
    culprits
}

pub(crate) fn forbids(geometry: &Geometry, rule: usize, grid: &Grid, mark: Mark) -> bool {
    let (rules, cell) = (&geometry.rules, geometry.shape.cell(mark.cell));
    let digit = DigitSet::from(Digit::from_index(mark.digit));
    !rules.ruled_out_in(&rules.as_slice()[rule], grid, cell, digit).is_empty()
}
