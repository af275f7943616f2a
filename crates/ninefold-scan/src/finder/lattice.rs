//! Cells that touch, each with its row and column, and the squares that they make.

use super::spot::Spot;
use crate::mesh::Mesh;
use crate::point::Point;
use std::collections::{BTreeMap, VecDeque};

/// A row and a column.
type Place = [i32; 2];

/// In cells: how far a neighbour may lie from where it is expected. A wide wall pushes it away.
const LEEWAY: f32 = 0.33;
/// No Sudoku has more rows.
const LONGEST_SIDE: i32 = 25;
/// What a square's score loses for each cell that was not seen. One that was gains up to 1.
const COST_OF_A_HOLE: f32 = 1.2;
/// The same for each cell that touches it from outside, which settles where grids that touch end.
const COST_OF_A_NEIGHBOUR: f32 = 0.3;

pub(super) struct Lattice(BTreeMap<Place, Spot>);

#[derive(Clone, Copy)]
pub(super) struct Square {
    top: i32,
    left: i32,
    pub side: usize,
}

impl Square {
    fn places(self) -> impl Iterator<Item = Place> {
        let side = self.side as i32;
        (0..side * side).map(move |index| [self.top + index / side, self.left + index % side])
    }

    pub fn overlaps(self, other: Self) -> bool {
        let meets = |own: i32, others: i32| {
            own < others + other.side as i32 && others < own + self.side as i32
        };
        meets(self.top, other.top) && meets(self.left, other.left)
    }
}

impl Lattice {
    /// Each grows from one cell to the next, and so follows any slant or curve.
    pub fn all_of(mut spots: Vec<Spot>) -> Vec<Self> {
        let mut lattices = Vec::new();
        while !spots.is_empty() {
            let seed = spots.remove(0).facing(Point::new(1.0, 0.0));
            let mut cells = BTreeMap::from([([0, 0], seed)]);
            let mut edge = VecDeque::from([([0, 0], seed)]);
            while let Some(([row, column], from)) = edge.pop_front() {
                for [down, across] in [[0, 1], [1, 0], [0, -1], [-1, 0]] {
                    let place = [row + down, column + across];
                    let expected = Spot { middle: from.at(across as f32, down as f32), ..from };
                    let fits = |spot: &Spot| {
                        let is_alike = (0.6..1.67).contains(&(spot.area() / from.area()));
                        is_alike && expected.distance_to(spot.middle) < LEEWAY
                    };
                    if !cells.contains_key(&place)
                        && let Some(index) = spots.iter().position(fits)
                    {
                        let next = spots.remove(index).facing(from.across);
                        cells.insert(place, next);
                        edge.push_back((place, next));
                    }
                }
            }
            lattices.push(Self(cells));
        }
        lattices
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The first and the last of its rows, or of its columns if `axis` is 1.
    fn ends(&self, axis: usize) -> [i32; 2] {
        let lines = || self.0.keys().map(|place| place[axis]);
        [lines().min().unwrap_or(0), lines().max().unwrap_or(0)]
    }

    /// Its rows and its columns.
    pub fn size(&self) -> [usize; 2] {
        [0, 1].map(|axis| self.ends(axis)).map(|[first, last]| (last - first + 1) as usize)
    }

    /// The square that has the most of its cells and the fewest holes.
    pub fn best_square(&self) -> Square {
        let [[top, _], [left, _]] = [self.ends(0), self.ends(1)];
        let [rows, columns] = self.size().map(|length| length as i32);
        let gains = Sums::new([rows, columns], |[row, column]| {
            let cell = self.0.get(&[top + row, left + column]);
            cell.map_or(-COST_OF_A_HOLE, |cell| 0.4 + 0.6 * cell.weight)
        });
        let cells = Sums::new([rows, columns], |[row, column]| {
            f32::from(self.0.contains_key(&[top + row, left + column]))
        });
        let mut best = (f32::MIN, Square { top, left, side: 1 });
        for side in 1..=rows.min(columns).min(LONGEST_SIDE) {
            for row in 0..=rows - side {
                for column in 0..=columns - side {
                    let around = cells.within([row - 1, column - 1], side + 2);
                    let neighbours = around - cells.within([row, column], side);
                    let score =
                        gains.within([row, column], side) - COST_OF_A_NEIGHBOUR * neighbours;
                    if score > best.0 {
                        let side = side as usize;
                        best = (score, Square { top: top + row, left: left + column, side });
                    }
                }
            }
        }
        best.1
    }

    /// Takes the cells of a square out of it.
    pub fn split_off(&mut self, square: Square) -> Self {
        Self(square.places().filter_map(|place| self.0.remove_entry(&place)).collect())
    }

    /// Each corner is where the cells near it say, which evens out their errors and fills holes.
    pub fn mesh(&self, square: Square) -> Mesh {
        Mesh::from_fn(square.side, |row, column| {
            let mut sum = Point::default();
            let mut total = 0.0;
            for (place, cell) in &self.0 {
                let down = (square.top - place[0]) as f32 + row as f32 - 0.5;
                let across = (square.left - place[1]) as f32 + column as f32 - 0.5;
                let weight = cell.weight * (1.0 + down * down + across * across).powi(-4);
                sum = sum + cell.at(across, down) * weight;
                total += weight;
            }
            sum * total.recip()
        })
    }
}

/// For each corner of a table, the sum of all that lies above it and to its left.
struct Sums(Vec<Vec<f32>>);

impl Sums {
    fn new([rows, columns]: [i32; 2], value: impl Fn(Place) -> f32) -> Self {
        let mut sums = vec![vec![0.0; columns as usize + 1]];
        for row in 0..rows {
            let mut next = sums[row as usize].clone();
            let mut along = 0.0;
            for column in 0..columns {
                along += value([row, column]);
                next[column as usize + 1] += along;
            }
            sums.push(next);
        }
        Self(sums)
    }

    /// That of a square, as far as it lies in the table.
    fn within(&self, [top, left]: Place, side: i32) -> f32 {
        let at = |row: i32, column: i32| {
            let row = &self.0[(row.max(0) as usize).min(self.0.len() - 1)];
            row[(column.max(0) as usize).min(row.len() - 1)]
        };
        at(top + side, left + side) - at(top + side, left) - at(top, left + side) + at(top, left)
    }
}
