//! Clause learning, for positions on which plain search goes astray.
//!
//! There is a variable for each candidate that propagation leaves. Every rule is a group with
//! exactly one true variable: the digits of a cell, or the places for a digit in a house.
//!
//! The solver is our own because a general one must spell each group out as binary clauses, and
//! then spends most of its time walking them.

mod activity;
mod cuts;
mod formula;
mod learner;
mod rival;
mod trail;

pub(super) use rival::{Answer, Rival};

use super::propagate::propagate;
use crate::grid::{DigitSet, Shape};
use crate::limits::{LimitReached, Meter};
use learner::Learner;
use trail::{Literal, Trail};

pub(super) struct Sat<'a> {
    learner: Learner,
    /// The position after propagation.
    masks: Vec<u32>,
    candidates: Vec<Candidate>,
    meter: &'a Meter<'a>,
}

#[derive(Clone, Copy)]
struct Candidate {
    cell: usize,
    flag: u32,
    literal: Literal,
}

impl<'a> Sat<'a> {
    pub fn new(shape: Shape, mut masks: Vec<u32>, meter: &'a Meter<'a>) -> Self {
        let is_dead = propagate(shape, &mut masks).is_err();
        let (mut candidates, mut groups) = (Vec::new(), Vec::new());
        for (cell, &mask) in
            masks.iter().enumerate().filter(|(_, m)| !m.is_power_of_two() && !is_dead)
        {
            let (place, side) = (shape.cell(cell), shape.side());
            let houses = [place.row(), side + place.column(), 2 * side + shape.box_of(place)];
            for digit in DigitSet::from_bits(mask).iter().map(|digit| digit.index()) {
                let [row, column, box_] = houses.map(|house| masks.len() + house * side + digit);
                groups.push([cell, row, column, box_]);
                let literal = Literal::new(candidates.len(), true);
                candidates.push(Candidate { cell, flag: 1 << digit, literal });
            }
        }
        let mut learner = Learner::new(Trail::new(&groups, 4 * masks.len(), groups.len()));
        if is_dead {
            learner.require(Vec::new());
        }
        Self { learner, masks, candidates, meter }
    }

    /// A solution that uses only the candidates of `position`. An empty slice allows them all.
    /// What is learnt serves later calls.
    pub fn solve_within(&mut self, position: &[u32]) -> Result<Option<Vec<u32>>, LimitReached> {
        if position.iter().zip(&self.masks).any(|(allowed, known)| allowed & known == 0) {
            return Ok(None);
        }
        let is_excluded =
            |c: &&Candidate| position.get(c.cell).is_some_and(|mask| mask & c.flag == 0);
        let assumptions: Vec<_> =
            self.candidates.iter().filter(is_excluded).map(|c| !c.literal).collect();
        if !self.learner.solve(&assumptions, self.meter)? {
            return Ok(None);
        }
        let mut solution = self.masks.clone();
        for candidate in self.candidates.iter().filter(|c| self.learner.is_true(c.literal)) {
            solution[candidate.cell] = candidate.flag;
        }
        Ok(Some(solution))
    }

    /// Rules one solution out of all later calls.
    pub fn exclude(&mut self, solution: &[u32]) {
        let used = self.candidates.iter().filter(|c| solution[c.cell] == c.flag);
        self.learner.require(used.map(|c| !c.literal).collect());
    }
}
