//! A grid beyond the largest size, whose rows would each pass for a damaged puzzle line.

use crate::format::error::ReadError;
use crate::format::read::notation::{is_plausible, read_line};
use crate::format::read::source::Source;
use crate::format::read::syntax::text::{Line, Token, is_cell};
use crate::grid::Shape;

/// If `first` is the first row of such a grid, this skips the others and gives its side.
pub fn skip_grid(first: &Line, source: &mut Source) -> Result<Option<usize>, ReadError> {
    let side = cell_count(first);
    // A line of 81 characters is a puzzle, whose answer must not wait for the next line.
    let is_classic = first.whole().words().any(|word| word.chars.len() == 81);
    if side <= Shape::MAX_SIDE || is_classic || is_puzzle(first) {
        return Ok(None);
    }
    let mut rows = 1;
    let mut has_large_digit = has_large_digit(first);
    let mut ahead = 0;
    while rows < side {
        let Some(text) = source.line_ahead(&mut ahead)? else { return Ok(None) };
        let line = Line::new(&text, first.start);
        let count = cell_count(&line);
        let is_border = !line.chars.iter().any(|&c| c.is_alphanumeric() || c == '.');
        if count != side && !is_border || is_puzzle(&line) {
            return Ok(None);
        }
        rows += usize::from(count == side);
        has_large_digit |= self::has_large_digit(&line);
    }
    if !has_large_digit {
        return Ok(None);
    }
    source.advance_over_lines(ahead);
    source.end_line(0);
    Ok(Some(side))
}

fn is_puzzle(line: &Line) -> bool {
    read_line(line, None, None).is_some_and(|record| record.puzzle().is_ok_and(is_plausible))
}

/// The cells of a row, as fields, as numbers or as characters. Anything else has none.
fn cell_count(line: &Line) -> usize {
    if line.chars.len() <= Shape::MAX_SIDE {
        return 0;
    }
    let words: Vec<Token> = line.whole().words().collect();
    if words.iter().all(|word| word.chars.len() <= 3) {
        let delimiter = line.delimiter();
        let fields = delimiter.map_or(0, |delimiter| line.whole().fields(delimiter).count());
        return fields.max(words.len());
    }
    let is_grouped = words.iter().all(|word| word.chars.len() == words[0].chars.len());
    let has_cells = words.iter().any(|word| word.chars.iter().any(|&c| is_cell(c)));
    if is_grouped && has_cells { words.len() * words[0].chars.len() } else { 0 }
}

/// Without one, the rows are more likely a batch of lines that were all cut short.
fn has_large_digit(line: &Line) -> bool {
    line.whole().words().any(|word| {
        let is_large = word.chars.len() <= 3 && word.text().parse::<u8>().is_ok_and(|n| n > 9);
        is_large || word.chars.iter().any(|&c| c.is_alphabetic() && !is_cell(c))
    })
}
