//! A digit stays if it is on some path through an automaton.

use crate::rules::board::Board;
use crate::rules::program::Automaton;
use crate::vector::{Vector, Wide};

#[inline(always)]
pub(super) fn automaton<V: Vector>(
    board: &mut Board<V>,
    automaton: &Automaton,
    scratch: &mut [Wide],
) -> V {
    let group = board.group;
    let scratch = &mut scratch[..2 * automaton.states];
    for state in scratch.iter_mut() {
        V::zero().write(state, group);
    }
    // A state's lane is not zero if the start reaches it, or if it leads to the end.
    let (reached, leading) = scratch.split_at_mut(automaton.states);
    V::splat(1).write(&mut reached[0], group);
    V::splat(1).write(&mut leading[automaton.states - 1], group);

    for (cell, edges) in &automaton.layers {
        let digits = board.get(*cell);
        for edge in edges {
            let is_unreached = V::read(&reached[edge.from as usize], group).is_zero();
            let taken = digits.and(V::splat(edge.digits)).without(is_unreached);
            let to = &mut reached[edge.to as usize];
            V::read(to, group).or(taken).write(to, group);
        }
    }
    for (cell, edges) in automaton.layers.iter().rev() {
        let digits = board.get(*cell);
        let mut supported = V::zero();
        for edge in edges {
            let before = V::read(&reached[edge.from as usize], group);
            let after = V::read(&leading[edge.to as usize], group);
            let taken = digits.and(V::splat(edge.digits)).without(before.min(after).is_zero());
            let from = &mut leading[edge.from as usize];
            V::read(from, group).or(taken).write(from, group);
            supported = supported.or(taken);
        }
        board.set(*cell, supported);
    }
    V::read(&leading[0], group).is_zero()
}
