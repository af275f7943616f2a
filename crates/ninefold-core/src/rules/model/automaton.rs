//! A constraint as a graph with a layer of edges for each cell.

use super::digit_sets::{Mask, digits_in};
use ninefold_kernel::rules::Edge;
use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// The cells' digits must follow a path from state 0 before the first layer to state 0 after the
/// last. States are numbered afresh between each two layers.
#[derive(Clone)]
pub struct Automaton {
    pub cells: Vec<u8>,
    pub layers: Vec<Vec<Edge>>,
}

/// Takes a cell's place in the list, a state and a digit, and adds the states that may follow.
pub type Step<'a> = &'a dyn Fn(usize, u32, u32, &mut Vec<u32>);

impl Automaton {
    /// See [`Model::automaton`](super::Model::automaton). `masks` has each cell's digits.
    /// `may_go_on` is told of the steps as they are taken. If it says no, there is no automaton.
    pub fn from_steps(
        cells: Vec<u8>,
        masks: &[Mask],
        step: Step,
        accepts: &dyn Fn(u32) -> bool,
        may_go_on: &mut dyn FnMut(usize) -> bool,
    ) -> Option<Self> {
        let mut next = Vec::new();
        let mut layers = Vec::new();
        let mut states = vec![0];
        for (index, &mask) in masks.iter().enumerate() {
            let is_last = index + 1 == masks.len();
            let mut edges = Vec::new();
            for &from in &states {
                let (mut steps, first) = (0, edges.len());
                for digit in digits_in(mask) {
                    step(index, from, digit, &mut next);
                    steps += next.len().max(1);
                    for to in next.drain(..).filter(|&to| !is_last || accepts(to)) {
                        let to = if is_last { 0 } else { to };
                        // Most digits lead where the one before them did.
                        match edges[first..].last_mut() {
                            Some(Edge { to: same, digits, .. }) if *same == to => {
                                *digits |= 1 << (digit - 1)
                            }
                            _ => edges.push(Edge { from, to, digits: 1 << (digit - 1) }),
                        }
                    }
                }
                if !may_go_on(steps) {
                    return None;
                }
            }
            states = edges.iter().map(|edge| edge.to).collect();
            states.sort_unstable();
            states.dedup();
            layers.push(edges);
        }
        Some(Self::smallest(cells, layers))
    }

    /// The same, for where each cell has only some digits.
    pub fn within(&self, position: &[Mask]) -> Self {
        let layer = |(&cell, edges): (&u8, &Vec<Edge>)| {
            let narrowed = edges
                .iter()
                .map(|edge| Edge { digits: edge.digits & position[usize::from(cell)], ..*edge });
            narrowed.filter(|edge| edge.digits != 0).collect()
        };
        Self::smallest(self.cells.clone(), self.cells.iter().zip(&self.layers).map(layer).collect())
    }

    /// A batch has the same few clues again and again, and making their layers takes longer than
    /// most searches. So they are kept, unless they are those of a large grid.
    pub fn from_cases(cells: Vec<u8>, cases: &[Vec<Mask>]) -> Self {
        const MOST_CASES: usize = 200;
        const MOST_KEPT: usize = 200;
        type Known = FxHashMap<Vec<Vec<Mask>>, Vec<Vec<Edge>>>;
        thread_local!(static KNOWN: RefCell<Known> = RefCell::default());

        // Without a case, the key would not tell the number of layers.
        if !(1..=MOST_CASES).contains(&cases.len()) {
            return Self::with_a_path_for_each(cells, cases);
        }
        KNOWN.with_borrow_mut(|known| {
            if let Some(layers) = known.get(cases) {
                return Self { cells, layers: layers.clone() };
            }
            if known.len() == MOST_KEPT {
                known.clear();
            }
            let automaton = Self::with_a_path_for_each(cells, cases);
            known.insert(cases.to_vec(), automaton.layers.clone());
            automaton
        })
    }

    fn with_a_path_for_each(cells: Vec<u8>, cases: &[Vec<Mask>]) -> Self {
        let mut layers = vec![Vec::new(); cells.len()];
        for (number, case) in (0..).zip(cases) {
            let state =
                |boundary: usize| if boundary.is_multiple_of(case.len()) { 0 } else { number };
            for (index, &digits) in case.iter().enumerate() {
                layers[index].push(Edge { from: state(index), to: state(index + 1), digits });
            }
        }
        Self::smallest(cells, layers)
    }

    /// Shares the ends of paths, and then their beginnings.
    fn smallest(cells: Vec<u8>, mut layers: Vec<Vec<Edge>>) -> Self {
        for _ in 0..2 {
            merge_equal_futures(&mut layers);
            layers.reverse();
            for edge in layers.iter_mut().flatten() {
                (edge.from, edge.to) = (edge.to, edge.from);
            }
        }
        Self { cells, layers }
    }
}

/// Drops the states that lead nowhere, makes one of those with the same edges, and numbers them
/// from 0.
fn merge_equal_futures(layers: &mut [Vec<Edge>]) {
    let mut numbers = FxHashMap::from_iter([(0, 0)]);
    let (mut edges, mut steps) = (Vec::new(), Vec::new());
    for layer in layers.iter_mut().rev() {
        let renumbered = |edge: &Edge| Some(Edge { to: *numbers.get(&edge.to)?, ..*edge });
        edges.clear();
        edges.extend(layer.iter().filter_map(renumbered));
        edges.sort_unstable_by_key(|edge| u64::from(edge.from) << 32 | u64::from(edge.to));
        edges.dedup_by(|edge, kept| {
            let is_parallel = (edge.from, edge.to) == (kept.from, kept.to);
            kept.digits |= if is_parallel { edge.digits } else { 0 };
            is_parallel
        });
        steps.clear();
        steps.extend(edges.iter().map(|edge| (edge.to, edge.digits)));

        layer.clear();
        numbers.clear();
        let mut futures = FxHashMap::default();
        let mut later_steps = &steps[..];
        for own in edges.chunk_by(|a, b| a.from == b.from) {
            let future = later_steps.split_off(..own.len());
            let unused = futures.len() as u32;
            let number = *futures.entry(future).or_insert(unused);
            numbers.insert(own[0].from, number);
            if number == unused {
                layer.extend(own.iter().map(|&edge| Edge { from: number, ..edge }));
            }
        }
    }
}
