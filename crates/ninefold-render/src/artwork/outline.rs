//! The border of any set of cells.

use ninefold_core::grid::Cell;
use ninefold_core::ink::{Outline, Point};
use std::collections::BTreeSet;

/// x and y, of a corner of the grid or of a step between two corners.
type Pair = (i32, i32);

/// One side of a cell: the corner where it starts, and its direction. The cell is on its right.
type Side = (Pair, Pair);

/// A closed path for each piece of the area and for each hole, `inset` inside the area.
pub(crate) fn outlines(cells: &[Cell], inset: f32) -> Vec<Outline> {
    let border = border(cells);
    let mut unvisited = border.clone();
    let mut outlines = Vec::new();
    while let Some(mut side) = unvisited.first().copied() {
        let mut corners = Vec::new();
        while unvisited.remove(&side) {
            let next = following(side, &border);
            if next.1 != side.1 {
                let inwards = point(side.1).turned() + point(next.1).turned();
                corners.push(point(next.0) + inwards * inset);
            }
            side = next;
        }
        outlines.push(Outline::Closed(corners));
    }
    outlines
}

/// The sides that have a cell of the area on their right and none on their left.
fn border(cells: &[Cell]) -> BTreeSet<Side> {
    let mut border = BTreeSet::new();
    for cell in cells {
        let mut corner = (cell.column() as i32, cell.row() as i32);
        for (x, y) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            let end = (corner.0 + x, corner.1 + y);
            // Two cells have the side between them in opposite directions.
            if !border.remove(&(end, (-x, -y))) {
                border.insert((corner, (x, y)));
            }
            corner = end;
        }
    }
    border
}

/// Turning right first keeps apart two cells that touch only at a corner.
fn following((start, (x, y)): Side, border: &BTreeSet<Side>) -> Side {
    let corner = (start.0 + x, start.1 + y);
    let [right, ahead, left] = [(-y, x), (x, y), (y, -x)].map(|direction| (corner, direction));
    [right, ahead].into_iter().find(|side| border.contains(side)).unwrap_or(left)
}

fn point((x, y): Pair) -> Point {
    Point(x as f32, y as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn corner_counts(cells: &[(usize, usize)]) -> Vec<usize> {
        let cells: Vec<Cell> = cells.iter().map(|&(row, column)| Cell::new(row, column)).collect();
        let count =
            |outline| if let Outline::Closed(corners) = outline { corners.len() } else { 0 };
        outlines(&cells, 0.1).into_iter().map(count).collect()
    }

    #[test]
    fn a_cell_has_a_square_inside_it() {
        let corners = [Point(2.75, 1.25), Point(2.75, 1.75), Point(2.25, 1.75), Point(2.25, 1.25)];
        assert_eq!(outlines(&[Cell::new(1, 2)], 0.25), [Outline::Closed(corners.into())]);
    }

    #[test]
    fn a_bend_has_six_corners() {
        assert_eq!(corner_counts(&[(0, 0), (1, 0), (1, 1)]), [6]);
    }

    #[test]
    fn a_hole_has_an_outline_of_its_own() {
        let ring = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)];
        assert_eq!(corner_counts(&ring), [4, 4]);
    }

    #[test]
    fn cells_that_touch_at_a_corner_stay_apart() {
        assert_eq!(corner_counts(&[(0, 0), (1, 1)]), [4, 4]);
    }
}
