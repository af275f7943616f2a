//! A search for the ways to fill the cells of one rule.

use super::automaton::Automaton;
use super::equation::{Equation, range, worth};
use super::{Few, union};
use crate::geometry::Geometry;
use crate::position::{bits, count, has_one, has_several};
use ninefold_core::rules::model::{CellSet, Model, Supports};
use std::ops::ControlFlow;

/// What some cells must obey. They are named by their places in the clue's list.
#[derive(Default)]
pub(super) struct Conditions {
    /// For each cell, the others that it sees.
    seen: Vec<CellSet>,
    /// All the digits, if the cells make a house.
    house_digits: u32,
    links: Vec<([usize; 2], Supports)>,
    choices: Vec<(Vec<usize>, Vec<u32>)>,
    sums: Vec<Equation>,
    automata: Vec<Automaton>,
    /// About how much work one pass over them is.
    cost: usize,
}

/// The search has used up the work that it was allowed.
pub(super) struct TooLong;

impl Conditions {
    /// Cells that see each other differ.
    fn new(geometry: &Geometry, cells: &[usize]) -> Self {
        let seen_by = |&cell: &usize| {
            let sight = geometry.sight(cell);
            let places = (0..cells.len()).filter(|&other| sight.contains(cells[other]));
            places.map(|place| place as u8).collect()
        };
        let seen: Vec<CellSet> = cells.iter().map(seen_by).collect();
        let side = geometry.side;
        let is_house = cells.len() == side && seen.iter().all(|others| others.len() == side - 1);
        let house_digits = if is_house { geometry.shape.digits().bits() } else { 0 };
        let cost = cells.len() + seen.iter().map(CellSet::len).sum::<usize>();
        Self { seen, house_digits, cost, ..Self::default() }
    }

    /// The cells are the equation's, in its order.
    pub fn of_equation(geometry: &Geometry, equation: &Equation) -> Self {
        let mut conditions = Self::new(geometry, &equation.cells().collect::<Few<_>>());
        let terms = equation.terms.iter().enumerate().map(|(place, term)| (place, term.1));
        conditions.sums.push(Equation { terms: terms.collect(), total: equation.total });
        conditions
    }

    /// `None` if the model speaks of other cells too.
    pub fn of_model(geometry: &Geometry, cells: &[usize], model: &Model) -> Option<Self> {
        let place = |cell: u8| cells.iter().position(|&own| own == usize::from(cell));
        let mut conditions = Self::new(geometry, cells);
        for relation in &model.relations {
            for &[first, second] in &relation.pairs {
                conditions.links.push(([place(first)?, place(second)?], relation.supports));
                conditions.cost += geometry.side;
            }
        }
        for choice in &model.choices {
            let places = choice.cells.iter().map(place).collect::<Option<_>>()?;
            conditions.choices.push((places, choice.sets.iter().map(|&set| set.into()).collect()));
            conditions.cost += choice.sets.len();
        }
        for sum in &model.sums {
            let terms = sum.terms().map(|(cell, factor)| Some((place(cell)?, factor)));
            let terms: Few<_> = terms.collect::<Option<_>>()?;
            conditions.cost += terms.len();
            conditions.sums.push(Equation { terms, total: sum.total });
        }
        for automaton in &model.automata {
            let places = automaton.cells.iter().map(|&cell| place(cell)).collect::<Option<_>>()?;
            conditions.automata.push(Automaton::new(places, &automaton.layers));
            conditions.cost += automaton.layers.iter().map(Vec::len).sum::<usize>();
        }
        Some(conditions)
    }

    /// All that ties two of these cells together.
    pub fn of_ties(geometry: &Geometry, cells: &[usize]) -> Self {
        let mut conditions = Self::new(geometry, cells);
        for (first, &cell) in cells.iter().enumerate() {
            for tie in geometry.ties.of(cell).iter().filter(|tie| !tie.only_differs) {
                if let Some(second) = cells[..first].iter().position(|&other| other == tie.other) {
                    conditions.links.push(([first, second], tie.excluded.map(|digits| !digits)));
                    conditions.cost += geometry.side;
                }
            }
        }
        conditions
    }

    pub const fn make_a_house(&self) -> bool {
        self.house_digits != 0
    }

    /// The automaton, if the cells make a house, it is all that they obey, and it has few paths.
    pub fn cases_in_a_house(&self) -> Option<&Automaton> {
        let [automaton] = &self.automata[..] else { return None };
        let is_all = self.links.is_empty() && self.choices.is_empty() && self.sums.is_empty();
        (is_all && self.make_a_house() && automaton.has_few_paths).then_some(automaton)
    }

    /// Removes what each condition forbids by itself, until nothing changes. It is false if a cell
    /// is left with no digit. With one digit in each cell, that is exactly when a condition fails.
    pub fn narrow(&self, masks: &mut [u32]) -> bool {
        // Masks only shrink, so this falls whenever any changes.
        let total = |masks: &[u32]| masks.iter().sum::<u32>();
        loop {
            let before = total(masks);
            self.keep_apart(masks);
            self.links.iter().for_each(|(pair, supports)| narrow_link(*pair, supports, masks));
            self.choices.iter().for_each(|(cells, sets)| narrow_choice(cells, sets, masks));
            self.automata.iter().for_each(|automaton| automaton.narrow(masks));
            if masks.contains(&0) || !self.sums.iter().all(|sum| narrow_sum(sum, masks)) {
                return false;
            }
            if total(masks) == before {
                return self.house_digits & !union(masks) == 0;
            }
        }
    }

    fn keep_apart(&self, masks: &mut [u32]) {
        for (cell, others) in self.seen.iter().enumerate() {
            if has_one(masks[cell]) {
                others.iter().for_each(|other| masks[usize::from(other)] &= !masks[cell]);
            }
        }
    }

    /// Shows `visit` each way to fill the cells until it breaks off. Digits in `wanted` come first.
    pub fn search(
        &self,
        masks: &[u32],
        wanted: &[u32],
        work_left: &mut usize,
        visit: &mut dyn FnMut(&[u32]) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, TooLong> {
        let mut stack = Vec::with_capacity(8 * masks.len());
        stack.extend_from_slice(masks);
        self.search_last(&mut stack, wanted, work_left, visit)
    }

    /// `stack` has the masks at each depth of the search, one list after another.
    fn search_last(
        &self,
        stack: &mut Vec<u32>,
        wanted: &[u32],
        work_left: &mut usize,
        visit: &mut dyn FnMut(&[u32]) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, TooLong> {
        *work_left = work_left.checked_sub(self.cost).ok_or(TooLong)?;
        let last = stack.len() - wanted.len()..stack.len();
        let masks = &mut stack[last.clone()];
        if !self.narrow(masks) {
            return Ok(ControlFlow::Continue(()));
        }
        let open = (0..masks.len()).filter(|&cell| has_several(masks[cell]));
        let Some(cell) = open.min_by_key(|&cell| count(masks[cell])) else {
            return Ok(visit(masks));
        };
        for digit in bits(masks[cell] & wanted[cell]).chain(bits(masks[cell] & !wanted[cell])) {
            stack.extend_from_within(last.clone());
            stack[last.end + cell] = 1 << digit;
            if self.search_last(stack, wanted, work_left, visit)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
            stack.truncate(last.end);
        }
        Ok(ControlFlow::Continue(()))
    }
}

fn narrow_link([first, second]: [usize; 2], supports: &Supports, masks: &mut [u32]) {
    let mut kept = [0; 2];
    for digit in bits(masks[first]) {
        let partners = u32::from(supports[digit]) & masks[second];
        kept[0] |= u32::from(partners != 0) << digit;
        kept[1] |= partners;
    }
    masks[first] &= kept[0];
    masks[second] &= kept[1];
}

fn narrow_choice(cells: &[usize], sets: &[u32], masks: &mut [u32]) {
    let digits = cells.iter().fold(0, |all, &cell| all | masks[cell]);
    let may_fit = |&&set: &&u32| set & !digits == 0 && cells.iter().all(|&c| masks[c] & set != 0);
    let kept = sets.iter().filter(may_fit).fold(0, |all, set| all | set);
    cells.iter().for_each(|&cell| masks[cell] &= kept);
}

/// No cell may be empty. It is false if one becomes so, or the total is out of reach.
fn narrow_sum(sum: &Equation, masks: &mut [u32]) -> bool {
    let ranges = sum.terms.iter().map(|&(cell, factor)| range(masks[cell], factor));
    let (least, most) = ranges.fold((0, 0), |all, own| (all.0 + own.0, all.1 + own.1));
    for &(cell, factor) in &sum.terms {
        let (low, high) = range(masks[cell], factor);
        let (from, to) = (sum.total - (most - high), sum.total - (least - low));
        if from <= low && high <= to {
            continue;
        }
        let fits = |&digit: &usize| (from..=to).contains(&worth(digit, factor));
        masks[cell] = bits(masks[cell]).filter(fits).map(|digit| 1 << digit).sum();
        if masks[cell] == 0 {
            return false;
        }
    }
    (least..=most).contains(&sum.total)
}
