//! Grids that are written a row to a line: plain, framed, from a spreadsheet, or as pencil marks.
//!
//! Lines gather in a block until a title or a gap ends it, because only the count of rows tells a
//! row of blanks from a rule, or shows that a row is missing.

mod kind;
mod layout;
mod reading;

pub(super) use kind::{Kind, kind_of};

use super::ParseError;
use super::symbols::{NO_CANDIDATE, Symbol, grid_of, marks_of};
use super::text::{Line, Token};
use crate::format::{Format, Record};
use crate::words::plural;
use crate::{Grid, Puzzle, Shape};
use layout::{Layout, Role, band_of, layouts, roles};
use reading::{Reading, Style, readings, segments};

/// Enough lines for the largest grid with a rule after every row.
const WINDOW: usize = 64;

pub(super) struct Item {
    pub line: Line,
    pub kind: Kind,
}

#[derive(Clone, Copy)]
pub(super) struct Options {
    pub shape: Option<Shape>,
    pub format: Option<Format>,
}

/// The first grid of a block.
pub(super) struct Taken {
    /// The lines that it uses up, with those before it.
    pub lines: usize,
    /// `None` if the lines were only decoration.
    pub record: Option<Record>,
    /// Whether the lines have the outline of a grid, even if a cell or a row is wrong.
    pub is_whole: bool,
}

/// Reads the first grid of a block that is not empty. `is_open` says that more lines will follow.
pub(super) fn take_grid(block: &[Item], options: Options, is_open: bool) -> Taken {
    let (items, beyond) = block.split_at(block.len().min(WINDOW));
    let beyond = beyond
        .iter()
        .filter(|item| item.kind != Kind::Rule)
        .take_while(|item| item.kind != Kind::Gap);
    let rows_after = (!is_open).then(|| beyond.count());

    let mut failures = Vec::new();
    for reading in readings(items, options.shape, options.format) {
        let roles = roles(items, &reading);
        let is_side = (4..=Shape::MAX_SIDE).contains(&reading.side);
        let layouts = if is_side { layouts(&roles, &reading, rows_after) } else { Vec::new() };
        let taken = match layouts.first() {
            Some(_) => read_layouts(items, &reading, &layouts, options),
            None => wrong_row_count(items, &roles, &reading),
        };
        if taken.record.as_ref().is_some_and(|record| record.puzzle().is_ok()) {
            return taken;
        }
        // The error worth showing comes from the reading that fits the most lines.
        let fitting = reading.rows.iter().filter(|row| row.len() == reading.side).count();
        let is_usual = Shape::with_side(reading.side).is_some();
        failures.push((
            (
                is_usual,
                reading.style != Style::Spaced || taken.is_whole,
                fitting * reading.side,
                reading.style == Style::Characters,
            ),
            taken,
        ));
    }
    let best = failures.into_iter().rev().max_by_key(|(fit, _)| *fit).map(|(_, taken)| taken);
    best.unwrap_or_else(|| {
        let row = items.iter().find(|item| item.kind == Kind::Row);
        let format = options.format.unwrap_or(Format::Rows);
        let error = row
            .map(|row| row.line.start.error(format!("these rows are not in the {format} format")));
        Taken { lines: items.len(), record: error.map(failed), is_whole: false }
    })
}

fn failed(error: ParseError) -> Record {
    Record::read(error.line(), Format::Rows, Err(error))
}

fn read_layouts(items: &[Item], reading: &Reading, layouts: &[Layout], options: Options) -> Taken {
    let is_readable = |layout: &&Layout| read_layout(items, reading, layout, options).1.is_ok();
    let mut layouts: Vec<&Layout> = layouts.iter().collect();
    if layouts.len() > 1 && layouts.iter().any(is_readable) {
        layouts.retain(is_readable);
    }
    let (layout, start) = (layouts[0], items[layouts[0].rows[0]].line.start);
    let (format, mut puzzle) = read_layout(items, reading, layout, options);
    if layouts[1..].iter().any(|other| read_layout(items, reading, other, options).1 != puzzle) {
        puzzle = Err(start.error("it is unclear which of the empty lines are rows of the grid; delete the others, or write 0 in the empty cells"));
    }
    let last = layouts.iter().map(|layout| layout.rows[reading.side - 1]).max().unwrap_or(0);
    Taken {
        lines: last + 1,
        record: Some(Record::read(start.line, format, puzzle)),
        is_whole: true,
    }
}

fn read_layout(
    items: &[Item],
    reading: &Reading,
    layout: &Layout,
    options: Options,
) -> (Format, Result<Puzzle, ParseError>) {
    let rows = || layout.rows.iter().map(|&index| (&items[index].line, &reading.rows[index]));
    let side = reading.side;
    if let Some((number, (line, row))) = rows().enumerate().find(|(_, (_, row))| row.len() != side)
    {
        let cause = format!("row {} has {}, not {side}", number + 1, plural(row.len(), "cell"));
        return (Format::Rows, Err(line.start.error(cause)));
    }
    let (first_line, first_row) = (&items[layout.rows[0]].line, &reading.rows[layout.rows[0]]);
    let drawn = drawn_shape(first_line, first_row, &layout.breaks);
    let Some(shape) = options.shape.or(drawn).or_else(|| Shape::with_side(side)) else {
        let cause = format!("a {side}×{side} grid has no usual boxes; give them with --box");
        return (Format::Rows, Err(first_line.start.error(cause)));
    };
    let cells: Vec<Token> = rows().flat_map(|(_, row)| row).copied().collect();
    if options.format == Some(Format::Marks) || are_pencil_marks(&cells, side) {
        return (Format::Marks, marks_of(&cells, shape));
    }
    let format = if first_line.chars.contains(&'|') { Format::Grid } else { Format::Rows };
    // A row that counts up from 0, or counts up and often clashes with those below, is labels.
    let is_labels = |grid: &Grid| {
        let counts_up = first_row.iter().all(|cell| !cell.chars.is_empty())
            && kind::are_labels(first_row.iter());
        let is_from_zero = side == 9 && first_row[0].chars == ['0'];
        let clashes = || grid.clashes().iter().filter(|clash| clash.cells()[0].row() == 0).count();
        counts_up && !grid.is_full() && (is_from_zero || clashes() > 2)
    };
    let missing_row = || {
        first_line
            .start
            .error(format!("below its column labels the grid has {} rows, not {side}", side - 1))
    };
    (
        format,
        grid_of(&cells, shape)
            .and_then(|grid| if is_labels(&grid) { Err(missing_row()) } else { Ok(grid.into()) }),
    )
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

/// The boxes that the bars of a row and the rules between rows mark out.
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
fn wrong_row_count(items: &[Item], roles: &[Role], reading: &Reading) -> Taken {
    let is_row = |&index: &usize| match roles[index] {
        Role::Row => true,
        Role::RowOrTitle => reading.rows[index].len() == reading.side,
        Role::RowOrRule => {
            reading.rows[index].iter().any(|cell| !cell.chars.is_empty())
                || index > 0
                    && roles[index..].contains(&Role::Row)
                    && items[index].kind != Kind::Gap
        }
        Role::Gap | Role::Rule => false,
    };
    let (mut rows, mut lines): (Vec<usize>, usize) = (Vec::new(), 0);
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
        let (side, start) = (reading.side, items[rows[0]].line.start);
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
