//! A chain in Eureka notation: `(1=2)r1c1 - (2)r1c5 = (2-3)r4c5 = (3)r4c78`.

use super::chain::{Chain, Ground, Shape};
use crate::logic::namer::Namer;
use crate::logic::position::Mark;

pub(super) fn line(chain: &Chain, namer: &Namer) -> String {
    let cells_of = |node: &[Mark]| -> Vec<usize> { node.iter().map(|mark| mark.cell).collect() };
    // Each node is written with its own cells, or with all those of its almost locked set.
    let places: Vec<Vec<usize>> = (chain.nodes.iter().enumerate())
        .map(|(index, node)| match &chain.grounds[index / 2] {
            Ground::Set { cells, .. } => cells.clone(),
            Ground::Unit(_) => cells_of(node),
        })
        .collect();
    let mut line = String::from("(");
    for (index, node) in chain.nodes.iter().enumerate() {
        line += &namer.digit(node[0].digit);
        let is_strong = index % 2 == 0;
        let bond = if is_strong { '=' } else { '-' };
        let shares_brackets = places.get(index + 1) == Some(&places[index]);
        if shares_brackets && (is_strong || places[index].len() == 1) {
            line.push(bond);
            continue;
        }
        line += &format!("){}", cell_list(&places[index], namer));
        if index + 1 < places.len() {
            line += &format!(" {bond} (");
        }
    }
    if chain.shape == Shape::Loop { line + " - loop" } else { line }
}

/// `r4c78` or `r12c3`, where rows and columns are one figure each. Otherwise `r1c1,r2c2`.
fn cell_list(cells: &[usize], namer: &Namer) -> String {
    let side = namer.geometry.side;
    let figures = |of: &dyn Fn(usize) -> usize| -> String {
        cells.iter().map(|&cell| (of(cell) + 1).to_string()).collect()
    };
    let row = cells[0] / side;
    let column = cells[0] % side;
    if side <= 9 && cells.iter().all(|cell| cell / side == row) {
        format!("r{}c{}", row + 1, figures(&|cell| cell % side))
    } else if side <= 9 && cells.iter().all(|cell| cell % side == column) {
        format!("r{}c{}", figures(&|cell| cell / side), column + 1)
    } else {
        cells.iter().map(|&cell| namer.cell(cell).to_string()).collect::<Vec<_>>().join(",")
    }
}
