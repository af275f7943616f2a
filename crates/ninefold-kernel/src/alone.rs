//! A shortcut for a single puzzle: its nine boxes go in nine lanes, so one visit is a whole sweep.
//!
//! It only propagates. A puzzle that needs a guess goes to the ordinary search from the start, which
//! keeps its first solution the same as in a batch.

use crate::backend::Job;
use crate::board::ALL_DIGITS;
use crate::propagate::{Evidence, confine, narrow_box};
use crate::vector::{Vector, Wide};
use crate::{Digits, Keep, Tally};

/// Sixteen lanes seen as four rows of four, with the box of band `b` and stack `s` in lane `4b + s`.
pub(crate) trait BoxLanes: Vector {
    fn from_array(values: [u16; 16]) -> Self;
    /// Each box gets the value of the next box of its band.
    fn next_in_band(self) -> Self;
    /// Each box gets the value of the next box of its stack.
    fn next_in_stack(self) -> Self;
}

const BOXES: u32 = 0x777;

enum Shortcut {
    Solved(Digits),
    Dead,
    NeedsGuess,
}

const fn lane_of(row: usize, column: usize) -> usize {
    row / 3 * 4 + column / 3
}

/// Returns whether that did the job. A job that keeps each puzzle in one lane is left alone, since
/// its guess counts must be those of a batch.
#[inline(always)]
pub(crate) fn try_shortcut<V: BoxLanes>(job: &mut Job) -> bool {
    let ([puzzle], true) = (job.puzzles, job.request.share) else { return false };
    job.tallies[0] = match propagate::<V>(puzzle) {
        Shortcut::NeedsGuess => return false,
        Shortcut::Dead => Tally::default(),
        Shortcut::Solved(digits) => {
            if job.request.keep != Keep::Nothing {
                job.host.solution(0, &digits);
            }
            Tally { solutions: 1, ..Tally::default() }
        }
    };
    true
}

#[inline(always)]
fn propagate<V: BoxLanes>(puzzle: &Digits) -> Shortcut {
    let mut givens = [[[0_u16; 16]; 3]; 2];
    for row in 0..9 {
        for column in 0..9 {
            let mask = 1_u16.wrapping_shl(puzzle[9 * row + column].into()) >> 1;
            givens[0][row % 3][lane_of(row, column)] |= mask;
            givens[1][column % 3][lane_of(row, column)] |= mask;
        }
    }
    let mut triads = [[V::splat(ALL_DIGITS); 3]; 2];
    for (triads, [a, b, c]) in triads.iter_mut().zip(givens) {
        *triads = confine(*triads, [V::from_array(a), V::from_array(b), V::from_array(c)]);
    }

    loop {
        let [rows, columns] = triads;
        let (mut second, mut third) = (triads, triads);
        for line in 0..3 {
            (second[0][line], second[1][line]) =
                (rows[line].next_in_band(), columns[line].next_in_stack());
            (third[0][line], third[1][line]) =
                (second[0][line].next_in_band(), second[1][line].next_in_stack());
        }
        let mut seen = Evidence::new();
        let narrowed =
            [supported(rows, second[0], third[0]), supported(columns, second[1], third[1])];
        triads = narrow_box::<V, true, true>(narrowed, &mut seen);
        let mut changed = V::zero();
        for (before, after) in [rows, columns].as_flattened().iter().zip(triads.as_flattened()) {
            changed = changed.or(before.xor(*after));
        }
        let unchanged = changed.is_zero().lanes();
        let verdicts = seen.verdicts(unchanged);
        if verdicts.dead & BOXES != 0 {
            return Shortcut::Dead;
        }
        // Each box saw its neighbours as they were before, so only an unchanged sweep proves anything.
        if unchanged & BOXES == BOXES {
            return if verdicts.solved & BOXES == BOXES {
                Shortcut::Solved(digits_of(triads))
            } else {
                Shortcut::NeedsGuess
            };
        }
    }
}

/// Keeps a digit in one of a box's lines only if the chute's other two boxes can put it in the
/// other two lines.
#[inline(always)]
fn supported<V: Vector>(mut own: [V; 3], second: [V; 3], third: [V; 3]) -> [V; 3] {
    for (line, triad) in own.iter_mut().enumerate() {
        let (a, b) = ((line + 1) % 3, (line + 2) % 3);
        *triad = triad.and(second[a].and(third[b]).or(second[b].and(third[a])));
    }
    own
}

#[inline(always)]
fn digits_of<V: Vector>([rows, columns]: [[V; 3]; 2]) -> Digits {
    let mut digits = [0; 81];
    for (i, row_triads) in rows.into_iter().enumerate() {
        for (j, column_triads) in columns.into_iter().enumerate() {
            let mut masks = Wide::ZERO;
            row_triads.and(column_triads).write(&mut masks, 0);
            for (row, column) in (0..9).map(|box_| (box_ / 3 * 3 + i, box_ % 3 * 3 + j)) {
                digits[9 * row + column] = masks.0[lane_of(row, column)].trailing_zeros() as u8 + 1;
            }
        }
    }
    digits
}
