//! A grid and its margin, flattened so that every cell is a square.

use crate::mesh::Mesh;
use crate::network::median;
use crate::picture::Pyramid;
use crate::plane::Plane;
use crate::point::Point;

/// The pixels along a cell.
const PITCH: usize = 40;

/// Places are in cells from the grid's top left corner.
pub(crate) struct FlatGrid {
    /// It has one cell of margin.
    greys: Plane,
    pub side: usize,
}

impl FlatGrid {
    pub fn new(pyramid: &Pyramid, mesh: &Mesh) -> Self {
        let sampler = pyramid.sampler(mesh.pitch() / PITCH as f32);
        let in_cells = |pixel: usize| (pixel as f32 + 0.5) / PITCH as f32 - 1.0;
        let length = (mesh.side + 2) * PITCH;
        let mut greys = Plane::new(length, length);
        for y in 0..length {
            // A mesh is straight within each cell.
            for (column, run) in greys.row_mut(y).chunks_mut(PITCH).enumerate() {
                let at = |x: usize| mesh.at(Point::new(in_cells(column * PITCH + x), in_cells(y)));
                sampler.along(at(0), (at(PITCH - 1) - at(0)) * (1.0 / (PITCH - 1) as f32), run);
            }
        }
        Self { greys, side: mesh.side }
    }

    /// They are numbered in reading order.
    pub fn cells(&self) -> std::ops::Range<usize> {
        0..self.side * self.side
    }

    pub fn middle_of(&self, cell: usize) -> Point {
        Point::new((cell % self.side) as f32 + 0.5, (cell / self.side) as f32 + 0.5)
    }

    pub fn sides(&self) -> impl Iterator<Item = Side> {
        let between = |cells: [usize; 2]| {
            let [first, second] = cells.map(|cell| self.middle_of(cell));
            let across = second - first;
            let along = Point::new(across.y, across.x);
            Side { cells, middle: first.towards(second, 0.5), along, across }
        };
        neighbours(self.side).map(between)
    }

    pub fn grey(&self, at: Point) -> f32 {
        let in_pixels = |cells: f32| (cells + 1.0) * PITCH as f32 - 0.5;
        self.greys.sample(Point::new(in_pixels(at.x), in_pixels(at.y)))
    }

    /// The usual grey of the square that reaches this far each way from `middle`.
    pub fn ground(&self, middle: Point, reach: f32) -> f32 {
        let offsets = || steps(-reach, reach, 7);
        let places = offsets().flat_map(|y| offsets().map(move |x| middle + Point::new(x, y)));
        median_of(places.map(|at| self.grey(at)))
    }
}

/// The side that two cells share.
#[derive(Clone, Copy)]
pub(crate) struct Side {
    pub cells: [usize; 2],
    middle: Point,
    along: Point,
    across: Point,
}

impl Side {
    /// The place that lies this far along it and across it from its middle.
    pub fn at(&self, along: f32, across: f32) -> Point {
        self.middle + self.along * along + self.across * across
    }
}

/// `count` numbers at even steps, with both ends.
pub(crate) fn steps(first: f32, last: f32, count: u8) -> impl Iterator<Item = f32> + Clone {
    (0..count).map(move |step| first + (last - first) * f32::from(step) / f32::from(count - 1))
}

pub(crate) fn median_of(values: impl Iterator<Item = f32>) -> f32 {
    median(&mut values.collect::<Vec<_>>())
}

pub(crate) fn least_of(values: impl Iterator<Item = f32>) -> f32 {
    values.fold(f32::MAX, f32::min)
}

pub(crate) fn most_of(values: impl Iterator<Item = f32>) -> f32 {
    values.fold(f32::MIN, f32::max)
}

/// Each two cells that share a side: first those in rows, then those in columns.
pub(crate) fn neighbours(side: usize) -> impl Iterator<Item = [usize; 2]> {
    let cells = 0..side * side;
    let in_rows = cells.clone().filter(move |cell| cell % side > 0).map(|cell| [cell - 1, cell]);
    in_rows.chain(cells.skip(side).map(move |cell| [cell - side, cell]))
}
