//! How things are set apart on a terminal.

use anstyle::{AnsiColor, Style};
use ninefold::format::{draw_candidates, draw_grid_under, list_rules};
use ninefold::{Candidates, Cell, Grid, Puzzle};

pub const GIVEN: Style = Style::new().bold();
pub const FILLED: Style = AnsiColor::Cyan.on_default();
pub const FAULT: Style = AnsiColor::Red.on_default().bold().invert();
pub const PLACED: Style = AnsiColor::Green.on_default().bold().invert();
pub const REMOVED: Style = FAULT.strikethrough();
pub const FAINT: Style = Style::new().dimmed();

/// Applies styles, or leaves text plain for a file or a pipe.
#[derive(Clone, Copy)]
pub struct Painter {
    pub is_on: bool,
}

impl Painter {
    pub fn paint(self, style: Style, text: &str) -> String {
        if self.is_on { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    /// A board with the puzzle's givens set apart and `faults` marked, and its rules under it.
    pub fn board(self, grid: &Grid, puzzle: &Puzzle, faults: &[Cell]) -> String {
        self.board_alone(grid, puzzle, faults) + &list_rules(&puzzle.rules())
    }

    pub fn board_alone(self, grid: &Grid, puzzle: &Puzzle, faults: &[Cell]) -> String {
        draw_grid_under(grid, &puzzle.rules(), |cell, text| {
            let style = if faults.contains(&cell) { FAULT } else { style_of(cell, grid, puzzle) };
            self.paint(style, text)
        })
    }

    /// A board of pencil marks with its placed digits set apart.
    pub fn marks(self, candidates: &Candidates) -> String {
        let style = |cell| if candidates.grid().get(cell).is_some() { GIVEN } else { FILLED };
        draw_candidates(candidates, |cell, _, text| self.paint(style(cell), text))
    }
}

/// How a cell of a grid looks when nothing is marked in it.
pub fn style_of(cell: Cell, grid: &Grid, puzzle: &Puzzle) -> Style {
    match (puzzle.givens().get(cell), grid.get(cell)) {
        (Some(_), _) => GIVEN,
        (None, Some(_)) => FILLED,
        (None, None) => FAINT,
    }
}

/// `r1c1, r2c5`.
pub fn cell_list(cells: &[Cell], separator: &str) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(separator)
}

/// A message as a sentence.
pub fn sentence(text: impl std::fmt::Display) -> String {
    let text = text.to_string();
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).chain(['.']).collect()
}
