//! Grids of digits to boards and back, a whole vector of grids at a time.
//!
//! A `u16` of a grid holds two cells, so five 8×8 transposes cover cells 0 to 79. A sixth overlaps
//! the fifth to reach cell 80.

use crate::Digits;
use crate::node::{ALL_DIGITS, Board, first_triad};
use crate::propagate::confine;
use crate::vector::{Block, Vector, load_columns, store_columns};

const LAST_BLOCK: usize = 81 - 16;

/// The low and the high byte of each digit's mask.
const MASK_LOW: Block = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
const MASK_HIGH: Block = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0];

/// A de Bruijn sequence: its top four bits differ for every shift.
const DE_BRUIJN: u16 = 0x09af;
const DIGIT_OF_HASH: Block = {
    let mut table = [0; 16];
    let mut digit = 1;
    while digit <= 9 {
        table[((DE_BRUIJN << (digit - 1)) >> 12) as usize] = digit;
        digit += 1;
    }
    table
};

/// Room for a vector for each cell. The caller keeps it, since clearing it every time would show.
pub(crate) type Cells<V> = [V; 81];

impl<V: Vector> Board<V> {
    /// Starts each lane on its puzzle.
    #[inline(always)]
    pub fn load_givens(&mut self, puzzles: &[Digits], cells: &mut Cells<V>) {
        for (block, cells) in cells.as_chunks_mut::<16>().0.iter_mut().enumerate() {
            let pairs = load_columns::<V, 81>(puzzles, 16 * block);
            for (masks, pair) in cells.as_chunks_mut().0.iter_mut().zip(pairs) {
                *masks = masks_of(pair);
            }
        }
        cells[80] = masks_of(load_columns::<V, 81>(puzzles, LAST_BLOCK)[7])[1];

        let open = [V::splat(ALL_DIGITS); 3];
        for band in 0..3 {
            for stack in 0..3 {
                let (mut rows, mut columns) = ([V::zero(); 3], [V::zero(); 3]);
                for (i, j) in CELLS_OF_BOX {
                    let given = cells[27 * band + 9 * i + 3 * stack + j];
                    (rows[i], columns[j]) = (rows[i].or(given), columns[j].or(given));
                }
                self.set_triads(first_triad(band, stack), confine(open, rows));
                self.set_triads(first_triad(3 + stack, band), confine(open, columns));
            }
        }
    }

    /// Writes each lane's grid. Only a solved lane's means anything.
    #[inline(always)]
    pub fn store_solutions(&self, grids: &mut [Digits], hashes: &mut Cells<V>) {
        for band in 0..3 {
            for stack in 0..3 {
                let rows = self.triads(first_triad(band, stack));
                let columns = self.triads(first_triad(3 + stack, band));
                for (i, j) in CELLS_OF_BOX {
                    let hash = rows[i].and(columns[j]).mul(V::splat(DE_BRUIJN)).shift_right::<12>();
                    hashes[27 * band + 9 * i + 3 * stack + j] = hash;
                }
            }
        }
        for offset in [0, 16, 32, 48, 64, LAST_BLOCK] {
            let mut pairs = [V::zero(); 8];
            for (pair, [even, odd]) in pairs.iter_mut().zip(hashes[offset..][..16].as_chunks().0) {
                *pair = even.or(odd.shift_left::<8>()).look_up(&DIGIT_OF_HASH);
            }
            store_columns(pairs, grids, offset);
        }
    }
}

const CELLS_OF_BOX: [(usize, usize); 9] =
    [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (2, 0), (2, 1), (2, 2)];

/// The masks of the two digits in each lane.
#[inline(always)]
fn masks_of<V: Vector>(pair: V) -> [V; 2] {
    let (low, high) = (pair.look_up(&MASK_LOW), pair.look_up(&MASK_HIGH));
    let low_byte = V::splat(0xff);
    [
        low.and(low_byte).or(high.shift_left::<8>()),
        low.shift_right::<8>().or(high.without(low_byte)),
    ]
}
