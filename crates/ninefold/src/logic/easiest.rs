//! Keeping the easiest proof of each result, for searches that come upon one many times.

use super::finding::{Finding, Findings, Searched};
use super::position::Mark;
use super::{Rating, Technique};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

/// How hard a proof is. Its size settles ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cost {
    pub tenths: usize,
    pub size: usize,
}

pub(super) struct Easiest<Proof> {
    most: Rating,
    /// By the removals and the technique's number.
    best: BTreeMap<(Vec<Mark>, usize), (Cost, Technique, Proof)>,
}

impl<Proof> Easiest<Proof> {
    pub fn new(findings: &Findings) -> Self {
        Self { most: findings.most, best: BTreeMap::new() }
    }

    /// Whether a proof with this rating is of any use.
    pub fn allows(&self, tenths: usize) -> bool {
        tenths <= usize::from(self.most.0)
    }

    pub fn offer(
        &mut self,
        technique: Technique,
        cost: Cost,
        mut removals: Vec<Mark>,
        proof: impl FnOnce() -> Proof,
    ) {
        if removals.is_empty() || !self.allows(cost.tenths) {
            return;
        }
        removals.sort_unstable();
        removals.dedup();
        match self.best.entry((removals, technique as usize)) {
            Entry::Vacant(entry) => _ = entry.insert((cost, technique, proof())),
            Entry::Occupied(mut entry) if cost < entry.get().0 => {
                _ = entry.insert((cost, technique, proof()))
            }
            Entry::Occupied(_) => {}
        }
    }

    /// Adds the results, the easiest first, but for those that are part of an earlier one of the
    /// same technique. `build` gets the technique, the rating, the proof and what it removes.
    pub fn report(
        self,
        findings: &mut Findings,
        build: impl Fn(Technique, usize, Proof, &[Mark]) -> Finding,
    ) -> Searched {
        let mut results: Vec<_> = self.best.into_iter().collect();
        results.sort_by_key(|((removals, _), (cost, ..))| (*cost, Reverse(removals.len())));
        let start = findings.found.len();
        for ((removals, _), (cost, technique, proof)) in results {
            let includes_it = |earlier: &Finding| {
                earlier.technique == technique
                    && removals.iter().all(|mark| earlier.removals.contains(mark))
            };
            if !findings.found[start..].iter().any(includes_it) {
                findings.add(build(technique, cost.tenths, proof, &removals).removing(removals))?;
            }
        }
        Ok(())
    }
}
