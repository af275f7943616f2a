//! A grid and its margin, flattened so that every cell is a square.

use crate::cut::Quad;
use crate::find::Mesh;
use crate::network::median;
use crate::picture::Pyramid;
use crate::plane::Plane;
use crate::point::Point;

/// The pixels along a cell.
const PITCH: usize = 40;
/// The cells along the grid, with one of margin at each end.
const CELLS: usize = 11;

/// Places are in cells from the grid's top left corner.
pub(crate) struct FlatGrid(Plane);

impl FlatGrid {
    pub fn new(pyramid: &Pyramid, mesh: &Mesh) -> Self {
        let pitch = (mesh[5][5] - mesh[4][4]).length() / std::f32::consts::SQRT_2;
        let sample = pyramid.sampler(pitch / PITCH as f32);
        let cell_and_share = |pixel: usize| {
            let cell = (pixel / PITCH).clamp(1, 9) - 1;
            (cell, (pixel as f32 + 0.5) / PITCH as f32 - 1.0 - cell as f32)
        };
        Self(Plane::from_fn(CELLS * PITCH, CELLS * PITCH, |x, y| {
            let (column, across) = cell_and_share(x);
            let (row, down) = cell_and_share(y);
            sample(Quad::of(mesh, 9 * row + column).at(across, down))
        }))
    }

    pub fn grey(&self, at: Point) -> f32 {
        let in_pixels = |cells: f32| (cells + 1.0) * PITCH as f32 - 0.5;
        self.0.sample(Point::new(in_pixels(at.x), in_pixels(at.y)))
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
    pub fn all() -> impl Iterator<Item = Self> {
        let between = |cells: [usize; 2]| {
            let [first, second] = cells.map(middle_of);
            let across = second - first;
            let along = Point::new(across.y, across.x);
            Self { cells, middle: first.towards(second, 0.5), along, across }
        };
        let in_rows = (0..81).filter(|cell| cell % 9 < 8).map(|cell| [cell, cell + 1]);
        in_rows.chain((0..72).map(|cell| [cell, cell + 9])).map(between)
    }

    /// The place that lies this far along it and across it from its middle.
    pub fn at(&self, along: f32, across: f32) -> Point {
        self.middle + self.along * along + self.across * across
    }
}

/// The middle of a cell. They are numbered in reading order.
pub(crate) fn middle_of(cell: usize) -> Point {
    Point::new((cell % 9) as f32 + 0.5, (cell / 9) as f32 + 0.5)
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
