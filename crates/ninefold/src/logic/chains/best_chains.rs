//! Choosing among chains: the lowest rating wins, then the fewest nodes, then the kind.

use super::Fact;
use crate::logic::finding::{Finding, Findings, Searched};
use crate::logic::position::{Mark, Position};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    pub rating: usize,
    pub nodes: usize,
    pub kind: usize,
}

impl Score {
    const WORST: Self = Self { rating: usize::MAX, nodes: usize::MAX, kind: 0 };

    /// Adds a tenth for each of 4, 6, 8, 12, 16, 24, … that the node count less two exceeds.
    pub fn new(base: usize, nodes: usize, kind: usize) -> Self {
        // The bounds are the numbers with no bits but the top two, so those two bits count them.
        let largest_exceeded = nodes.saturating_sub(3).max(3);
        let power = largest_exceeded.ilog2() as usize;
        Self { rating: base + 2 * power + (largest_exceeded >> (power - 1) & 1) - 3, nodes, kind }
    }
}

/// Keeps the best chain, or the best for each candidate that chains can remove.
pub(super) struct BestChains<'a> {
    position: &'a Position<'a>,
    /// The score to beat for each candidate. With one winner, only the first is used.
    scores: Vec<Score>,
    entries: Vec<(Score, Finding)>,
}

impl<'a> BestChains<'a> {
    pub fn new(position: &'a Position<'a>, findings: &Findings) -> Self {
        let candidates = position.masks.len() * position.geometry.side;
        let scores = vec![Score::WORST; if findings.wants_all { candidates } else { 1 }];
        Self { position, scores, entries: Vec::new() }
    }

    fn slot(&self, mark: Mark) -> usize {
        if self.scores.len() == 1 {
            0
        } else {
            self.position.geometry.side * mark.cell + mark.digit
        }
    }

    /// The score that any chain must beat.
    pub fn bar(&self) -> Score {
        if let [score] = self.scores[..] { score } else { Score::WORST }
    }

    /// Says that a chain with this score exists, so that no worse one need be looked at.
    pub fn expect_at_most(&mut self, score: Score) {
        if let [bar] = &mut self.scores[..] {
            *bar = Score { kind: score.kind + 1, ..score }.min(*bar);
        }
    }

    /// What proving a fact removes: the candidate, or its rivals in the cell.
    fn removals_of(&self, fact: Fact) -> impl Iterator<Item = Mark> + use<'a> {
        let own = 1 << fact.digit;
        self.position.marks_in([fact.mark().cell], if fact.is_true { !own } else { own })
    }

    /// The score that a proof of this fact must beat, unless it is of no use.
    #[inline]
    pub fn bar_for(&self, fact: Fact) -> Option<Score> {
        match (fact.is_true, &self.scores[..]) {
            (false, _) => Some(self.scores[self.slot(fact.mark())]),
            (true, [score]) => Some(*score),
            (true, _) => self.removals_of(fact).map(|mark| self.scores[self.slot(mark)]).max(),
        }
    }

    pub fn enter_proof_of(&mut self, fact: Fact, score: Score, build: impl FnOnce() -> Finding) {
        if self.bar_for(fact).is_some_and(|bar| score < bar) {
            let removals = self.removals_of(fact).collect();
            self.enter(removals, score, || {
                if fact.is_true { build().placing(fact.mark()) } else { build() }
            });
        }
    }

    pub fn enter(&mut self, removals: Vec<Mark>, score: Score, build: impl FnOnce() -> Finding) {
        let mut is_winning = false;
        for &mark in &removals {
            let slot = self.slot(mark);
            is_winning |= score < self.scores[slot];
            self.scores[slot] = self.scores[slot].min(score);
        }
        if is_winning {
            let finding = build();
            self.entries.push((
                score,
                if finding.placement.is_some() { finding } else { finding.removing(removals) },
            ));
        }
    }

    pub fn report(mut self, findings: &mut Findings) -> Searched {
        self.entries.sort_by_key(|(score, _)| *score);
        let mut is_taken = vec![false; self.scores.len()];
        for (_, finding) in std::mem::take(&mut self.entries) {
            let placed = finding
                .placement
                .into_iter()
                .flat_map(|mark| self.removals_of(Fact::of(mark, true)));
            let slots = finding.removals.iter().copied().chain(placed).map(|mark| self.slot(mark));
            if slots.filter(|&slot| !std::mem::replace(&mut is_taken[slot], true)).count() > 0 {
                findings.add(finding)?;
            }
        }
        Ok(())
    }
}
