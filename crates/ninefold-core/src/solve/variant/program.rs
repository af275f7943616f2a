//! From a model to the kernel's constraints.

use crate::rules::model::{self, CellSet, Mask, Model, Sight, Supports};
use ninefold_kernel::rules::{
    Automaton, Cells, Choice, Constraint, DigitMap, Edge, LARGEST_SIDE, Pointer, Program, Sum, Term,
};

pub(super) struct Builder<'a> {
    model: &'a Model<'a>,
    sight: &'a Sight,
    /// The program need hold only for positions within this one.
    root: &'a [Mask],
    /// Whether to add what takes longer to set up than an easy puzzle takes to solve.
    is_thorough: bool,
    constraints: Vec<Constraint>,
    sums: Vec<Sum>,
    /// The cells of each choice.
    chosen: Vec<CellSet>,
}

pub(super) fn build(
    model: &Model,
    sight: &Sight,
    root: &[Mask],
    derived: &[model::Sum],
    is_thorough: bool,
) -> Program {
    let constraints = Vec::with_capacity(model.houses.len() + model.sums.len() + derived.len());
    let (sums, chosen) = (Vec::new(), Vec::new());
    let mut builder = Builder { model, sight, root, is_thorough, constraints, sums, chosen };
    builder.constraints.extend(model.house_lists().into_iter().map(Constraint::House));
    builder.add_rules(derived);
    builder.add_lone_cells();
    if is_thorough && !model.rules().has_boxes() {
        builder.add_overlaps();
    }
    Program::new(model.shape().digit_count(), root.len(), builder.constraints, builder.sums)
        .with_key_digits(&model.key_digits)
}

impl Builder<'_> {
    fn add_rules(&mut self, derived: &[model::Sum]) {
        let model = self.model;
        self.add_differing();
        for relation in &model.relations {
            self.add_relation(&relation.pairs, &relation.supports);
        }
        for choice in &model.choices {
            self.add_choice(choice.cells, choice.sets.clone());
        }
        for sum in model.sums.iter().chain(derived) {
            self.add_sum(sum);
        }
        self.add_groups();
        for own in &model.automata {
            // The time of a sweep goes with the edges, and a settled root rules many out.
            let narrowed = self.is_thorough.then(|| own.within(self.root));
            self.constraints.push(automaton(narrowed.as_ref().unwrap_or(own)));
        }
        for branches in &model.forks {
            self.add_fork(branches);
        }
        self.constraints.extend(model.areas.iter().cloned().map(Constraint::Connected));
    }

    /// The kernel needs each cell in a group, if only one of its own.
    fn add_lone_cells(&mut self) {
        if self.model.has_full_houses() && !self.model.has_extra_cells() {
            return;
        }
        let groups = self.model.houses.iter().chain(&self.model.groups);
        let grouped = groups.fold(CellSet::EMPTY, |all, &group| all | group);
        let lone = (0..=u8::MAX).take(self.root.len()).filter(|&cell| !grouped.contains(cell));
        self.constraints.extend(lone.map(|cell| Constraint::Distinct(Cells::from_iter([cell]))));
    }

    fn add_fork(&mut self, branches: &[Model]) {
        let branches: Vec<Vec<Constraint>> =
            branches.iter().map(|branch| self.branch(branch)).collect();
        let mut cells = CellSet::EMPTY;
        for constraint in branches.iter().flatten() {
            constraint.for_each_cell(|cell| cells.insert(cell));
        }
        // A fork shows its failure through a cell, even if its branches name none.
        let cells: Vec<u8> = if cells.is_empty() { vec![0] } else { cells.iter().collect() };
        self.constraints.push(Constraint::Fork(cells.clone()));
        for branch in branches {
            self.constraints.extend(branch);
            self.constraints.push(Constraint::EndBranch(cells.clone()));
        }
        self.constraints.push(Constraint::Join(cells));
    }

    fn branch(&self, model: &Model) -> Vec<Constraint> {
        let narrowed =
            (0..=u8::MAX).zip(&model.masks).filter(|(_, mask)| **mask != model.all_digits());
        let mut constraints: Vec<Constraint> =
            narrowed.map(|(cell, &mask)| Constraint::Keep(cell, mask)).collect();
        constraints
            .extend(model.added_houses().iter().map(|house| Constraint::House(house.to_list())));
        let (sight, sums, chosen) = (&self.sight.within(model), Vec::new(), Vec::new());
        // Pointers would narrow cells that the fork does not restore.
        let mut builder = Builder {
            model,
            sight,
            root: self.root,
            is_thorough: false,
            constraints,
            sums,
            chosen,
        };
        builder.add_rules(&[]);
        builder.constraints.extend(builder.sums.into_iter().map(Constraint::Sum));
        builder.constraints
    }

    fn add_groups(&mut self) {
        for &group in &self.model.groups {
            let is_implied = self.chosen.contains(&group)
                || self.model.houses.iter().any(|&house| group.is_within(house));
            if !is_implied {
                self.constraints.push(Constraint::Distinct(group.iter().collect()));
            }
        }
    }

    fn add_differing(&mut self) {
        let shares_a_house = |pair: &[u8; 2]| {
            let pair = CellSet::from_iter(*pair);
            self.model.houses.iter().any(|&house| pair.is_within(house))
        };
        let pairs = self.model.differing.iter().filter(|pair| !shares_a_house(pair));
        let both_ways = pairs.flat_map(|&[a, b]| [[a, b], [b, a]]).collect();
        for (cell, others) in by_first_cell(both_ways) {
            self.constraints.push(Constraint::Differs(cell, others));
        }
    }

    fn add_relation(&mut self, pairs: &[[u8; 2]], supports: &Supports) {
        let reversed = model::reversed(supports);
        let mut forwards = pairs.to_vec();
        let mut backwards: Vec<_> = pairs.iter().map(|&[a, b]| [b, a]).collect();
        if reversed == *supports {
            forwards.append(&mut backwards);
        }
        for (pairs, supports) in [(forwards, supports), (backwards, &reversed)] {
            let map = Box::new(DigitMap::new(supports));
            for (cell, others) in by_first_cell(pairs) {
                self.constraints.push(Constraint::Allows(cell, map.clone(), others));
            }
        }
    }

    fn add_choice(&mut self, cells: CellSet, sets: Vec<Mask>) {
        if cells.len() > self.model.shape().digit_count() {
            return self.sums.push(Sum { terms: Vec::new(), total: 1 });
        }
        let pointers = if self.is_thorough { self.pointers(cells) } else { Vec::new() };
        self.chosen.push(cells);
        self.constraints.push(Constraint::Choice(Choice {
            cells: cells.iter().collect(),
            sets,
            pointers,
        }));
    }

    /// One for all the cells, and one for each two or more that are in a house.
    fn pointers(&self, cells: CellSet) -> Vec<Pointer> {
        let mut parts: Vec<CellSet> = self.model.houses.iter().map(|&h| h & cells).collect();
        parts.retain(|part| part.len() >= 2);
        parts.push(cells);
        parts.sort_unstable();
        parts.dedup();
        let mut pointers = Vec::new();
        for part in parts {
            let targets = self.sight.seeing_all(part) - cells;
            let targets = targets.iter().filter(|&cell| self.known(cell).is_none());
            let targets: Cells = targets.take(LARGEST_SIDE).collect();
            if !targets.is_empty() {
                pointers.push(Pointer { elsewhere: (cells - part).iter().collect(), targets });
            }
        }
        pointers
    }

    fn known(&self, cell: u8) -> Option<i32> {
        let mask = self.root[usize::from(cell)];
        mask.is_power_of_two().then(|| mask.trailing_zeros() as i32 + 1)
    }

    fn add_sum(&mut self, sum: &model::Sum) {
        let mut open = model::Sum { total: sum.total, ..model::Sum::default() };
        for (cell, factor) in sum.terms() {
            match self.known(cell) {
                Some(digit) => open.total -= factor * digit,
                None => open.add_term(cell, factor),
            }
        }
        if open.plus.is_empty() && open.scaled.is_empty() {
            open = open.negated();
        }
        if open == model::Sum::default() || self.try_as_cage(&open) || self.try_as_pair(&open) {
            return;
        }
        let digits = self.model.shape().digit_count();
        let mut terms = Vec::new();
        for (cells, factor) in [(open.plus, 1), (open.minus, -1)] {
            let groups = self.sight.divide(cells, digits).into_iter();
            terms.extend(groups.map(|group| Term { cells: group.iter().collect(), factor }));
        }
        let scaled = open.scaled.iter();
        terms
            .extend(scaled.map(|&(cell, factor)| Term { cells: Cells::from_iter([cell]), factor }));
        self.sums.push(Sum { terms, total: open.total });
    }

    fn try_as_cage(&mut self, sum: &model::Sum) -> bool {
        let Some(sets) = self.sight.cage_sets(sum, self.root) else { return false };
        self.add_choice(sum.plus, sets);
        true
    }

    fn try_as_pair(&mut self, sum: &model::Sum) -> bool {
        let Some((pair, supports)) = self.model.as_table(sum) else { return false };
        self.add_relation(&[pair], &supports);
        true
    }

    /// Where two houses cross, the rest of one holds the same digits as the rest of the other.
    fn add_overlaps(&mut self) {
        let houses = &self.model.houses;
        for (index, &first) in houses.iter().enumerate() {
            for &second in houses[..index].iter().filter(|&&other| (first & other).len() > 1) {
                let (left, right) = (first - second, second - first);
                let same = Constraint::SameDigits(left.iter().collect(), right.iter().collect());
                self.constraints.push(same);
            }
        }
    }
}

/// Each first cell of the pairs, with the cells that it is paired with.
fn by_first_cell(mut pairs: Vec<[u8; 2]>) -> Vec<(u8, Cells)> {
    pairs.sort_unstable();
    pairs.dedup();
    let runs = pairs.chunk_by(|a, b| a[0] == b[0]).flat_map(|run| run.chunks(LARGEST_SIDE));
    runs.map(|run| (run[0][0], run.iter().map(|pair| pair[1]).collect())).collect()
}

fn automaton(automaton: &model::Automaton) -> Constraint {
    let (mut layers, mut first_state, mut width) = (Vec::new(), 0, 1);
    for (&cell, edges) in automaton.cells.iter().zip(&automaton.layers) {
        let next_state = first_state + width;
        let renumbered =
            |edge: &Edge| Edge { from: first_state + edge.from, to: next_state + edge.to, ..*edge };
        layers.push((cell, edges.iter().map(renumbered).collect()));
        first_state = next_state;
        width = edges.iter().map(|edge| edge.to + 1).max().unwrap_or(1);
    }
    Constraint::Automaton(Automaton { layers, states: (first_state + width) as usize })
}
