//! The first try at a puzzle of houses and cages, which is all that most of them need.

use super::Engine;
use super::found::Found;
use crate::limits::LimitReached;
use crate::rules::model::{CellSet, Mask, Model, all_combinations};
use ninefold_kernel::Tally;
use ninefold_kernel::rules::{Cage, Cells, Opening};
use std::ops::ControlFlow;

/// After this many, the lanes are worth setting up.
const MOST_GUESSES: u64 = 80;

/// Returns whether the search is over. If it is not, another may begin from the root.
pub(super) fn search(
    engine: Engine,
    model: &Model,
    root: &[Mask],
    tally: &mut Tally,
    found: &mut Found,
) -> Result<bool, LimitReached> {
    let Some(cages) = cages_of(model) else { return Ok(false) };
    let houses = model.house_lists();
    // Most groups are the cages, in the same order, and a cage keeps its own cells distinct.
    let mut caged =
        model.sums.iter().map(|sum| sum.plus).filter(|cells| cells.len() > 1).peekable();
    let groups = model.groups.iter().filter(|group| caged.next_if_eq(group).is_none());
    let groups = groups.map(|group| group.to_list());
    let pairs = model.differing.iter().map(|&pair| Cells::from_iter(pair));
    let groups: Vec<Cells> = groups.chain(pairs).collect();
    let side = model.shape().side();
    let opening = Opening { side, houses: &houses, groups: &groups, cages: &cages };

    let mut result = Ok(());
    let is_over = opening.search(engine.backend, root, (tally, MOST_GUESSES), &mut |solution| {
        result = found.add(solution);
        let wants_more = result.is_ok() && found.wanted() > 0;
        if wants_more { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    if !is_over {
        assert!(found.rewind(), "so short a search cannot find too many solutions to remember");
    }
    result.map(|()| is_over)
}

/// The model's sums and choices, if all are cages and it has nothing else but cells that differ.
fn cages_of(model: &Model) -> Option<Vec<Cage>> {
    let has_other_rules = !model.relations.is_empty() || !model.automata.is_empty();
    let has_general_rules = !model.areas.is_empty() || !model.forks.is_empty();
    if has_other_rules || has_general_rules || !model.has_full_houses() || model.has_extra_cells() {
        return None;
    }
    let mut cages = Vec::with_capacity(model.choices.len() + model.sums.len());
    for choice in &model.choices {
        cages.push(cage_of(choice.cells, &choice.sets, model.all_digits())?);
    }
    for sum in &model.sums {
        if !sum.is_plain() || sum.plus.is_empty() || !model.keeps_distinct(sum.plus) {
            return None;
        }
        let sets = all_combinations(model.shape().side(), sum.plus.len(), sum.total.max(0) as u32);
        cages.push(cage_of(sum.plus, sets, model.all_digits())?);
    }
    Some(cages)
}

fn cage_of(cells: CellSet, sets: &[Mask], digits: Mask) -> Option<Cage> {
    if cells.len() > digits.count_ones() as usize {
        return None;
    }
    let mut cage = Cage { cells: cells.to_list(), sets: [0; _] };
    cage.sets.get_mut(..sets.len())?.copy_from_slice(sets);
    Some(cage)
}
