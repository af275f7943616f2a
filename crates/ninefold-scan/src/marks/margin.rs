//! Clues outside the grid, each of which stands alone at the end of a row or a column.

use crate::flat::{FlatGrid, most_of, steps};
use crate::point::Point;

/// For each end of each row and column, the strength in greys of ink that has clear paper on both
/// hands. A heading runs on from one cell to the next.
pub(super) fn clues(grid: &FlatGrid) -> Vec<f32> {
    let [right, down] = [Point::new(1.0, 0.0), Point::new(0.0, 1.0)];
    let mut strengths = Vec::new();
    for (along, across) in [(right, down), (down, right)] {
        for depth in [-0.5, grid.side as f32 + 0.5] {
            let middles = (0..grid.side).map(|line| along * (line as f32 + 0.5) + across * depth);
            strengths.extend(middles.map(|middle| clue_at(grid, middle, along, across)));
        }
    }
    strengths
}

fn clue_at(grid: &FlatGrid, middle: Point, along: Point, across: Point) -> f32 {
    let ground = grid.ground(middle, 0.4);
    let ink_at = |length: f32| {
        let places = steps(-0.3, 0.3, 15).map(|depth| middle + along * length + across * depth);
        most_of(places.map(|at| (grid.grey(at) - ground).abs()))
    };
    let inside = most_of(steps(-0.15, 0.15, 9).map(ink_at));
    let beside = most_of([-0.55, -0.5, -0.45, 0.45, 0.5, 0.55].into_iter().map(ink_at));
    inside - 3.0 * beside
}
