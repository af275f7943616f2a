//! The bounds of a sum.
//!
//! A mirrored cell holds `side + 1 - digit`. That turns a negative term into a positive one, and
//! "at least" into "at most", so one piece of code does all the work.

use crate::rules::board::{Board, Plane};
use crate::rules::program::{Sum, Term};
use crate::rules::tables::{MIRRORS, digit_sum, lowest, power_of_two};
use crate::vector::{Vector, Wide};

/// `boards` has the cells, and the mirrored cells.
#[inline(always)]
pub fn sum<V: Vector>(sum: &Sum, boards: &mut [Board<V>; 2], scratch: &mut [Wide]) -> V {
    let mut failed = V::zero();
    for sign in [1, -1] {
        failed = failed.or(at_most(sum, sign, boards, scratch));
    }
    failed
}

/// The same for a sum that shares no mirrored cells with others.
#[inline(always)]
pub(super) fn sum_alone<V: Vector>(
    own: &Sum,
    board: &mut Board<V>,
    mirrored: &mut Plane,
    scratch: &mut [Wide],
) -> V {
    let (group, side) = (board.group, board.side);
    let mut boards = [board.reborrowed(), Board::new(mirrored, group, side)];
    for term in &own.terms {
        for &cell in term.cells.iter() {
            boards[1].set(cell, MIRRORS[side].apply(boards[0].get(cell), side));
        }
    }
    let failed = sum(own, &mut boards, scratch);
    for term in &own.terms {
        for &cell in term.cells.iter() {
            boards[0].keep(&[cell], MIRRORS[side].apply(boards[1].get(cell), side));
        }
    }
    failed
}

/// With both sides multiplied by `sign`, the terms add up to at most the total.
#[inline(always)]
fn at_most<V: Vector>(sum: &Sum, sign: i32, boards: &mut [Board<V>; 2], scratch: &mut [Wide]) -> V {
    let (side, group) = (boards[0].side, boards[0].group);
    let is_mirrored = |term: &Term| sign * term.factor < 0;

    let mut limit = sign * sum.total;
    let mut least = V::zero();
    for (term, saved) in sum.terms.iter().zip(&mut *scratch) {
        let digits = smallest_digits(&boards[usize::from(is_mirrored(term))], &term.cells);
        digits.write(saved, group);
        let factor = term.factor.abs();
        least = least.add(digit_sum(digits, side).mul(V::splat(factor as u16)));
        if is_mirrored(term) {
            limit += factor * ((side + 1) * term.cells.len()) as i32;
        }
    }
    if limit < 0 {
        return V::splat(u16::MAX);
    }
    let limit = V::splat(limit.min(u16::MAX.into()) as u16);
    let slack = limit.saturating_sub(least);

    let plain_rise = power_of_two(slack);
    for (term, saved) in sum.terms.iter().zip(&*scratch) {
        let board = &mut boards[usize::from(is_mirrored(term))];
        let smallest = V::read(saved, group);
        let rise = match term.factor.unsigned_abs() {
            1 => plain_rise,
            factor => power_of_two(small_quotient(slack, factor)),
        };
        for &cell in term.cells.iter() {
            // Without this cell, the others give up at most the top of its run of smallest digits.
            let digits = board.get(cell);
            let above_run = smallest.add(lowest(digits)).without(smallest);
            board.set(cell, digits.and(above_run.mul(rise).minus_one()));
        }
    }
    least.saturating_sub(limit).is_zero().is_zero()
}

/// Each cell takes its lowest digit, or the next one up that no other has taken.
#[inline(always)]
fn smallest_digits<V: Vector>(board: &Board<V>, cells: &[u8]) -> V {
    let mut taken = V::zero();
    for &cell in cells {
        taken = taken.or(taken.add(lowest(board.get(cell))));
    }
    taken
}

/// The quotient, or 15 if that is less.
#[inline(always)]
fn small_quotient<V: Vector>(dividend: V, divisor: u32) -> V {
    let mut quotient = V::zero();
    for multiple in 1..16 {
        let product = V::splat((multiple * divisor).min(u16::MAX.into()) as u16);
        quotient = quotient.add(product.saturating_sub(dividend).is_zero().and(V::splat(1)));
    }
    quotient
}
