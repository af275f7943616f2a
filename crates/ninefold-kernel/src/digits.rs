//! Grids of digits to boards and back, a whole vector of grids at a time.
//!
//! A `u16` of a grid holds two cells, so five 8×8 transposes cover cells 0 to 79. A sixth overlaps
//! the fifth to reach cell 80.

use crate::Digits;
use crate::board::{ALL_DIGITS, Board, Ways, triads, ways_through};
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

        for index in 0..3 {
            let (mut along_band, mut along_stack) = ([[V::zero(); 3]; 3], [[V::zero(); 3]; 3]);
            for turn in 0..3 {
                let in_band = &cells[first_cell(index, (index + turn) % 3)..][..21];
                let in_stack = &cells[first_cell((index + 2 * turn) % 3, index)..][..21];
                for (i, j) in CELLS_OF_BOX {
                    along_band[turn][i] = along_band[turn][i].or(in_band[9 * i + j]);
                    along_stack[turn][j] = along_stack[turn][j].or(in_stack[9 * i + j]);
                }
            }
            self.chutes[index] = ways_of_givens(along_band);
            self.chutes[3 + index] = ways_of_givens(along_stack);
        }
        self.doublings = V::zero();
    }

    /// Works out the cells, for [`store_solutions`], and gives the lanes in which none is empty.
    #[inline(always)]
    pub fn find_cells(&self, hashes: &mut Cells<V>) -> u32 {
        let first = self.find_cells_of_diagonal::<0>(hashes);
        let second = self.find_cells_of_diagonal::<1>(hashes);
        let third = self.find_cells_of_diagonal::<2>(hashes);
        !first.min(second).min(third).is_zero().lanes()
    }

    /// Gives the smallest cell.
    #[inline(always)]
    fn find_cells_of_diagonal<const TURN: usize>(&self, hashes: &mut Cells<V>) -> V {
        let mut smallest = V::splat(ALL_DIGITS);
        for band in 0..3 {
            let stack = (band + TURN) % 3;
            let rows = triads(&self.chutes[band], TURN);
            let columns = triads(&self.chutes[3 + stack], TURN);
            let hashes = &mut hashes[first_cell(band, stack)..][..21];
            for (i, j) in CELLS_OF_BOX {
                let cell = rows[i].and(columns[j]);
                smallest = smallest.min(cell);
                hashes[9 * i + j] = cell.mul(V::splat(DE_BRUIJN)).shift_right::<12>();
            }
        }
        smallest
    }
}

/// Writes each lane's grid. Only a solved lane's means anything.
#[inline(always)]
pub(crate) fn store_solutions<V: Vector>(hashes: &Cells<V>, grids: &mut [Digits]) {
    for offset in [0, 16, 32, 48, 64, LAST_BLOCK] {
        let mut pairs = [V::zero(); 8];
        for (pair, [even, odd]) in pairs.iter_mut().zip(hashes[offset..][..16].as_chunks().0) {
            *pair = even.or(odd.shift_left::<8>()).look_up(&DIGIT_OF_HASH);
        }
        store_columns(pairs, grids, offset);
    }
}

/// The ways of a chute that has these givens in each line of each box.
#[inline(always)]
fn ways_of_givens<V: Vector>(givens: [[V; 3]; 3]) -> Ways<V> {
    let mut ways = [V::splat(ALL_DIGITS); 6];
    for (turn, givens) in givens.into_iter().enumerate() {
        for (line, kept) in confine([V::splat(ALL_DIGITS); 3], givens).into_iter().enumerate() {
            for way in ways_through(line, turn) {
                ways[way] = ways[way].and(kept);
            }
        }
    }
    ways
}

#[inline(always)]
const fn first_cell(band: usize, stack: usize) -> usize {
    27 * band + 3 * stack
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
