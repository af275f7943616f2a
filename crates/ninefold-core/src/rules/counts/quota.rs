//! How often some digits must occur in some cells.

use crate::rules::prelude::*;

pub(super) struct Quota {
    pub digit: u32,
    pub count: u32,
    /// Whether more are forbidden too.
    pub is_exact: bool,
}

/// Counting digits together says more than counting each alone, but their states multiply.
const MOST_STATES: u32 = 256;

pub(super) fn violations(board: &Board, cells: &[Cell], quotas: &[Quota]) -> Faults {
    let placed = board.digits(cells);
    let count = |quota: &Quota| placed.iter().filter(|&&digit| digit == quota.digit).count() as u32;
    let missing: u32 = quotas.iter().map(|quota| quota.count.saturating_sub(count(quota))).sum();
    let has_too_many = quotas.iter().any(|quota| quota.is_exact && count(quota) > quota.count);
    broken_if(has_too_many || missing as usize > cells.len() - placed.len(), cells)
}

pub(super) fn compile(model: &mut Model, cells: &[Cell], mut quotas: &[Quota]) {
    while !quotas.is_empty() {
        let mut states = 1;
        let fit = quotas.iter().take_while(|quota| {
            states *= quota.count + 1;
            states <= MOST_STATES
        });
        let (together, rest) = quotas.split_at(fit.count().max(1));
        compile_together(model, cells, together);
        quotas = rest;
    }
}

/// A state is a number with a place for each quota, which holds its count so far.
fn compile_together(model: &mut Model, cells: &[Cell], quotas: &[Quota]) {
    let worth = |place: usize| quotas[..place].iter().map(|quota| quota.count + 1).product::<u32>();
    let step = |_, state: u32, digit: u32| {
        let Some(place) = quotas.iter().position(|quota| quota.digit == digit) else {
            return Some(state);
        };
        let quota = &quotas[place];
        match state / worth(place) % (quota.count + 1) < quota.count {
            true => Some(state + worth(place)),
            false => (!quota.is_exact).then_some(state),
        }
    };
    model.automaton(cells, &step, &|state| state + 1 == worth(quotas.len()));
}
