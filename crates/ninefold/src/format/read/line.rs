//! A whole puzzle on one line, perhaps with an id before it and a comment after it.

use super::error::excerpt;
use super::plain::{SPREADSHEET_ADVICE, seems_a_number};
use super::symbols::{Symbol, grid_of, sukaku_of};
use super::text::{DELIMITERS, Line, Token, is_cell};
use super::{ParseError, link};
use crate::format::{Format, Record};
use crate::{Puzzle, Shape};
use std::ops::Range;

/// Anything with more cells than this is not a row.
pub(super) const LONGEST_ROW: usize = Shape::MAX_SIDE;

#[derive(Clone, Copy)]
pub(super) struct Expectation<'a> {
    /// The shape that was asked for, or that the batch has.
    pub shape: Option<Shape>,
    pub column: Option<&'a str>,
    pub keep_notes: bool,
}

/// Cells that stand together on a line.
struct Run<'a> {
    cells: Vec<Token<'a>>,
    range: Range<usize>,
}

/// Gives a record if the line is a puzzle or was clearly meant as one.
pub(super) fn read(line: &Line, expected: Expectation) -> Option<Record> {
    let words: Vec<Token> = line.whole().words().collect();
    let delimiter = DELIMITERS.into_iter().find(|delimiter| line.chars.contains(delimiter));
    let column = expected.column.and_then(|column| column.parse::<usize>().ok()?.checked_sub(1));
    let chosen = column.zip(delimiter).and_then(|(n, d)| line.whole().fields(d).nth(n));

    let found = match chosen {
        Some(field) => Some(in_word(line, field, expected.shape).unwrap_or_else(|| {
            (
                line.range_of(field),
                Format::Line,
                Err(wrong_length(field, field.chars.len(), expected.shape)),
            )
        })),
        None => link::read(line, &words, expected.shape)
            .map(|puzzle| (0..line.chars.len(), Format::Line, puzzle))
            .or_else(|| in_best_word(line, &words, expected.shape))
            .or_else(|| in_run(line, &words, delimiter, expected.shape)),
    };
    let (range, format, puzzle) = found?;
    let mut record = Record::read(line.start.line, format, puzzle);
    if expected.keep_notes {
        let (id, comment) = (line.note(0..range.start), line.note(range.end..line.chars.len()));
        if id.is_some() || comment.is_some() {
            let notes = record.notes_mut();
            (notes.id, notes.comment) = (id, comment);
            notes.values = match delimiter {
                Some(delimiter) => line.whole().fields(delimiter).map(Token::text).collect(),
                None => words.iter().map(|word| word.text()).collect(),
            };
        }
    }
    Some(record)
}

type Found = (Range<usize>, Format, Result<Puzzle, ParseError>);

fn shape_for(cells: usize, expected: Option<Shape>) -> Option<Shape> {
    expected.or_else(|| Shape::with_cell_count(cells)).filter(|shape| shape.cell_count() == cells)
}

fn sukaku_shape_for(len: usize, expected: Option<Shape>) -> Option<Shape> {
    let side = (4..=Shape::MAX_SIDE).find(|side| side.pow(3) == len)?;
    expected.or_else(|| Shape::with_side(side)).filter(|shape| shape.side() == side)
}

/// Reads a word that has the length of a puzzle.
fn in_word(line: &Line, word: Token, expected: Option<Shape>) -> Option<Found> {
    let range = line.range_of(word);
    // 64 characters are an 8×8 grid too, unless each digit sits where a 4×4 sukaku has it.
    let sukaku = sukaku_shape_for(word.chars.len(), expected).map(|shape| sukaku_of(word, shape));
    match (sukaku, shape_for(word.chars.len(), expected)) {
        (Some(Ok(puzzle)), shape)
            if shape.is_none() || word.chars.iter().any(char::is_ascii_digit) =>
        {
            Some((range, Format::Sukaku, Ok(puzzle)))
        }
        (_, Some(shape)) => {
            let cells: Vec<Token> = word.singles().collect();
            Some((range, Format::Line, grid_of(&cells, shape).map(Puzzle::new)))
        }
        (sukaku, None) => Some((range, Format::Sukaku, sukaku?)),
    }
}

/// Whether a word is mostly cells, which a hash or a sentence is not.
fn seems_cells(word: &Token) -> bool {
    let len = word.chars.len();
    let cells = word.chars.iter().filter(|&&c| is_cell(c)).count();
    let is_rule =
        !word.chars.iter().any(|&c| c.is_alphanumeric()) && word.chars.iter().any(|&c| c != '.');
    let symbols = word.chars.iter().filter(|&&c| is_cell(c) || c.is_ascii_alphabetic()).count();
    let share_needed = if len > 72 { 60 } else { 85 };
    let digits = word.chars.iter().filter(|c| c.is_ascii_digit()).count();
    !is_rule
        && (len == 81 && digits >= 17
            || cells * 100 >= len * share_needed
            || len >= 96 && symbols * 100 >= len * 95)
}

fn in_best_word(line: &Line, words: &[Token], expected: Option<Shape>) -> Option<Found> {
    let is_blank_line =
        |word: &Token| expected.is_some() && word.chars.iter().all(|&c| c == word.chars[0]);
    // Sixteen cells with nothing beside them could be a row of a 16×16 grid.
    let shortest = match expected {
        Some(shape) => shape.cell_count().min(LONGEST_ROW + 1),
        None if words.len() > 1 => 16,
        None => LONGEST_ROW + 1,
    };
    let long_words =
        words.iter().filter(|w| w.chars.len() >= shortest && (seems_cells(w) || is_blank_line(w)));
    let mut found: Vec<Found> =
        long_words.filter_map(|&word| in_word(line, word, expected)).collect();
    found.retain(|(range, _, puzzle)| {
        range.len() > LONGEST_ROW || puzzle.is_ok() || expected.is_some()
    });
    // A shorter word that passes for a puzzle is an id, as beside a puzzle of the wrong length.
    let longest = words.iter().filter(|word| seems_cells(word)).map(|word| word.chars.len()).max();
    found.retain(|(range, ..)| {
        expected.is_some() || range.len() == 81 || Some(range.len()) == longest
    });

    let filled =
        |found: &Found| found.2.as_ref().map_or(0, |puzzle| puzzle.givens().filled_count());
    found.sort_by_key(filled);
    let mut found = found.into_iter();
    let (range, format, mut puzzle) = found.next()?;
    if puzzle.as_ref().is_ok_and(|best| best.givens().is_full())
        && let Some(error) = damaged_puzzle(line, words, range.clone(), expected)
    {
        return Some((range, format, Err(error)));
    }
    // A solution or an attempt may stand beside a puzzle, but another puzzle may not be dropped.
    let is_rival = |other: &Puzzle, best: &Puzzle| {
        !other.givens().is_full() && !other.givens().extends(best.givens())
    };
    if let Ok(best) = &puzzle
        && let Some((range, ..)) =
            found.find(|(.., other)| other.as_ref().is_ok_and(|p| is_rival(p, best)))
    {
        let cause = "the line holds two different puzzles; choose one with --column NUMBER";
        puzzle = Err(line.token(range).place.error(cause));
    }
    Some((range, format, puzzle))
}

/// What is wrong with the puzzle that a full grid at `solution` seems to be the solution of.
fn damaged_puzzle(
    line: &Line,
    words: &[Token],
    solution: Range<usize>,
    expected: Option<Shape>,
) -> Option<ParseError> {
    let is_wrong_length = |word: &&Token| {
        word.chars.len() > solution.len() / 2
            && word.chars.len() != solution.len()
            && seems_cells(word)
    };
    let expected = expected.or(Shape::with_cell_count(solution.len()));
    let of_length = words
        .iter()
        .find(is_wrong_length)
        .map(|&word| wrong_length(word, word.chars.len(), expected));
    let is_empty_field = solution.start == 1 && matches!(line.chars[0], ',' | ';');
    let of_emptiness =
        is_empty_field.then(|| line.start.error("the field before this solution is empty"));
    of_length.or_else(|| Some(spreadsheet_number(line)?.1)).or(of_emptiness)
}

fn spreadsheet_number(line: &Line) -> Option<(Range<usize>, ParseError)> {
    let mut pieces = [" \t;\"", " \t;\","]
        .into_iter()
        .flat_map(|separators| line.whole().split(move |c| separators.contains(c)));
    let number = pieces.find(|p| p.chars.len() < 30 && seems_a_number(&p.text(), usize::MAX))?;
    let cause = format!("{} is not a puzzle: {SPREADSHEET_ADVICE}", excerpt(&number.text()));
    Some((line.range_of(number), number.place.error(cause)))
}

/// Reads cells that are grouped or separated. Failing that, explains the longest run.
fn in_run(
    line: &Line,
    words: &[Token],
    delimiter: Option<char>,
    expected: Option<Shape>,
) -> Option<Found> {
    let fields: Vec<Token> = delimiter.iter().flat_map(|&d| line.whole().fields(d)).collect();
    let mut runs = groups(line, words);
    runs.extend(separated(line, words));
    runs.extend(separated(line, &fields).into_iter().filter(|run| !is_padding(run)));
    runs.extend(with_spaces_for_blanks(line));

    let shortest = expected.map_or(usize::MAX, Shape::cell_count).min(LONGEST_ROW + 1);
    runs.retain(|run| run.cells.len() >= shortest);
    // Empty fields are cells, so a reading that passes over some of them is no reading.
    let has_gaps = |run: &Run| {
        fields.len() > run.cells.len() + 8 && run.cells.iter().all(|c| !c.chars.is_empty())
    };
    let readable = runs.iter().filter(|run| !has_gaps(run));
    let readable = readable.filter_map(|run| Some((run, shape_for(run.cells.len(), expected)?)));
    if let Some((run, shape)) = readable.max_by_key(|(run, _)| run.cells.len()) {
        return Some((
            run.range.clone(),
            Format::Line,
            grid_of(&run.cells, shape).map(Puzzle::new),
        ));
    }

    let cells = expected.unwrap_or_default().cell_count();
    if let Some((range, error)) = spreadsheet_number(line) {
        return Some((range, Format::Line, Err(error)));
    }
    let long_words =
        words.iter().filter(|word| word.chars.len() > LONGEST_ROW && seems_cells(word));
    let spans = long_words.map(|&word| (word.chars.len(), line.range_of(word)));
    // A row of pencil marks is many cells long too, but its groups are in ascending order.
    let spans = spans.chain(runs.iter().map(|run| (run.cells.len(), run.range.clone())));
    let (count, range) = spans.min_by_key(|(count, _)| count.abs_diff(cells))?;
    let error = wrong_length(line.token(range.clone()), count, expected);
    Some((range, Format::Line, Err(error)))
}

pub(super) fn wrong_length(text: Token, count: usize, expected: Option<Shape>) -> ParseError {
    let usual = (4..=Shape::MAX_SIDE).filter_map(Shape::with_side).map(Shape::cell_count);
    let is_near = |cells: &usize| cells.abs_diff(count) <= 4 && count > 90;
    let nearest = usual.chain([729]).find(is_near).unwrap_or(81);
    let cells = expected.map_or(nearest, Shape::cell_count);
    let mut cause = format!("the line has {}, not {cells}", crate::words::plural(count, "cell"));
    if seems_a_number(&text.text(), cells) {
        cause += &format!("; if leading zeros are missing, {SPREADSHEET_ADVICE}");
    }
    text.place.error(cause)
}

fn run_of<'a>(line: &Line, words: &[Token<'a>], cells: Vec<Token<'a>>) -> Run<'a> {
    Run { cells, range: line.range_of(words[0]).start..line.range_of(words[words.len() - 1]).end }
}

/// Runs of words of one length, so that a rating after a short line never makes up its length.
fn groups<'a>(line: &Line, words: &[Token<'a>]) -> Vec<Run<'a>> {
    let is_symbols =
        |word: &Token| word.chars.iter().all(|&c| is_cell(c) || c.is_ascii_uppercase());
    let is_pencil_marks =
        |word: &Token| word.chars.is_sorted_by(|a, b| a < b) && word.chars[0] != '.';
    let is_rule = |word: &Token| !word.chars.iter().any(|&c| c.is_alphanumeric() || c == '.');
    let is_number = |word: &Token| Symbol::of(word.chars) != Symbol::Unknown;
    let is_border =
        |word: &Token| word.chars.contains(&'-') && !word.chars.iter().any(|c| c.is_alphanumeric());
    words
        .chunk_by(|a, b| a.chars.len() == b.chars.len() && is_symbols(a) && is_symbols(b))
        .filter(|run| run.len() > 2 && run[0].chars.len() > 1)
        .filter(|run| {
            ![is_pencil_marks as fn(&Token) -> bool, is_rule, is_number, is_border]
                .iter()
                .any(|is| run.iter().all(is))
        })
        .map(|run| run_of(line, run, run.iter().flat_map(|word| word.singles()).collect()))
        .collect()
}

/// Runs of words that are one cell each.
fn separated<'a>(line: &Line, words: &[Token<'a>]) -> Vec<Run<'a>> {
    let is_one_cell = |word: &Token| Symbol::of(word.chars) != Symbol::Unknown;
    let runs = words.chunk_by(|a, b| is_one_cell(a) && is_one_cell(b)).filter(|run| run.len() > 1);
    let is_rule = |run: &[Token]| run.iter().all(|word| matches!(word.chars, ['-' | '*' | '_']));
    runs.filter(|run| !is_rule(run)).map(|run| run_of(line, run, run.to_vec())).collect()
}

/// A spreadsheet pads short rows with empty fields.
fn is_padding(run: &Run) -> bool {
    run.cells.iter().skip(LONGEST_ROW).all(|cell| cell.chars.is_empty())
}

fn with_spaces_for_blanks(line: &Line) -> Option<Run<'_>> {
    let digits = line.chars.iter().filter(|c| matches!(c, '1'..='9')).count();
    let spaces = line.chars.iter().filter(|&&c| c == ' ').count();
    // Nine groups of pencil marks are 81 characters wide now and then.
    if digits + spaces != 81 || line.chars.len() != 81 || line.whole().words().count() < 10 {
        return None;
    }
    let cells = line.whole().singles().map(|cell| cell.trim(|c| c == ' ')).collect();
    line.chars.windows(2).any(|pair| !pair.contains(&' ')).then_some(Run { cells, range: 0..81 })
}
