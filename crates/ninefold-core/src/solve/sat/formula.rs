//! A variant's model as clauses.

use super::trail::Literal;
use crate::rules::model::{self, Automaton, CellSet, Mask, Model, Sight, Sum, Supports, digits_in};
use ninefold_kernel::rules::Edge;

/// With more literals than this, clause learning would only take up memory.
const MOST_LITERALS: usize = 4_000_000;

/// The formula would be too large.
pub(super) struct TooLarge;

/// The first variables are the digits of the open cells, in order.
pub(super) struct Formula<'a> {
    root: &'a [Mask],
    /// Each cell's first variable.
    firsts: Vec<usize>,
    /// The four groups of each of those variables.
    pub memberships: Vec<[usize; 4]>,
    pub variables: usize,
    pub clauses: Vec<Vec<Literal>>,
    literals: usize,
}

/// A statement whose truth may be known already.
#[derive(Clone, Copy)]
enum Claim {
    Known(bool),
    Open(Literal),
}

impl std::ops::Not for Claim {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Known(truth) => Self::Known(!truth),
            Self::Open(literal) => Self::Open(!literal),
        }
    }
}

type Done = Result<(), TooLarge>;

impl<'a> Formula<'a> {
    /// No constraint may be able to narrow `root` any further.
    pub fn new(model: &Model, sight: &Sight, root: &'a [Mask]) -> Result<Self, TooLarge> {
        let mut formula = Self::of_groups(model, root);
        let side = model.shape().side();
        let grouped = if has_regions(model) { &model.regions[..] } else { &[] };
        for house in model.houses[2 * side..].iter().filter(|house| !grouped.contains(house)) {
            formula.all_differ(*house)?;
            formula.hold_each(*house, model.all_digits(), Claim::Known(true))?;
        }
        for &group in &model.groups {
            formula.all_differ(group)?;
        }
        for &pair in &model.differing {
            formula.differ(pair)?;
        }
        for relation in &model.relations {
            let reversed = model::reversed(&relation.supports);
            for &[first, second] in &relation.pairs {
                formula.allows(first, &relation.supports, second)?;
                formula.allows(second, &reversed, first)?;
            }
        }
        for choice in &model.choices {
            formula.choice(choice.cells, &choice.sets)?;
        }
        for sum in &model.sums {
            match sight.cage_sets(sum, root) {
                Some(sets) => formula.choice(sum.plus, &sets)?,
                None => formula.sum(sum)?,
            }
        }
        for automaton in &model.automata {
            formula.automaton(automaton)?;
        }
        Ok(formula)
    }

    /// Cells, rows, columns and regions are groups, which need no clauses.
    fn of_groups(model: &Model, root: &'a [Mask]) -> Self {
        let side = model.shape().side();
        let regions = if has_regions(model) { &model.regions[..] } else { &model.houses[..side] };
        let (mut firsts, mut memberships) = (Vec::new(), Vec::new());
        for (cell, &mask) in root.iter().enumerate() {
            firsts.push(memberships.len());
            let region = regions.iter().take_while(|region| !region.contains(cell as u8)).count();
            let houses = [cell / side, side + cell % side, 2 * side + region];
            for digit in digits_in(mask).filter(|_| !mask.is_power_of_two()) {
                let [row, column, region] =
                    houses.map(|house| root.len() + house * side + digit as usize - 1);
                memberships.push([cell, row, column, region]);
            }
        }
        let variables = memberships.len();
        Self { root, firsts, memberships, variables, clauses: Vec::new(), literals: 0 }
    }

    fn digits_of(&self, cell: u8) -> Mask {
        self.root[usize::from(cell)]
    }

    fn holds(&self, cell: u8, digit: u32) -> Claim {
        let (mask, flag) = (self.digits_of(cell), 1 << (digit - 1));
        if mask & flag == 0 || mask == flag {
            return Claim::Known(mask == flag);
        }
        let variable = self.firsts[usize::from(cell)] + (mask & (flag - 1)).count_ones() as usize;
        Claim::Open(Literal::new(variable, true))
    }

    fn holds_one_of(&self, cell: u8, digits: Mask) -> Vec<Claim> {
        if self.digits_of(cell) & !digits == 0 {
            return vec![Claim::Known(true)];
        }
        digits_in(digits).map(|digit| self.holds(cell, digit)).collect()
    }

    fn new_claims(&mut self, count: usize) -> Vec<Claim> {
        let first = self.variables;
        self.variables += count;
        (first..self.variables).map(|variable| Claim::Open(Literal::new(variable, true))).collect()
    }

    /// If the `premise` holds, so does one of the `options`.
    fn implies(&mut self, premise: Claim, options: impl IntoIterator<Item = Claim>) -> Done {
        let mut clause = Vec::new();
        for claim in std::iter::once(!premise).chain(options) {
            match claim {
                Claim::Known(true) => return Ok(()),
                Claim::Open(literal) if clause.first() != Some(&literal) => clause.push(literal),
                _ => {}
            }
        }
        self.literals += clause.len();
        self.clauses.push(clause);
        if self.literals > MOST_LITERALS { Err(TooLarge) } else { Ok(()) }
    }

    fn differ(&mut self, [first, second]: [u8; 2]) -> Done {
        digits_in(self.digits_of(first) & self.digits_of(second)).try_for_each(|digit| {
            self.implies(self.holds(first, digit), [!self.holds(second, digit)])
        })
    }

    fn all_differ(&mut self, cells: CellSet) -> Done {
        let side = self.root.len().isqrt() as u8;
        for first in cells.iter() {
            let is_apart =
                |second: &u8| first / side != second / side && first % side != second % side;
            for second in cells.iter().take_while(|&second| second < first).filter(is_apart) {
                self.differ([first, second])?;
            }
        }
        Ok(())
    }

    /// If the `premise` holds, each of the digits is in one of the cells.
    fn hold_each(&mut self, cells: CellSet, digits: Mask, premise: Claim) -> Done {
        digits_in(digits).try_for_each(|digit| {
            let places: Vec<Claim> = cells.iter().map(|cell| self.holds(cell, digit)).collect();
            self.implies(premise, places)
        })
    }

    fn allows(&mut self, cell: u8, supports: &Supports, other: u8) -> Done {
        for digit in digits_in(self.digits_of(cell)) {
            let allowed = supports[digit as usize - 1];
            self.implies(self.holds(cell, digit), self.holds_one_of(other, allowed))?;
        }
        Ok(())
    }

    fn choice(&mut self, cells: CellSet, sets: &[Mask]) -> Done {
        let chosen = self.new_claims(sets.len());
        self.implies(Claim::Known(true), chosen.clone())?;
        for (&set, &is_chosen) in sets.iter().zip(&chosen) {
            self.hold_each(cells, set, is_chosen)?;
        }
        for cell in cells.iter() {
            for digit in digits_in(self.digits_of(cell)) {
                let mut with_digit = Vec::new();
                for (&set, &is_chosen) in sets.iter().zip(&chosen) {
                    match set >> (digit - 1) & 1 {
                        1 => with_digit.push(is_chosen),
                        _ => self.implies(is_chosen, [!self.holds(cell, digit)])?,
                    }
                }
                self.implies(self.holds(cell, digit), with_digit)?;
            }
        }
        Ok(())
    }

    /// An automaton whose state is the sum so far.
    fn sum(&mut self, sum: &Sum) -> Done {
        let (cells, factors): (Vec<u8>, Vec<i32>) = sum.terms().unzip();
        let masks: Vec<Mask> = cells.iter().map(|&cell| self.digits_of(cell)).collect();
        let side = self.root.len().isqrt();
        let states = side * factors.iter().map(|f| f.unsigned_abs() as usize).sum::<usize>();
        if cells.len() * states * side > MOST_LITERALS / 4 {
            return Err(TooLarge);
        }
        let step = |index: usize, state: u32, digit: u32| {
            Some(state.wrapping_add_signed(factors[index] * digit as i32))
        };
        let accepts = |state: u32| state.cast_signed() == sum.total;
        self.automaton(&Automaton::from_steps(cells, &masks, &step, &accepts))
    }

    /// A claim for each state and each edge says that it is on a path that the digits allow.
    fn automaton(&mut self, automaton: &Automaton) -> Done {
        let mut before = vec![Claim::Known(true)];
        for (&cell, edges) in automaton.cells.iter().zip(&automaton.layers) {
            let width = edges.iter().map(|edge| edge.to as usize + 1).max().unwrap_or(0);
            let (after, taken) = (self.new_claims(width), self.new_claims(edges.len()));
            let those = |test: &dyn Fn(&Edge) -> bool| -> Vec<Claim> {
                let edges = edges.iter().zip(&taken).filter(|(edge, _)| test(edge));
                edges.map(|(_, &is_taken)| is_taken).collect()
            };
            for (edge, &is_taken) in edges.iter().zip(&taken) {
                self.implies(is_taken, [before[edge.from as usize]])?;
                self.implies(is_taken, [after[edge.to as usize]])?;
                self.implies(is_taken, self.holds_one_of(cell, edge.digits))?;
            }
            for (state, &claim) in (0..).zip(&before) {
                self.implies(claim, those(&|edge| edge.from == state))?;
            }
            for (state, &claim) in (0..).zip(&after) {
                self.implies(claim, those(&|edge| edge.to == state))?;
            }
            for digit in digits_in(self.digits_of(cell)) {
                let reading = those(&|edge| edge.digits >> (digit - 1) & 1 == 1);
                self.implies(self.holds(cell, digit), reading)?;
            }
            before = after;
        }
        Ok(())
    }
}

/// Whether the regions divide up the whole grid.
fn has_regions(model: &Model) -> bool {
    let covered = model.regions.iter().fold(CellSet::EMPTY, |all, &region| all | region);
    model.regions.len() == model.shape().side() && covered.len() == model.masks.len()
}
