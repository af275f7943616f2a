//! A line along a long diagonal. It is known well enough to be rubbed out of the cells.

use crate::flat::{FlatGrid, median_of, most_of, steps};
use crate::network::{SIDE, ground_and_contrast};
use crate::point::Point;

/// One of the two long diagonals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagonal {
    /// From the top left.
    Falling,
    /// From the bottom left.
    Rising,
}

impl Diagonal {
    pub(super) const BOTH: [Self; 2] = [Self::Falling, Self::Rising];

    /// Its cells in a grid of this side.
    pub fn cells(self, side: usize) -> impl Iterator<Item = usize> {
        (0..side).map(move |row| match self {
            Self::Falling => side * row + row,
            Self::Rising => side * row + side - 1 - row,
        })
    }

    /// The way down it, over one cell.
    pub(super) fn way(self) -> Point {
        match self {
            Self::Falling => Point::new(1.0, 1.0),
            Self::Rising => Point::new(-1.0, 1.0),
        }
    }

    /// Whether it runs through this corner of a cell.
    pub(super) fn passes(self, corner: Point, side: usize) -> bool {
        let from_middle = corner - Point::new(0.5, 0.5) * side as f32;
        (from_middle.x - self.way().x * from_middle.y).abs() < 0.5
    }

    /// In greys, how clearly a line runs through the corners of nearly all its cells.
    pub(super) fn strength(self, grid: &FlatGrid, has_cages: bool) -> f32 {
        let way = self.way();
        let aside = Point::new(way.y, -way.x);
        // Blur darkens every corner's edges, so the other two corners show what is usual.
        let in_cell = |cell: usize| {
            let ridge_towards = |way: Point| ridge(grid, grid.middle_of(cell), way);
            let usual = ridge_towards(aside).min(ridge_towards(aside * -1.0)).max(0.0);
            [way, way * -1.0].map(|way| ridge_towards(way) - usual)
        };
        let corners = self.cells(grid.side).flat_map(in_cell);
        let mut strengths: Vec<f32> = corners.collect();
        strengths.sort_by(f32::total_cmp);
        // The middle cell may have both diagonals, and pencil marks may hide a few more.
        // A killer's sums may hide a corner of every cell.
        let hidden = if has_cages { strengths.len() / 2 } else { strengths.len() / 4 };
        strengths[hidden]
    }

    /// Takes the line out of the greys of its cells, where it could pass for a stroke of a digit.
    pub(crate) fn rub_out(self, cells: &mut [Vec<f32>]) {
        /// In pixels along a row: how far from the diagonal the line may lie.
        const REACH: usize = 3;
        let side = cells.len().isqrt();
        let index = |x: usize, y: usize| match self {
            Self::Falling => y * SIDE + x,
            Self::Rising => y * SIDE + SIDE - 1 - x,
        };
        let line_in = |cell: usize| {
            let (ground, _) = ground_and_contrast(&cells[cell]);
            let in_corner = |rows: std::ops::Range<usize>| {
                let pixels = rows.flat_map(|y| (y - 1..=y + 1).map(move |x| index(x, y)));
                most_of(pixels.map(|pixel| (cells[cell][pixel] - ground).abs()))
            };
            in_corner(4..8).min(in_corner(SIDE - 8..SIDE - 4))
        };
        let of_line = median_of(self.cells(side).map(line_in));
        for cell in self.cells(side) {
            let before = cells[cell].clone();
            let (ground, _) = ground_and_contrast(&before);
            let ink = |grey: f32| (grey - ground).abs();
            for y in REACH..SIDE - REACH {
                for x in y + 1 - REACH..y + REACH {
                    if ink(before[index(x, y)]) > 1.25 * of_line {
                        continue;
                    }
                    // A stroke that crosses the line shows on both hands of it.
                    let [low, high] =
                        [(x + y - REACH) / 2, (x + y + REACH).div_ceil(2).min(SIDE - 1)];
                    let [first, second] = [before[index(low, high)], before[index(high, low)]];
                    cells[cell][index(x, y)] =
                        if ink(first) < ink(second) { first } else { second };
                }
            }
        }
    }
}

/// How a line from a cell's middle stands out near the corner that `way` leads to. It takes means
/// along the line, which may be dashed.
fn ridge(grid: &FlatGrid, middle: Point, way: Point) -> f32 {
    const SAMPLES: u8 = 8;
    let aside = Point::new(way.y, -way.x);
    let mean = |shift: f32| {
        let places = steps(0.2, 0.35, SAMPLES).map(|length| middle + way * length + aside * shift);
        places.map(|at| grid.grey(at)).sum::<f32>() / f32::from(SAMPLES)
    };
    let [first, second] = [-0.08, 0.08].map(mean);
    let excess = |grey: f32| (first.min(second) - grey).max(grey - first.max(second));
    most_of(steps(-0.03, 0.03, 5).map(mean).map(excess))
}
