//! Conflict-driven search: decide, propagate, learn a clause from each conflict, and jump back.

use super::activity::Activity;
use super::trail::{Conflict, Literal, Span, Trail};
use crate::limits::{LimitReached, Meter};

const CONFLICTS_PER_RESTART: u64 = 100;
const CONFLICTS_PER_CLOCK_CHECK: u64 = 16;
const FIRST_CLAUSE_LIMIT: usize = 1500;
const CLAUSE_LIMIT_STEP: usize = 150;

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Unseen,
    /// In the clause being learnt, or implied by it.
    Covered,
    NotCovered,
}

pub(super) struct Learner {
    trail: Trail,
    activity: Activity,
    marks: Vec<Visit>,
    marked: Vec<usize>,
    conflicts: u64,
    clause_limit: usize,
    is_contradictory: bool,
}

impl Learner {
    pub fn new(trail: Trail) -> Self {
        let scores = trail.tightness();
        Self {
            trail,
            marks: vec![Visit::Unseen; scores.len()],
            activity: Activity::new(scores),
            marked: Vec::new(),
            conflicts: 0,
            clause_limit: FIRST_CLAUSE_LIMIT,
            is_contradictory: false,
        }
    }

    /// Requires one of `literals` from now on.
    pub fn require(&mut self, mut literals: Vec<Literal>) {
        self.backtrack(0);
        literals.retain(|&literal| self.trail.value(literal) != Some(false));
        match literals[..] {
            _ if literals.iter().any(|&literal| self.is_true(literal)) => {}
            [] => self.is_contradictory = true,
            [only] => self.trail.assign(only, Span::default()),
            _ => _ = self.trail.add_clause(&literals, 0),
        }
    }

    /// See [`Trail::work`].
    pub const fn work(&self) -> u64 {
        self.trail.work
    }

    /// What has been required so far is not counted among the learnt clauses.
    pub const fn keep_clauses(&mut self) {
        self.trail.keep_clauses();
    }

    /// After a successful [`Learner::solve`], this reads the solution.
    pub fn is_true(&self, literal: Literal) -> bool {
        self.trail.value(literal) == Some(true)
    }

    /// Whether there is a solution in which all the assumptions hold.
    pub fn solve(&mut self, assumptions: &[Literal], meter: &Meter) -> Result<bool, LimitReached> {
        Ok(self.solve_for(u64::MAX, assumptions, meter)? == Some(true))
    }

    /// As [`Learner::solve`], but gives `None` at the first restart after this much work. A later
    /// call goes on from what was learnt.
    pub fn solve_for(
        &mut self,
        work: u64,
        assumptions: &[Literal],
        meter: &Meter,
    ) -> Result<Option<bool>, LimitReached> {
        let last_work = self.trail.work.saturating_add(work);
        self.backtrack(0);
        let mut next_restart = self.conflicts + CONFLICTS_PER_RESTART;
        while !self.is_contradictory {
            if let Err(conflict) = self.trail.propagate() {
                self.learn_from(conflict);
                self.conflicts += 1;
                if self.conflicts.is_multiple_of(CONFLICTS_PER_CLOCK_CHECK) {
                    meter.spend(CONFLICTS_PER_CLOCK_CHECK)?;
                }
            } else if self.conflicts >= next_restart {
                next_restart = self.conflicts + CONFLICTS_PER_RESTART;
                self.restart();
                if self.trail.work >= last_work {
                    return Ok(None);
                }
            } else {
                let assumption = assumptions.get(self.trail.level() as usize).copied();
                let Some(decision) = assumption.or_else(|| self.next_decision()) else {
                    return Ok(Some(true));
                };
                self.trail.begin_level();
                match self.trail.value(decision) {
                    None => self.trail.assign(decision, Span::default()),
                    Some(false) => break,
                    Some(true) => {}
                }
            }
        }
        Ok(Some(false))
    }

    /// Always places a digit, which settles far more than ruling one out.
    fn next_decision(&mut self) -> Option<Literal> {
        let literals = std::iter::from_fn(|| self.activity.pop());
        literals
            .map(|variable| Literal::new(variable, true))
            .find(|&literal| self.trail.value(literal).is_none())
    }

    fn restart(&mut self) {
        self.backtrack(0);
        if self.trail.clause_count() > self.clause_limit {
            self.trail.forget_clauses();
            self.clause_limit += CLAUSE_LIMIT_STEP;
        }
    }

    fn backtrack(&mut self, level: u32) {
        self.trail.backtrack(level, |literal| self.activity.insert(literal.variable()));
    }

    fn learn_from(&mut self, conflict: Conflict) {
        if self.trail.level() == 0 {
            self.is_contradictory = true;
            return;
        }
        let mut clause = self.cut_at_dominator(conflict);
        let asserted = clause[0];
        clause.retain(|&literal| literal == asserted || !self.is_implied(literal.variable(), 0));
        self.marked.drain(..).for_each(|variable| self.marks[variable] = Visit::Unseen);
        self.activity.decay();

        let level_of = |literal: &Literal| self.trail.levels[literal.variable()];
        clause[1..].sort_by_key(|literal| std::cmp::Reverse(level_of(literal)));
        let glue = clause.chunk_by(|a, b| level_of(a) == level_of(b)).count();
        self.backtrack(clause.get(1).map_or(0, level_of));
        let reason =
            if clause.len() > 1 { self.trail.add_clause(&clause, glue) } else { Span::default() };
        self.trail.assign(asserted, reason);
    }

    /// Resolves the conflict back until one literal of the current level is left, which comes first.
    fn cut_at_dominator(&mut self, conflict: Conflict) -> Vec<Literal> {
        let mut clause = vec![Literal::default()];
        let mut pending = match conflict {
            Conflict::Pair(pair) => {
                pair.iter().map(|&literal| self.absorb(literal, &mut clause)).sum()
            }
            Conflict::Clause(span) => self.absorb_all(span, &mut clause),
        };
        for position in (0..self.trail.assigned.len()).rev() {
            let literal = self.trail.assigned[position];
            if self.marks[literal.variable()] == Visit::Covered {
                pending -= 1;
                if pending == 0 {
                    clause[0] = !literal;
                    break;
                }
                pending += self.absorb_all(self.trail.reasons[literal.variable()], &mut clause);
            }
        }
        clause
    }

    fn absorb_all(&mut self, span: Span, clause: &mut Vec<Literal>) -> usize {
        span.range().map(|index| self.absorb(self.trail.literals[index], clause)).sum()
    }

    /// Returns 1 if the literal is new and still has to be resolved away.
    fn absorb(&mut self, literal: Literal, clause: &mut Vec<Literal>) -> usize {
        let (variable, level) = (literal.variable(), self.trail.levels[literal.variable()]);
        if self.marks[variable] != Visit::Unseen || level == 0 {
            return 0;
        }
        self.mark(variable, Visit::Covered);
        self.activity.bump(variable);
        if level < self.trail.level() {
            clause.push(literal);
        }
        usize::from(level == self.trail.level())
    }

    fn mark(&mut self, variable: usize, mark: Visit) {
        self.marks[variable] = mark;
        self.marked.push(variable);
    }

    /// Whether the rest of the clause being learnt forces this variable anyway.
    fn is_implied(&mut self, variable: usize, depth: usize) -> bool {
        const DEEPEST: usize = 40;
        let reason = self.trail.reasons[variable];
        !reason.is_empty()
            && depth < DEEPEST
            && reason.range().all(|index| {
                let cause = self.trail.literals[index].variable();
                if cause == variable || self.trail.levels[cause] == 0 {
                    return true;
                }
                if self.marks[cause] == Visit::Unseen {
                    let is_implied = self.is_implied(cause, depth + 1);
                    self.mark(cause, if is_implied { Visit::Covered } else { Visit::NotCovered });
                }
                self.marks[cause] == Visit::Covered
            })
    }
}
