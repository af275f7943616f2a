//! Every way to fill the cells of a short sum, as a list.

use super::equation::{Equation, range, worth};
use crate::geometry::Geometry;
use crate::position::{Mark, Position, bits};
use std::ops::ControlFlow;

/// Some of a sum's ways, a bit for each.
pub(super) type WaySet = u64;

/// A sum of more cells has too many ways to think through.
const MOST_CELLS: usize = 6;

pub(super) struct Ways {
    /// The candidates of one way after another.
    marks: Vec<Mark>,
    cell_count: usize,
    /// For each of the sum's cells and each digit, the ways that have it there.
    having: Vec<WaySet>,
    side: usize,
}

impl Ways {
    /// Of a sum of empty cells. `None` if it has no way, or more than a set can hold.
    pub fn of(position: &Position, equation: &Equation) -> Option<Self> {
        let cell_count = equation.terms.len();
        if cell_count > MOST_CELLS || equation.cells().any(|cell| position.masks[cell] == 0) {
            return None;
        }
        let side = position.geometry.side;
        let having = vec![0; cell_count * side];
        let mut search = Search {
            geometry: position.geometry,
            masks: &position.masks,
            equation,
            later: bounds_of_later_cells(position, equation),
            way: Vec::new(),
            ways: Self { marks: Vec::new(), cell_count, having, side },
        };
        let is_whole = search.go_on(equation.total).is_continue();
        (is_whole && !search.ways.marks.is_empty()).then_some(search.ways)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[Mark]> {
        self.marks.chunks_exact(self.cell_count)
    }

    pub fn all(&self) -> WaySet {
        WaySet::MAX >> (WaySet::BITS as usize - self.iter().len())
    }

    /// The ways that pass a test.
    pub fn those(&self, test: impl Fn(&[Mark]) -> bool) -> WaySet {
        self.iter().enumerate().map(|(index, way)| WaySet::from(test(way)) << index).sum()
    }

    /// Each candidate that is in some way, with those ways.
    pub fn by_candidate(&self) -> impl Iterator<Item = (Mark, WaySet)> {
        let cells = self.marks.iter().map(|mark| mark.cell);
        cells.zip(self.having.chunks_exact(self.side)).flat_map(|(cell, by_digit)| {
            let used = by_digit.iter().enumerate().filter(|(_, ways)| **ways != 0);
            used.map(move |(digit, &ways)| (Mark { cell, digit }, ways))
        })
    }

    fn add(&mut self, way: &[Mark]) -> ControlFlow<()> {
        let Some(bit) = WaySet::checked_shl(1, self.iter().len() as u32) else {
            return ControlFlow::Break(());
        };
        for (place, mark) in way.iter().enumerate() {
            self.having[place * self.side + mark.digit] |= bit;
        }
        self.marks.extend(way);
        ControlFlow::Continue(())
    }
}

/// For each cell, the least and the most that those after it can add.
fn bounds_of_later_cells(position: &Position, equation: &Equation) -> [(i32, i32); MOST_CELLS] {
    let mut later = [(0, 0); MOST_CELLS];
    for (place, &(cell, factor)) in equation.terms.iter().enumerate().skip(1).rev() {
        let (low, high) = range(position.masks[cell], factor);
        let (least, most) = later[place];
        later[place - 1] = (least + low, most + high);
    }
    later
}

struct Search<'a> {
    geometry: &'a Geometry,
    masks: &'a [u32],
    equation: &'a Equation,
    later: [(i32, i32); MOST_CELLS],
    /// The cells that are filled so far.
    way: Vec<Mark>,
    ways: Ways,
}

impl Search<'_> {
    /// Fills the other cells, which must add `rest`. It breaks off when there are too many ways.
    fn go_on(&mut self, rest: i32) -> ControlFlow<()> {
        let place = self.way.len();
        let Some(&(cell, factor)) = self.equation.terms.get(place) else {
            return self.ways.add(&self.way);
        };
        let sight = self.geometry.sight(cell);
        let seen = self.way.iter().filter(|mark| sight.contains(mark.cell));
        let taken = seen.fold(0, |all, mark| all | 1 << mark.digit);
        let (least, most) = self.later[place];
        for digit in bits(self.masks[cell] & !taken) {
            let rest = rest - worth(digit, factor);
            if (least..=most).contains(&rest) {
                self.way.push(Mark { cell, digit });
                self.go_on(rest)?;
                self.way.pop();
            }
        }
        ControlFlow::Continue(())
    }
}
