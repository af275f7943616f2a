//! The ways to place one digit in all of a classic 9×9 grid.
//!
//! An assumption that one of those agrees with leads to no contradiction on that digit. A few of
//! them clear most assumptions, for far less than a net for each.

use super::Fact;
use super::web::Marks;
use crate::position::{Position, bits, flag};

/// For each digit, the cells that some way leaves out, and those that some way uses.
pub(super) struct Templates([Marks; 2]);

impl Templates {
    /// Only for the digits that `is_wanted` accepts.
    pub fn new(position: &Position, is_wanted: impl Fn(usize) -> bool) -> Self {
        let (mut left_out, mut used) = ([0; 9], [0; 9]);
        for digit in (0..9).filter(|&digit| is_wanted(digit)) {
            let holders = position.cells_with(digit);
            let rows = position.geometry.rows().map(|row| position.geometry.house_sets[row]);
            let rows: Vec<u128> = rows.filter(|row| row & holders != 0).collect();
            for cell in bits(holders) {
                let with_it = holders & !position.geometry.peers[cell];
                let without_it = holders & !flag(cell);
                for (is_known, open) in [(used[digit], with_it), (left_out[digit], without_it)] {
                    if is_known & flag(cell) == 0
                        && let Some(way) = place_in(&rows, open, &position.geometry.peers)
                    {
                        used[digit] |= way;
                        left_out[digit] |= !way;
                    }
                }
            }
        }
        Self([left_out, used])
    }

    pub fn allow(&self, fact: Fact) -> bool {
        self.0[usize::from(fact.is_true)][usize::from(fact.digit)] & flag(fact.cell) != 0
    }
}

/// One open cell in each row, such that no two see each other.
fn place_in(rows: &[u128], open: u128, peers: &[u128]) -> Option<u128> {
    let Some((row, later)) = rows.split_first() else { return Some(0) };
    bits(row & open)
        .find_map(|cell| Some(flag(cell) | place_in(later, open & !peers[cell], peers)?))
}
