//! From the text of each cell to a grid: which symbols are blanks, and which alphabet is in use.

use crate::format::error::{ParseError, excerpt};
use crate::format::kinds::NO_CANDIDATE;
use crate::format::read::syntax::text::{Token, is_blank};
use crate::grid::{Alphabet, Digit, DigitSet, Grid, Shape};
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, PartialEq)]
pub enum Symbol {
    Blank,
    /// A blank, or the first digit of [`Alphabet::FromZero`].
    Zero,
    Number(u8),
    /// From 0 for `A`.
    Letter(u8),
    Unknown,
}

const LETTER_X: Symbol = Symbol::Letter(b'X' - b'A');

impl Symbol {
    pub fn of(chars: &[char]) -> Self {
        match *chars {
            [] => Self::Blank,
            ['0'] => Self::Zero,
            [c @ '1'..='9'] => Self::Number(c as u8 - b'0'),
            [c] if c.is_ascii_alphabetic() => Self::Letter(c.to_ascii_uppercase() as u8 - b'A'),
            [c] if is_blank(c) => Self::Blank,
            _ if chars.len() > 5 => Self::Unknown,
            _ => Self::of_word(&chars.iter().collect::<String>().to_ascii_lowercase()),
        }
    }

    fn of_word(word: &str) -> Self {
        let suffixes = [".0", ".", "u8", "i8", "u32", "i32", "e+00"];
        let whole = suffixes.iter().find_map(|suffix| word.strip_suffix(suffix)).unwrap_or(word);
        match whole.parse::<u8>() {
            Ok(0) => Self::Zero,
            Ok(number) if whole.len() <= 2 => Self::Number(number),
            _ if whole == "-1" => Self::Blank,
            _ if is_blank_word(word) || matches!(word, ".." | "--" | "__") => Self::Blank,
            _ => Self::Unknown,
        }
    }

    fn value(self, alphabet: Alphabet) -> Option<u8> {
        let shift = u8::from(alphabet == Alphabet::FromZero);
        match self {
            Self::Letter(index) if alphabet == Alphabet::Letters => Some(index + 1),
            Self::Blank | LETTER_X => Some(0),
            Self::Zero => Some(shift),
            Self::Number(number) if alphabet != Alphabet::Letters => Some(number + shift),
            Self::Letter(index) => Some(index + 10 + shift),
            Self::Number(_) | Self::Unknown => None,
        }
    }
}

/// A word with which a language writes a missing value.
pub fn is_blank_word(word: &str) -> bool {
    ["null", "none", "nan", "nil", "na"].iter().any(|blank| word.eq_ignore_ascii_case(blank))
}

/// What a spreadsheet writes for a formula that failed, in any language: `#N/A`, `#WERT!`, `#NV`.
pub fn is_error_value(word: &str) -> bool {
    let Some(name) = word.strip_prefix('#') else { return false };
    let is_in_capitals = name.starts_with(char::is_uppercase)
        && !name.contains(|c: char| c.is_lowercase() || c.is_whitespace());
    // `#EASY` is a comment.
    is_in_capitals && (name.ends_with(['!', '?']) || name.contains('/') || name == "NV")
}

/// Takes one token for each cell of the shape.
pub fn grid_of(cells: &[Token], shape: Shape) -> Result<Grid, ParseError> {
    require_cell_count(cells, shape)?;
    let (grid, bad) = legible_grid_of(cells, shape);
    match bad.first() {
        Some(&index) => Err(bad_cell(cells[index], shape, grid.alphabet())),
        None => Ok(grid),
    }
}

/// A notation that takes a board for a square may have cut out too many or too few.
fn require_cell_count(cells: &[Token], shape: Shape) -> Result<(), ParseError> {
    let (found, wanted) = (cells.len(), shape.cell_count());
    match cells.first() {
        Some(first) if found != wanted => {
            Err(first.place.error(format!("the board has {found} cells, not {wanted}")))
        }
        _ => Ok(()),
    }
}

/// [`grid_of`] with each bad token's cell left empty, and the indices of those.
pub fn legible_grid_of(cells: &[Token], shape: Shape) -> (Grid, Vec<usize>) {
    let mut symbols: Vec<Symbol> = cells.iter().map(|cell| Symbol::of(cell.chars)).collect();
    let has_numbers = symbols.iter().any(|symbol| matches!(symbol, Symbol::Number(10..)));
    let alphabet = match alphabet_of(&symbols, shape, || zero_repeats(&symbols, shape)) {
        Alphabet::Standard if has_numbers => Alphabet::Numbers,
        alphabet => alphabet,
    };
    if shape.digit_count() < 24 {
        symbols.iter_mut().filter(|symbol| **symbol == LETTER_X).for_each(|x| *x = Symbol::Blank);
    }
    let mut grid = Grid::new(shape).with_alphabet(alphabet);
    let mut bad = Vec::new();
    for (index, (value, symbol)) in grid.values_mut().iter_mut().zip(symbols).enumerate() {
        match symbol.value(alphabet) {
            Some(own) if usize::from(own) <= shape.digit_count() => *value = own,
            _ => bad.push(index),
        }
    }
    (grid, bad)
}

fn alphabet_of(symbols: &[Symbol], shape: Shape, zero_repeats: impl Fn() -> bool) -> Alphabet {
    if !shape.is_ordinary() {
        return shape.alphabet(Alphabet::Standard);
    }
    let Some(top_letter) = (shape.side() as u8).checked_sub(10) else { return Alphabet::Standard };
    let has = |symbol| symbols.contains(&symbol);
    let is_late_letter =
        |s: &Symbol| matches!(*s, Symbol::Letter(i) if i > top_letter && *s != LETTER_X);
    if symbols.iter().any(is_late_letter) && !symbols.iter().any(|s| matches!(s, Symbol::Number(_)))
    {
        Alphabet::Letters
    } else if has(Symbol::Letter(top_letter)) || has(Symbol::Number(shape.side() as u8)) {
        Alphabet::Standard
    } else if has(Symbol::Zero) && (has(Symbol::Blank) || has(LETTER_X) || !zero_repeats()) {
        Alphabet::FromZero
    } else {
        Alphabet::Standard
    }
}

fn zero_repeats(symbols: &[Symbol], shape: Shape) -> bool {
    let is_zero = |&cell: &_| symbols[shape.index(cell)] == Symbol::Zero;
    shape.houses().any(|house| shape.cells_of(house).filter(is_zero).count() > 1)
}

fn bad_cell(cell: Token, shape: Shape, alphabet: Alphabet) -> ParseError {
    let [first, last] =
        [0, shape.digit_count() - 1].map(|index| alphabet.label(Digit::from_index(index)));
    let text = excerpt(&cell.text());
    cell.place.error(format!("{text} is neither a blank nor a digit from {first} to {last}"))
}

/// Takes the group of pencil marks in each cell.
pub fn marks_of(cells: &[Token], shape: Shape) -> Result<Puzzle, ParseError> {
    require_cell_count(cells, shape)?;
    let symbols = cells.iter().flat_map(|cell| cell.singles()).map(|mark| Symbol::of(mark.chars));
    let alphabet = alphabet_of(&symbols.collect::<Vec<_>>(), shape, || false);
    let mut sets = Vec::with_capacity(cells.len());
    for &cell in cells {
        let mut set = DigitSet::new();
        for mark in cell.singles().filter(|mark| mark.chars != [NO_CANDIDATE]) {
            let value = Symbol::of(mark.chars)
                .value(alphabet)
                .filter(|&v| usize::from(v) <= shape.digit_count());
            match value.map(Digit::new) {
                Some(None) if cell.chars.len() == 1 => set = shape.digits(),
                Some(Some(digit)) if set.insert(digit) => {}
                _ => {
                    let text = excerpt(&cell.text());
                    return Err(mark.place.error(format!("{text} is not a group of pencil marks")));
                }
            }
        }
        sets.push(set);
    }
    Ok(puzzle_of_sets(&sets, shape, alphabet))
}

/// Takes a character for each digit of each cell.
pub fn sukaku_of(text: Token, shape: Shape) -> Result<Puzzle, ParseError> {
    let mut sets = vec![DigitSet::new(); shape.cell_count()];
    let (count, alphabet) = (shape.digit_count(), shape.alphabet(Alphabet::Standard));
    for (position, mark) in text.singles().enumerate() {
        let digit = Digit::from_index(position % count);
        match Symbol::of(mark.chars).value(alphabet) {
            Some(0) => {}
            Some(value) if value == digit.get() => _ = sets[position / count].insert(digit),
            _ => {
                let (found, digit) = (excerpt(&mark.text()), alphabet.symbol(digit));
                let cause = format!("{found} is where a sukaku has either {digit} or a blank");
                return Err(mark.place.error(cause));
            }
        }
    }
    Ok(puzzle_of_sets(&sets, shape, alphabet))
}

/// A lone digit counts as placed, unless a peer still lists it among others.
pub fn is_placed(sets: &[DigitSet], index: usize, shape: Shape) -> bool {
    let Some(digit) = sets[index].single() else { return false };
    let mut peers = shape.peers(shape.cell(index)).map(|peer| sets[shape.index(peer)]);
    !peers.any(|peer| peer.len() > 1 && peer.contains(digit))
}

fn puzzle_of_sets(sets: &[DigitSet], shape: Shape, alphabet: Alphabet) -> Puzzle {
    let mut givens = Grid::new(shape).with_alphabet(alphabet);
    for (index, cell) in shape.cells().enumerate() {
        givens.set(cell, sets[index].single().filter(|_| is_placed(sets, index, shape)));
    }
    Puzzle::new(givens).and_sukaku(sets)
}
