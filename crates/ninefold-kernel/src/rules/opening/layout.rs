//! A puzzle's constraints, as sets of cells with a house in each lane.

use super::{Cage, Opening};
use crate::rules::{Cells, LARGEST_SIDE, Mask};
use crate::vector::{MAX_LANES, Vector, Wide};

pub(super) struct Layout<'a> {
    pub side: usize,
    /// The cells of each lane's house.
    pub houses: &'a [Cells],
    pub every_cell: Wide,
    pub cells: Vec<Cell>,
    pub cages: &'a [Cage],
    /// The cells of each cage.
    pub areas: Vec<Wide>,
}

#[derive(Clone)]
pub(super) struct Cell {
    /// Just this cell.
    pub own: Wide,
    /// It, and the cells that must differ from it.
    pub seen: Wide,
    /// A bit for each lane that it is in.
    pub lanes: u32,
    pub row: u8,
    pub column: u8,
}

impl<'a> Layout<'a> {
    #[inline(always)]
    pub fn new<V: Vector>(opening: &Opening<'a>) -> Self {
        let side = opening.side;
        let blank = Cell { own: Wide::ZERO, seen: Wide::ZERO, lanes: 0, row: 0, column: 0 };
        let mut layout = Self {
            side,
            // A house that gets no lane still keeps its cells different.
            houses: &opening.houses[..opening.houses.len().min(MAX_LANES)],
            every_cell: Wide::ZERO,
            cells: vec![blank; side * side],
            cages: opening.cages,
            areas: Vec::with_capacity(opening.cages.len()),
        };
        layout.fill_lanes();
        for cells in opening.houses.iter().chain(opening.groups) {
            layout.keep_distinct::<V>(cells);
        }
        for cage in opening.cages {
            let area = layout.keep_distinct::<V>(&cage.cells);
            layout.areas.push(area);
        }
        layout
    }

    fn fill_lanes(&mut self) {
        for (lane, house) in self.houses.iter().enumerate() {
            self.every_cell.0[lane] = Mask::MAX >> (LARGEST_SIDE - self.side);
            for (place, &cell) in house.iter().enumerate() {
                let cell = &mut self.cells[usize::from(cell)];
                cell.own.0[lane] = 1 << place;
                cell.lanes |= 1 << lane;
            }
        }
        for (row, cells) in self.cells.chunks_mut(self.side).enumerate() {
            for (column, cell) in cells.iter_mut().enumerate() {
                (cell.row, cell.column) = (row as u8, column as u8);
            }
        }
    }

    /// Returns the set of the cells.
    #[inline(always)]
    fn keep_distinct<V: Vector>(&mut self, cells: &[u8]) -> Wide {
        let mut area = Wide::ZERO;
        for &cell in cells {
            add_to::<V>(&mut area, &self.cells[usize::from(cell)].own);
        }
        for &cell in cells {
            add_to::<V>(&mut self.cells[usize::from(cell)].seen, &area);
        }
        area
    }
}

#[inline(always)]
fn add_to<V: Vector>(set: &mut Wide, more: &Wide) {
    for group in 0..MAX_LANES / V::LANES {
        V::read(set, group).or(V::read(more, group)).write(set, group);
    }
}
