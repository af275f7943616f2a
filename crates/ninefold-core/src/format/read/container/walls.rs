//! A board whose bars differ from row to row. They are a jigsaw's or a killer's walls, and its
//! digits alone would be another puzzle.

use crate::format::read::notation::rows::RowLine;
use crate::format::read::syntax::text::is_bar;
use std::collections::HashSet;

/// One or two rows that differ from the others are slips.
const FEWEST_PATTERNS: usize = 3;

pub const CAUSE: &str = "a board with walls of its own is not supported; give its regions or cages \
    as a grid of letters below the digits";

pub fn are_in(lines: &[RowLine]) -> bool {
    let rows = lines.iter().filter(|row| row.is_row_like()).map(|row| row.line.whole());
    let rows: Vec<&[char]> = rows.map(|row| row.trim(|c| c == ' ').chars).collect();
    let kinds = |measure: &dyn Fn(&[char]) -> Vec<usize>| {
        let barred = rows.iter().filter(|row| row.iter().any(|&c| is_bar(c)));
        barred.map(|row| measure(row)).collect::<HashSet<_>>().len()
    };
    let widths = |row: &[char]| row.split(|&c| is_bar(c)).map(<[char]>::len).collect::<Vec<_>>();
    let words = |row: &[char]| {
        let count = |part: &[char]| part.split(|&c| c == ' ').filter(|w| !w.is_empty()).count();
        row.split(|&c| is_bar(c)).map(count).collect()
    };
    let symbols = |row: &[char]| {
        let count = |part: &[char]| part.iter().filter(|&&c| c != ' ').count();
        row.split(|&c| is_bar(c)).map(count).collect()
    };
    let is_aligned = kinds(&|row| vec![row.len()]) == 1;
    let bar_counts = kinds(&|row| vec![widths(row).len()]);
    // A board that is only typed unevenly has as many cells between the bars in each row.
    let is_uneven = || [kinds(&widths), kinds(&words), kinds(&symbols)].into_iter().min();
    bar_counts >= FEWEST_PATTERNS || is_aligned && is_uneven() >= Some(FEWEST_PATTERNS)
}
