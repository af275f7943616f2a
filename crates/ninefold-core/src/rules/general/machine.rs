//! A nondeterministic automaton over digits, which patterns and stated automata share.

use crate::rules::prelude::*;
use crate::sorting::SharedSort;

/// A step of an [`Automaton`](super::Automaton): the state before it, the digit that it reads, and
/// the state after it. With no digit, it reads a gap in the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Transition(pub u32, pub Option<u32>, pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Machine {
    pub start: Vec<u32>,
    /// In increasing order, and so are the steps.
    pub accept: Vec<u32>,
    pub steps: Vec<Transition>,
}

impl Machine {
    pub fn new(start: Vec<u32>, mut accept: Vec<u32>, mut steps: Vec<Transition>) -> Self {
        accept.sort_unstable();
        steps.order();
        steps.dedup();
        Self { start, accept, steps }
    }

    fn targets(&self, state: u32, symbol: Option<u32>) -> impl Iterator<Item = u32> {
        let first = self.steps.partition_point(|step| (step.0, step.1) < (state, symbol));
        let is_own = move |step: &&Transition| (step.0, step.1) == (state, symbol);
        self.steps[first..].iter().take_while(is_own).map(|step| step.2)
    }

    /// The states that any of the symbols leads to from any of these.
    fn after(&self, states: &[u32], symbols: &[Option<u32>]) -> Vec<u32> {
        let mut next = Vec::new();
        for &state in states {
            symbols.iter().for_each(|&symbol| next.extend(self.targets(state, symbol)));
        }
        next.sort_unstable();
        next.dedup();
        next
    }

    fn after_any_gap(&self, states: &[u32], has_gap: bool) -> Vec<u32> {
        if has_gap { self.after(states, &[None]) } else { states.to_vec() }
    }

    fn accepts_any(&self, states: &[u32]) -> bool {
        states.iter().any(|state| self.accept.binary_search(state).is_ok())
    }

    /// The line's cells, if no digits in its empty ones would make it accepted.
    pub fn violations(&self, board: &Board, line: &[Option<Cell>]) -> Faults {
        let mut states = self.start.clone();
        for place in line {
            let symbols: Vec<Option<u32>> = match place {
                Some(cell) => board.range(*cell).map(Some).collect(),
                None => vec![None],
            };
            states = self.after(&states, &symbols);
        }
        let cells: Vec<Cell> = line.iter().flatten().copied().collect();
        broken_if(!self.accepts_any(&states), &cells)
    }

    /// The line must have a cell, and no two gaps in a row.
    pub fn compile(&self, model: &mut Model, line: &[Option<Cell>]) {
        let cells: Vec<Cell> = line.iter().flatten().copied().collect();
        // Whether there is a gap before each cell, and then after the last.
        let gaps: Vec<bool> = line.split(Option::is_some).map(|gap| !gap.is_empty()).collect();
        let step = |index: usize, state: u32, digit: u32, next: &mut Vec<u32>| {
            let states = if index == 0 { &self.start[..] } else { &[state] };
            match (states, gaps[index]) {
                (&[state], false) => next.extend(self.targets(state, Some(digit))),
                (_, has_gap) => {
                    next.extend(self.after(&self.after_any_gap(states, has_gap), &[Some(digit)]))
                }
            }
        };
        let accepts =
            |state: u32| self.accepts_any(&self.after_any_gap(&[state], gaps[cells.len()]));
        model.branching_automaton(&cells, &step, &accepts);
    }
}
