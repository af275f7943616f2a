//! The candidates that a placed digit takes away, as the rules' own checkers see it.

use super::board::Board;
use super::{Rule, Rules};
use crate::grid::{Cell, Digit, DigitSet, Grid, House};

impl Rules {
    /// Takes from each cell's digits those that would clash or break a rule.
    pub(crate) fn narrow(&self, grid: &Grid, sets: &mut [DigitSet]) {
        if grid.is_full() {
            return;
        }
        let shape = self.shape();
        for (placed, digit) in grid.filled() {
            for peer in self.peers(placed) {
                sets[shape.index(peer)].remove(digit);
            }
        }
        for rule in self {
            let mut gone = Vec::new();
            let open = &|cell| sets[shape.index(cell)];
            let mut trial = Trial { rules: self, grid: grid.clone(), open, gone: &mut gone };
            trial.try_rule(rule, &|cell| grid.get(cell).is_some());
            for (cell, digit) in gone {
                sets[shape.index(cell)].remove(digit);
            }
        }
    }

    /// The cells of a cell's row, its column and any box, with repeats.
    pub(super) fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let (shape, has_boxes) = (self.shape(), self.has_boxes());
        let has_houses = self.has_houses();
        let houses = shape.houses_of(cell).filter(move |_| has_houses);
        let houses = houses.filter(move |house| has_boxes || !matches!(house, House::Box(_)));
        houses.flat_map(move |house| shape.cells_of(house))
    }

    /// The candidates that would now clash or break a rule. `grid` has the digit at `placed`, and
    /// `open` gives each cell's candidates, which broke nothing before.
    #[doc(hidden)]
    pub fn ruled_out_by(
        &self,
        grid: &Grid,
        placed: Cell,
        open: &dyn Fn(Cell) -> DigitSet,
    ) -> Vec<(Cell, Digit)> {
        let mut gone: Vec<(Cell, Digit)> =
            self.peers(placed).filter_map(|peer| Some((peer, grid.get(placed)?))).collect();
        let mut trial = Trial { rules: self, grid: grid.clone(), open, gone: &mut gone };
        for rule in self {
            let meaning = rule.meaning();
            let has_it =
                meaning.cells().contains(&placed) || meaning.more_cells().contains(&placed);
            if has_it || meaning.reaches_other_cells() {
                trial.try_rule(rule, &|cell| cell == placed);
            }
        }
        gone
    }

    /// Those of an empty cell's `open` digits that would break one of the rules.
    #[doc(hidden)]
    pub fn ruled_out_in(&self, rule: &Rule, grid: &Grid, cell: Cell, open: DigitSet) -> DigitSet {
        let meaning = rule.meaning();
        if let Some(digits) = meaning.ruled_out(&Board::new(self, grid), cell) {
            return open.intersection(DigitSet::from_bits(digits.into()));
        }
        let mut trial = grid.clone();
        let mut gone = DigitSet::new();
        for digit in open {
            trial.set(cell, Some(digit));
            let faults = meaning.violations(&Board::new(self, &trial));
            if faults.iter().any(|fault| fault.contains(&cell)) {
                gone.insert(digit);
            }
        }
        gone
    }
}

struct Trial<'a> {
    rules: &'a Rules,
    grid: Grid,
    open: &'a dyn Fn(Cell) -> DigitSet,
    gone: &'a mut Vec<(Cell, Digit)>,
}

impl Trial<'_> {
    fn faults(&self, rule: &Rule) -> Vec<Vec<Cell>> {
        rule.meaning().violations(&Board::new(self.rules, &self.grid))
    }

    /// `is_new` says which cells have digits whose effect is not known yet.
    fn try_rule(&mut self, rule: &Rule, is_new: &dyn Fn(Cell) -> bool) {
        let meaning = rule.meaning();
        if meaning.cells().is_empty() && rule.judges_pairs() {
            self.try_all_at_once(rule, is_new);
        } else if meaning.reaches_other_cells() {
            self.try_each(rule, self.rules.shape().cells());
        } else {
            self.try_each(rule, meaning.cells().iter().chain(meaning.more_cells()).copied());
        }
    }

    fn try_each(&mut self, rule: &Rule, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells.into_iter().filter(|&cell| self.rules.shape().contains(cell)) {
            let open = (self.open)(cell);
            if !open.is_empty() {
                let gone = self.rules.ruled_out_in(rule, &self.grid, cell, open);
                self.gone.extend(gone.iter().map(|digit| (cell, digit)));
            }
        }
    }

    /// For a rule that judges two cells at a time, one look serves for all of a digit.
    fn try_all_at_once(&mut self, rule: &Rule, is_new: &dyn Fn(Cell) -> bool) {
        let shape = self.rules.shape();
        for digit in shape.digits().iter() {
            let has_it = |&cell: &Cell| (self.open)(cell).contains(digit);
            let holders: Vec<Cell> = shape.cells().filter(has_it).collect();
            if holders.is_empty() {
                continue;
            }
            holders.iter().for_each(|&cell| self.grid.set(cell, Some(digit)));
            let faults =
                self.faults(rule).into_iter().filter(|fault| fault.iter().copied().any(is_new));
            self.gone.extend(faults.flatten().filter(has_it).map(|cell| (cell, digit)));
            holders.iter().for_each(|&cell| self.grid.set(cell, None));
        }
    }
}
