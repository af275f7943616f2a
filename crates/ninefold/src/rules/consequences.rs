//! The candidates that a placed digit takes away, as the rules' own checkers see it.

use super::board::Board;
use super::{Rule, Rules};
use crate::grid::{Cell, Digit, DigitSet, Grid, House};

impl Rules {
    /// The candidates that would now clash or break a rule. `grid` has the digit at `placed`, and
    /// `open` gives each cell's candidates, which broke nothing before.
    pub(crate) fn ruled_out_by(
        &self,
        grid: &Grid,
        placed: Cell,
        open: &dyn Fn(Cell) -> DigitSet,
    ) -> Vec<(Cell, Digit)> {
        let shape = self.shape();
        let houses = shape.houses_of(placed);
        let houses = houses.filter(|house| self.has_boxes() || !matches!(house, House::Box(_)));
        let peers = houses.flat_map(|house| shape.cells_of(house));
        let mut gone: Vec<(Cell, Digit)> =
            peers.filter_map(|peer| Some((peer, grid.get(placed)?))).collect();
        let mut trial = Trial { rules: self, grid: grid.clone(), open, gone: &mut gone };
        for rule in self {
            let meaning = rule.meaning();
            if meaning.cells().is_empty() {
                trial.try_all_at_once(rule, placed);
            } else if meaning.reaches_other_cells() {
                trial.try_each(rule, shape.cells());
            } else if meaning.cells().contains(&placed) || meaning.more_cells().contains(&placed) {
                trial.try_each(rule, rule.cells());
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

    fn try_each(&mut self, rule: &Rule, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells {
            for digit in (self.open)(cell).iter() {
                self.grid.set(cell, Some(digit));
                if self.faults(rule).iter().any(|fault| fault.contains(&cell)) {
                    self.gone.push((cell, digit));
                }
                self.grid.set(cell, None);
            }
        }
    }

    /// A rule for the whole grid judges two cells at a time, so one look serves for all of a digit.
    fn try_all_at_once(&mut self, rule: &Rule, placed: Cell) {
        let shape = self.rules.shape();
        for digit in shape.digits().iter() {
            let has_it = |&cell: &Cell| (self.open)(cell).contains(digit);
            let holders: Vec<Cell> = shape.cells().filter(has_it).collect();
            holders.iter().for_each(|&cell| self.grid.set(cell, Some(digit)));
            let faults = self.faults(rule).into_iter().filter(|fault| fault.contains(&placed));
            self.gone.extend(faults.flatten().filter(has_it).map(|cell| (cell, digit)));
            holders.iter().for_each(|&cell| self.grid.set(cell, None));
        }
    }
}
