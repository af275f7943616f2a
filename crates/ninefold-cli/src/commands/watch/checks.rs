//! The safety checks of a backtracking method, which are all that tells the two methods apart.

use ninefold::{Cell, Digit, Grid, Method, Move, Puzzle};

pub struct Checks {
    method: Method,
    count: u64,
    cells_looked_at: u64,
    /// Those since the last move.
    pending: Vec<Check>,
    /// Those that led to it.
    shown: Vec<Check>,
}

struct Check {
    digit: Digit,
    cells: Vec<Cell>,
    /// The cell that has the digit already.
    clash: Option<Cell>,
}

impl Checks {
    pub fn of(method: Method, puzzle: &Puzzle) -> Option<Self> {
        let scans = method != Method::Elimination && !puzzle.is_variant();
        let (pending, shown) = (Vec::new(), Vec::new());
        scans.then_some(Self { method, count: 0, cells_looked_at: 0, pending, shown })
    }

    /// `grid` is as it was before the move.
    pub fn follow(&mut self, change: Move, grid: &Grid) {
        let Move::Check(cell, digit) = change else {
            self.shown = std::mem::take(&mut self.pending);
            return;
        };
        let cells = self.method.cells_checked(grid, cell, digit);
        let clash = cells.last().copied().filter(|&last| grid.get(last) == Some(digit));
        self.count += 1;
        self.cells_looked_at += cells.len() as u64;
        self.pending.push(Check { digit, cells, clash });
    }

    pub fn settle(&mut self) {
        self.shown.clear();
    }

    /// A digit that is safe takes both methods the same cells, so a refusal shows more.
    fn shown_check(&self) -> Option<&Check> {
        self.shown.iter().rfind(|check| check.clash.is_some()).or(self.shown.last())
    }

    pub fn shown_cells(&self) -> &[Cell] {
        self.shown_check().map_or(&[], |check| &check.cells)
    }

    pub fn line(&self, grid: &Grid) -> String {
        let totals = format!("{} checks looked at {} cells", self.count, self.cells_looked_at);
        let Some(check) = self.shown_check() else { return totals };
        let digit = grid.alphabet().label(check.digit);
        let looks = check.cells.len();
        match check.clash {
            Some(cell) => format!("{totals}  digit {digit} found in {cell} at look {looks}"),
            None => format!("{totals}  digit {digit} not found in {looks} looks"),
        }
    }
}
