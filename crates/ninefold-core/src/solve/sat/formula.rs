//! A variant's model as clauses.

use super::trail::Literal;
use crate::rules::model::{self, Automaton, CellSet, Mask, Model, Sight, Sum, Supports, digits_in};
use ninefold_kernel::rules::Edge;

/// With more literals than this, clause learning would only take up memory.
const MOST_LITERALS: usize = 4_000_000;

/// The formula would be too large, or has a connected area inside a choice.
pub(super) struct Unfit;

/// The first variables are the digits of the open cells, in order.
pub(super) struct Formula<'a> {
    root: &'a [Mask],
    digits: usize,
    /// For each cell, those that share a group with it.
    mates: Vec<CellSet>,
    /// Each cell's first variable.
    firsts: Vec<usize>,
    /// The four groups of each of those variables.
    pub memberships: Vec<[usize; 4]>,
    pub group_count: usize,
    pub variables: usize,
    pub clauses: Vec<Vec<Literal>>,
    literals: usize,
    /// The clauses that are being added count only if this holds.
    guard: Claim,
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

type Done = Result<(), Unfit>;

impl<'a> Formula<'a> {
    /// No constraint may be able to narrow `root` any further.
    pub fn new(model: &Model, sight: &Sight, root: &'a [Mask]) -> Result<Self, Unfit> {
        let (mut formula, ungrouped) = Self::of_groups(model, root);
        for &house in &ungrouped {
            formula.house(house)?;
        }
        formula.add_rules(model, sight)?;
        Ok(formula)
    }

    fn add_rules(&mut self, model: &Model, sight: &Sight) -> Done {
        for &group in &model.groups {
            self.all_differ(group)?;
        }
        for &pair in &model.differing {
            self.differ(pair)?;
        }
        for relation in &model.relations {
            let reversed = model::reversed(&relation.supports);
            for &[first, second] in &relation.pairs {
                self.allows(first, &relation.supports, second)?;
                self.allows(second, &reversed, first)?;
            }
        }
        for choice in &model.choices {
            self.choice(choice.cells, &choice.sets)?;
        }
        for sum in &model.sums {
            match sight.cage_sets(sum, self.root) {
                Some(sets) => self.choice(sum.plus, &sets)?,
                None => self.sum(sum)?,
            }
        }
        for automaton in &model.automata {
            self.automaton(&automaton.within(self.root))?;
        }
        model.forks.iter().try_for_each(|branches| self.fork(branches, sight))
    }

    /// A claim for each branch says that it holds, and its clauses count only then.
    fn fork(&mut self, branches: &[Model], sight: &Sight) -> Done {
        let (outer, chosen) = (self.guard, self.new_claims(branches.len()));
        self.implies(Claim::Known(true), chosen.clone())?;
        for (branch, is_chosen) in branches.iter().zip(chosen) {
            if !branch.areas.is_empty() {
                return Err(Unfit);
            }
            self.guard = is_chosen;
            for (cell, &mask) in (0..=u8::MAX).zip(&branch.masks) {
                self.implies(Claim::Known(true), self.holds_one_of(cell, mask))?;
            }
            branch.added_houses().iter().try_for_each(|&house| self.house(house))?;
            self.add_rules(branch, &sight.within(branch))?;
        }
        self.guard = outer;
        Ok(())
    }

    /// A variable is in four groups, which need no clauses: its cell, and up to three houses. Where
    /// the cell has fewer, copies of its own group fill the seats. Also gives the other houses.
    fn of_groups(model: &Model, root: &'a [Mask]) -> (Self, Vec<CellSet>) {
        const SEATS: usize = 4;
        let digits = model.shape().digit_count();
        let mut seats = vec![[None; SEATS]; root.len()];
        let mut mates = vec![CellSet::EMPTY; root.len()];
        let mut ungrouped = Vec::new();
        let (usual, added) = model.houses.split_at(model.houses.len() - model.added_houses().len());
        let (regions, others): (Vec<_>, Vec<_>) =
            added.iter().partition(|house| model.regions.contains(house));
        for (number, &house) in usual.iter().chain(regions).chain(others).enumerate() {
            let is_free =
                |&seat: &usize| house.iter().all(|cell| seats[usize::from(cell)][seat].is_none());
            let Some(seat) = (1..SEATS).find(is_free) else {
                ungrouped.push(house);
                continue;
            };
            for cell in house.iter().map(usize::from) {
                seats[cell][seat] = Some(SEATS * root.len() + number * digits);
                mates[cell] |= house;
            }
        }
        let (mut firsts, mut memberships) = (Vec::new(), Vec::new());
        for (cell, &mask) in root.iter().enumerate() {
            firsts.push(memberships.len());
            for digit in digits_in(mask).filter(|_| !mask.is_power_of_two()) {
                let group = |seat: usize| match seats[cell][seat] {
                    Some(house) => house + digit as usize - 1,
                    None => seat * root.len() + cell,
                };
                memberships.push(std::array::from_fn(group));
            }
        }
        let formula = Self {
            root,
            digits,
            firsts,
            mates,
            variables: memberships.len(),
            memberships,
            group_count: SEATS * root.len() + model.houses.len() * digits,
            clauses: Vec::new(),
            literals: 0,
            guard: Claim::Known(true),
        };
        (formula, ungrouped)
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
        for claim in std::iter::once(!premise).chain(options).chain([!self.guard]) {
            match claim {
                Claim::Known(true) => return Ok(()),
                Claim::Open(literal) if clause.first() != Some(&literal) => clause.push(literal),
                _ => {}
            }
        }
        self.literals += clause.len();
        self.clauses.push(clause);
        if self.literals > MOST_LITERALS { Err(Unfit) } else { Ok(()) }
    }

    fn differ(&mut self, [first, second]: [u8; 2]) -> Done {
        digits_in(self.digits_of(first) & self.digits_of(second)).try_for_each(|digit| {
            self.implies(self.holds(first, digit), [!self.holds(second, digit)])
        })
    }

    fn all_differ(&mut self, cells: CellSet) -> Done {
        for first in cells.iter() {
            let others = cells - self.mates[usize::from(first)];
            for second in others.iter().take_while(|&second| second < first) {
                self.differ([first, second])?;
            }
        }
        Ok(())
    }

    fn house(&mut self, cells: CellSet) -> Done {
        self.all_differ(cells)?;
        self.hold_each(cells, Mask::MAX >> (Mask::BITS as usize - self.digits), Claim::Known(true))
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
        let step = |index: usize, state: u32, digit: u32, next: &mut Vec<u32>| {
            next.push(state.wrapping_add_signed(factors[index] * digit as i32));
        };
        let accepts = |state: u32| state.cast_signed() == sum.total;
        let mut steps = 0;
        let mut is_small = |more: usize| {
            steps += more;
            steps <= MOST_LITERALS / 4
        };
        match cells.is_empty() {
            true => self.implies(Claim::Known(sum.total != 0), []),
            false => self.automaton(
                &Automaton::from_steps(cells, &masks, &step, &accepts, &mut is_small)
                    .ok_or(Unfit)?,
            ),
        }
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
