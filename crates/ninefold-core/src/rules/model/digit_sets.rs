//! Sets of digits as the solver has them.

use ninefold_kernel::rules::LARGEST_SIDE;
use std::sync::OnceLock;

/// Bit `d - 1` stands for the digit `d`.
pub type Mask = u16;

pub fn digits_in(mut mask: Mask) -> impl Iterator<Item = u32> + Clone {
    std::iter::from_fn(move || {
        let digit = (mask != 0).then(|| mask.trailing_zeros() + 1)?;
        mask &= mask - 1;
        Some(digit)
    })
}

/// Each set of `count` of the `digits` that adds up to `sum`.
pub fn combinations(digits: Mask, count: usize, sum: u32) -> Vec<Mask> {
    let side = if digits < 1 << 9 { 9 } else { LARGEST_SIDE };
    let sets = all_combinations(side, count, sum).iter().copied();
    sets.filter(|set| set & !digits == 0).collect()
}

/// Each set of `count` digits up to `side` that adds up to `sum`.
pub fn all_combinations(side: usize, count: usize, sum: u32) -> &'static [Mask] {
    /// For each side, the sets by their count and then by their sum.
    type Table = Vec<Vec<Vec<Mask>>>;
    static TABLES: [OnceLock<Table>; LARGEST_SIDE + 1] = [const { OnceLock::new() }; _];

    let table = TABLES[side].get_or_init(|| {
        let mut table = vec![vec![Vec::new(); side * (side + 1) / 2 + 1]; side + 1];
        for set in 0..=Mask::MAX >> (LARGEST_SIDE - side) {
            table[set.count_ones() as usize][digits_in(set).sum::<u32>() as usize].push(set);
        }
        table
    });
    let sets = table.get(count).and_then(|by_sum| by_sum.get(sum as usize));
    sets.map_or(&[], Vec::as_slice)
}
