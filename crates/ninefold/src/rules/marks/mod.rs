//! Rules that are marked on a cell, an edge or a corner, or beside the grid.

mod allowed_digits;
mod black_dot;
mod clones;
mod even;
mod greater_than;
mod indexing;
mod maximum;
mod minimum;
mod negative_kropki;
mod negative_xv;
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
pub use greater_than::GreaterThan;
pub use indexing::{Axis, Indexing};
pub use maximum::Maximum;
pub use minimum::Minimum;
pub use negative_kropki::NegativeKropki;
pub use negative_xv::NegativeXv;
pub use odd::Odd;
pub use pair_table::PairTable;
pub use quadruple::Quadruple;
pub use skyscraper::Skyscraper;
pub use white_dot::WhiteDot;
pub use xv::Xv;

use super::prelude::*;
use super::rule::Rule;

fn require_digits(rules: &Rules, digits: &[u32]) -> Result<(), Flaw> {
    let side = rules.shape().side() as u32;
    match digits.iter().find(|digit| !(1..=side).contains(digit)) {
        Some(digit) => Err(format!("{digit} is not a digit from 1 to {side}").into()),
        None => Ok(()),
    }
}

/// The pairs of cells that share a side and have no mark of some kind between them.
fn edges_without(rules: &Rules, is_mark: &dyn Fn(&Rule) -> bool) -> Vec<[Cell; 2]> {
    let mut edges = geometry::edges(rules.shape());
    for mark in rules.iter().filter(|rule| is_mark(rule)) {
        let marked = mark.meaning().cells();
        edges.retain(|edge| !edge.iter().all(|cell| marked.contains(cell)));
    }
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
