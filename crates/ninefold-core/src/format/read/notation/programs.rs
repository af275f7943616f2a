//! The one-line forms of other programs: HoDoKu, Solo and SudokuWiki.

use super::Found;
use super::game::Play;
use super::line::{shape_for, wrong_length};
use super::symbols::{grid_of, is_placed};
use crate::format::error::{ParseError, excerpt};
use crate::format::read::syntax::text::{Line, Token, is_cell};
use crate::grid::{Cell, Digit, DigitSet, Grid, Shape};
use crate::puzzle::Puzzle;

/// `:technique:digits:grid:deleted:…`.
pub(super) fn hodoku_library(line: &Line, _: &[Token], _: Option<Shape>) -> Option<Found> {
    let text = line.whole().trim(char::is_whitespace);
    if !text.starts_with(":") {
        return None;
    }
    let fields: Vec<Token> = text.split(|c| c == ':').collect();
    let is_library = fields.len() > 4 && fields[3].chars.len() > 40;
    is_library.then(|| Found::new(line, text, played(fields[3], fields[4], Shape::CLASSIC)))
}

/// A line with a `+` before each entry, and perhaps a colon and the deleted candidates after it.
pub(super) fn line_with_entries(
    line: &Line,
    _: &[Token],
    expected: Option<Shape>,
) -> Option<Found> {
    if !line.chars.contains(&'+') && !line.chars.contains(&':') {
        return None;
    }
    let is_part = |c: char| is_cell(c) || c == '+';
    let grid = line.whole().split(move |c| !is_part(c)).find(|run| run.chars.len() >= 81)?;
    let pieces: Vec<Token> = grid.split(|c| c == '+').collect();
    let shape = shape_for(grid.chars.len() + 1 - pieces.len(), expected)?;
    // A `+` between groups of one length is a separator, as a space is in a link.
    let is_grouped =
        pieces.len() > 2 && pieces.iter().all(|p| p.chars.len() == pieces[0].chars.len());
    let are_entries = pieces[1..].iter().all(|piece| matches!(piece.chars, ['1'..='9', ..]));

    let range = line.range_of(grid);
    let rest = line.token(range.end..line.chars.len()).trim(char::is_whitespace);
    let is_triple =
        |word: Token| word.chars.len() == 3 && word.chars.iter().all(|c| matches!(c, '1'..='9'));
    let has_deletions =
        rest.starts_with(":") && rest.words().all(is_triple) && rest.words().count() > 0;
    // A lone number after a colon is more likely an id than a deletion.
    let is_played = pieces.len() > 1 || has_deletions && rest.words().count() > 1;
    if is_grouped || !are_entries || !is_played || shape != Shape::CLASSIC {
        return None;
    }
    let deleted = if has_deletions { rest } else { rest.slice(0..0) };
    let end = if has_deletions { line.chars.len() } else { range.end };
    Some(Found::new(line, line.token(range.start..end), played(grid, deleted, shape)))
}

/// In `grid`, a `+` marks an entry. `deleted` lists candidates as digit, row and column.
fn played(grid: Token, deleted: Token, shape: Shape) -> Result<Puzzle, ParseError> {
    let mut cells = Vec::new();
    let mut entered = Vec::new();
    for symbol in grid.singles() {
        if symbol.chars == ['+'] { entered.push(cells.len()) } else { cells.push(symbol) }
    }
    if cells.len() != shape.cell_count() {
        return Err(wrong_length(grid, cells.len(), Some(shape)));
    }
    let mut play = Play::new(grid_of(&cells, shape)?, |index| entered.contains(&index));
    for triple in deleted.words() {
        let &[digit @ '1'..='9', row @ '1'..='9', column @ '1'..='9'] = triple.chars else {
            let cause = format!("{} is not a digit, a row and a column", excerpt(&triple.text()));
            return Err(triple.place.error(cause));
        };
        let [digit, row, column] = [digit, row, column].map(|c| c as usize - '1' as usize);
        play.delete(shape.index(Cell::new(row, column)), Digit::from_index(digit));
    }
    Ok(play.into_puzzle())
}

/// A game ID of Simon Tatham's Solo, such as `3x3:b3a8_5…`, alone or at the end of a link.
pub(super) fn solo(line: &Line, _: &[Token], _: Option<Shape>) -> Option<Found> {
    if !line.chars.contains(&':') && !line.chars.contains(&'#') {
        return None;
    }
    let word = line.whole().split(char::is_whitespace).find(|word| word.chars.len() > 8)?;
    let text = word.text().replace("%3A", ":").replace("%23", "#").replace("%2C", ",");
    let id = text.split_once("solo.html#").map_or(text.trim_matches('"'), |(_, id)| id);
    let (options, description) = id.split_once([':', '#'])?;
    let (size, flags) = options.split_at(solo_size_len(options)?);
    let is_seed = id[options.len()..].starts_with('#');
    let is_description = description.contains(|c: char| c.is_ascii_lowercase() || c == '_')
        && description
            .chars()
            .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "_,".contains(c));
    let has_only_numbers = || {
        description
            .chars()
            .all(|c| is_cell(c) && c != '_' || c == '_' && description.contains("__"))
    };
    if !flags.chars().all(|c| c.is_ascii_alphanumeric())
        || !is_seed && (!is_description || has_only_numbers())
    {
        return None;
    }
    // A `d` and the letter after it give the difficulty.
    let flags = flags.split('d').next()?;
    let puzzle = if is_seed {
        Err(word.place.error("a seed needs Solo's own generator; copy the game ID instead"))
    } else if flags.contains(['j', 'k', 'x']) {
        super::variant::solo::read(size, flags, description).map_err(|fault| fault.at(word.place))
    } else {
        let givens = solo_grid(size.parse().ok()?, description);
        givens.map(Puzzle::new).map_err(|cause| word.place.error(cause))
    };
    Some(Found::new(line, word, puzzle))
}

/// The length of the `3x3`, or of the `9` of `9j`, that Solo's options start with.
fn solo_size_len(options: &str) -> Option<usize> {
    match options.as_bytes() {
        [b'2'..=b'9', b'x', b'2'..=b'9', ..] => Some(3),
        [b'4'..=b'9', b'j', ..] => Some(1),
        [b'1', b'0'..=b'6', b'j', ..] => Some(2),
        _ => None,
    }
}

/// The letters `a` to `z` skip 1 to 26 cells, and `_` parts two numbers.
fn solo_grid(shape: Shape, description: &str) -> Result<Grid, String> {
    let mut values = Vec::new();
    for run in description.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match run[0] {
            b'_' => {}
            letter @ b'a'..=b'z' => values.resize(values.len() + usize::from(letter - b'a') + 1, 0),
            _ => values.push(String::from_utf8_lossy(run).parse().unwrap_or(u8::MAX)),
        }
    }
    Grid::from_values(shape, &values).map_err(|error| format!("in this Solo game ID, {error}"))
}

/// SudokuWiki's `S9B` form. Two base-36 digits a cell: 1 to 9 for a clue, 10 to 18 for an entry, and
/// otherwise 18 plus a mask of marks.
pub(super) fn sudokuwiki(line: &Line, words: &[Token], _: Option<Shape>) -> Option<Found> {
    let word = words.iter().find(|word| word.starts_with("S9B") && word.chars.len() > 40)?;
    let word = word.split(|c| c == '&').next()?;
    let read = || {
        let codes = codes(word.slice(3..word.chars.len()), 36, 529)?;
        let digit = |code: u32| match code {
            1..=9 => code as u8,
            10..=18 => code as u8 - 9,
            _ => 0,
        };
        let mut play = Play::new(Grid::classic(codes.map(digit)), |index| codes[index] > 9);
        play.notes =
            codes.iter().map(|code| DigitSet::from_bits(code.saturating_sub(18))).collect();
        Ok(play.into_puzzle())
    };
    Some(Found::new(line, line.whole(), read()))
}

/// SudokuWiki's older form. Two base-32 digits a cell: twice its mask of candidates, plus 1 for a clue.
pub(super) fn sudokuwiki_candidates(board: Token) -> Result<Puzzle, ParseError> {
    let codes = codes(board, 32, 1023)?;
    let sets = codes.map(|code| DigitSet::from_bits(code >> 1));
    let is_clue = |index: usize| codes[index] & 1 == 1;
    let digit = |index: usize| {
        let is_filled = is_clue(index) || is_placed(&sets, index, Shape::CLASSIC);
        sets[index].single().filter(|_| is_filled).map_or(0, Digit::get)
    };
    let mut play = Play::new(Grid::classic(std::array::from_fn(digit)), |index| !is_clue(index));
    play.mark(&sets);
    Ok(play.into_puzzle())
}

/// The number that each pair of characters stands for.
fn codes(text: Token, base: u32, largest: u32) -> Result<[u32; 81], ParseError> {
    if text.chars.len() != 162 {
        return Err(text
            .place
            .error(format!("the board has {} characters, not 162", text.chars.len())));
    }
    let mut codes = [0; 81];
    for (index, code) in codes.iter_mut().enumerate() {
        let pair = text.slice(2 * index..2 * index + 2);
        let number = pair.chars.iter().try_fold(0, |code, c| Some(base * code + c.to_digit(base)?));
        *code = number.filter(|&number| number <= largest).ok_or_else(|| {
            pair.place
                .error(format!("{} is not a cell of a SudokuWiki link", excerpt(&pair.text())))
        })?;
    }
    Ok(codes)
}
