//! Choosing among chains: the lowest rating wins, then the fewest nodes, then the kind.

use super::Fact;
use crate::finding::{Finding, Findings, Searched};
use crate::position::{Mark, Position};
use ninefold_core::limits::LimitReached;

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
///
/// It holds only an outline of each, since most are beaten later.
pub(super) struct BestChains<'a, Outline> {
    position: &'a Position<'a>,
    /// The score to beat for each candidate. With one winner, only the first is used.
    scores: Vec<Score>,
    entries: Vec<(Score, Effect, Outline)>,
}

enum Effect {
    Placing(Mark),
    Removing(Mark),
    RemovingAll(Vec<Mark>),
}

impl<'a, Outline> BestChains<'a, Outline> {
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
    fn removals_of(&self, fact: Fact) -> impl Iterator<Item = Mark> + use<'a, Outline> {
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

    pub fn enter_proof_of(&mut self, fact: Fact, score: Score, outline: impl FnOnce() -> Outline) {
        if self.bar_for(fact).is_some_and(|bar| score < bar) {
            self.lower_bars(self.removals_of(fact), score);
            let effect = if fact.is_true { Effect::Placing } else { Effect::Removing };
            self.entries.push((score, effect(fact.mark()), outline()));
        }
    }

    pub fn enter(&mut self, removals: Vec<Mark>, score: Score, outline: impl FnOnce() -> Outline) {
        if removals.iter().any(|&mark| score < self.scores[self.slot(mark)]) {
            self.lower_bars(removals.iter().copied(), score);
            self.entries.push((score, Effect::RemovingAll(removals), outline()));
        }
    }

    fn lower_bars(&mut self, removals: impl Iterator<Item = Mark>, score: Score) {
        for mark in removals {
            let slot = self.slot(mark);
            self.scores[slot] = self.scores[slot].min(score);
        }
    }

    pub fn report(
        mut self,
        findings: &mut Findings,
        mut write_out: impl FnMut(Outline, Score) -> Result<Finding, LimitReached>,
    ) -> Searched {
        self.entries.sort_by_key(|(score, ..)| *score);
        let mut is_taken = vec![false; self.scores.len()];
        for (score, effect, outline) in std::mem::take(&mut self.entries) {
            let mut take =
                |mark| usize::from(!std::mem::replace(&mut is_taken[self.slot(mark)], true));
            let newly_taken = match &effect {
                Effect::Placing(mark) => self.removals_of(Fact::of(*mark, true)).map(take).sum(),
                Effect::Removing(mark) => take(*mark),
                Effect::RemovingAll(marks) => marks.iter().copied().map(take).sum(),
            };
            if newly_taken > 0 {
                let finding = write_out(outline, score)?;
                findings.add(match effect {
                    Effect::Placing(mark) => finding.placing(mark),
                    Effect::Removing(mark) => finding.removing(vec![mark]),
                    Effect::RemovingAll(marks) => finding.removing(marks),
                })?;
            }
        }
        Ok(())
    }
}
