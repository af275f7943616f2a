//! Boards for people to look at.

use super::rule_list::heading;
use super::walls::Walls;
use crate::format::kinds::NO_CANDIDATE;
use crate::grid::{Alphabet, Cell, Digit, Grid};
use crate::puzzle::Candidates;
use crate::rules::Rules;

/// Draws a board with its boxes. `style` gets each cell and its text, and returns the text with
/// whatever escape codes it likes around it.
///
/// ```
/// let board = ninefold::format::draw_grid(&"...31...2......4".parse()?, |_, text| text.to_owned());
/// assert_eq!(board.lines().nth(1), Some("│ . . │ . 3 │"));
/// # Ok::<(), ninefold::ParseError>(())
/// ```
pub fn draw_grid(grid: &Grid, style: impl Fn(Cell, &str) -> String) -> String {
    draw_grid_under(grid, &Rules::classic(grid.shape()), style)
}

/// [`draw_grid`] for a puzzle with these rules: under their names, and with its regions and cages.
/// [`list_rules`](super::list_rules) gives the rest.
///
/// # Panics
/// If the grid has another side.
pub fn draw_grid_under(grid: &Grid, rules: &Rules, style: impl Fn(Cell, &str) -> String) -> String {
    let side = rules.shape().side();
    assert_eq!(grid.shape().side(), side, "the grid must fit the rules");
    let alphabet = rules.alphabet(grid.alphabet());
    let width = if alphabet == Alphabet::Numbers { 2 } else { 1 };
    let cell_text = |cell: Cell| {
        let label = grid.get(cell).map_or(".".to_owned(), |digit| alphabet.label(digit));
        " ".repeat(width - label.len()) + &style(cell, &label)
    };
    frame(rules, &vec![width; side], ["┌┬┐", "├┼┤", "└┴┘"], ['─', '│'], cell_text)
}

/// Draws a board of pencil marks, in the plain characters that forums and other programs read.
/// A variant's regions and cages are drawn as in [`draw_grid_under`]. `style` gets each placed
/// digit and each mark, with its cell and its text.
pub fn draw_candidates(
    candidates: &Candidates,
    style: impl Fn(Cell, Digit, &str) -> String,
) -> String {
    draw_candidates_covering(candidates, None, style)
}

/// [`draw_candidates`], with a `?` after the marks of a cell whose
/// other marks are hidden.
pub fn draw_candidates_covering(
    candidates: &Candidates,
    covered: Option<Cell>,
    style: impl Fn(Cell, Digit, &str) -> String,
) -> String {
    let grid = candidates.grid();
    let shape = grid.shape();
    let digits = |cell: Cell| grid.get(cell).map_or(candidates.get(cell), Into::into);
    let sign = |cell: Cell| match covered == Some(cell) {
        true => Some('?'),
        false => digits(cell).is_empty().then_some(NO_CANDIDATE),
    };
    let length = |cell: Cell| digits(cell).len() + usize::from(sign(cell).is_some());
    let widest = |column| (0..shape.side()).map(|row| length(Cell::new(row, column))).max();
    let widths: Vec<usize> = (0..shape.side()).filter_map(widest).map(|width| width + 1).collect();
    let cell_text = |cell: Cell| {
        let mark = |digit| style(cell, digit, &grid.alphabet().symbol(digit).to_string());
        let mut text: String = digits(cell).iter().map(mark).collect();
        text.extend(sign(cell));
        text + &" ".repeat(widths[cell.column()] - length(cell))
    };
    frame(candidates.rules(), &widths, ["+++"; 3], ['-', '|'], cell_text)
}

/// `joints` has the left, inner and right joints of the top, inner and bottom rules.
fn frame(
    rules: &Rules,
    widths: &[usize],
    joints: [&str; 3],
    [dash, bar]: [char; 2],
    cell_text: impl Fn(Cell) -> String,
) -> String {
    let walls = Walls::of(rules);
    if walls.are_needed() {
        return heading(rules) + &walls.draw(widths, cell_text);
    }
    let shape = rules.shape();
    let (box_rows, box_columns) = rules.box_size();
    let rule = |joints: &str| {
        let joints: Vec<String> = joints.chars().map(String::from).collect();
        let dashes = |widths: &[usize]| {
            dash.to_string().repeat(widths.iter().sum::<usize>() + widths.len() + 1)
        };
        let boxes: Vec<String> = widths.chunks(box_columns).map(dashes).collect();
        format!("{}{}{}\n", joints[0], boxes.join(&joints[1]), joints[2])
    };
    let mut board = heading(rules);
    for cell in shape.cells() {
        if cell.column() == 0 && cell.row().is_multiple_of(box_rows) {
            board += &rule(joints[usize::from(cell.row() > 0)]);
        }
        if cell.column().is_multiple_of(box_columns) {
            board.extend([bar, ' ']);
        }
        board += &(cell_text(cell) + " ");
        if cell.column() + 1 == shape.side() {
            board.extend([bar, '\n']);
        }
    }
    board + &rule(joints[2])
}
