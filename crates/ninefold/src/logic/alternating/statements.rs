//! A chain as an [`Argument`] from single candidates, for the chains that have such a form.

use super::chain::{Chain, Ground, Shape};
use crate::logic::namer::Namer;
use crate::logic::position::{Mark, Unit};
use crate::logic::{Argument, Cause, Link};

/// `None` if a node is several candidates, a link is by a set or a rule, or an open chain has
/// several victims: an argument by contradiction proves one thing only.
pub(super) fn released_form(
    chain: &Chain,
    victims: &[Mark],
    namer: &Namer,
) -> Option<(Argument, Vec<Link>)> {
    let single = |node: &Vec<Mark>| (node.len() == 1).then(|| node[0]);
    let mut marks: Vec<Mark> = chain.nodes.iter().map(single).collect::<Option<_>>()?;
    let mut grounds = chain.grounds.iter();
    let (argument, is_first_true) = match (chain.shape, victims) {
        (Shape::Placing, _) => (Argument::Contradiction, false),
        (Shape::Open, &[victim]) => {
            marks.insert(0, victim);
            marks.push(victim);
            (Argument::Contradiction, true)
        }
        (Shape::Loop, _) if victims.iter().all(|&v| is_seen_both_ways(v, &marks, namer)) => {
            marks.insert(0, chain.last()[0]);
            (Argument::Cycle, true)
        }
        _ => return None,
    };
    let mut links = Vec::new();
    for (index, &mark) in marks.iter().enumerate() {
        let is_true = is_first_true == (index % 2 == 0);
        let parent = index.checked_sub(1);
        let cause = match parent {
            None => Cause::Assumption,
            Some(_) if is_true => strong_cause(grounds.next()?, namer)?,
            Some(parent) => weak_cause(marks[parent], mark, namer)?,
        };
        let parents = parent.into_iter().collect();
        links.push(Link { candidate: namer.candidate(mark)?, is_true, cause, parents });
    }
    Some((argument, links))
}

/// Whether a cell or a house joins the victim to an even node and to an odd one.
fn is_seen_both_ways(victim: Mark, marks: &[Mark], namer: &Namer) -> bool {
    let is_rival = |&mark: &Mark| weak_cause(mark, victim, namer).is_some();
    [0, 1].iter().all(|&parity| marks[parity..].iter().step_by(2).any(is_rival))
}

fn strong_cause(ground: &Ground, namer: &Namer) -> Option<Cause> {
    match *ground {
        Ground::Unit(Unit::Cell(_)) => Some(Cause::Cell),
        Ground::Unit(Unit::Places { house, .. }) => Some(Cause::House(namer.house(house))),
        Ground::Set { .. } | Ground::Fish(_) | Ground::Rectangle(_) | Ground::JoinedSets(_) => None,
    }
}

fn weak_cause(from: Mark, to: Mark, namer: &Namer) -> Option<Cause> {
    match (from.cell == to.cell, from.digit == to.digit) {
        (true, false) => Some(Cause::Cell),
        (false, true) => {
            let house = namer.geometry.shared_houses(&[from.cell, to.cell]).next()?;
            Some(Cause::House(namer.house(house)))
        }
        _ => None,
    }
}
