//! Singles on any board of houses, with no record of the steps.

use ninefold_core::grid::{Grid, Shape};

pub(super) struct Singles {
    /// The indices of each house's cells.
    houses: Vec<Vec<usize>>,
    houses_by_cell: Vec<Vec<usize>>,
    all_digits: u32,
    takes_naked: bool,
}

/// The digits that are placed, as flags.
struct Placed {
    in_cells: Vec<u32>,
    in_houses: Vec<u32>,
}

impl Singles {
    pub fn hidden(shape: Shape) -> Self {
        let cells_of = |house| shape.cells_of(house).map(|cell| shape.index(cell)).collect();
        let houses: Vec<Vec<usize>> = shape.houses().map(cells_of).collect();
        let mut houses_by_cell = vec![Vec::new(); shape.cell_count()];
        for (house, cells) in houses.iter().enumerate() {
            cells.iter().for_each(|&cell| houses_by_cell[cell].push(house));
        }
        Self { houses, houses_by_cell, all_digits: shape.digits().bits(), takes_naked: false }
    }

    pub fn hidden_and_naked(shape: Shape) -> Self {
        Self { takes_naked: true, ..Self::hidden(shape) }
    }

    /// Whether singles fill these cells of a grid that has a solution.
    pub fn fill(&self, grid: &Grid, cells: &[usize]) -> bool {
        let in_cells: Vec<u32> = grid.values().iter().map(|&value| (1 << value) >> 1).collect();
        let in_house = |own: &Vec<usize>| own.iter().fold(0, |all, &cell| all | in_cells[cell]);
        let mut placed = Placed { in_houses: self.houses.iter().map(in_house).collect(), in_cells };
        let is_done = |placed: &Placed| cells.iter().all(|&cell| placed.in_cells[cell] != 0);
        // Their own houses are often enough.
        for &house in cells.iter().flat_map(|&cell| &self.houses_by_cell[cell]) {
            self.place_in(house, &mut placed);
        }
        let mut has_placed = true;
        while has_placed && !is_done(&placed) {
            has_placed = false;
            for house in 0..self.houses.len() {
                has_placed |= self.place_in(house, &mut placed);
            }
        }
        is_done(&placed)
    }

    /// Places the singles of one house, and says whether there were any.
    fn place_in(&self, house: usize, placed: &mut Placed) -> bool {
        if placed.in_houses[house] == self.all_digits {
            return false;
        }
        let mut allowed = [0; Shape::MAX_SIDE];
        let (mut once, mut twice) = (0, 0);
        for (&cell, allowed) in self.houses[house].iter().zip(&mut allowed) {
            if placed.in_cells[cell] == 0 {
                let houses = self.houses_by_cell[cell].iter();
                *allowed = houses.fold(self.all_digits, |left, &own| left & !placed.in_houses[own]);
                twice |= once & *allowed;
                once |= *allowed;
            }
        }
        let mut has_placed = false;
        for (&cell, allowed) in self.houses[house].iter().zip(allowed) {
            let is_naked = self.takes_naked && allowed.is_power_of_two();
            let digit = if is_naked { allowed } else { allowed & !twice };
            if digit != 0 {
                placed.in_cells[cell] = digit;
                self.houses_by_cell[cell].iter().for_each(|&own| placed.in_houses[own] |= digit);
                has_placed = true;
            }
        }
        has_placed
    }
}
