//! A whole puzzle on one line: as one word, or as cells that are grouped or separated.

use super::plain::{SPREADSHEET_ADVICE, seems_a_number};
use super::symbols::{Symbol, grid_of, sukaku_of};
use super::{Found, any_board};
use crate::format::error::{ParseError, ParseErrorKind, excerpt};
use crate::format::kinds::Format;
use crate::format::read::syntax::text::{Line, Token, is_cell};
use crate::format::read::syntax::value::LONGEST_ROW;
use crate::grid::Shape;
use crate::puzzle::Puzzle;
use crate::words::plural;

/// Cells that stand together on a line.
struct Run<'a> {
    cells: Vec<Token<'a>>,
    text: Token<'a>,
}

pub(super) fn shape_for(cells: usize, expected: Option<Shape>) -> Option<Shape> {
    expected.or_else(|| Shape::with_cell_count(cells)).filter(|shape| shape.cell_count() == cells)
}

fn sukaku_shape_for(len: usize, expected: Option<Shape>) -> Option<Shape> {
    let usual = || Shape::with_side((4..=Shape::MAX_SIDE).find(|side| side.pow(3) == len)?);
    expected.or_else(usual).filter(|shape| shape.cell_count() * shape.digit_count() == len)
}

/// Reads the field that the user chose.
pub(super) fn in_field(line: &Line, field: Token, expected: Option<Shape>) -> Found {
    in_word(line, field, expected).unwrap_or_else(|| {
        Found::new(line, field, Err(wrong_length(field, field.chars.len(), expected)))
    })
}

/// Reads a word that has the length of a puzzle.
fn in_word(line: &Line, word: Token, expected: Option<Shape>) -> Option<Found> {
    if let Some(puzzle) = any_board::in_word(word, expected) {
        return Some(Found::new(line, word, puzzle));
    }
    let sukaku = sukaku_shape_for(word.chars.len(), expected).map(|shape| sukaku_of(word, shape));
    // 64 characters are an 8×8 grid too, unless each digit sits where a 4×4 sukaku has it.
    let is_sukaku = matches!(sukaku, Some(Ok(_))) && word.chars.iter().any(char::is_ascii_digit);
    match shape_for(word.chars.len(), expected) {
        Some(shape) if !is_sukaku => {
            let cells: Vec<Token> = word.singles().collect();
            Some(Found::new(line, word, grid_of(&cells, shape).map(Puzzle::new)))
        }
        _ => Some(Found { format: Format::Sukaku, ..Found::new(line, word, sukaku?) }),
    }
}

/// Whether a word is mostly cells, which a hash or a sentence is not.
fn seems_cells(word: &Token) -> bool {
    let count = |is_kind: fn(char) -> bool| word.chars.iter().filter(|&&c| is_kind(c)).count();
    let len = word.chars.len();
    let is_border = count(char::is_alphanumeric) == 0 && count(|c| c == '.') < len;
    let percent_needed = if len > 72 { 60 } else { 85 };
    // The digits of a grid from 10×10 up may be letters.
    let is_large_grid =
        len >= 96 && count(|c| is_cell(c) || c.is_ascii_alphabetic()) * 100 >= len * 95;
    let has_clues = len == 81 && count(|c| c.is_ascii_digit()) >= 17;
    !is_border && (has_clues || count(is_cell) * 100 >= len * percent_needed || is_large_grid)
}

/// Of the words that are grids, the one with the most blanks.
pub(super) fn in_best_word(line: &Line, words: &[Token], expected: Option<Shape>) -> Option<Found> {
    let is_all_blanks =
        |word: &Token| expected.is_some() && word.chars.iter().all(|&c| c == word.chars[0]);
    // Sixteen cells with nothing beside them could be a row of a 16×16 grid.
    let shortest = match expected {
        Some(shape) => shape.cell_count().min(LONGEST_ROW + 1),
        None if words.len() > 1 => 16,
        None => LONGEST_ROW + 1,
    };
    let long_words = words.iter().filter(|word| word.chars.len() >= shortest);
    // A small board may have many digits, and so be mostly letters.
    let is_board_with_letters = |word: &Token| {
        expected.is_some_and(|shape| {
            let has_letters = !shape.is_ordinary() && shape.has_digits_above_nine();
            has_letters && word.chars.len() == shape.cell_count()
        })
    };
    let grids = long_words
        .filter(|word| seems_cells(word) || is_all_blanks(word) || is_board_with_letters(word));
    let mut found: Vec<Found> = grids.filter_map(|&word| in_word(line, word, expected)).collect();
    if expected.is_none() {
        // A shorter word that passes for a puzzle is an id, as beside a puzzle of the wrong length.
        let longest =
            words.iter().filter(|word| seems_cells(word)).map(|word| word.chars.len()).max();
        found.retain(|found| found.range.len() > LONGEST_ROW || found.puzzle.is_ok());
        found.retain(|found| found.range.len() == 81 || Some(found.range.len()) == longest);
    }
    found.sort_by_key(|found| {
        found.puzzle.as_ref().map_or(0, |puzzle| puzzle.givens().filled_count())
    });
    let mut found = found.into_iter();
    let mut best = found.next()?;
    let Ok(givens) = best.puzzle.as_ref().map(Puzzle::givens) else { return Some(best) };

    // A solution or an attempt may stand beside a puzzle, but another puzzle may not be dropped.
    let is_rival = |other: &Puzzle| !other.givens().is_full() && !other.givens().extends(givens);
    let rival = found.find(|other| other.puzzle.as_ref().is_ok_and(is_rival));
    let error = match rival {
        Some(rival) => {
            let place = line.token(rival.range).place;
            Some(place.error_of(ParseErrorKind::TwoPuzzles, "the line holds two different puzzles"))
        }
        None if givens.is_full() => damaged_beside(line, words, &best, givens.shape()),
        None => None,
    };
    if let Some(error) = error {
        best.puzzle = Err(error);
    }
    Some(best)
}

/// What is wrong with the puzzle that a full grid seems to be the solution of.
fn damaged_beside(
    line: &Line,
    words: &[Token],
    solution: &Found,
    shape: Shape,
) -> Option<ParseError> {
    let len = solution.range.len();
    let is_wrong_length = |word: &&Token| word.chars.len() > len / 2 && word.chars.len() != len;
    if let Some(&word) = words.iter().filter(is_wrong_length).find(|word| seems_cells(word)) {
        return Some(wrong_length(word, word.chars.len(), Some(shape)));
    }
    if let Some(number) = spreadsheet_number(line) {
        return number.puzzle.err();
    }
    let is_after_empty_field = solution.range.start == 1 && matches!(line.chars[0], ',' | ';');
    is_after_empty_field.then(|| line.start.error("the field before this solution is empty"))
}

fn spreadsheet_number(line: &Line) -> Option<Found> {
    let has_exponent = line.chars.iter().any(|c| matches!(c, 'e' | 'E'));
    if !has_exponent {
        return None;
    }
    // A comma may be the decimal mark or the delimiter.
    let pieces = |separators: &'static str| line.whole().split(move |c| separators.contains(c));
    let is_number =
        |piece: &Token| piece.chars.len() < 30 && seems_a_number(&piece.text(), usize::MAX);
    let number = pieces(" \t;\"").chain(pieces(" \t;\",")).find(is_number)?;
    let cause = format!("{} is not a puzzle: {SPREADSHEET_ADVICE}", excerpt(&number.text()));
    Some(Found::new(line, number, Err(number.place.error(cause))))
}

/// Reads cells that are grouped or separated. Failing that, explains the likeliest run.
pub(super) fn in_run(line: &Line, words: &[Token], expected: Option<Shape>) -> Option<Found> {
    let delimiter = line.delimiter();
    let fields: Vec<Token> =
        delimiter.map(|d| line.whole().fields(d).collect()).unwrap_or_default();
    let mut runs = groups(line, words);
    runs.extend(separated(line, words));
    runs.extend(separated(line, &fields).into_iter().filter(|run| !is_padded_row(run)));
    runs.extend(with_spaces_for_blanks(line));
    let shortest = expected.map_or(usize::MAX, Shape::cell_count).min(LONGEST_ROW + 1);
    runs.retain(|run| run.cells.len() >= shortest);

    // Empty fields are cells, so a reading that passes over some of them is no reading.
    let skips_fields = |run: &Run| {
        fields.len() > run.cells.len() + 8 && run.cells.iter().all(|cell| !cell.chars.is_empty())
    };
    let whole = runs.iter().filter(|run| !skips_fields(run));
    let whole = whole.filter_map(|run| Some((run, shape_for(run.cells.len(), expected)?)));
    if let Some((run, shape)) = whole.max_by_key(|(run, _)| run.cells.len()) {
        return Some(Found::new(line, run.text, grid_of(&run.cells, shape).map(Puzzle::new)));
    }
    if let Some(number) = spreadsheet_number(line) {
        return Some(number);
    }
    let long_words =
        words.iter().filter(|word| word.chars.len() > LONGEST_ROW && seems_cells(word));
    let spans = long_words.map(|&word| (word.chars.len(), word));
    let spans = spans.chain(runs.iter().map(|run| (run.cells.len(), run.text)));
    let cells = expected.unwrap_or_default().cell_count();
    let (count, text) = spans.min_by_key(|(count, _)| count.abs_diff(cells))?;
    Some(Found::new(line, text, Err(wrong_length(text, count, expected))))
}

pub(super) fn wrong_length(text: Token, count: usize, expected: Option<Shape>) -> ParseError {
    let side = count.isqrt();
    if side > Shape::MAX_SIDE && side * side == count && count != 729 {
        return text.place.grid_too_large(side);
    }
    let usual = (4..=Shape::MAX_SIDE).filter_map(Shape::with_side).map(Shape::cell_count);
    let is_near = |cells: &usize| cells.abs_diff(count) <= 4 && count > 90;
    let nearest = usual.chain([729]).find(is_near).unwrap_or(81);
    let cells = expected.map_or(nearest, Shape::cell_count);
    let mut cause = format!("the line has {}, not {cells}", plural(count, "cell"));
    if seems_a_number(&text.text(), cells) {
        cause += &format!("; if leading zeros are missing, {SPREADSHEET_ADVICE}");
    }
    text.place.error(cause)
}

fn run_of<'a>(line: &'a Line, words: &[Token], cells: Vec<Token<'a>>) -> Run<'a> {
    let start = line.range_of(words[0]).start;
    Run { cells, text: line.token(start..line.range_of(words[words.len() - 1]).end) }
}

/// Runs of words of one length, so that a rating after a short line never makes up its length.
fn groups<'a>(line: &'a Line, words: &[Token<'a>]) -> Vec<Run<'a>> {
    let is_symbols =
        |word: &Token| word.chars.iter().all(|&c| is_cell(c) || c.is_ascii_uppercase());
    let is_pencil_marks =
        |word: &Token| word.chars.is_sorted_by(|a, b| a < b) && word.chars[0] != '.';
    let is_number = |word: &Token| Symbol::of(word.chars) != Symbol::Unknown;
    let is_border = |word: &Token| {
        let has_only_blanks = word.chars.contains(&'.') && !word.chars.contains(&'-');
        !word.chars.iter().any(|c| c.is_alphanumeric()) && !has_only_blanks
    };
    let is_other = |run: &[Token]| {
        run.iter().all(is_pencil_marks) || run.iter().all(is_number) || run.iter().all(is_border)
    };
    words
        .chunk_by(|a, b| a.chars.len() == b.chars.len() && is_symbols(a) && is_symbols(b))
        .filter(|run| run.len() > 2 && run[0].chars.len() > 1 && !is_other(run))
        .map(|run| run_of(line, run, run.iter().flat_map(|word| word.singles()).collect()))
        .collect()
}

/// Runs of words that are one cell each.
fn separated<'a>(line: &'a Line, words: &[Token<'a>]) -> Vec<Run<'a>> {
    let is_one_cell = |word: &Token| Symbol::of(word.chars) != Symbol::Unknown;
    let runs = words.chunk_by(|a, b| is_one_cell(a) && is_one_cell(b)).filter(|run| run.len() > 1);
    let is_border = |run: &[Token]| run.iter().all(|word| matches!(word.chars, ['-' | '*' | '_']));
    runs.filter(|run| !is_border(run)).map(|run| run_of(line, run, run.to_vec())).collect()
}

/// A spreadsheet pads short rows with empty fields.
fn is_padded_row(run: &Run) -> bool {
    run.cells.iter().skip(LONGEST_ROW).all(|cell| cell.chars.is_empty())
}

fn with_spaces_for_blanks(line: &Line) -> Option<Run<'_>> {
    let is_all_cells =
        line.chars.len() == 81 && line.chars.iter().all(|c| matches!(c, '1'..='9' | ' '));
    // Nine groups of pencil marks are 81 characters wide now and then.
    if !is_all_cells || line.whole().words().count() < 10 {
        return None;
    }
    let cells = line.whole().singles().map(|cell| cell.trim(|c| c == ' ')).collect();
    let has_neighbours = line.chars.windows(2).any(|pair| !pair.contains(&' '));
    has_neighbours.then_some(Run { cells, text: line.whole() })
}
