//! What the checkers of steps know of a puzzle: its houses, and which candidates exclude each
//! other. A variant's rules are known only by the digits that they object to.

use ninefold::logic::Candidate;
use ninefold::{Candidates, Cell, Grid, House, Rules, Shape};
use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

pub type Cells = BTreeSet<Cell>;

pub struct Board {
    rules: Rules,
    houses: Vec<Cells>,
    /// The position of the step that is being replayed, which the steps inside it start from.
    start: RefCell<Option<Candidates>>,
    verdicts: RefCell<HashMap<[Candidate; 2], bool>>,
}

impl Board {
    pub fn new(rules: &Rules) -> Self {
        let mut board = Self {
            rules: rules.clone(),
            houses: Vec::new(),
            start: RefCell::default(),
            verdicts: RefCell::default(),
        };
        let (shape, side) = (rules.shape(), rules.shape().digit_count());
        let rows = (0..shape.rows()).map(House::Row);
        let lines = rows.chain((0..shape.columns()).map(House::Column));
        let mut houses: Vec<Cells> = lines.map(|line| board.cells_of(line)).collect();
        houses.extend(rules.regions().into_iter().map(Cells::from_iter));
        houses.retain(|cells| cells.len() == side);
        if !rules.is_classic() {
            let mut others = likely_houses(rules.shape());
            others.extend(rules.iter().map(|rule| Cells::from_iter(rule.cells())));
            others.retain(|cells| cells.len() == side && !houses.contains(cells));
            houses.extend(others.into_iter().filter(|cells| board.all_differ(cells)));
        }
        board.houses = houses;
        board
    }

    pub fn start_from(&self, position: &Candidates) {
        self.start.replace(Some(position.clone()));
    }

    pub fn start(&self) -> Candidates {
        self.start.borrow().clone().unwrap()
    }

    /// Every set of cells that must hold each digit once.
    pub fn houses(&self) -> &[Cells] {
        &self.houses
    }

    /// The cells of a house that a step names. It panics if the puzzle has no such house.
    pub fn cells_of(&self, house: House) -> Cells {
        let cells = self.rules.shape().cells();
        match house {
            House::Row(row) => cells.filter(|cell| cell.row() == row).collect(),
            House::Column(column) => cells.filter(|cell| cell.column() == column).collect(),
            House::Box(index) if self.rules.has_boxes() => {
                cells.filter(|&cell| self.box_of(cell) == index).collect()
            }
            House::Extra(extra) if self.houses.contains(&extra.cells().collect()) => {
                extra.cells().collect()
            }
            _ => panic!("{house} is not a house"),
        }
    }

    /// Whether two different candidates cannot both be true.
    pub fn exclude_each_other(&self, a: Candidate, b: Candidate) -> bool {
        let (first, second) = (a.cell(), b.cell());
        if first == second {
            return a != b;
        }
        let share_a_house = first.row() == second.row()
            || first.column() == second.column()
            || self.rules.has_boxes() && self.box_of(first) == self.box_of(second);
        if a.digit() == b.digit() && share_a_house {
            return true;
        }
        if self.rules.is_classic() {
            return false;
        }
        let pair = [a.min(b), a.max(b)];
        *self.verdicts.borrow_mut().entry(pair).or_insert_with(|| self.break_a_rule(pair))
    }

    /// Whether two different cells cannot have the same digit.
    pub fn see_each_other(&self, a: Cell, b: Cell) -> bool {
        let mut digits = self.rules.shape().digits().iter();
        digits.all(|d| self.exclude_each_other(Candidate::new(a, d), Candidate::new(b, d)))
    }

    pub fn all_differ(&self, cells: &Cells) -> bool {
        cells.iter().all(|&a| cells.range(..a).all(|&b| self.see_each_other(a, b)))
    }

    fn box_of(&self, cell: Cell) -> usize {
        let (height, width) = (self.rules.shape().box_rows(), self.rules.shape().box_columns());
        cell.row() / height * (self.rules.shape().columns() / width) + cell.column() / width
    }

    fn break_a_rule(&self, pair: [Candidate; 2]) -> bool {
        /// A fault may show only once the rule's other cells are filled, or those between the two.
        const LONGEST_GAP: usize = 3;
        let mut grid = Grid::new(self.rules.shape());
        pair.iter().for_each(|candidate| grid.set(candidate.cell(), Some(candidate.digit())));
        let is_end = |cell: &Cell| pair.iter().any(|candidate| candidate.cell() == *cell);
        let leaves_no_way = |cells: Vec<Cell>| {
            let others: Cells = cells.iter().copied().filter(|cell| !is_end(cell)).collect();
            if others.len() <= LONGEST_GAP && cells.iter().filter(|cell| is_end(cell)).count() > 1 {
                return !self.can_fill(grid.clone(), &Vec::from_iter(others));
            }
            let pieces: Vec<&[Cell]> = cells.split(is_end).collect();
            let mut gaps = pieces.iter().take(pieces.len() - 1).skip(1);
            gaps.any(|gap| gap.len() <= LONGEST_GAP && !self.can_fill(grid.clone(), gap))
        };
        !self.can_fill(grid.clone(), &[])
            || self.rules.iter().map(|rule| rule.cells()).any(leaves_no_way)
    }

    fn can_fill(&self, grid: Grid, cells: &[Cell]) -> bool {
        if !self.rules.violations(&grid).is_empty() {
            return false;
        }
        let Some((&cell, rest)) = cells.split_first() else { return true };
        grid.shape().digits().iter().any(|digit| {
            let mut grid = grid.clone();
            grid.set(cell, Some(digit));
            self.can_fill(grid, rest)
        })
    }
}

/// The diagonals, windows and disjoint groups, which are houses under some rules.
fn likely_houses(shape: Shape) -> BTreeSet<Cells> {
    let (height, width) = (shape.box_rows(), shape.box_columns());
    let cells_where = |holds: &dyn Fn(usize, usize) -> bool| -> Cells {
        shape.cells().filter(|cell| holds(cell.row(), cell.column())).collect()
    };
    let mut houses = BTreeSet::from([
        cells_where(&|row, column| row == column),
        cells_where(&|row, column| row + column + 1 == shape.side()),
    ]);
    for (top, left) in (0..height).flat_map(|top| (0..width).map(move |left| (top, left))) {
        houses.insert(cells_where(&|row, column| row % height == top && column % width == left));
    }
    for top in (1..shape.side()).step_by(height + 1) {
        for left in (1..shape.side()).step_by(width + 1) {
            let (rows, columns) = (top..top + height, left..left + width);
            houses.insert(cells_where(&|row, column| {
                rows.contains(&row) && columns.contains(&column)
            }));
        }
    }
    houses
}
