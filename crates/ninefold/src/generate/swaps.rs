//! The other grids that lie nearest to a solution.
//!
//! Most cuts of a solution into cages also fit one of these. Such a cut is refused without a search
//! for a second solution.

use super::partition::Partition;
use ninefold_core::grid::Grid;
use ninefold_core::puzzle::Puzzle;
use ninefold_core::rules::model::CellSet;

pub(super) struct Swaps<'a> {
    solution: &'a Grid,
    /// For each other grid, where it differs.
    others: Vec<Vec<Change>>,
}

#[derive(Clone, Copy)]
struct Change {
    cell: usize,
    gain: i8,
}

impl<'a> Swaps<'a> {
    /// `solved` has the rules of the whole grid.
    pub fn new(solved: &'a Puzzle) -> Self {
        let (solution, shape) = (solved.givens(), solved.shape());
        let values = solution.values();
        let cells_of = |house| shape.cells_of(house).map(|cell| shape.index(cell)).collect();
        let houses: Vec<Vec<usize>> = shape.houses().map(cells_of).collect();
        // For each house, the cell of each value.
        let places_in = |cells: &Vec<usize>| {
            let mut places = [0; 17];
            cells.iter().for_each(|&cell| places[usize::from(values[cell])] = cell);
            places
        };
        let places: Vec<[usize; 17]> = houses.iter().map(places_in).collect();
        let side = shape.side();
        let mut swaps = Self { solution, others: Vec::new() };

        // Two digits change places, in as few houses as they can.
        for (a, b) in (1..=side).flat_map(|a| (1..a).map(move |b| (a, b))) {
            let other = |cell: usize| a + b - usize::from(values[cell]);
            let partners = |cell: usize| {
                let in_box = 2 * side + shape.box_of(shape.cell(cell));
                let in_box = if shape.has_boxes() { in_box } else { cell / side };
                [cell / side, side + cell % side, in_box].map(|house| places[house][other(cell)])
            };
            swaps.add_each_part((0..side).map(|row| places[row][a]), other, partners);
        }
        // Two lines through the same boxes trade some of their digits.
        for (first, width) in [(0, shape.box_rows()), (side, shape.box_columns())] {
            let pairs = (0..side).flat_map(|a| (a / width * width..a).map(move |b| (a, b)));
            for (a, b) in pairs {
                let line_and_place = |cell| match shape.cell(cell) {
                    cell if first == 0 => (cell.row(), cell.column()),
                    cell => (cell.column(), cell.row()),
                };
                let opposite = |cell: usize| {
                    let (line, place) = line_and_place(cell);
                    houses[first + a + b - line][place]
                };
                let other = |cell: usize| usize::from(values[opposite(cell)]);
                let partners = |cell: usize| {
                    [opposite(cell), places[first + line_and_place(cell).0][other(cell)]]
                };
                swaps.add_each_part(houses[first + a].iter().copied(), other, partners);
            }
        }
        if solved.has_rules() {
            swaps.others.retain(|other| solved.rules().check(&changed(solution, other)).is_ok());
        }
        swaps
    }

    /// Adds a grid for each of the smallest sets of cells that must change together. A cell changes
    /// to its `other` value, which its `partners` must then make way for.
    fn add_each_part<const N: usize>(
        &mut self,
        starts: impl Iterator<Item = usize>,
        other: impl Fn(usize) -> usize,
        partners: impl Fn(usize) -> [usize; N],
    ) {
        let mut done = CellSet::EMPTY;
        for start in starts {
            if done.contains(start as u8) {
                continue;
            }
            let mut changes = Vec::with_capacity(2 * self.solution.shape().side());
            let mut add = |cell: usize, changes: &mut Vec<Change>| {
                if !done.contains(cell as u8) {
                    done.insert(cell as u8);
                    let gain = other(cell) as i8 - self.solution.values()[cell] as i8;
                    changes.push(Change { cell, gain });
                }
            };
            add(start, &mut changes);
            let mut followed = 0;
            while let Some(&Change { cell, .. }) = changes.get(followed) {
                partners(cell).into_iter().for_each(|partner| add(partner, &mut changes));
                followed += 1;
            }
            self.others.push(changes);
        }
    }

    /// Whether one of the other grids has the same sums in these cages, with no digit twice in one.
    pub fn any_fits(&self, cages: &Partition) -> bool {
        let labels = cages.labels();
        self.others.iter().any(|changes| {
            let keeps_its_sum = |own: &Change| {
                let in_cage = changes.iter().filter(|other| labels[other.cell] == labels[own.cell]);
                in_cage.map(|change| change.gain).sum::<i8>() == 0
            };
            changes.iter().all(keeps_its_sum)
                && !has_repeat(&changed(self.solution, changes), labels)
        })
    }
}

fn changed(solution: &Grid, changes: &[Change]) -> Grid {
    let mut grid = solution.clone();
    for &Change { cell, gain } in changes {
        grid.values_mut()[cell] = solution.values()[cell].wrapping_add_signed(gain);
    }
    grid
}

fn has_repeat(grid: &Grid, labels: &[u8]) -> bool {
    let mut seen = [0_u32; 256];
    grid.values().iter().zip(labels).any(|(&value, &label)| {
        let digits = &mut seen[usize::from(label)];
        let is_repeat = *digits >> value & 1 == 1;
        *digits |= 1 << value;
        is_repeat
    })
}
