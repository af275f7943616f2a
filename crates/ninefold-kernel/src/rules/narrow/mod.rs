//! How each constraint narrows its cells. Each function returns a test for the lanes in which the
//! constraint cannot hold. With one digit in every cell, that test is exact.

mod automaton;
mod choice;
mod connected;
mod distinct;
mod forks;
mod sum;

pub(super) use forks::{Forks, frame_len};
pub(super) use sum::sum;

use super::board::{Board, Plane};
use super::program::Constraint;
use super::tables::if_single;
use crate::vector::{Vector, Wide};

#[inline(always)]
pub(super) fn constraint<V: Vector>(
    constraint: &Constraint,
    board: &mut Board<V>,
    mirrored: &mut Plane,
    scratch: &mut [Wide],
    forks: &mut Forks<V>,
) -> V {
    match constraint {
        // A length that is known lets the compiler keep the cells in registers.
        Constraint::House(cells) if cells.len() == 9 => distinct::house(board, &cells[..9]),
        Constraint::House(cells) => distinct::house(board, cells),
        Constraint::Distinct(cells) => distinct::distinct(board, cells).failed,
        Constraint::Differs(cell, others) => board.remove(others, if_single(board.get(*cell))),
        Constraint::Allows(cell, map, others) => {
            board.keep(others, map.apply(board.get(*cell), board.side))
        }
        Constraint::SameDigits(left, right) => {
            let common = board.union(left).and(board.union(right));
            board.keep(left, common).or(board.keep(right, common))
        }
        Constraint::Choice(choice) => choice::choice(board, choice),
        Constraint::Automaton(automaton) => automaton::automaton(board, automaton, scratch),
        Constraint::Connected(area) => connected::connected(board, area, scratch),
        Constraint::Keep(cell, digits) => board.keep(&[*cell], V::splat(*digits)),
        Constraint::Sum(own) => sum::sum_alone(own, board, mirrored, scratch),
        Constraint::Fork(cells) => forks.open(board, cells),
        Constraint::EndBranch(cells) => forks.end_branch(board, cells),
        Constraint::Join(cells) => forks.close(board, cells),
    }
}
