//! Replays the steps that argue from sets: almost locked sets, fish and deadly rectangles.

use super::{Board, Cells, Open, open_candidates, unit};
use ninefold::Technique::*;
use ninefold::logic::{Candidate, Role, Step};
use ninefold::{Candidates, Digit};
use std::collections::BTreeSet;

/// Whether the step's sets prove its eliminations in the position. A step of any other kind passes.
pub fn proves(step: &Step, position: &Candidates, board: &Board) -> bool {
    let check = match step.technique() {
        AlsXz | AlsXyWing | AlsChain | DeathBlossom | WxyzWing | SueDeCoq => cells_prove,
        HiddenRectangle | AvoidableRectangle => rectangle_proves,
        SashimiXWing | SashimiSwordfish | SashimiJellyfish => fish_proves,
        FrankenXWing | FrankenSwordfish | FrankenJellyfish => fish_proves,
        // The finders that ratings use give these without sets.
        _ if step.sets().is_empty() => return true,
        UniqueRectangle => rectangle_proves,
        FinnedXWing | FinnedSwordfish | FinnedJellyfish => fish_proves,
        _ => return true,
    };
    step.placements().is_empty() && check(step, position, board)
}

pub fn sets_of(step: &Step, role: Role) -> Vec<Open> {
    let sets = step.sets().iter().filter(|set| set.role() == role);
    sets.map(|set| set.candidates().iter().copied().collect()).collect()
}

pub fn cells_of(set: &Open) -> Cells {
    set.iter().map(|candidate| candidate.cell()).collect()
}

pub fn digits_of(set: &Open) -> BTreeSet<Digit> {
    set.iter().map(|candidate| candidate.digit()).collect()
}

pub fn candidates_in(open: &Open, cells: &Cells) -> Open {
    open.iter().filter(|candidate| cells.contains(&candidate.cell())).copied().collect()
}

pub fn cell_units(open: &Open, cells: &Cells) -> Vec<Open> {
    cells.iter().map(|&cell| candidates_in(open, &Cells::from([cell]))).collect()
}

/// Whether each unit can have a true candidate beside `assumed`.
pub fn can_fill(units: &[Open], assumed: Candidate, board: &Board) -> bool {
    let survivors = |unit: &Open| -> Open {
        unit.iter().filter(|&&other| !board.exclude_each_other(assumed, other)).copied().collect()
    };
    let mut left: Vec<Open> = units.iter().map(survivors).collect();
    left.sort_by_key(Open::len);
    let Some((smallest, rest)) = left.split_first() else { return true };
    smallest.iter().any(|&candidate| can_fill(rest, candidate, board))
}

/// The sets must be what they are called, and no way to fill the pattern's cells may leave room
/// for a candidate that the step removes.
fn cells_prove(step: &Step, position: &Candidates, board: &Board) -> bool {
    let open = open_candidates(position);
    let is_almost_locked = |set: &Open| {
        let cells = cells_of(set);
        board.all_differ(&cells)
            && digits_of(&candidates_in(&open, &cells)).len() == cells.len() + 1
    };
    let sets = sets_of(step, Role::AlmostLocked);
    let stems = sets_of(step, Role::Stem);
    let cells: Cells = step.cells().into_iter().collect();
    let has_its_shape = match step.technique() {
        AlsXz => sets.len() == 2,
        AlsXyWing => sets.len() == 3,
        AlsChain => sets.len() >= 4,
        DeathBlossom => stems.len() == 1 && cells_of(&stems[0]).len() == 1,
        WxyzWing => cells.len() == 4 && digits_of(&candidates_in(&open, &cells)).len() == 4,
        _ => stems.len() == 1 && step.houses().len() == 2,
    };
    let units = cell_units(&open, &cells);
    has_its_shape
        && sets.iter().all(is_almost_locked)
        && units.iter().all(|unit| !unit.is_empty())
        && step.eliminations().iter().all(|&gone| !can_fill(&units, gone, board))
}

/// If a removed candidate were true, it would take the fins and one cover, which would leave more
/// bases than covers.
fn fish_proves(step: &Step, position: &Candidates, board: &Board) -> bool {
    let open = open_candidates(position);
    let bases = sets_of(step, Role::Base);
    let covers = sets_of(step, Role::Cover);
    let fins: Open = sets_of(step, Role::Fin).into_iter().flatten().collect();
    let is_a_house = |base: &Open| {
        board.houses().iter().any(|house| unit(&open, *base.first().unwrap(), Some(house)) == *base)
    };
    let excludes = |one: Candidate, others: &Open| {
        others.iter().all(|&other| board.exclude_each_other(one, other))
    };
    let body: Vec<Candidate> = bases.iter().flat_map(|base| base - &fins).collect();
    let in_body: Open = body.iter().copied().collect();
    let is_removed = |&gone: &Candidate| {
        excludes(gone, &fins) && covers.iter().any(|cover| excludes(gone, &(cover & &in_body)))
    };
    !bases.is_empty()
        && bases.len() == covers.len()
        && bases.iter().all(is_a_house)
        && covers.iter().all(|cover| board.all_differ(&cells_of(cover)))
        && digits_of(&covers.iter().flatten().copied().collect()).len() == 1
        && body.len() == in_body.len()
        && body.iter().all(|candidate| covers.iter().any(|cover| cover.contains(candidate)))
        && step.eliminations().iter().all(is_removed)
}

/// The corners of a step's rectangle, if it has one.
fn corners(step: &Step) -> Cells {
    sets_of(step, Role::Deadly).iter().flat_map(cells_of).collect()
}

/// If a removed candidate were true, no corner could have a digit from outside the pair. That no
/// corner is a given is for the caller to check, since a position does not say.
fn rectangle_proves(step: &Step, position: &Candidates, board: &Board) -> bool {
    let open = open_candidates(position);
    let corners = corners(step);
    let pair: BTreeSet<Digit> = sets_of(step, Role::Deadly).iter().flat_map(digits_of).collect();
    let can_swap = corners.len() == 4
        && pair.len() == 2
        && board.houses().iter().all(|house| [0, 2].contains(&(house & &corners).len()));
    let entries_fit = (corners.iter().filter_map(|&cell| position.grid().get(cell)))
        .all(|digit| pair.contains(&digit));

    let mut units = cell_units(&open, &step.cells().into_iter().collect());
    for house in step.houses().iter().map(|&house| board.cells_of(house)) {
        let in_house = step.pattern().iter().filter(|candidate| house.contains(&candidate.cell()));
        let places = in_house.map(|&candidate| unit(&open, candidate, Some(&house)));
        units.extend(places.collect::<BTreeSet<Open>>());
    }
    let mut ways_out = candidates_in(&open, &corners);
    ways_out.retain(|candidate| !pair.contains(&candidate.digit()));
    units.push(ways_out);
    can_swap
        && entries_fit
        && step.eliminations().iter().all(|&gone| !can_fill(&units, gone, board))
}
