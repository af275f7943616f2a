//! A jigsaw's regions: the boxes, after neighbours have traded many cells.

use super::Symmetry;
use super::partition::Partition;
use ninefold_core::grid::{Cell, Shape};
use ninefold_core::random::Random;
use ninefold_core::rules::Jigsaw;
use ninefold_core::rules::geometry::{SIDES, edges, moved};

/// For each cell. Larger grids get fewer, since a solution grows hard to find as the boxes fade.
const fn trades_per_cell(side: usize) -> usize {
    if side <= 9 { 6 } else { 1 }
}

/// A region that spans most of the grid is hardly more than a row, and is hard to follow.
fn is_compact(cells: &[Cell], shape: Shape) -> bool {
    let longest = shape.box_rows().max(shape.box_columns()) + 2;
    let span = |line_of: fn(Cell) -> usize| {
        let lines = cells.iter().map(|&cell| line_of(cell));
        lines.clone().max().unwrap_or(0) - lines.min().unwrap_or(0) + 1
    };
    span(Cell::row).max(span(Cell::column)) <= longest
}

/// The regions have the symmetry if the boxes do.
pub(super) fn random_regions(shape: Shape, symmetry: Symmetry, random: &mut Random) -> Jigsaw {
    /// Trades on a small grid may end in plain houses, and under some symmetries must.
    const MOST_TRIES: usize = 8;
    let is_plain = |cells: &Vec<Cell>| {
        let share = |house: &dyn Fn(Cell) -> usize| {
            cells.iter().all(|&cell| house(cell) == house(cells[0]))
        };
        share(&Cell::row)
            || share(&Cell::column)
            || shape.has_boxes() && share(&|cell| shape.box_of(cell))
    };
    let mut regions = traded_regions(shape, symmetry, random);
    for _ in 1..MOST_TRIES {
        if regions.iter().all(is_plain) {
            regions = traded_regions(shape, symmetry, random);
        }
    }
    Jigsaw { regions }
}

fn traded_regions(shape: Shape, symmetry: Symmetry, random: &mut Random) -> Vec<Vec<Cell>> {
    let first_region = |cell: Cell| if shape.has_boxes() { shape.box_of(cell) } else { cell.row() };
    let mut regions = Partition::new(shape, first_region);
    let symmetry = if regions.has(symmetry) { symmetry } else { Symmetry::None };
    let edges: Vec<[Cell; 2]> =
        edges(shape).into_iter().flat_map(|[a, b]| [[a, b], [b, a]]).collect();
    let mut returns: Vec<[Cell; 2]> = Vec::new();
    for _ in 0..trades_per_cell(shape.side()) * shape.cell_count() {
        let given = edges[random.below(edges.len())];
        let [giver, taker] = given.map(|cell| regions.label_of(cell));
        if giver == taker {
            continue;
        }
        returns.clear();
        for cell in regions.part_at(given[1]) {
            let beside = SIDES.into_iter().filter_map(|side| moved(shape, cell, side));
            returns.extend(
                beside.filter(|&own| regions.label_of(own) == giver).map(|own| [cell, own]),
            );
        }
        let returned = returns[random.below(returns.len())];
        let is_full = |cells: &[Cell]| cells.len() == shape.side() && is_compact(cells, shape);
        regions = regions.after_moving(&[given, returned], symmetry, is_full).unwrap_or(regions);
    }
    regions.parts()
}
