//! The arrangements of overlapping grids that have names.

use super::{Cell, Shape};
use crate::named::named_enum;
use std::sync::LazyLock;

named_enum! {
    /// A well-known arrangement of overlapping 9×9 grids. [`Shape::overlapping`] makes any other.
    Layout as "layout" {
        /// Four grids on the corner boxes of a fifth.
        Samurai = "samurai",
        /// Two grids that share a corner box.
        Twin = "twin",
        /// Four grids in a 12×12 square.
        Butterfly = "butterfly",
        /// Four sails, each of which shares two boxes with a fifth grid.
        Windmill = "windmill",
        /// A ring of four grids.
        Sohei = "sohei",
        /// Eight grids: two samurai side by side, with two grids in common.
        Gattai8 = "gattai-8",
        /// Eleven grids: three samurai side by side.
        Shogun = "shogun",
        /// Thirteen grids: four samurai in a square.
        Sumo = "sumo",
    }
}

impl Layout {
    /// The board.
    ///
    /// ```
    /// let samurai = ninefold::Layout::Samurai.shape();
    /// assert_eq!((samurai.rows(), samurai.cell_count(), samurai.grid_corners().len()), (21, 369, 5));
    /// ```
    pub fn shape(self) -> Shape {
        static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
            let shape_of = |layout: &Layout| Shape::of_known_grids(&layout.corners());
            Layout::ALL.iter().map(shape_of).collect()
        });
        SHAPES[self as usize]
    }

    /// The top left cells of its grids, in reading order.
    fn corners(self) -> Vec<Cell> {
        // These count boxes.
        let places: &[(usize, usize)] = match self {
            Self::Samurai => return chequered(3, 3),
            Self::Gattai8 => return chequered(3, 5),
            Self::Shogun => return chequered(3, 7),
            Self::Sumo => return chequered(5, 5),
            Self::Twin => &[(0, 0), (2, 2)],
            Self::Butterfly => &[(0, 0), (0, 1), (1, 0), (1, 1)],
            Self::Windmill => &[(0, 1), (1, 4), (2, 2), (3, 0), (4, 3)],
            Self::Sohei => &[(0, 2), (2, 0), (2, 4), (4, 2)],
        };
        places.iter().map(|&(band, stack)| Cell::new(3 * band, 3 * stack)).collect()
    }
}

/// A grid on each dark square of a chessboard of this size, so that they meet at their corner boxes.
fn chequered(ranks: usize, files: usize) -> Vec<Cell> {
    const PITCH: usize = 6;
    let on_rank = |rank: usize| {
        (rank % 2..files).step_by(2).map(move |file| Cell::new(PITCH * rank, PITCH * file))
    };
    (0..ranks).flat_map(on_rank).collect()
}

impl Shape {
    /// The name of its arrangement of grids, if it has one.
    pub fn layout(self) -> Option<Layout> {
        if !self.is_overlapping() {
            return None;
        }
        Layout::ALL.iter().copied().find(|layout| layout.shape() == self)
    }
}
