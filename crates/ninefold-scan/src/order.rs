//! The order in which a person reads the grids of a page.

use crate::Scan;
use crate::point::Point;

/// Row by row, and each from the left. The digits of the first grid say which way that is.
pub(crate) fn for_reading(mut grids: Vec<Scan>) -> Vec<Scan> {
    let Some(first) = grids.first() else { return grids };
    let [top_left, top_right, _, bottom_left] = corners_of(first);
    let [right, down] = [top_right - top_left, bottom_left - top_left];
    // How far a grid's first and last corners lie along a way.
    let span = |grid: &Scan, way: Point| {
        let [start, _, end, _] = corners_of(grid);
        [start, end].map(|at| at.x * way.x + at.y * way.y)
    };
    grids.sort_by(|a, b| span(a, down)[0].total_cmp(&span(b, down)[0]));
    let mut rest = &mut grids[..];
    while let Some(highest) = rest.first() {
        let [top, bottom] = span(highest, down);
        let is_beside = |grid: &&Scan| span(grid, down)[0] < top.midpoint(bottom);
        let count = 1 + rest[1..].iter().take_while(is_beside).count();
        let (row, below) = rest.split_at_mut(count);
        row.sort_by(|a, b| span(a, right)[0].total_cmp(&span(b, right)[0]));
        rest = below;
    }
    grids
}

fn corners_of(grid: &Scan) -> [Point; 4] {
    grid.corners.map(|[x, y]| Point::new(x, y))
}
