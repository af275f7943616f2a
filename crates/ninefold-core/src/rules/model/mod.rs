//! The few kinds of constraint that every rule is compiled into, for the solver.

mod automaton;
mod constraints;
mod digit_sets;
mod general;
mod sight;
mod usual_houses;

pub use automaton::{Automaton, Step};
pub use constraints::{Choice, Relation, Sum, reversed};
pub use digit_sets::{Mask, all_combinations, combinations, digits_in};
pub use sight::Sight;

use super::error::Refusal;
use super::geometry::{self, Offset};
use super::rule::Rule;
use super::set::Rules;
use crate::grid::{Cell, House, Shape};
use crate::sorting::SharedSort;
use ninefold_kernel::rules::{Cells, Connected};
use std::ops::RangeInclusive;
use usual_houses::UsualHouses;

/// A set of cells of a grid of up to 16×16.
pub type CellSet = crate::cell_bits::CellBits<u8, 4>;

/// For each digit of one cell, the digits that it allows in another.
pub type Supports = [Mask; Rules::LARGEST_SIDE];

/// Cells are numbered in reading order, then the variables, then any hidden cells. Its methods take
/// digits as the numbers that they count as, which may start at 0. Its lists count them from 1.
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
    /// How many of them are the shape's own rows, columns and boxes.
    usual_group_count: usize,
    /// Two cells that differ.
    pub differing: Vec<[u8; 2]>,
    pub relations: Vec<Relation>,
    pub choices: Vec<Choice>,
    pub sums: Vec<Sum>,
    pub automata: Vec<Automaton>,
    /// For each cell, digits whose place decides much, so that it pays to guess them first.
    pub key_digits: Vec<(u8, Mask)>,
    pub areas: Vec<Connected>,
    /// In each of these lists, one model at least holds.
    pub forks: Vec<Vec<Self>>,
    is_branch: bool,
    /// What is added to each cell that a rule names.
    shift: Offset,
    steps_left: usize,
    /// Once there is one, the model is not to be used.
    pub refusal: Option<Refusal>,
}

impl<'a> Model<'a> {
    /// Rows, columns and any boxes. [`Meaning::compile`](super::rule::Meaning::compile) adds a rule.
    pub fn new(rules: &'a Rules) -> Self {
        let shape = rules.shape();
        let cell_count = shape.cell_count() + rules.variables().len();
        let mut model = Self {
            rules,
            masks: vec![shape.digits().bits() as Mask; cell_count],
            houses: Vec::with_capacity(4 * shape.side()),
            usual_count: 0,
            regions: Vec::new(),
            groups: Vec::new(),
            usual_group_count: 0,
            differing: Vec::new(),
            relations: Vec::new(),
            choices: Vec::new(),
            sums: Vec::new(),
            automata: Vec::new(),
            key_digits: Vec::new(),
            areas: Vec::new(),
            forks: Vec::new(),
            is_branch: false,
            shift: (0, 0),
            steps_left: usize::MAX,
            refusal: None,
        };
        if rules.has_houses() {
            model.add_usual_houses();
        }
        model
    }

    fn add_usual_houses(&mut self) {
        let (shape, has_boxes) = (self.shape(), self.rules.has_boxes());
        if shape.is_ordinary() {
            let count = if has_boxes { 3 * shape.side() } else { 2 * shape.side() };
            self.houses.extend_from_slice(&UsualHouses::of(shape).sets[..count]);
            self.regions.extend_from_slice(&self.houses[2 * shape.side()..]);
        } else {
            for house in shape.houses() {
                let cells: Vec<Cell> = shape.cells_of(house).collect();
                match house {
                    House::Box(_) if has_boxes => self.region(&cells),
                    House::Box(_) => {}
                    _ => self.all_different(&cells),
                }
            }
        }
        self.usual_count = self.houses.len();
        self.usual_group_count = self.groups.len();
    }

    /// The same model, which refuses rules once they have taken this many steps to compile.
    pub const fn with_limit(mut self, steps: usize) -> Self {
        self.steps_left = steps;
        self
    }

    /// Whether the grid is square, and each row and column holds every digit. They are then the
    /// first of the houses.
    pub const fn has_full_houses(&self) -> bool {
        let (shape, count) = (self.shape(), self.shape().digit_count());
        self.usual_count > 0 && shape.rows() == count && shape.columns() == count
    }

    /// Whether it has variables or hidden cells.
    pub const fn has_extra_cells(&self) -> bool {
        self.masks.len() > self.shape().cell_count()
    }

    /// Forgets all that rules have added, and takes this one alone.
    pub fn compile_only(&mut self, rule: &Rule) {
        if !self.shape().is_ordinary() || self.usual_count == 0 || self.has_extra_cells() {
            *self = Self::new(self.rules);
        } else {
            let all_digits = self.all_digits();
            self.masks.fill(all_digits);
            self.houses.truncate(self.usual_count);
            self.regions.truncate(self.usual_count - 2 * self.shape().side());
            self.groups.clear();
            self.differing.clear();
            self.relations.clear();
            self.choices.clear();
            self.sums.clear();
            self.automata.clear();
            self.key_digits.clear();
            self.areas.clear();
            self.forks.clear();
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

    /// The groups that rules have added.
    pub fn added_groups(&self) -> &[CellSet] {
        &self.groups[self.usual_group_count..]
    }

    /// The houses, each as a list of its cells.
    pub fn house_lists(&self) -> Vec<Cells> {
        let mut lists = Vec::with_capacity(self.houses.len());
        if self.shape().is_ordinary() {
            lists.extend_from_slice(&UsualHouses::of(self.shape()).lists[..self.usual_count]);
        }
        lists.extend(self.houses[lists.len()..].iter().map(|house| house.to_list()));
        lists
    }

    pub const fn digit(&self, digit: u32) -> Mask {
        1 << (digit - self.shape().first_digit())
    }

    pub const fn digits(&self) -> RangeInclusive<u32> {
        self.shape().digit_range()
    }

    /// What the model's lists add to each digit: 1 on a board that starts at 0.
    const fn raise(&self) -> u32 {
        1 - self.shape().first_digit()
    }

    /// Each set of `count` of the `digits` that adds up to `sum`.
    pub fn combinations(&self, digits: Mask, count: usize, sum: u32) -> Vec<Mask> {
        combinations(digits, count, sum.saturating_add(self.raise() * count as u32))
    }

    pub const fn all_digits(&self) -> Mask {
        self.shape().digits().bits() as Mask
    }

    pub fn mask_where(&self, holds: impl Fn(u32) -> bool) -> Mask {
        let first = self.shape().first_digit();
        let places = 0..self.shape().digit_count() as u32;
        places.map(|place| Mask::from(holds(first + place)) << place).sum()
    }

    #[inline]
    fn index(&self, cell: Cell) -> u8 {
        let shape = self.shape();
        match geometry::moved(shape, cell, self.shift) {
            Some(moved) if cell.row() != Self::HIDDEN_ROW => {
                (moved.row() * shape.side() + moved.column()) as u8
            }
            _ => self.index_of_extra(cell),
        }
    }

    #[cold]
    fn index_of_extra(&self, cell: Cell) -> u8 {
        if cell.row() == Self::HIDDEN_ROW {
            return cell.column() as u8;
        }
        let moved = geometry::shifted(cell, self.shift);
        let place = self.rules.variables().iter().position(|&variable| Some(variable) == moved);
        (self.shape().cell_count() + place.expect("the rules have been validated")) as u8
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

    /// Whether the cells are known to differ by now.
    pub fn all_differ(&self, cells: &[Cell]) -> bool {
        let set = self.set_of(cells);
        set.len() == cells.len() && self.keeps_distinct(set)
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
        self.spend(pairs.len());
        for pair in pairs {
            self.differing.push(pair.map(|cell| self.index(cell)));
        }
    }

    pub fn supports(&self, holds: &impl Fn(u32, u32) -> bool) -> Supports {
        let mut supports = Supports::default();
        for (allowed, first) in supports.iter_mut().zip(self.digits()) {
            *allowed = self.mask_where(|second| holds(first, second));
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
        let raised = |digit: u32| (digit + self.raise()) as i32;
        let holds = |a: u32, b: u32| raised(a) * a_factor + raised(b) * b_factor == sum.total;
        Some(([a, b], self.supports(&holds)))
    }

    pub fn relate(&mut self, pairs: &[[Cell; 2]], holds: &impl Fn(u32, u32) -> bool) {
        self.spend(pairs.len() + Rules::LARGEST_SIDE.pow(2));
        let pairs = pairs.iter().map(|pair| pair.map(|cell| self.index(cell))).collect();
        self.relations.push(Relation { pairs, supports: self.supports(holds) });
    }

    /// Relates each cell to every later one.
    pub fn relate_all(&mut self, cells: &[Cell], holds: &dyn Fn(u32, u32) -> bool) {
        let digits = || self.digits();
        let is_symmetric = digits().all(|a| digits().all(|b| holds(a, b) == holds(b, a)));
        let forbids_repeats = digits().all(|digit| !holds(digit, digit));
        if !(is_symmetric && forbids_repeats) {
            return self.relate(&geometry::every_pair(cells), &holds);
        }
        // Only the set of digits matters then, and a list of sets says more than the pairs do.
        self.combination_where(cells, &|set| {
            set.iter().all(|&a| set.iter().all(|&b| a == b || holds(a, b)))
        });
    }

    /// The cells all differ, and their digits, from the smallest, pass a test.
    pub fn combination_where(&mut self, cells: &[Cell], allows: &dyn Fn(&[u32]) -> bool) {
        let raise = self.raise();
        self.combination_of(cells, &|set| {
            allows(&digits_in(set).map(|digit| digit - raise).collect::<Vec<_>>())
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
        let total = (total.min(i16::MAX as u32) + self.raise() * cells.len() as u32) as i32;
        self.sums.push(Sum { plus: self.set_of(cells), total, ..Sum::default() });
    }

    /// Whether the solver's sums are wide enough for these factors.
    pub fn can_add_up(terms: &[(Cell, i32)]) -> bool {
        const MOST: u64 = 4000;
        terms.iter().map(|(_, factor)| u64::from(factor.unsigned_abs())).sum::<u64>() <= MOST
    }

    /// The cells' digits, each times its factor, add up to `total`.
    pub fn linear(&mut self, terms: &[(Cell, i32)], total: i32) {
        let factors: i32 = terms.iter().map(|(_, factor)| factor).sum();
        let mut sum = Sum { total: total + self.raise() as i32 * factors, ..Sum::default() };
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
        groups.order_by(|group| group.len());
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
        let step =
            |index, state, digit, next: &mut Vec<u32>| next.extend(step(index, state, digit));
        self.branching_automaton(cells, &step, accepts);
    }

    /// The same, where a step may lead to several states.
    pub fn branching_automaton(
        &mut self,
        cells: &[Cell],
        step: Step,
        accepts: &dyn Fn(u32) -> bool,
    ) {
        self.costly_automaton(cells, 1, step, accepts);
    }

    /// The same, where each step counts as several towards the limit.
    pub fn costly_automaton(
        &mut self,
        cells: &[Cell],
        cost: usize,
        step: Step,
        accepts: &dyn Fn(u32) -> bool,
    ) {
        let raise = self.raise();
        let step =
            |index, state, digit: u32, next: &mut Vec<u32>| step(index, state, digit - raise, next);
        let masks = vec![self.all_digits(); cells.len()];
        let indices = self.indices(cells);
        let mut may_go_on = |steps: usize| {
            self.spend(steps * cost);
            self.refusal.is_none()
        };
        let automaton = Automaton::from_steps(indices, &masks, &step, accepts, &mut may_go_on);
        self.automata.extend(automaton);
    }

    /// Where these digits stand among the cells decides much.
    pub fn guess_first(&mut self, cells: &[Cell], digits: Mask) {
        let keys: Vec<_> = cells.iter().map(|&cell| (self.index(cell), digits)).collect();
        self.key_digits.extend(keys);
    }

    /// One of the cases holds. A case has the digits that it allows in each cell.
    pub fn one_of(&mut self, cells: &[Cell], cases: &[Vec<Mask>]) {
        self.spend(cases.len() * cells.len());
        if self.refusal.is_none() {
            self.automata.push(Automaton::from_cases(self.indices(cells), cases));
        }
    }
}
