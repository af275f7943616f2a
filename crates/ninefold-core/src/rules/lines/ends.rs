//! Lines whose two ends decide what the inner cells may hold.

use crate::rules::prelude::*;

/// `allows` takes the lower end, the higher end and an inner digit.
pub(super) fn compile(
    model: &mut Model,
    cells: &[Cell],
    least_difference: u32,
    allows: &dyn Fn(u32, u32, u32) -> bool,
) {
    // The ends are read first. From then on a state is the lower times `BASE`, plus the higher.
    const BASE: u32 = 32;
    let (ends, inside) = geometry::ends_and_inside(cells);
    let step = |index, state: u32, digit: u32| match index {
        0 => Some(digit),
        1 => (state.abs_diff(digit) >= least_difference)
            .then_some(state.min(digit) * BASE + state.max(digit)),
        _ => allows(state / BASE, state % BASE, digit).then_some(state),
    };
    model.automaton(&[&ends, inside].concat(), &step, &|_| true);
}
