//! The few kinds of constraint that every rule is compiled into, for the solver.

mod automaton;
mod digit_sets;
mod sight;
mod usual_houses;

pub use automaton::Automaton;
pub use digit_sets::{Mask, all_combinations, combinations, digits_in};
pub use sight::Sight;

use super::geometry;
use super::rule::Rule;
use super::set::Rules;
use crate::grid::{Cell, Shape};
use ninefold_kernel::rules::Cells;
use usual_houses::UsualHouses;

/// A set of cells of a grid of up to 16×16.
pub type CellSet = crate::cell_bits::CellBits<u8, 4>;

/// For each digit of one cell, the digits that it allows in another.
pub type Supports = [Mask; Rules::LARGEST_SIDE];

/// Cells are numbered in reading order.
pub struct Model<'a> {
    rules: &'a Rules,
    /// The digits that each cell may hold.
    pub masks: Vec<Mask>,
    /// Cells that hold every digit once: the rows, the columns, then any others.
    pub houses: Vec<CellSet>,
    /// How many of them are the shape's own.
    usual_count: usize,
    /// Those of the houses that are boxes, or a jigsaw's regions.
    pub regions: Vec<CellSet>,
    /// Cells that all differ, and are too few for a house.
    pub groups: Vec<CellSet>,
    /// Two cells that differ.
    pub differing: Vec<[u8; 2]>,
    pub relations: Vec<Relation>,
    pub choices: Vec<Choice>,
    pub sums: Vec<Sum>,
    pub automata: Vec<Automaton>,
    /// For each cell, digits whose place decides much, so that it pays to guess them first.
    pub key_digits: Vec<(u8, Mask)>,
}

/// The digits of each of these pairs of cells are in one table.
pub struct Relation {
    pub pairs: Vec<[u8; 2]>,
    /// From the first cell's digit to the second's.
    pub supports: Supports,
}

impl Relation {
    pub fn forbids_repeats(&self) -> bool {
        self.supports.iter().enumerate().all(|(index, allowed)| allowed >> index & 1 == 0)
    }
}

/// The same table, from the second cell's digit to the first's.
pub fn reversed(supports: &Supports) -> Supports {
    let mut reversed = Supports::default();
    // With no branch, this becomes vector code.
    for (second, allowed_by) in reversed.iter_mut().enumerate() {
        for (first, allowed) in supports.iter().enumerate() {
            *allowed_by |= (allowed >> second & 1) << first;
        }
    }
    reversed
}

/// The cells all differ, and hold one of these sets of digits.
pub struct Choice {
    pub cells: CellSet,
    pub sets: Vec<Mask>,
}

/// The digits of `plus`, less those of `minus`, and any `scaled` ones, add up to `total`. No cell
/// is in two of the three.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sum {
    pub plus: CellSet,
    pub minus: CellSet,
    /// Cells with a factor other than 1 or -1.
    pub scaled: Vec<(u8, i32)>,
    pub total: i32,
}

impl Sum {
    pub fn add_term(&mut self, cell: u8, factor: i32) {
        match factor {
            0 => {}
            1 => self.plus.insert(cell),
            -1 => self.minus.insert(cell),
            factor => self.scaled.push((cell, factor)),
        }
    }

    /// The same equation, with every sign changed.
    pub fn negated(mut self) -> Self {
        self.scaled.iter_mut().for_each(|(_, factor)| *factor = -*factor);
        Self { plus: self.minus, minus: self.plus, total: -self.total, ..self }
    }

    /// Whether it only adds cells up.
    pub fn is_plain(&self) -> bool {
        self.minus.is_empty() && self.scaled.is_empty()
    }

    /// Each cell with its factor.
    pub fn terms(&self) -> impl Iterator<Item = (u8, i32)> {
        let plus = self.plus.iter().map(|cell| (cell, 1));
        let minus = self.minus.iter().map(|cell| (cell, -1));
        plus.chain(minus).chain(self.scaled.iter().copied())
    }
}

impl<'a> Model<'a> {
    /// Rows, columns and any boxes. [`Meaning::compile`](super::rule::Meaning::compile) adds a rule.
    pub fn new(rules: &'a Rules) -> Self {
        let shape = rules.shape();
        let side = shape.side();
        let usual_count = if rules.has_boxes() { 3 * side } else { 2 * side };
        let mut houses = Vec::with_capacity(4 * side);
        houses.extend_from_slice(&UsualHouses::of(shape).sets[..usual_count]);
        let mut regions = houses[2 * side..].to_vec();
        let mut groups = Vec::new();
        if shape.has_spare_digits() {
            // Their cells still differ, but they no longer hold every digit.
            groups.append(&mut houses);
            regions.clear();
        }
        Self {
            rules,
            masks: vec![shape.digits().bits() as Mask; shape.cell_count()],
            regions,
            usual_count: houses.len(),
            houses,
            groups,
            differing: Vec::new(),
            relations: Vec::new(),
            choices: Vec::new(),
            sums: Vec::new(),
            automata: Vec::new(),
            key_digits: Vec::new(),
        }
    }

    /// Forgets all that rules have added, and takes this one alone.
    pub fn compile_only(&mut self, rule: &Rule) {
        let side = self.shape().side();
        if self.shape().has_spare_digits() {
            *self = Self::new(self.rules);
        } else {
            let all_digits = self.all_digits();
            self.masks.fill(all_digits);
            self.houses.truncate(self.usual_count);
            self.regions.truncate(self.usual_count - 2 * side);
            self.groups.clear();
            self.differing.clear();
            self.relations.clear();
            self.choices.clear();
            self.sums.clear();
            self.automata.clear();
            self.key_digits.clear();
        }
        rule.meaning().compile(self);
    }

    pub const fn rules(&self) -> &'a Rules {
        self.rules
    }

    pub const fn shape(&self) -> Shape {
        self.rules.shape()
    }

    /// The houses that rules have added.
    pub fn added_houses(&self) -> &[CellSet] {
        &self.houses[self.usual_count..]
    }

    /// The houses, each as a list of its cells.
    pub fn house_lists(&self) -> Vec<Cells> {
        let mut lists = Vec::with_capacity(self.houses.len());
        lists.extend_from_slice(&UsualHouses::of(self.shape()).lists[..self.usual_count]);
        lists.extend(self.houses[self.usual_count..].iter().map(|house| house.to_list()));
        lists
    }

    pub const fn digit(&self, digit: u32) -> Mask {
        1 << (digit - 1)
    }

    pub const fn all_digits(&self) -> Mask {
        self.shape().digits().bits() as Mask
    }

    fn mask_where(&self, holds: impl Fn(u32) -> bool) -> Mask {
        let digits = 1..self.shape().digit_count() as u32 + 1;
        digits.map(|digit| Mask::from(holds(digit)) << (digit - 1)).sum()
    }

    fn index(&self, cell: Cell) -> u8 {
        (cell.row() * self.shape().side() + cell.column()) as u8
    }

    fn indices(&self, cells: &[Cell]) -> Vec<u8> {
        cells.iter().map(|&cell| self.index(cell)).collect()
    }

    fn set_of(&self, cells: &[Cell]) -> CellSet {
        cells.iter().map(|&cell| self.index(cell)).collect()
    }

    /// Whether one group or house has all these cells.
    pub fn keeps_distinct(&self, cells: CellSet) -> bool {
        let holds_all = |&group: &CellSet| cells.is_within(group);
        cells.len() < 2 || self.groups.iter().any(holds_all) || self.houses.iter().any(holds_all)
    }

    /// Nothing can satisfy the rules.
    pub fn contradict(&mut self) {
        self.masks[0] = 0;
    }

    pub fn restrict(&mut self, cell: Cell, allows: &dyn Fn(u32) -> bool) {
        let index = usize::from(self.index(cell));
        self.masks[index] &= self.mask_where(allows);
    }

    pub fn all_different(&mut self, cells: &[Cell]) {
        let set = self.set_of(cells);
        let digits = self.shape().digit_count();
        if set.len() < cells.len() || cells.len() > digits {
            self.contradict();
        } else if cells.len() == digits {
            self.houses.push(set);
        } else if cells.len() > 1 {
            self.groups.push(set);
        }
    }

    /// A region of a jigsaw.
    pub fn region(&mut self, cells: &[Cell]) {
        self.all_different(cells);
        if cells.len() == self.shape().digit_count() {
            self.regions.push(self.set_of(cells));
        }
    }

    pub fn differ(&mut self, pairs: &[[Cell; 2]]) {
        for pair in pairs {
            self.differing.push(pair.map(|cell| self.index(cell)));
        }
    }

    pub fn supports(&self, holds: &impl Fn(u32, u32) -> bool) -> Supports {
        let mut supports = Supports::default();
        for first in digits_in(self.all_digits()) {
            supports[first as usize - 1] = self.mask_where(|second| holds(first, second));
        }
        supports
    }

    /// A sum of two cells as those cells and a table.
    pub fn as_table(&self, sum: &Sum) -> Option<([u8; 2], Supports)> {
        let mut terms = sum.terms();
        let (Some((a, a_factor)), Some((b, b_factor)), None) =
            (terms.next(), terms.next(), terms.next())
        else {
            return None;
        };
        let holds = |a: u32, b: u32| a as i32 * a_factor + b as i32 * b_factor == sum.total;
        Some(([a, b], self.supports(&holds)))
    }

    pub fn relate(&mut self, pairs: &[[Cell; 2]], holds: &impl Fn(u32, u32) -> bool) {
        let pairs = pairs.iter().map(|pair| pair.map(|cell| self.index(cell))).collect();
        self.relations.push(Relation { pairs, supports: self.supports(holds) });
    }

    /// Relates each cell to every later one.
    pub fn relate_all(&mut self, cells: &[Cell], holds: &dyn Fn(u32, u32) -> bool) {
        let digits = || digits_in(self.all_digits());
        let is_symmetric = digits().all(|a| digits().all(|b| holds(a, b) == holds(b, a)));
        let forbids_repeats = digits().all(|digit| !holds(digit, digit));
        if !(is_symmetric && forbids_repeats) {
            return self.relate(&geometry::every_pair(cells), &holds);
        }
        // Only the set of digits matters then, and a list of sets says more than the pairs do.
        self.combination_of(cells, &|set| {
            digits_in(set).all(|a| digits_in(set).all(|b| a == b || holds(a, b)))
        });
    }

    /// The cells all differ, and their set of digits passes a test.
    pub fn combination_of(&mut self, cells: &[Cell], allows: &dyn Fn(Mask) -> bool) {
        self.all_different(cells);
        let fits = |&set: &Mask| set.count_ones() as usize == cells.len() && allows(set);
        let sets = (1..=self.all_digits()).filter(fits).collect();
        self.choices.push(Choice { cells: self.set_of(cells), sets });
    }

    /// No cell may be listed twice.
    pub fn sum(&mut self, cells: &[Cell], total: u32) {
        let total = total.min(i16::MAX as u32) as i32;
        self.sums.push(Sum { plus: self.set_of(cells), total, ..Sum::default() });
    }

    /// The cells' digits, each times its factor, add up to `total`.
    pub fn linear(&mut self, terms: &[(Cell, i32)], total: i32) {
        let mut sum = Sum { total, ..Sum::default() };
        let cells: CellSet = terms.iter().map(|&(cell, _)| self.index(cell)).collect();
        for index in cells.iter() {
            let own = terms.iter().filter(|&&(cell, _)| self.index(cell) == index);
            sum.add_term(index, own.map(|(_, factor)| factor).sum());
        }
        self.sums.push(sum);
    }

    /// The groups all have one sum.
    pub fn equal_sums(&mut self, groups: &[Vec<Cell>]) {
        // Comparing each group with the shortest is enough. A few more make the solver stronger.
        const MOST_COMPARED: usize = 4;
        let mut groups: Vec<&Vec<Cell>> = groups.iter().collect();
        groups.sort_by_key(|group| group.len());
        for (index, left) in groups.iter().enumerate().take(MOST_COMPARED) {
            for right in &groups[index + 1..] {
                let plus = right.iter().map(|&cell| (cell, 1));
                let minus = left.iter().map(|&cell| (cell, -1));
                self.linear(&plus.chain(minus).collect::<Vec<_>>(), 0);
            }
        }
    }

    /// Reading the cells' digits from state 0 must end in a state that `accepts`. `step` takes a
    /// cell's place in the list, a state and a digit, and gives the next state if there is one.
    pub fn automaton(
        &mut self,
        cells: &[Cell],
        step: &dyn Fn(usize, u32, u32) -> Option<u32>,
        accepts: &dyn Fn(u32) -> bool,
    ) {
        let masks = vec![self.all_digits(); cells.len()];
        self.automata.push(Automaton::from_steps(self.indices(cells), &masks, step, accepts));
    }

    /// Where these digits stand among the cells decides much.
    pub fn guess_first(&mut self, cells: &[Cell], digits: Mask) {
        let keys: Vec<_> = cells.iter().map(|&cell| (self.index(cell), digits)).collect();
        self.key_digits.extend(keys);
    }

    /// One of the cases holds. A case has the digits that it allows in each cell.
    pub fn one_of(&mut self, cells: &[Cell], cases: &[Vec<Mask>]) {
        self.automata.push(Automaton::from_cases(self.indices(cells), cases));
    }
}
