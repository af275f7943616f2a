//! What a variant's rules add to the geometry: houses, and pairs of candidates that exclude each
//! other. It is read from the rules' compiled form, so a new rule needs nothing here.

use super::geometry::CellSet;
use super::position::Mark;
use ninefold_core::grid::{Cell, ExtraHouse, ExtraKind};
use ninefold_core::rules::model::{self, Mask, Model, Supports, digits_in};
use ninefold_core::rules::{ARE_SOLVED, Rule, Rules, geometry};

/// What one rule forbids between a cell and another.
pub(super) struct Tie {
    pub rule: usize,
    pub other: usize,
    /// For each digit of the cell, the digits that the other cannot then have.
    pub excluded: Supports,
    /// Whether that is all that the rule says of the two, so that placing a digit applies it.
    pub is_direct: bool,
    /// Whether it only makes the two differ.
    pub only_differs: bool,
}

/// All are empty for a classic puzzle.
#[derive(Default)]
pub(super) struct Ties {
    /// For each cell, its ties in the order of the other cells.
    ties: Vec<Vec<Tie>>,
    /// For each cell, the rules on it that say more than direct ties and houses do.
    larger_rules: Vec<Vec<usize>>,
    /// For each of those rules, the cells that it judges.
    judged: Vec<Vec<Cell>>,
    /// Whether any is direct, and does more than make two cells differ.
    pub narrow_pairs: bool,
    all_digits: Mask,
    /// The table of two cells that differ.
    differ: Supports,
}

impl Ties {
    /// Also gives the sets of cells that a rule makes hold every digit once.
    pub fn new(rules: &Rules) -> (Self, Vec<ExtraHouse>) {
        let mut houses = Vec::new();
        if rules.is_classic() {
            return (Self::default(), houses);
        }
        let shape = rules.shape();
        let mut model = Model::new(rules);
        let mut ties = Self {
            ties: shape.cells().map(|_| Vec::new()).collect(),
            larger_rules: vec![Vec::new(); shape.cell_count()],
            judged: vec![Vec::new(); rules.as_slice().len()],
            narrow_pairs: false,
            all_digits: model.all_digits(),
            differ: model.supports(&|a, b| a != b),
        };
        for (index, rule) in rules.iter().enumerate() {
            model.compile_only(rule);
            if !model.has_extra_cells() {
                add_houses(rule, &model, &mut houses);
                if ARE_SOLVED {
                    ties.add_rule(index, rule.judges_pairs(), &model);
                }
            }
            if !rule.judges_pairs() {
                let cells = match rule.meaning().reaches_other_cells() {
                    true => shape.cells().collect(),
                    false => geometry::each_once(&rule.cells()),
                };
                cells.iter().for_each(|&cell| ties.larger_rules[shape.index(cell)].push(index));
                ties.judged[index] = cells;
            }
        }
        (ties, houses)
    }

    fn add_rule(&mut self, rule: usize, is_direct: bool, model: &Model) {
        let differ = self.differ;
        let mut add = |pairs: &mut dyn Iterator<Item = [u8; 2]>, supports: &Supports| {
            let only_differs = *supports == differ;
            self.narrow_pairs |= is_direct && !only_differs;
            let backwards = if only_differs { differ } else { model::reversed(supports) };
            let excluded = |table: &Supports| table.map(|allowed| self.all_digits & !allowed);
            let tables = [excluded(supports), excluded(&backwards)];
            for [first, second] in pairs.filter(|[first, second]| first != second) {
                for (cell, other, excluded) in
                    [(first, second, tables[0]), (second, first, tables[1])]
                {
                    let tie = Tie { rule, other: other.into(), excluded, is_direct, only_differs };
                    let own = &mut self.ties[usize::from(cell)];
                    own.insert(own.partition_point(|earlier| earlier.other <= tie.other), tie);
                }
            }
        };
        let in_groups = model.added_groups().iter().flat_map(|&group| pairs_in(group));
        add(&mut in_groups.chain(model.differing.iter().copied()), &differ);
        for relation in &model.relations {
            add(&mut relation.pairs.iter().copied(), &relation.supports);
        }
        for (pair, adds_up) in model.sums.iter().filter_map(|sum| model.as_table(sum)) {
            add(&mut [pair].into_iter(), &adds_up);
        }
        for choice in &model.choices {
            let mut together = Supports::default();
            for &set in &choice.sets {
                digits_in(set).for_each(|digit| together[digit as usize - 1] |= set);
            }
            add(&mut pairs_in(choice.cells), &together);
        }
    }

    #[inline]
    pub fn of(&self, cell: usize) -> &[Tie] {
        self.ties.get(cell).map_or(&[], Vec::as_slice)
    }

    /// Whether a rule says more of a cell than that it differs from others.
    #[inline]
    pub fn is_under_a_rule(&self, cell: usize) -> bool {
        !self.larger_rules(cell).is_empty() || self.of(cell).iter().any(|tie| !tie.only_differs)
    }

    /// The indices of the rules on a cell that say more than direct ties and houses do.
    #[inline]
    pub fn larger_rules(&self, cell: usize) -> &[usize] {
        self.larger_rules.get(cell).map_or(&[], Vec::as_slice)
    }

    #[inline]
    pub fn cells_judged_by(&self, larger_rule: usize) -> &[Cell] {
        &self.judged[larger_rule]
    }

    /// The cells that a candidate is tied to, each with the digits that it excludes there.
    pub fn excluded_by(&self, mark: Mark) -> impl Iterator<Item = (usize, u32)> {
        self.of(mark.cell).chunk_by(|a, b| a.other == b.other).map(move |ties| {
            let excluded = ties.iter().fold(0, |all, tie| all | tie.excluded[mark.digit]);
            (ties[0].other, excluded.into())
        })
    }

    /// The index of a rule that forbids two candidates together.
    pub fn rule_between(&self, first: Mark, second: Mark) -> Option<usize> {
        let forbids = |tie: &&Tie| {
            tie.other == second.cell && tie.excluded[first.digit] >> second.digit & 1 == 1
        };
        self.of(first.cell).iter().find(forbids).map(|tie| tie.rule)
    }

    /// The cells that a rule other than a house keeps from having the same digit as this one.
    pub fn differing_from(&self, cell: usize) -> CellSet {
        let forbids_repeats = |tie: &&Tie| {
            let mut digits = digits_in(self.all_digits).map(|digit| digit as usize - 1);
            tie.only_differs || digits.all(|digit| tie.excluded[digit] >> digit & 1 == 1)
        };
        self.of(cell).iter().filter(forbids_repeats).map(|tie| tie.other).collect()
    }
}

/// `model` has this rule alone.
fn add_houses(rule: &Rule, model: &Model, houses: &mut Vec<ExtraHouse>) {
    let kind = match rule {
        Rule::Jigsaw(_) => ExtraKind::Region,
        Rule::Diagonal(_) => ExtraKind::Diagonal,
        Rule::Windoku(_) => ExtraKind::Window,
        Rule::DisjointGroups(_) => ExtraKind::Group,
        Rule::ExtraRegion(_) => ExtraKind::ExtraRegion,
        Rule::Cage(_) => ExtraKind::Cage,
        _ => ExtraKind::Line,
    };
    for set in model.added_houses() {
        let cells: Vec<Cell> = set.iter().map(|cell| model.shape().cell(cell.into())).collect();
        // The houses between the windows are not drawn, and take an argument to see.
        if kind != ExtraKind::Window || geometry::pieces(&cells).len() == 1 {
            let index = houses.iter().filter(|house| house.kind == kind).count();
            houses.push(ExtraHouse::new(kind, index, &cells));
        }
    }
}

fn pairs_in(cells: model::CellSet) -> impl Iterator<Item = [u8; 2]> {
    cells.iter().flat_map(move |a| cells.iter().filter(move |&b| b > a).map(move |b| [a, b]))
}
