//! Some cells with what they must obey, and which of their candidates can still obey it.

use super::bounds::Bound;
use super::conditions::{Conditions, TooLong};
use super::equation::Equation;
use super::{Few, matching, union};
use crate::geometry::Geometry;
use crate::position::{Mark, Position, bits, count, has_one};
use ninefold_core::rules::model::{Model, all_combinations};
use ninefold_core::sorting::SharedSort;
use smallvec::{SmallVec, smallvec};
use std::cell::RefCell;
use std::ops::ControlFlow;
use std::rc::Rc;

/// The work that the searches for one answer may do: a few milliseconds.
const MOST_WORK: usize = 400_000;

/// Most steps change few cells, so most questions are ones that were just asked.
const REMEMBERED: usize = 6;

/// The most ways that are kept as a list.
const MOST_LISTED: usize = 2000;

pub(super) struct Clue {
    pub cells: Few<usize>,
    /// What it says, if it is one sum. Its cells are then the equation's, and all are empty.
    pub equation: Option<Equation>,
    /// If the cells all differ and their order does not matter, the sets of digits that they may hold.
    pub combinations: Option<Few<u32>>,
    conditions: Conditions,
    /// The latest is last.
    recent: RefCell<SmallVec<[Rc<Fit>; REMEMBERED]>>,
    listing: RefCell<Listing>,
    /// The last candidates of which the bounds of its sum took none.
    pub within_bounds: RefCell<Vec<u32>>,
}

/// The last answer of [`Clue::ways`].
#[derive(Default)]
struct Listing {
    masks: Vec<u32>,
    ways: Option<Rc<[u32]>>,
}

/// What a clue allows in a position. Its lists have an entry for each of the clue's cells.
#[derive(Default)]
pub(super) struct Fit {
    /// The candidates, or the digit that is placed.
    pub masks: Few<u32>,
    /// Those that are not shown to be impossible.
    pub kept: Few<u32>,
    /// Those that are not shown to be impossible without trying cases.
    pub kept_at_a_glance: Few<u32>,
    /// The digits that are in the cells however they are filled.
    pub required: u32,
    /// The clue's combinations that fit.
    pub combinations: Few<u32>,
    /// Some ways to fill the cells, one after another. They spare the next position most of its search.
    examples: Vec<u32>,
}

impl Clue {
    pub fn of_equation(geometry: &Geometry, equation: Equation) -> Self {
        let cells: Few<usize> = equation.cells().collect();
        let sees_later = |place: usize| {
            cells[place + 1..].iter().all(|&other| geometry.sight(cells[place]).contains(other))
        };
        let is_cage = equation.is_plain() && (0..cells.len()).all(sees_later);
        let sets = all_combinations(geometry.side, cells.len(), equation.total.max(0) as u32);
        Self {
            combinations: is_cage.then(|| in_order(sets)),
            conditions: Conditions::of_equation(geometry, &equation),
            equation: Some(equation),
            cells,
            recent: RefCell::default(),
            listing: RefCell::default(),
            within_bounds: RefCell::default(),
        }
    }

    /// A whole rule, from a model of that rule alone.
    pub fn of_model(geometry: &Geometry, cells: Vec<usize>, model: &Model) -> Option<Self> {
        let is_choice = model.relations.is_empty() && model.automata.is_empty();
        let combinations = match &model.choices[..] {
            [only] if is_choice && model.sums.is_empty() && only.cells.len() == cells.len() => {
                Some(in_order(&only.sets))
            }
            _ => None,
        };
        let conditions = Conditions::of_model(geometry, &cells, model)?;
        Some(Self { combinations, ..Self::of_conditions(cells, conditions) })
    }

    /// Cells with all the rules that tie two of them together.
    pub fn of_ties(geometry: &Geometry, cells: Vec<usize>) -> Self {
        let conditions = Conditions::of_ties(geometry, &cells);
        Self::of_conditions(cells, conditions)
    }

    fn of_conditions(cells: Vec<usize>, conditions: Conditions) -> Self {
        let (recent, listing, within_bounds) = Default::default();
        Self {
            cells: cells.into(),
            equation: None,
            combinations: None,
            conditions,
            recent,
            listing,
            within_bounds,
        }
    }

    /// Every way to fill the cells, one after another, as a flag for each digit. `None` if there
    /// are too many to go through.
    pub fn ways(&self, position: &Position) -> Option<Rc<[u32]>> {
        let masks = self.cells.iter().map(|&cell| position.digits_of(cell));
        let mut listing = self.listing.borrow_mut();
        if !masks.clone().eq(listing.masks.iter().copied()) {
            let masks: Vec<u32> = masks.collect();
            let ways = self.listed(&masks, MOST_LISTED).map(Rc::from);
            *listing = Listing { masks, ways };
        }
        listing.ways.clone()
    }

    /// Whether the cells may be filled from `left`, which has part of the position's candidates.
    pub fn has_way_within(&self, position: &Position, left: &[u32]) -> bool {
        let fits = |way: &[u32]| way.iter().zip(&self.cells).all(|(flag, &c)| flag & left[c] != 0);
        match self.ways(position) {
            Some(ways) => ways.chunks_exact(self.cells.len()).any(fits),
            None => self.narrowed(self.cells.iter().map(|&cell| left[cell]).collect()).is_some(),
        }
    }

    /// What is left without trying cases, unless that shows that there is no way.
    pub fn narrowed(&self, mut masks: Vec<u32>) -> Option<Vec<u32>> {
        self.conditions.narrow(&mut masks).then_some(masks)
    }

    pub const fn is_a_house(&self) -> bool {
        self.conditions.make_a_house()
    }

    pub fn fit(&self, position: &Position) -> Rc<Fit> {
        let mut recent = self.recent.borrow_mut();
        let is_current = |fit: &Fit| {
            // An empty cell, which is the usual kind, takes only the first test.
            let is_same = |(&cell, &then): (&usize, &u32)| {
                position.masks[cell] == then || position.digits_of(cell) == then
            };
            self.cells.iter().zip(&fit.masks).all(is_same)
        };
        for fit in recent.iter().rev() {
            if is_current(fit) {
                return fit.clone();
            }
        }
        let masks = self.cells.iter().map(|&cell| position.digits_of(cell));
        let examples = recent.last().map_or(&[][..], |fit| &fit.examples);
        let fit = Rc::new(match &self.combinations {
            Some(sets) => fit_of_combinations(masks.collect(), sets),
            None => self.fit_by_search(position.geometry, masks.collect(), examples),
        });
        if recent.len() == REMEMBERED {
            recent.remove(0);
        }
        recent.push(fit.clone());
        fit
    }

    /// The candidates of a position that are not kept.
    pub fn dropped(&self, position: &Position, kept: &[u32]) -> Vec<Mark> {
        let gone = |(&cell, kept): (&usize, &u32)| (cell, position.masks[cell] & !kept);
        let gone = self.cells.iter().zip(kept).map(gone);
        let mut marks = Vec::with_capacity(gone.clone().map(|(_, digits)| count(digits)).sum());
        for (cell, digits) in gone {
            bits(digits).for_each(|digit| marks.push(Mark { cell, digit }));
        }
        marks
    }

    /// Every way to fill the cells, as their digits, unless there are more than `most`.
    pub fn fillings(&self, masks: &[u32], most: usize) -> Option<Vec<Vec<usize>>> {
        let flags = self.listed(masks, most)?;
        let digits_of = |way: &[u32]| way.iter().copied().flat_map(bits).collect();
        let mut fillings: Vec<Vec<usize>> =
            flags.chunks(masks.len().max(1)).map(digits_of).collect();
        fillings.order();
        Some(fillings)
    }

    fn listed(&self, masks: &[u32], most: usize) -> Option<Vec<u32>> {
        let mut flags = Vec::new();
        let mut work_left = MOST_WORK;
        let end = self.conditions.search(masks, masks, &mut work_left, &mut |filling| {
            flags.extend_from_slice(filling);
            let has_room = flags.len() <= most * masks.len();
            if has_room { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        end.is_ok_and(|end| end.is_continue()).then_some(flags)
    }

    /// It is false only if there is surely no way to fill the cells.
    pub fn may_be_filled(&self, masks: Vec<u32>) -> bool {
        let mut work_left = MOST_WORK;
        !matches!(self.add_filling(&masks, &masks, &mut work_left, &mut Vec::new()), Ok(false))
    }

    /// Appends one way to fill the cells to `found`, and says whether there is any.
    fn add_filling(
        &self,
        masks: &[u32],
        wanted: &[u32],
        work_left: &mut usize,
        found: &mut Vec<u32>,
    ) -> Result<bool, TooLong> {
        // One long search must leave the others something.
        let share = *work_left / 4;
        let mut share_left = share;
        let end = self.conditions.search(masks, wanted, &mut share_left, &mut |filling| {
            found.extend_from_slice(filling);
            ControlFlow::Break(())
        });
        *work_left -= share - share_left;
        end.map(|end| end.is_break())
    }

    fn fit_by_search(&self, geometry: &Geometry, masks: Few<u32>, earlier: &[u32]) -> Fit {
        let mut kept = masks.clone();
        if !self.conditions.narrow(&mut kept) {
            kept.fill(0);
        }
        let kept_at_a_glance = kept.clone();
        // A search is slow to see that the digits of a long sum cannot all be small, or all large.
        if let Some(equation) = self.equation.as_ref().filter(|sum| sum.terms.len() > 4) {
            for sign in [1, -1] {
                if let Some(bound) = Bound::new(geometry, equation, &kept, sign) {
                    kept = bound.kept().into();
                }
            }
        }
        let mut fit = Fit { masks, kept, kept_at_a_glance, ..Fit::default() };
        if self.cells.len() == 2 {
            self.try_each_pair(&mut fit);
        } else if let Some(cases) = self.conditions.cases_in_a_house() {
            let mut masks = std::mem::replace(&mut fit.kept, smallvec![0; self.cells.len()]);
            cases.each_path(0, &mut masks, &mut |case| {
                if case.iter().zip(&fit.kept).any(|(digits, kept)| digits & !kept != 0) {
                    matching::keep_for(case, geometry.shape.digits().bits(), &mut fit.kept);
                }
            });
        } else {
            let still_fits = |way: &&[u32]| way.iter().zip(&fit.kept).all(|(a, b)| a & b != 0);
            let ways = earlier.chunks_exact(self.cells.len().max(1));
            fit.examples = ways.filter(still_fits).flatten().copied().collect();
            let mut work_left = MOST_WORK;
            self.try_each_candidate(&mut fit, &mut work_left);
            if !self.is_a_house() {
                self.try_without_each_digit(&mut fit, &mut work_left);
            }
        }
        fit
    }

    /// With one of two cells filled, narrowing leaves just what fits the other.
    fn try_each_pair(&self, fit: &mut Fit) {
        let mut kept = [0; 2];
        let mut required = u32::MAX;
        for digit in bits(fit.kept[0]) {
            let mut pair = [1 << digit, fit.kept[1]];
            if self.conditions.narrow(&mut pair) {
                kept = [kept[0] | pair[0], kept[1] | pair[1]];
                required &= pair[0] | if has_one(pair[1]) { pair[1] } else { 0 };
            }
        }
        fit.kept.copy_from_slice(&kept);
        fit.required = required & union(&kept);
    }

    fn try_each_candidate(&self, fit: &mut Fit, work_left: &mut usize) {
        let len = self.cells.len();
        let mut unproven = fit.kept.clone();
        let mut trial = fit.kept.clone();
        let mut struck_off = 0;
        for cell in 0..len {
            strike_off(&mut unproven, &fit.examples, &mut struck_off);
            for digit in bits(unproven[cell]) {
                trial.copy_from_slice(&fit.kept);
                trial[cell] = 1 << digit;
                match self.add_filling(&trial, &unproven, work_left, &mut fit.examples) {
                    Ok(true) => strike_off(&mut unproven, &fit.examples, &mut struck_off),
                    Ok(false) => fit.kept[cell] &= !(1 << digit),
                    Err(TooLong) => {}
                }
            }
        }
    }

    fn try_without_each_digit(&self, fit: &mut Fit, work_left: &mut usize) {
        let ways = fit.examples.chunks_exact(self.cells.len().max(1));
        for digit in bits(ways.fold(union(&fit.kept), |all, way| all & union(way))) {
            let trial: Vec<u32> = fit.kept.iter().map(|mask| mask & !(1 << digit)).collect();
            if let Ok(false) = self.add_filling(&trial, &fit.kept, work_left, &mut fit.examples) {
                fit.required |= 1 << digit;
            }
        }
    }
}

/// Takes from `unproven` the digits of the examples from `done` on, which moves to their end.
fn strike_off(unproven: &mut [u32], examples: &[u32], done: &mut usize) {
    for way in examples[*done..].chunks_exact(unproven.len()) {
        unproven.iter_mut().zip(way).for_each(|(digits, digit)| *digits &= !digit);
    }
    *done = examples.len();
}

/// The order in which players list combinations: 1+9 before 2+8.
fn in_order(sets: &[u16]) -> Few<u32> {
    // This undoes itself, and spares the page's module a sort by key.
    let turned = |set: u32| !set.reverse_bits();
    let mut sets: Few<u32> = sets.iter().map(|&set| turned(set.into())).collect();
    sets.sort_unstable();
    sets.iter_mut().for_each(|set| *set = turned(*set));
    sets
}

fn fit_of_combinations(masks: Few<u32>, sets: &[u32]) -> Fit {
    let mut kept: Few<u32> = smallvec![0; masks.len()];
    let present = union(&masks);
    let fits = |&set: &u32| set & !present == 0 && matching::keep_for(&masks, set, &mut kept);
    let combinations: Few<u32> = sets.iter().copied().filter(fits).collect();
    let digits = union(&combinations);
    Fit {
        kept,
        kept_at_a_glance: masks.iter().map(|mask| mask & digits).collect(),
        required: combinations.iter().fold(digits, |all, set| all & set),
        masks,
        combinations,
        examples: Vec::new(),
    }
}
