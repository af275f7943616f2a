//! Which digits lie on a path through a rule's automaton.

use ninefold_kernel::rules::Edge;
use std::cell::RefCell;

/// A sandwich or an X-sum on a 9×9 grid has fewer. With more, a search is quicker than trying each.
const FEW_PATHS: usize = 200;

/// States are numbered through all the layers, from 0 to the last.
pub(super) struct Automaton {
    /// Each layer's cell, by its place in the clue's list.
    cells: Vec<usize>,
    /// For each state, the steps that leave it.
    leaving: Vec<Vec<Step>>,
    pub has_few_paths: bool,
    /// A search narrows thousands of times, so its lists are kept.
    scratch: RefCell<Scratch>,
}

#[derive(Clone, Copy)]
struct Step {
    layer: u32,
    from: u32,
    to: u32,
    digits: u32,
}

#[derive(Default)]
struct Scratch {
    /// For each state, whether it is reached from the start, and then whether it leads to the end.
    flags: Vec<bool>,
    /// The steps that the digits can reach and take, in order. Deep in a search they are few.
    open: Vec<Step>,
    kept: Vec<u32>,
}

impl Automaton {
    pub fn new(cells: Vec<usize>, layers: &[Vec<Edge>]) -> Self {
        let mut leaving: Vec<Vec<Step>> = Vec::new();
        for (layer, edges) in (0..).zip(layers) {
            let first = leaving.len() as u32;
            let next = first + 1 + edges.iter().map(|edge| edge.from).max().unwrap_or(0);
            leaving.resize_with(next as usize, Vec::new);
            for edge in edges {
                let (from, to) = (first + edge.from, next + edge.to);
                leaving[from as usize].push(Step { layer, from, to, digits: edge.digits.into() });
            }
        }
        leaving.push(Vec::new());
        Self {
            cells,
            has_few_paths: path_count(&leaving) <= FEW_PATHS,
            leaving,
            scratch: RefCell::default(),
        }
    }

    pub fn narrow(&self, masks: &mut [u32]) {
        let Scratch { flags, open, kept } = &mut *self.scratch.borrow_mut();
        flags.clear();
        flags.resize(self.leaving.len(), false);
        flags[0] = true;
        open.clear();
        for (from, steps) in self.leaving.iter().enumerate() {
            if !flags[from] {
                continue;
            }
            for step in steps {
                if step.digits & masks[self.cells[step.layer as usize]] != 0 {
                    flags[step.to as usize] = true;
                    open.push(*step);
                }
            }
        }

        flags.fill(false);
        flags[self.leaving.len() - 1] = true;
        kept.clear();
        kept.resize(self.cells.len(), 0);
        for step in open.iter().rev() {
            let leads_on = flags[step.to as usize];
            flags[step.from as usize] |= leads_on;
            kept[step.layer as usize] |= if leads_on { step.digits } else { 0 };
        }
        self.cells.iter().zip(kept).for_each(|(&cell, kept)| masks[cell] &= *kept);
    }

    /// Shows `visit` what each path from a state leaves of the digits, unless it leaves a cell none.
    pub fn each_path(&self, state: usize, masks: &mut [u32], visit: &mut impl FnMut(&[u32])) {
        if state + 1 == self.leaving.len() {
            return visit(masks);
        }
        for step in &self.leaving[state] {
            let cell = self.cells[step.layer as usize];
            let before = masks[cell];
            if before & step.digits != 0 {
                masks[cell] &= step.digits;
                self.each_path(step.to as usize, masks, visit);
                masks[cell] = before;
            }
        }
    }
}

fn path_count(leaving: &[Vec<Step>]) -> usize {
    let mut counts = vec![0_usize; leaving.len()];
    counts[0] = 1;
    for step in leaving.iter().flatten() {
        let more = counts[step.from as usize];
        counts[step.to as usize] = counts[step.to as usize].saturating_add(more);
    }
    counts[leaving.len() - 1]
}
