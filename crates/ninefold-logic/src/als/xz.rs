//! ALS-XZ: two almost locked sets that are linked by one digit, or by two.

use super::links::Links;
use super::sets::AlmostLocked;
use super::words::{SetChain, digits_of, introduce, term, with_sets};
use crate::Technique::AlsXz;
use crate::easiest::Easiest;
use crate::finding::{Finding, Findings, Searched};
use crate::namer::Namer;
use crate::position::{Mark, Position, bits, has_one, lowest};

const RATING: usize = 75;

pub(crate) fn find(position: &Position, findings: &mut Findings) -> Searched {
    let links = Links::new(position);
    let linked = links.linked();
    let mut easiest = Easiest::new(findings);
    for first in 0..links.sets.len() {
        for second in linked.without(first, 0).iter().filter(|&second| second > first) {
            let by_digit = linked.of(first).iter();
            let shared: u32 = by_digit.map(|(x, sets)| u32::from(sets.contains(second)) << x).sum();
            let removals = if has_one(shared) {
                links.seeing_both(first, second, !shared)
            } else {
                doubly_linked_victims(&links, [first, second], shared)
            };
            if !removals.is_empty() && !are_in_one_house(position, &links, [first, second]) {
                let cost = links.cost(RATING, &[first, second]);
                easiest.offer(AlsXz, cost, removals, || ([first, second], shared));
            }
        }
    }
    findings.meter.spend(1)?;
    easiest.report(findings, |technique, tenths, (pair, shared), removals| {
        let sets = links.copies(&pair);
        if has_one(shared) {
            let chain = SetChain { sets, links: vec![lowest(shared)], ends: digits_of(removals) };
            return chain.finding(technique, tenths, position);
        }
        let [for_words, for_notation] = [sets.clone(), sets.clone()];
        let finding =
            Finding::new(technique, tenths, move |n| double_reason(&for_words, shared, n))
                .with_notation(move |n| double_notation(&for_notation, shared, n));
        with_sets(finding, position, &sets)
    })
}

/// Such sets make a naked subset, which is the better name for it.
fn are_in_one_house(position: &Position, links: &Links, [first, second]: [usize; 2]) -> bool {
    let cells: Vec<usize> = (links.sets[first].cells | links.sets[second].cells).iter().collect();
    position.geometry.shared_houses(&cells).next().is_some()
}

/// Each set lacks one of the `shared` digits, so it has all the rest of its own.
fn doubly_linked_victims(links: &Links, pair: [usize; 2], shared: u32) -> Vec<Mark> {
    let mut victims = links.seeing_both(pair[0], pair[1], shared);
    for set in pair.map(|index| &links.sets[index]) {
        bits(set.digits & !shared).for_each(|digit| victims.extend(set.share(digit).victims()));
    }
    victims
}

fn double_reason(sets: &[AlmostLocked], shared: u32, n: &Namer) -> String {
    let [x, y] = [lowest(shared), lowest(shared & (shared - 1))].map(|digit| n.digit(digit));
    format!(
        "{}Every {x} of A sees every {x} of B, and the same goes for {y}, so one set lacks the {x} and the other the {y}. Each then has all its other digits, which rules each digit out of any cell that sees all its places in that set, or for {x} and {y} in both sets.",
        introduce(sets, n)
    )
}

fn double_notation(sets: &[AlmostLocked], shared: u32, n: &Namer) -> String {
    let x = 1 << lowest(shared);
    let y = shared & !x;
    format!("{} - {} - loop", term(&sets[0], x, y, n), term(&sets[1], y, x, n))
}
