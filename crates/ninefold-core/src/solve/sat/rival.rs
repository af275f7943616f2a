//! Clause learning on a whole variant puzzle, a little at a time, beside the kernel's search.

use super::cuts::{Cut, cuts};
use super::formula::Formula;
use super::learner::Learner;
use super::trail::{Literal, Trail};
use crate::limits::{LimitReached, Meter};
use crate::rules::model::{Mask, Model, Sight, digits_in};
use ninefold_kernel::rules::Connected;

pub(in crate::solve) struct Rival {
    learner: Learner,
    root: Vec<Mask>,
    /// The cell and the digit of each of the first variables.
    candidates: Vec<(usize, Mask)>,
    areas: Vec<Connected>,
}

/// What one turn came to.
#[derive(Default)]
pub(in crate::solve) struct Answer {
    pub solutions: Vec<Vec<Mask>>,
    /// Whether there is no solution but these and the excluded ones.
    pub is_complete: bool,
}

impl Rival {
    /// There is none for a model that takes too many clauses. No constraint may be able to narrow
    /// `root` any further.
    pub fn new(model: &Model, sight: &Sight, root: &[Mask]) -> Option<Self> {
        let formula = Formula::new(model, sight, root).ok()?;
        let trail = Trail::new(&formula.memberships, formula.group_count, formula.variables);
        let mut learner = Learner::new(trail);
        formula.clauses.into_iter().for_each(|clause| learner.require(clause));
        learner.keep_clauses();

        let mut candidates = Vec::new();
        for (cell, &mask) in root.iter().enumerate().filter(|(_, mask)| !mask.is_power_of_two()) {
            candidates.extend(digits_in(mask).map(|digit| (cell, 1 << (digit - 1))));
        }
        Some(Self { learner, root: root.to_vec(), candidates, areas: model.areas.clone() })
    }

    /// Rules a solution out of all later turns.
    pub fn exclude(&mut self, solution: &[Mask]) {
        let used = self.literals().filter(|&(_, (cell, digit))| solution[cell] == digit);
        self.learner.require(used.map(|(literal, _)| !literal).collect());
    }

    /// Works for about as long as it takes to propagate this many literals, or until it has as many
    /// new solutions as are `wanted`.
    pub fn take_turn(
        &mut self,
        work: u64,
        wanted: u64,
        meter: &Meter,
    ) -> Result<Answer, LimitReached> {
        let last_work = self.learner.work() + work;
        let mut answer = Answer::default();
        while (answer.solutions.len() as u64) < wanted && self.learner.work() < last_work {
            let verdict = self.learner.solve_for(last_work - self.learner.work(), &[], meter)?;
            if verdict != Some(true) {
                answer.is_complete = verdict.is_some();
                break;
            }
            let mut solution = self.root.clone();
            for (_, (cell, digit)) in self.literals().filter(|&(l, _)| self.learner.is_true(l)) {
                solution[cell] = digit;
            }
            let cuts: Vec<Cut> = self.areas.iter().flat_map(|area| cuts(area, &solution)).collect();
            cuts.iter().for_each(|cut| self.require(cut));
            if cuts.is_empty() {
                self.exclude(&solution);
                answer.solutions.push(solution);
            }
        }
        Ok(answer)
    }

    /// The cut comes from a solution, so no cell that is known satisfies it.
    fn require(&mut self, cut: &Cut) {
        let satisfies = |&(cell, digit): &(usize, Mask)| {
            cut.iter().any(|&(own, digits)| own == cell && digits & digit != 0)
        };
        let options = self.literals().filter(|(_, candidate)| satisfies(candidate));
        self.learner.require(options.map(|(literal, _)| literal).collect());
    }

    fn literals(&self) -> impl Iterator<Item = (Literal, (usize, Mask))> {
        (0..).map(|variable| Literal::new(variable, true)).zip(self.candidates.iter().copied())
    }
}
