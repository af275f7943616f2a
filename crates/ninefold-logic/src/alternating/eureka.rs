//! A chain in Eureka notation: `(1=2)r1c1 - (2)r1c5 = (2-3)r4c5 = (3)r4c78`.

use super::chain::{Chain, Ground, Shape};
use crate::namer::Namer;
use crate::position::Mark;

pub(super) fn line(chain: &Chain, namer: &Namer) -> String {
    let cells_of = |node: &[Mark]| -> Vec<usize> { node.iter().map(|mark| mark.cell).collect() };
    // Each node is written with its own cells, or with all those of its almost locked set.
    let places: Vec<Vec<usize>> = (chain.nodes.iter().enumerate())
        .map(|(index, node)| match &chain.grounds[index / 2] {
            Ground::Set { cells, .. } => cells.clone(),
            _ => cells_of(node),
        })
        .collect();
    let mut line = String::from("(");
    for (index, node) in chain.nodes.iter().enumerate() {
        line += &namer.digit(node[0].digit);
        let is_strong = index % 2 == 0;
        let bond =
            if is_strong { strong_bond(&chain.grounds[index / 2], namer) } else { "-".into() };
        let shares_brackets = places.get(index + 1) == Some(&places[index]);
        // A bond that names a pattern is too long to stand inside brackets.
        let is_short = bond.len() == 1;
        if shares_brackets && is_short && (is_strong || places[index].len() == 1) {
            line += &bond;
            continue;
        }
        line += &format!("){}", namer.eureka_cells(places[index].iter().copied()));
        if index + 1 < places.len() {
            line += &format!(" {bond} (");
        }
    }
    if chain.shape == Shape::Loop { line + " - loop" } else { line }
}

/// A link by a pattern names it: `=UR(37)r12c14=`.
fn strong_bond(ground: &Ground, namer: &Namer) -> String {
    match ground {
        Ground::Unit(_) | Ground::Set { .. } => "=".into(),
        Ground::Fish(fish) => format!("=XW:{}=", namer.eureka_houses(&fish.bases)),
        Ground::JoinedSets(sets) => sets.bond(namer),
        Ground::Rectangle(rectangle) => {
            let pair = namer.eureka_digits(rectangle.pair);
            format!("=UR({pair}){}=", namer.eureka_cells(rectangle.corners))
        }
    }
}
