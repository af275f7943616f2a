//! What has changed since a family last found nothing. A new finding must involve some of it.

use super::position::Position;

/// Cells and houses beyond those of a classic 9×9 grid always count as changed.
#[derive(Clone, Copy)]
pub(super) struct News {
    pub cells: u128,
    houses: u32,
    digits: u32,
}

impl News {
    pub const ALL: Self = Self { cells: u128::MAX, houses: u32::MAX, digits: u32::MAX };
    pub const NONE: Self = Self { cells: 0, houses: 0, digits: 0 };

    /// `earlier` has the candidates of each cell.
    pub fn since(earlier: &[u32], position: &Position) -> Self {
        if !position.geometry.is_classic() {
            return Self::ALL;
        }
        let mut news = Self::NONE;
        for (cell, (&before, &now)) in earlier.iter().zip(&position.masks).enumerate() {
            if before != now {
                news.cells |= 1 << cell;
                news.digits |= before ^ now;
                position.geometry.seats[cell]
                    .iter()
                    .for_each(|seat| news.houses |= 1 << seat.house);
            }
        }
        news
    }

    pub const fn add(&mut self, more: Self) {
        self.cells |= more.cells;
        self.houses |= more.houses;
        self.digits |= more.digits;
    }

    pub const fn in_every_house(self) -> Self {
        Self { houses: u32::MAX, ..self }
    }

    #[inline]
    pub const fn has_house(self, house: usize) -> bool {
        house >= 32 || self.houses >> house & 1 == 1
    }

    #[inline]
    pub const fn has_digit(self, digit: usize) -> bool {
        self.digits >> digit & 1 == 1
    }
}
