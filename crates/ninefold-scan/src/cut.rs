//! Cutting the cells out of a picture.

use crate::mesh::Mesh;
use crate::network::{EXTENT, SIDE, Verdict, judge};
use crate::picture::Pyramid;
use crate::point::Point;

/// The corners of a cell: top left, top right, bottom left and bottom right.
#[derive(Clone, Copy)]
pub(crate) struct Quad([Point; 4]);

impl Quad {
    /// The cells are numbered in reading order.
    pub fn of(mesh: &Mesh, cell: usize) -> Self {
        let (row, column) = (cell / mesh.side, cell % mesh.side);
        Self(
            [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, on)| mesh.corner(row + down, column + on)),
        )
    }

    /// The point at these shares of its width and its height.
    pub fn at(&self, across: f32, down: f32) -> Point {
        let [top_left, top_right, bottom_left, bottom_right] = self.0;
        top_left.towards(top_right, across).towards(bottom_left.towards(bottom_right, across), down)
    }

    /// The square round the point at these shares, whose side is `size` times its own.
    pub fn part(&self, across: f32, down: f32, size: f32) -> Self {
        let corners = [[-0.5, -0.5], [0.5, -0.5], [-0.5, 0.5], [0.5, 0.5]];
        Self(corners.map(|[x, y]| self.at(across + x * size, down + y * size)))
    }

    /// Its greys as a square of `side` pixels, which spans `extent` times the cell.
    pub fn cut(&self, pyramid: &Pyramid, side: usize, extent: f32) -> Vec<f32> {
        let diagonal = (self.0[3] - self.0[0]).length();
        let sampler = pyramid.sampler(0.7 * diagonal * extent / side as f32);
        let share = |index: usize| 0.5 + extent * ((index as f32 + 0.5) / side as f32 - 0.5);
        let mut greys = vec![0.0; side * side];
        for (y, row) in greys.chunks_mut(side).enumerate() {
            let width = self.at(1.0, share(y)) - self.at(0.0, share(y));
            sampler.along(self.at(share(0), share(y)), width * (extent / side as f32), row);
        }
        greys
    }
}

/// The networks for digits know no more than these.
pub(crate) const MOST_DIGITS: usize = 9;

/// The greys of all the cells, as the first network takes them.
pub(crate) struct Cuts {
    pub greys: Vec<Vec<f32>>,
    /// What it makes of each, unless the grid has more digits than it knows.
    pub verdicts: Vec<Verdict>,
}

impl Cuts {
    pub fn new(pyramid: &Pyramid, mesh: &Mesh) -> Self {
        let cut = |cell| Quad::of(mesh, cell).cut(pyramid, SIDE, EXTENT);
        let greys: Vec<Vec<f32>> = (0..mesh.side * mesh.side).map(cut).collect();
        let judged = greys.iter().filter(|_| mesh.side <= MOST_DIGITS);
        Self { verdicts: judged.map(|cell| judge(cell)).collect(), greys }
    }
}
