//! ALS chains of four sets or more. They are sought outwards from each candidate: if it were true,
//! the sets that it sees would lose its digit, and each would take another from the next.

use super::links::{ByDigit, Indices, Links};
use super::words::{SetChain, digits_of};
use crate::Technique::AlsChain;
use crate::easiest::Easiest;
use crate::finding::{Findings, Searched};
use crate::position::{Mark, Position};

const FEWEST_SETS: usize = 4;
const MOST_SETS: usize = 7;

/// 8.0, and a tenth for each further set.
const fn rating(sets: usize) -> usize {
    80 + sets - FEWEST_SETS
}

/// The sets of a chain, and the digits that link them.
type Found = (Vec<usize>, Vec<usize>);

struct Search<'a> {
    links: &'a Links,
    linked: ByDigit,
    /// For each number of links from the start and each digit, the sets that first lose it there.
    levels: Vec<Vec<Indices>>,
    /// For each digit, the sets that lose it at any level.
    seen: Vec<Indices>,
}

pub(crate) fn find(position: &Position, findings: &mut Findings) -> Searched {
    let links = Links::new(position);
    let seen = vec![Indices::EMPTY; position.geometry.side];
    let levels = vec![seen.clone(); MOST_SETS];
    let mut search = Search { links: &links, linked: links.linked(), levels, seen };
    let mut easiest = Easiest::new(findings);
    for target in position.marks() {
        search.outwards_from(target, &mut easiest);
        findings.meter.spend(0)?;
    }
    easiest.report(findings, |technique, tenths, (sets, digits), removals| {
        let chain =
            SetChain { sets: links.copies(&sets), links: digits, ends: digits_of(removals) };
        chain.finding(technique, tenths, position)
    })
}

impl Search<'_> {
    /// Offers the shortest chains that remove the target.
    fn outwards_from(&mut self, target: Mark, easiest: &mut Easiest<Found>) {
        let ends = self.links.robbed_by(target);
        if ends.len() < 2 {
            return;
        }
        self.levels[0].fill(Indices::EMPTY);
        self.levels[0][target.digit] = ends;
        self.seen.copy_from_slice(&self.levels[0]);
        for level in 1..MOST_SETS {
            let count = level + 1;
            if !easiest.allows(rating(count.max(FEWEST_SETS))) || !self.advance(level) {
                return;
            }
            if count >= FEWEST_SETS && self.offer_chains(level, ends, easiest) {
                return;
            }
            // A chain that went on from one of its possible ends would contain a shorter one.
            for (sets, seen) in self.levels[level].iter_mut().zip(&mut self.seen) {
                *seen |= *sets - ends;
                *sets = *sets - ends;
            }
        }
    }

    /// Fills a level from the one before, and tells whether it has any set.
    fn advance(&mut self, level: usize) -> bool {
        let (earlier, later) = self.levels.split_at_mut(level);
        let next = &mut later[0];
        next.fill(Indices::EMPTY);
        for (lost, sets) in earlier[level - 1].iter().enumerate() {
            for set in sets.iter() {
                let onward = self.linked.of(set).iter().filter(|(digit, _)| *digit != lost);
                onward.for_each(|&(digit, sets)| next[digit] |= sets);
            }
        }
        next.iter_mut().zip(&self.seen).for_each(|(sets, &seen)| *sets = *sets - seen);
        next.iter().any(|sets| !sets.is_empty())
    }

    fn offer_chains(&self, level: usize, ends: Indices, easiest: &mut Easiest<Found>) -> bool {
        let mut has_any = false;
        for (lost, &sets) in self.levels[level].iter().enumerate() {
            for last in (sets & ends).iter() {
                let Some((sets, digits)) = self.trace(level, last, lost) else { continue };
                let used = 1 << digits[0] | 1 << digits[level - 1];
                let removals = self.links.seeing_both(sets[0], sets[level], !used);
                let cost = self.links.cost(rating(sets.len()), &sets);
                easiest.offer(AlsChain, cost, removals, || (sets, digits));
                has_any = true;
            }
        }
        has_any
    }

    /// The way back to the start through the smallest sets, if it uses none twice.
    fn trace(&self, level: usize, last: usize, mut lost: usize) -> Option<Found> {
        let mut sets = vec![last];
        let mut digits = Vec::new();
        for earlier in self.levels[..level].iter().rev() {
            let linked = self.linked.at(sets[digits.len()], lost);
            let smallest = |(digit, &losing): (usize, &Indices)| {
                Some(((losing & linked).iter().find(|set| !sets.contains(set))?, digit))
            };
            let ways = earlier.iter().enumerate().filter(|&(digit, _)| digit != lost);
            let (set, digit) = ways.filter_map(smallest).min()?;
            sets.push(set);
            digits.push(lost);
            lost = digit;
        }
        Some((sets, digits))
    }
}
