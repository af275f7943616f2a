//! Which digits lie on a path through a rule's automaton.

use ninefold_kernel::rules::Edge;

/// States are numbered through all the layers, from 0 to the last.
pub(super) struct Automaton {
    /// Each layer's cell, by its place in the clue's list.
    cells: Vec<usize>,
    /// For each state, the steps that leave it.
    leaving: Vec<Vec<Step>>,
}

struct Step {
    layer: usize,
    to: usize,
    digits: u32,
}

impl Automaton {
    pub fn new(cells: Vec<usize>, layers: &[Vec<Edge>]) -> Self {
        let mut leaving: Vec<Vec<Step>> = Vec::new();
        for (layer, edges) in layers.iter().enumerate() {
            let first = leaving.len();
            let next = first + 1 + edges.iter().map(|edge| edge.from as usize).max().unwrap_or(0);
            leaving.resize_with(next, Vec::new);
            for edge in edges {
                let step = Step { layer, to: next + edge.to as usize, digits: edge.digits.into() };
                leaving[first + edge.from as usize].push(step);
            }
        }
        leaving.push(Vec::new());
        Self { cells, leaving }
    }

    pub fn narrow(&self, masks: &mut [u32]) {
        let steps = self.open_steps(masks);
        let mut leads_on = vec![false; self.leaving.len()];
        leads_on[self.leaving.len() - 1] = true;
        let mut kept = vec![0; self.cells.len()];
        for &(from, step) in steps.iter().rev() {
            if leads_on[step.to] {
                leads_on[from] = true;
                kept[step.layer] |= step.digits;
            }
        }
        self.cells.iter().zip(kept).for_each(|(&cell, kept)| masks[cell] &= kept);
    }

    /// The steps that the digits can reach and take, in order, each with the state that it leaves.
    /// Deep in a search they are few.
    fn open_steps(&self, masks: &[u32]) -> Vec<(usize, &Step)> {
        let mut is_reached = vec![false; self.leaving.len()];
        is_reached[0] = true;
        let mut open = Vec::with_capacity(self.leaving.len());
        for (from, steps) in self.leaving.iter().enumerate() {
            if !is_reached[from] {
                continue;
            }
            for step in steps.iter().filter(|step| step.digits & masks[self.cells[step.layer]] != 0)
            {
                is_reached[step.to] = true;
                open.push((from, step));
            }
        }
        open
    }
}
