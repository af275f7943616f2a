//! ALS-XY-Wing: an almost locked set that is linked to two others, by a different digit to each.

use super::links::{Indices, Links};
use super::words::{SetChain, digits_of};
use crate::Technique::AlsXyWing;
use crate::easiest::Easiest;
use crate::finding::{Findings, Searched};
use crate::position::{Position, bits};

const RATING: usize = 78;

pub(crate) fn find(position: &Position, findings: &mut Findings) -> Searched {
    let links = Links::new(position);
    let linked = links.linked();
    let partners = links.partners();
    let mut easiest = Easiest::new(findings);
    // For each digit, the sets that lose it two links away from the first.
    let mut reached = vec![Indices::EMPTY; position.geometry.side];
    for first in 0..links.sets.len() {
        for &(x, pivots) in linked.of(first) {
            let mut digits = 0;
            for pivot in pivots.iter() {
                linked.of(pivot).iter().for_each(|&(y, sets)| reached[y] |= sets);
                digits |= links.sets[pivot].digits;
            }
            reached[x] = Indices::EMPTY;
            for y in bits(digits & !(1 << x)) {
                let used = 1 << x | 1 << y;
                let ends = std::mem::take(&mut reached[y]) & partners.without(first, used);
                // A wing is found from the end that comes first.
                for last in ends.iter().filter(|&last| last > first) {
                    let Some(pivot) = (pivots & linked.at(last, y)).iter().next() else { continue };
                    let sets = [first, pivot, last];
                    let removals = links.seeing_both(first, last, !used);
                    easiest
                        .offer(AlsXyWing, links.cost(RATING, &sets), removals, || (sets, [x, y]));
                }
            }
        }
        findings.meter.spend(0)?;
    }
    easiest.report(findings, |technique, tenths, (sets, digits), removals| {
        let ends = digits_of(removals);
        let chain = SetChain { sets: links.copies(&sets), links: digits.to_vec(), ends };
        chain.finding(technique, tenths, position)
    })
}
