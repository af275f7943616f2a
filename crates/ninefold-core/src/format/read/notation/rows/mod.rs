//! Grids that are written a row to a line: plain, framed, from a spreadsheet, or as pencil marks.

mod kind;
mod layout;
mod reading;

pub use kind::{Kind, kind_of};

use super::game::Play;
use super::symbols::{Symbol, grid_of, marks_of};
use crate::format::error::{ParseError, ParseErrorKind};
use crate::format::kinds::{Format, NO_CANDIDATE};
use crate::format::read::settings::Settings;
use crate::format::read::syntax::text::{Line, Token};
use crate::format::record::Record;
use crate::grid::{DigitSet, Grid, Shape};
use crate::puzzle::Puzzle;
use crate::words::plural;
use layout::{Layout, Role, band_of, layouts, roles};
use reading::{Reading, Style, readings, segments};

/// Enough lines for the largest grid with a border after every row.
pub const WINDOW: usize = 64;

pub struct RowLine {
    pub line: Line,
    pub kind: Kind,
}

impl RowLine {
    pub fn is_row_like(&self) -> bool {
        matches!(self.kind, Kind::Row | Kind::Doubtful)
    }

    pub fn is_decoration(&self) -> bool {
        matches!(self.kind, Kind::Gap | Kind::Border)
    }

    /// Whether it has digits, or dots that could only be blanks.
    pub fn has_cells(&self) -> bool {
        self.is_row_like() || self.kind == Kind::Drawn && self.line.chars.contains(&'.')
    }
}

/// The first grid of a block.
pub struct Taken {
    /// The lines that it uses up, with those before it.
    pub lines: usize,
    /// `None` if the lines were only decoration.
    pub record: Option<Record>,
    /// Whether the lines have the outline of a grid, even if a cell or a row is wrong.
    pub is_whole: bool,
}

/// Reads the first grid of a block that is not empty. `is_open` says that more lines will follow.
pub fn take_grid(block: &[RowLine], settings: &Settings, is_open: bool) -> Taken {
    let (items, beyond) = block.split_at(block.len().min(WINDOW));
    let beyond = beyond.iter().filter(|item| item.kind != Kind::Border);
    let rows_after = (!is_open).then(|| beyond.take_while(|item| item.kind != Kind::Gap).count());

    let mut failures = Vec::new();
    for reading in readings(items, settings.shape, settings.format) {
        let roles = roles(items, &reading);
        let is_side = (4..=Shape::MAX_SIDE).contains(&reading.side);
        let layouts = if is_side { layouts(&roles, &reading, rows_after) } else { Vec::new() };
        let taken = match layouts.first() {
            Some(_) => read_layouts(items, &reading, &layouts, settings),
            None => wrong_row_count(items, &roles, &reading),
        };
        if taken.record.as_ref().is_some_and(|record| record.puzzle().is_ok()) {
            return taken;
        }
        failures.push((fit_of(&reading, &taken), taken));
    }
    let best = failures.into_iter().rev().max_by_key(|(fit, _)| *fit).map(|(_, taken)| taken);
    best.unwrap_or_else(|| {
        let cause =
            format!("these rows are not in the {} format", settings.format.unwrap_or(Format::Rows));
        let row = items.iter().find(|item| item.kind == Kind::Row);
        let error = row.map(|row| row.line.start.error_of(ParseErrorKind::WrongFormat, cause));
        Taken { lines: items.len(), record: error.map(failed), is_whole: false }
    })
}

/// The error worth showing comes from the reading that fits the most lines.
fn fit_of(reading: &Reading, taken: &Taken) -> impl Ord + Copy + use<> {
    let is_usual = Shape::with_side(reading.side).is_some();
    let is_likely = reading.style != Style::Spaced || taken.is_whole;
    let cells = reading.rows.iter().filter(|row| row.len() == reading.side).count() * reading.side;
    (is_usual, is_likely, cells, reading.style == Style::Characters)
}

fn failed(error: ParseError) -> Record {
    Record::failed(Format::Rows, error)
}

fn read_layouts(
    items: &[RowLine],
    reading: &Reading,
    layouts: &[Layout],
    settings: &Settings,
) -> Taken {
    let mut results: Vec<_> = layouts
        .iter()
        .map(|layout| (layout, read_layout(items, reading, layout, settings)))
        .collect();
    if results.iter().any(|(_, puzzle)| puzzle.is_ok()) {
        results.retain(|(_, puzzle)| puzzle.is_ok());
    }
    let last = results.iter().map(|(layout, _)| layout.rows[reading.side - 1]).max().unwrap_or(0);
    let (layout, result) = &results[0];
    let start = items[layout.rows[0]].line.start;
    let puzzle_of =
        |result: &Result<(Format, Puzzle), ParseError>| result.clone().map(|(_, puzzle)| puzzle);
    let mut puzzle = puzzle_of(result);
    if results.iter().any(|(_, other)| puzzle_of(other) != puzzle) {
        puzzle = Err(start.error(
            "it is unclear which of the empty lines are rows of the grid; delete the others, or write 0 in the empty cells",
        ));
    }
    let format = result.as_ref().map_or(Format::Rows, |(format, _)| *format);
    Taken {
        lines: last + 1,
        record: Some(Record::read(start.line, format, puzzle)),
        is_whole: true,
    }
}

fn read_layout(
    items: &[RowLine],
    reading: &Reading,
    layout: &Layout,
    settings: &Settings,
) -> Result<(Format, Puzzle), ParseError> {
    let rows: Vec<(&Line, &[Token])> =
        layout.rows.iter().map(|&i| (&items[i].line, &reading.rows[i][..])).collect();
    let side = reading.side;
    if let Some(index) = rows.iter().position(|(_, row)| row.len() != side) {
        let (line, row) = rows[index];
        return Err(line.start.wrong_row_length(index, row.len(), side));
    }
    let (first_line, first_row) = rows[0];
    let drawn = drawn_shape(first_line, first_row, &layout.breaks);
    let Some(shape) = settings.shape.or(drawn).or_else(|| Shape::with_side(side)) else {
        let cause = format!("a {side}×{side} grid has no usual boxes");
        return Err(first_line.start.error_of(ParseErrorKind::UnknownBoxes, cause));
    };
    let cells: Vec<Token> = rows.iter().flat_map(|(_, row)| *row).copied().collect();
    let entries = marked_entries(&rows);
    if settings.format == Some(Format::Marks) || are_pencil_marks(&cells, side) {
        return Ok((Format::Marks, with_entries(marks_of(&cells, shape)?, &entries)));
    }
    let grid = grid_of(&cells, shape)?;
    if starts_with_labels(&grid, first_row) {
        let cause = format!("below its column labels the grid has {} rows, not {side}", side - 1);
        return Err(first_line.start.error(cause));
    }
    let format = if first_line.chars.contains(&'|') { Format::Grid } else { Format::Rows };
    Ok((format, with_entries(grid.into(), &entries)))
}

/// A row that counts up from 0, or counts up and often clashes with those below, is labels.
fn starts_with_labels(grid: &Grid, first_row: &[Token]) -> bool {
    let counts_up =
        first_row.iter().all(|cell| !cell.chars.is_empty()) && kind::are_labels(first_row.iter());
    let is_from_zero = first_row.len() == 9 && first_row[0].chars == ['0'];
    let clashes = || grid.clashes().iter().filter(|clash| clash.cells()[0].row() == 0).count();
    counts_up && !grid.is_full() && (is_from_zero || clashes() > 2)
}

/// For each cell, whether it is marked as an entry. A `+` at the same place in every row is a frame.
fn marked_entries(rows: &[(&Line, &[Token])]) -> Vec<bool> {
    let pluses = |line: &Line| line.chars.iter().map(|&c| c == '+').collect::<Vec<_>>();
    let first = pluses(rows[0].0);
    let is_frame = first.contains(&true) && rows.iter().all(|(line, _)| pluses(line) == first);
    rows.iter()
        .flat_map(|(line, row)| row.iter().map(|&cell| !is_frame && line.marks_as_entry(cell)))
        .collect()
}

/// Turns some of a board's digits into entries. Its marks are then most likely the player's too.
fn with_entries(board: Puzzle, is_entry: &[bool]) -> Puzzle {
    if !is_entry.contains(&true) {
        return board;
    }
    let masks = board.candidates().masks();
    let mut play = Play::new(board.givens().clone(), |index| is_entry[index]);
    // An entry counts as placed even where a peer still lists its digit.
    let lone_digits = board.givens().with_masks(&masks);
    for index in (0..masks.len()).filter(|&index| is_entry[index]) {
        play.position.values_mut()[index] = lone_digits.values()[index];
    }
    play.mark(&masks.into_iter().map(DigitSet::from_bits).collect::<Vec<_>>());
    let puzzle = Puzzle::new(play.givens).and_entries(&play.position);
    if board.sukaku().is_some() { puzzle.and_unlabelled_marks(&play.notes) } else { puzzle }
}

/// Groups of digits are pencil marks, but one among blanks is a slip.
fn are_pencil_marks(cells: &[Token], side: usize) -> bool {
    let is_group = |cell: &Token| match Symbol::of(cell.chars) {
        Symbol::Number(number) => usize::from(number) > side,
        symbol => {
            symbol == Symbol::Unknown && (cell.chars.len() > 1 || cell.chars == [NO_CANDIDATE])
        }
    };
    let is_blank = |cell: &Token| match Symbol::of(cell.chars) {
        Symbol::Zero => side <= 9,
        symbol => symbol == Symbol::Blank,
    };
    let has_letter = cells.iter().any(|cell| matches!(Symbol::of(cell.chars), Symbol::Letter(_)));
    let has_marks = |cell: &Token| is_group(cell) || has_letter && cell.chars.len() > 1;
    cells.iter().any(has_marks) && !cells.iter().any(is_blank)
}

/// The boxes that the bars of a row and the borders between rows mark out.
fn drawn_shape(line: &Line, row: &[Token], breaks: &[usize]) -> Option<Shape> {
    let side = row.len();
    let before = |segment: &Token| {
        row.iter().filter(|cell| cell.place.column < segment.place.column).count()
    };
    let bars: Vec<usize> = segments(line.whole())
        .iter()
        .map(before)
        .filter(|&count| count > 0 && count < side)
        .collect();
    let in_box = |breaks: &[usize]| band_of(breaks, side).filter(|&band| band > 1);
    match (in_box(breaks), in_box(&bars)) {
        (Some(rows), Some(columns)) if rows * columns != side => None,
        (Some(rows), _) => Shape::new(rows, side / rows).ok(),
        (None, Some(columns)) => Shape::new(side / columns, columns).ok(),
        (None, None) => None,
    }
}

/// Uses up the groups of rows that could belong to one grid, and says how many rows they have.
fn wrong_row_count(items: &[RowLine], roles: &[Role], reading: &Reading) -> Taken {
    let is_row = |&index: &usize| match roles[index] {
        Role::Row => true,
        Role::RowOrTitle => reading.rows[index].len() == reading.side,
        Role::RowOrBorder => {
            reading.rows[index].iter().any(|cell| !cell.chars.is_empty())
                || index > 0
                    && roles[index..].contains(&Role::Row)
                    && items[index].kind != Kind::Gap
        }
        Role::Gap | Role::Border => false,
    };
    let mut rows: Vec<usize> = Vec::new();
    let mut lines = 0;
    for group in items.split_inclusive(|item| item.kind == Kind::Gap) {
        let more: Vec<usize> = (lines..lines + group.len()).filter(is_row).collect();
        if !rows.is_empty() && rows.len() + more.len() > reading.side {
            break;
        }
        rows.extend(more);
        lines += group.len();
    }
    let is_meant = rows.len() >= 4 && rows.iter().any(|&i| items[i].kind == Kind::Doubtful)
        || rows.iter().any(|&i| roles[i] == Role::Row);
    let error = is_meant.then(|| {
        let side = reading.side;
        let start = items[rows[0]].line.start;
        match rows.len() {
            1 if side != 9 => start.error(format!(
                "the line has {}, not 81",
                plural(reading.rows[rows[0]].len(), "cell")
            )),
            count if Shape::with_side(side).is_none() => start.error(format!(
                "{} of {} do not make a grid",
                plural(count, "row"),
                plural(side, "cell")
            )),
            count if count == side => {
                start.error("an empty line splits the grid at a place where no band ends")
            }
            count => start.error(format!("the grid has {}, not {side}", plural(count, "row"))),
        }
    });
    Taken { lines, record: error.map(failed), is_whole: false }
}
