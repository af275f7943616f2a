//! What a variant's rules add to the geometry: houses, and pairs of candidates that exclude each
//! other. It is read from the rules' compiled form, so a new rule needs nothing here.

use super::geometry::CellSet;
use super::position::Mark;
use ninefold_core::grid::{Cell, ExtraHouse, ExtraKind};
use ninefold_core::rules::model::{self, Mask, Model, Supports, digits_in};
use ninefold_core::rules::{ARE_SOLVED, Rule, Rules, geometry};
use std::collections::BTreeMap;

fn compiled<'a>(rules: &'a Rules, rule: &Rule) -> Model<'a> {
    let mut model = Model::new(rules);
    rule.meaning().compile(&mut model);
    model
}

/// The sets of cells that a rule makes hold every digit once.
pub(super) fn houses_of_rules(rules: &Rules) -> Vec<ExtraHouse> {
    let mut houses: Vec<ExtraHouse> = Vec::new();
    for rule in rules {
        let kind = match rule {
            Rule::Jigsaw(_) => ExtraKind::Region,
            Rule::Diagonal(_) => ExtraKind::Diagonal,
            Rule::Windoku(_) => ExtraKind::Window,
            Rule::DisjointGroups(_) => ExtraKind::Group,
            Rule::ExtraRegion(_) => ExtraKind::ExtraRegion,
            Rule::Cage(_) => ExtraKind::Cage,
            _ => ExtraKind::Line,
        };
        for set in compiled(rules, rule).added_houses() {
            let cells: Vec<Cell> = set.iter().map(|cell| rules.shape().cell(cell.into())).collect();
            // The houses between the windows are not drawn, and take an argument to see.
            if kind != ExtraKind::Window || geometry::pieces(&cells).len() == 1 {
                let index = houses.iter().filter(|house| house.kind == kind).count();
                houses.push(ExtraHouse::new(kind, index, &cells));
            }
        }
    }
    houses
}

/// What one rule forbids between a cell and another.
struct Tie {
    rule: usize,
    /// For each digit of the cell, the digits that the other cannot then have.
    excluded: Supports,
}

/// All are empty for a classic puzzle.
#[derive(Default)]
pub(super) struct Ties {
    /// For each cell, its ties by the other cell.
    ties: Vec<BTreeMap<usize, Vec<Tie>>>,
    all_digits: Mask,
}

impl Ties {
    pub fn new(rules: &Rules) -> Self {
        if !ARE_SOLVED || rules.is_classic() {
            return Self::default();
        }
        let shape = rules.shape();
        let mut ties = Self {
            ties: shape.cells().map(|_| BTreeMap::new()).collect(),
            all_digits: shape.digits().bits() as Mask,
        };
        for (index, rule) in rules.iter().enumerate() {
            ties.add_rule(index, &compiled(rules, rule));
        }
        ties
    }

    fn add_rule(&mut self, rule: usize, model: &Model) {
        let differ = model.supports(&|a, b| a != b);
        let in_groups = model.groups.iter().flat_map(|&group| pairs_in(group));
        for pair in in_groups.chain(model.differing.iter().copied()) {
            self.add(rule, pair, &differ);
        }
        for relation in &model.relations {
            relation.pairs.iter().for_each(|&pair| self.add(rule, pair, &relation.supports));
        }
        for sum in &model.sums {
            if let [(first, f), (second, g)] = sum.terms().collect::<Vec<_>>()[..] {
                let adds_up = model.supports(&|a, b| f * a as i32 + g * b as i32 == sum.total);
                self.add(rule, [first, second], &adds_up);
            }
        }
        for choice in &model.choices {
            let mut together = Supports::default();
            for &set in &choice.sets {
                digits_in(set).for_each(|digit| together[digit as usize - 1] |= set);
            }
            pairs_in(choice.cells).for_each(|pair| self.add(rule, pair, &together));
        }
    }

    fn add(&mut self, rule: usize, pair: [u8; 2], supports: &Supports) {
        let [first, second] = pair.map(usize::from);
        if first == second {
            return;
        }
        let directions = [(first, second, *supports), (second, first, model::reversed(supports))];
        for (cell, other, supports) in directions {
            let excluded = supports.map(|allowed| self.all_digits & !allowed);
            self.ties[cell].entry(other).or_default().push(Tie { rule, excluded });
        }
    }

    /// The cells that a candidate is tied to, each with the digits that it excludes there.
    pub fn excluded_by(&self, mark: Mark) -> impl Iterator<Item = (usize, u32)> {
        self.ties.get(mark.cell).into_iter().flatten().map(move |(&other, ties)| {
            (other, ties.iter().fold(0, |all, tie| all | u32::from(tie.excluded[mark.digit])))
        })
    }

    /// The index of a rule that forbids two candidates together.
    pub fn rule_between(&self, first: Mark, second: Mark) -> Option<usize> {
        let ties = self.ties.get(first.cell)?.get(&second.cell)?;
        let forbids = |tie: &&Tie| tie.excluded[first.digit] >> second.digit & 1 == 1;
        ties.iter().find(forbids).map(|tie| tie.rule)
    }

    /// The cells that a rule other than a house keeps from having the same digit as this one.
    pub fn differing_from(&self, cell: usize) -> CellSet {
        let forbids_repeats = |tie: &Tie| {
            let mut digits = digits_in(self.all_digits).map(|digit| digit as usize - 1);
            digits.all(|digit| tie.excluded[digit] >> digit & 1 == 1)
        };
        let others = self.ties.get(cell).into_iter().flatten();
        others
            .filter(|(_, ties)| ties.iter().any(forbids_repeats))
            .map(|(&other, _)| other)
            .collect()
    }
}

fn pairs_in(cells: model::CellSet) -> impl Iterator<Item = [u8; 2]> {
    cells.iter().flat_map(move |a| cells.iter().filter(move |&b| b > a).map(move |b| [a, b]))
}
