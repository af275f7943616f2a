//! An attempt that has only some of its rows. Each goes where its label says, or else where the
//! givens do.

use super::error::{ParseErrorKind, Place};
use super::in_text::{Span, Spotted, loose_rows_in};
use super::read::notation::symbols::legible_grid_of;
use super::read::syntax::text::Token;
use crate::grid::Grid;

/// The givens with the rows of a grid that lacks some. `None` if it has any other fault.
pub(super) fn in_short_grid(spotted: &Spotted, text: &str, givens: &Grid) -> Option<Grid> {
    let fault = spotted.grid.as_ref().err()?;
    if matches!(fault.kind(), ParseErrorKind::RowLength { .. }) {
        return None;
    }
    let mut attempt = givens.clone();
    place(&spotted.cells, text, givens, &mut attempt)?;
    Some(attempt)
}

/// The givens with all the loose rows of a text. A later row replaces an earlier one.
pub(super) fn in_text(text: &str, givens: &Grid) -> Grid {
    let mut attempt = givens.clone();
    for cells in loose_rows_in(text, givens.shape()) {
        place(&cells, text, givens, &mut attempt);
    }
    attempt
}

/// Writes a run of rows into the attempt. `None` if they are no rows of this puzzle.
fn place(cells: &[Span], text: &str, givens: &Grid, attempt: &mut Grid) -> Option<()> {
    let side = Some(givens.shape()).filter(|shape| shape.is_one_square())?.side();
    let values = values_of(cells, text, givens)?;
    let rows: Vec<&[u8]> = values.chunks(side).collect();
    let given_rows: Vec<&[u8]> = givens.values().chunks(side).collect();
    let label_of = |row: &[Span]| label_before(&text[..row[0].start], side);
    let labels: Option<Vec<usize>> = cells.chunks(side).map(label_of).collect();
    let places = match labels {
        Some(places) => places,
        None => likeliest_places(&rows, &given_rows)?,
    };
    for (row, place) in rows.into_iter().zip(places) {
        // A row of the puzzle that is quoted again takes nothing back.
        if row != given_rows[place] {
            attempt.values_mut()[place * side..][..side].copy_from_slice(row);
        }
    }
    Some(())
}

/// `None` unless the cells are whole rows, fewer than a grid has, with no bad symbol.
fn values_of(cells: &[Span], text: &str, givens: &Grid) -> Option<Vec<u8>> {
    let shape = givens.shape();
    if !cells.len().is_multiple_of(shape.side()) || cells.len() >= shape.cell_count() {
        return None;
    }
    let mut symbols: Vec<Vec<char>> =
        cells.iter().map(|cell| text[cell.clone()].chars().collect()).collect();
    symbols.resize(shape.cell_count(), vec!['0']);
    let place = Place::line(1);
    let tokens: Vec<Token> = symbols.iter().map(|chars| Token { chars, place }).collect();
    let (grid, bad) = legible_grid_of(&tokens, shape);
    bad.is_empty().then(|| grid.values()[..cells.len()].to_vec())
}

/// The index of the row that a label such as `Row 3:` or `r3` names, in the few words before it.
fn label_before(text: &str, side: usize) -> Option<usize> {
    const MOST_WORDS: usize = 4;
    let line = text.rsplit('\n').next()?;
    let words = line.rsplit(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let words: Vec<String> = words.take(MOST_WORDS).map(str::to_lowercase).collect();
    let at = words.iter().position(|word| word.ends_with(|c: char| c.is_ascii_digit()))?;
    let joined = words[at].strip_prefix("row").or(words[at].strip_prefix('r'));
    let follows_row = words.get(at + 1).is_some_and(|word| word == "row");
    let number: usize = joined.or(follows_row.then_some(&words[at]))?.parse().ok()?;
    (1..=side).contains(&number).then(|| number - 1)
}

/// The places, in ascending order, where the rows keep most givens: the highest of equals. `None`
/// if even there they do not keep most, as the digits 1 to 9 in a sentence would not.
fn likeliest_places(rows: &[&[u8]], given_rows: &[&[u8]]) -> Option<Vec<usize>> {
    let fit = |row: &[u8], given_row: &[u8]| -> i32 {
        let under_givens = row.iter().zip(given_row).filter(|(_, given)| **given != 0);
        under_givens.map(|(value, given)| if value == given { 1 } else { -1 }).sum()
    };
    // `best[count]` is the best score and places for the first `count` rows, among the places so far.
    let mut best: Vec<Option<(i32, Vec<usize>)>> = vec![None; rows.len() + 1];
    best[0] = Some((0, Vec::new()));
    for (place, given_row) in given_rows.iter().enumerate() {
        for (index, row) in rows.iter().enumerate().rev() {
            let Some((before, places)) = &best[index] else { continue };
            let score = before + fit(row, given_row);
            if best[index + 1].as_ref().is_none_or(|(known, _)| score > *known) {
                best[index + 1] = Some((score, [places.as_slice(), &[place]].concat()));
            }
        }
    }
    let (score, places) = best.pop()??;
    // A killer may have no givens to go by, but two rows together are seldom chance.
    (score > 1 || score >= 0 && rows.len() > 1).then_some(places)
}
