//! Rules that are marked on a cell, an edge or a corner, or beside the grid.

mod allowed_digits;
mod black_dot;
mod clones;
mod even;
mod full_rank;
mod greater_than;
mod hidden_skyscraper;
mod indexing;
mod maximum;
mod minimum;
mod negative_kropki;
mod negative_xv;
mod numbered_room;
mod odd;
mod pair_table;
mod quadruple;
mod skyscraper;
mod white_dot;
mod xv;

pub use allowed_digits::AllowedDigits;
pub use black_dot::BlackDot;
pub use clones::Clones;
pub use even::Even;
pub use full_rank::{FullRank, FullRankTies, Ties};
pub use greater_than::GreaterThan;
pub use hidden_skyscraper::HiddenSkyscraper;
pub use indexing::{Axis, Indexing};
pub use maximum::Maximum;
pub use minimum::Minimum;
pub use negative_kropki::NegativeKropki;
pub use negative_xv::NegativeXv;
pub use numbered_room::NumberedRoom;
pub use odd::Odd;
pub use pair_table::PairTable;
pub use quadruple::Quadruple;
pub use skyscraper::Skyscraper;
pub use white_dot::WhiteDot;
pub use xv::Xv;

use super::prelude::*;

/// A Kropki dot, which is larger if it has a number on it.
fn dot(cells: [Cell; 2], number: Option<u32>, fill: Colour, text_colour: Colour) -> Decoration {
    let radius = if number.is_some() { 0.16 } else { 0.11 };
    let circle = Outline::circle(Point::ZERO, radius);
    let mut parts = vec![circle.filled_and_stroked(fill, Pen::new(0.022, INK))];
    if let Some(number) = number {
        parts.push(Primitive::coloured_text(Point::ZERO, number, 0.25, 0.24, text_colour));
    }
    Decoration::Symbol { place: Place::Between(cells), parts }
}

/// A grey cell with a small arrow on each side where it is compared, pointing at the smaller digit.
fn compared_cell(cell: Cell, pairs: &[[Cell; 2]], is_larger: bool) -> Vec<Decoration> {
    let arrow = |&[_, other]: &[Cell; 2]| {
        let outwards = decoration::centre(other) - decoration::centre(cell);
        let (reach, direction) = if is_larger { (0.43, outwards) } else { (0.34, outwards * -1.0) };
        Outline::chevron(outwards * reach, direction, 0.09, 0.24).stroked(Pen::new(0.03, INK))
    };
    vec![
        Decoration::Shade { cells: vec![cell], colour: [0xde; 3] },
        Decoration::Symbol { place: Place::Over(cell), parts: pairs.iter().map(arrow).collect() },
    ]
}

/// The pairs of cells that share a side and have no mark of some kind between them.
fn edges_without(rules: &Rules, is_mark: &dyn Fn(&Rule) -> bool) -> Vec<[Cell; 2]> {
    let shape = rules.shape();
    // An edge is known by its first cell, and by whether the second is in the same row.
    let mut is_marked = vec![[false; 2]; shape.cell_count()];
    let slot =
        |[first, second]: [Cell; 2]| (shape.index(first), usize::from(first.row() == second.row()));
    for mark in rules.iter().filter(|rule| is_mark(rule)) {
        if let [a, b] = *mark.meaning().cells()
            && geometry::share_a_side(a, b)
        {
            let (cell, direction) = slot([a.min(b), a.max(b)]);
            is_marked[cell][direction] = true;
        }
    }
    let mut edges = geometry::edges(shape);
    edges.retain(|&edge| {
        let (cell, direction) = slot(edge);
        !is_marked[cell][direction]
    });
    edges
}

/// A cell with each one that shares a side with it and does not have its `mark` too.
fn with_unmarked_neighbours(
    rules: &Rules,
    cell: Cell,
    mark: &dyn Fn(Cell) -> Rule,
) -> Vec<[Cell; 2]> {
    let neighbours = geometry::SIDES.map(|side| geometry::moved(rules.shape(), cell, side));
    let is_unmarked = |&other: &Cell| !rules.as_slice().contains(&mark(other));
    neighbours.into_iter().flatten().filter(is_unmarked).map(|other| [cell, other]).collect()
}
