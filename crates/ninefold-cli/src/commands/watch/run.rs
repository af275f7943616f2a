//! How far a method has come, as a board and a line of text.

use super::checks::Checks;
use crate::output::style::{FAINT, FAULT, FILLED, GIVEN, PLACED, Painter, REMOVED, style_of};
use ninefold::format::{draw_candidates, draw_grid_under};
use ninefold::{Candidates, Cell, Digit, DigitSet, Grid, Method, Move, Puzzle};

pub struct Run<'a> {
    puzzle: &'a Puzzle,
    grid: Grid,
    /// Only elimination keeps any.
    sets: Option<AllowedSets>,
    placements: u64,
    backtracks: u64,
    last: Option<Move>,
    /// Only backtracking on a classic puzzle scans cells.
    checks: Option<Checks>,
}

struct AllowedSets {
    /// They fix the widths of the columns, so that the board stands still as the sets shrink.
    first: Candidates,
    before: Candidates,
    now: Candidates,
}

impl<'a> Run<'a> {
    pub fn new(puzzle: &'a Puzzle, method: Method) -> Self {
        let sets = (method == Method::Elimination).then(|| {
            let first = puzzle.problem();
            AllowedSets { before: first.clone(), now: first.clone(), first }
        });
        let grid = puzzle.givens().clone();
        let checks = Checks::of(method, puzzle);
        Self { puzzle, grid, sets, placements: 0, backtracks: 0, last: None, checks }
    }

    pub fn apply(&mut self, change: Move) {
        if let Some(checks) = &mut self.checks {
            checks.follow(change, &self.grid);
        }
        if matches!(change, Move::Check(..)) {
            return;
        }
        self.last = Some(change);
        if let Move::Place(cell, digit) = change {
            self.grid.set(cell, Some(digit));
            self.placements += 1;
            if let Some(sets) = &mut self.sets {
                sets.before.clone_from(&sets.now);
                sets.now.place(cell, digit);
            }
        } else if let Move::Undo(cell) = change {
            self.grid.set(cell, None);
            self.backtracks += 1;
        }
    }

    /// Leaves nothing marked as new.
    pub fn settle(&mut self) {
        self.last = None;
        self.checks.iter_mut().for_each(Checks::settle);
        if let Some(sets) = &mut self.sets {
            sets.before.clone_from(&sets.now);
        }
    }

    pub fn board(&self, painter: Painter) -> String {
        if let Some(sets) = &self.sets {
            return sets.board(painter);
        }
        let looked_at = self.checks.as_ref().map_or(&[][..], Checks::shown_cells);
        draw_grid_under(&self.grid, &self.puzzle.rules(), |cell, text| {
            let style = match self.last {
                Some(Move::Undo(undone)) if undone == cell => FAULT,
                _ if looked_at.contains(&cell) => style_of(cell, &self.grid, self.puzzle).invert(),
                _ => style_of(cell, &self.grid, self.puzzle),
            };
            painter.paint(style, text)
        })
    }

    /// The safety checks behind the last move, and the count of all that they have looked at.
    pub fn checks(&self) -> Option<String> {
        self.checks.as_ref().map(|checks| checks.line(&self.grid))
    }

    pub fn status(&self) -> String {
        let last = self.last.map(|change| describe(change, &self.grid)).unwrap_or_default();
        let Some(sets) = &self.sets else {
            return format!(
                "{} placements, {} backtracks  {last}",
                self.placements, self.backtracks
            );
        };
        let left: usize = sets.now.sets().iter().map(|set| set.len()).sum();
        let status = format!("{} placements, {left} candidates left  {last}", self.placements);
        match self.grid.shape().cells().map(|cell| sets.just_gone(cell).len()).sum() {
            0 => status,
            gone => format!("{status}, which removes {gone} of them"),
        }
    }
}

impl AllowedSets {
    fn just_gone(&self, cell: Cell) -> DigitSet {
        match self.now.grid().get(cell) {
            Some(_) => DigitSet::new(),
            None => self.before.get(cell).difference(self.now.get(cell)),
        }
    }

    /// Each cell's digits close up to the left: the nth place of its first set shows the nth digit
    /// that it has now.
    fn board(&self, painter: Painter) -> String {
        draw_candidates(&self.first, |cell, first_digit, text| {
            if self.first.grid().get(cell).is_some() {
                return painter.paint(GIVEN, text);
            }
            let place = self.first.get(cell).iter().take_while(|&own| own != first_digit).count();
            let shown = self.now.grid().get(cell).map_or(self.before.get(cell), DigitSet::from);
            match shown.iter().nth(place) {
                Some(digit) => self.mark(cell, digit, painter),
                None if place == 0 => painter.paint(FAULT, "!"),
                None => " ".to_owned(),
            }
        })
    }

    fn mark(&self, cell: Cell, digit: Digit, painter: Painter) -> String {
        let style = match (self.before.grid().get(cell), self.now.grid().get(cell)) {
            (Some(_), _) => FILLED.bold(),
            (None, Some(_)) => PLACED,
            (None, None) if self.now.get(cell).contains(digit) => FAINT,
            (None, None) if painter.is_on => REMOVED,
            (None, None) => return "x".to_owned(),
        };
        painter.paint(style, &self.now.grid().alphabet().symbol(digit).to_string())
    }
}

pub fn describe(change: Move, grid: &Grid) -> String {
    match change {
        Move::Place(cell, digit) => format!("place {} at {cell}", grid.alphabet().label(digit)),
        Move::Undo(cell) => format!("undo {cell}"),
        _ => String::new(),
    }
}
