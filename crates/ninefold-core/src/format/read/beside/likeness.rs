//! Whether something beside the givens could be a rule, judged by its structure.

use super::atoms::{self, Atom, whole_number};
use super::groups;
use super::layer::{self, Layer};
use crate::format::read::notation::cells;
use crate::format::read::notation::variant::rule_names::{is_rule_name, mentions_rule};
use crate::format::read::syntax::value::Value;
use crate::grid::{Cell, Grid};
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// A title, an id, a rating, another grid of digits.
    Plain,
    /// Numbers that may be clues, or words about a rule. It matters only if the puzzle is
    /// not sound without it.
    Possible,
    /// Lists of cells, or a grid of labels. It is applied, or else the record is refused.
    Sure,
}

/// The largest index of a cell, and more than any sum.
const LARGEST_NUMBER: u32 = 256;
/// Fewer numbers than this are a version, a size or a time.
const FEWEST_CLUES: usize = 5;
/// A longer text mentions cells and rules in passing, as a model's reasoning does.
const LONGEST_STATEMENT: usize = 200;

/// A test without allocation, which nearly all plain fields fail. What fails it is plain.
#[inline]
pub fn may_be_data(text: &[u8]) -> bool {
    let is_scrap = text.len() < 4 || text.len() < 16 && is_one_number(text);
    !is_scrap && has_structure(text)
}

#[inline]
fn is_one_number(text: &[u8]) -> bool {
    text.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.'))
}

#[inline(never)]
fn has_structure(text: &[u8]) -> bool {
    if text.len() == 81 && is_one_number(text) {
        let is_repeat = |(a, b): (&u8, &u8)| usize::from(a == b && *a > b'0');
        let repeats = |step| text.iter().zip(&text[step..]).map(is_repeat).sum::<usize>();
        return repeats(1) + repeats(3) + repeats(9) > 8;
    }
    let (mut gaps, mut numbers, mut digits, mut longest_number) = (0, 0, 0, 0);
    for (index, &byte) in text.iter().enumerate() {
        let is_name = byte | 0x20 == b'c' && digits > 0 && index > digits;
        if matches!(byte, b'[' | b'{') || is_name && text[index - digits - 1] | 0x20 == b'r' {
            return true;
        }
        digits = if byte.is_ascii_digit() { digits + 1 } else { 0 };
        numbers += usize::from(digits == 1);
        longest_number = longest_number.max(digits);
        gaps += usize::from(matches!(byte, b' ' | b',' | b';' | b'|' | b'\t' | b'\n'));
    }
    let may_be_layer = text.len() >= 16 && text.len().isqrt().pow(2) == text.len();
    may_be_layer || gaps >= 3 || gaps > 0 && numbers > 1 && longest_number <= 3
}

/// `side` is the grid's, if it is known.
pub fn of_value(value: &Value, side: Option<usize>) -> Likeness {
    if value.text().is_none() && has_signs(value) {
        return Likeness::Sure;
    }
    let layer = Layer::of(value).filter(|layer| side.is_none_or(|own| own == layer.shape.side()));
    let as_layer = layer.and_then(|layer| of_layer(&layer, value.text().is_some(), side.is_some()));
    let side = side.unwrap_or(Rules::LARGEST_SIDE);
    as_layer.unwrap_or_else(|| match value.text() {
        Some(text) => of_text(text),
        None => of_list(value, side),
    })
}

/// Whether some text at any depth is only signs of which cell is the greater.
fn has_signs(value: &Value) -> bool {
    let is_signs =
        |text: &str| text.contains(['<', '>']) && text.chars().all(|c| "<>^v. _".contains(c));
    // A solving step has `<>` for a digit that a cell cannot be.
    value.text().is_some_and(|text| text != "<>" && is_signs(text))
        || value.items().iter().any(has_signs)
}

/// `None` if it only happens to have the length of a layer.
fn of_layer(layer: &Layer, is_text: bool, has_known_side: bool) -> Option<Likeness> {
    if !layer.layouts().is_empty() {
        return Some(Likeness::Sure);
    }
    let side = layer.shape.side();
    let labels = || layer.labels.iter().filter(|label| !layer::is_blank(label) && *label != "0");
    let is_digit = |label: &String| match whole_number(label) {
        Some(number) => number as usize <= side,
        None => label.len() == 1 && (side > 9 || label.eq_ignore_ascii_case("x")),
    };
    let kinds = layer.by_label().len();
    let is_mask = kinds <= 4 && (layer.repeats_in_rows() > 1 || !labels().all(is_digit));
    let is_short_text = is_text && (side < 6 || !has_known_side);
    if is_mask && kinds > 1 && !is_short_text {
        Some(Likeness::Sure)
    } else if kinds == 1 || labels().all(is_digit) && layer.repeats_in_rows() <= 2 * side {
        Some(Likeness::Plain)
    } else if is_text && labels().any(|label| whole_number(label).is_none()) {
        None
    } else if labels().all(|label| whole_number(label).is_some()) {
        let is_each_cell_once = kinds == layer.labels.len() && !is_text;
        // Lists of the cells of regions have each index once.
        Some(if is_each_cell_once { Likeness::Sure } else { Likeness::Possible })
    } else {
        Some(if kinds <= 2 * side { Likeness::Sure } else { Likeness::Plain })
    }
}

pub fn of_text(text: &str) -> Likeness {
    // These are the signs of a solving step.
    if text.contains("=>") || text.contains("<>") || text.contains("://") {
        return Likeness::Plain;
    }
    let atoms = atoms::in_text(text);
    let words = atoms.iter().filter_map(Atom::word).count();
    let numbers: Vec<u32> = atoms.iter().filter_map(Atom::number).collect();
    let names = atoms.iter().filter(|atom| matches!(atom, Atom::Cell(..))).count();
    let pairs = bracketed_pairs(text);
    let has_list_of_names = atoms.windows(2).any(|two| two[0].is_cell() && two[1].is_cell());
    let has_list_of_pairs = pairs > 1 && numbers.len() < 3 * pairs;
    let cells = pairs + atoms.iter().filter(|atom| atom.is_cell()).count();
    let is_terse = words <= cells + 3;
    let has_rule = mentions_rule(text);
    let are_clues = numbers.iter().all(|&number| number <= LARGEST_NUMBER) && !text.contains('/');

    let is_rule_with_cells = has_rule && names + pairs > 0 && text.len() <= LONGEST_STATEMENT;
    let has_sum = atoms.iter().filter_map(Atom::word).any(|word| word.eq_ignore_ascii_case("sum"));
    let is_rule_with_numbers =
        (has_rule || has_sum) && words <= 3 && numbers.len() > 2 && are_clues;
    let is_list_of_cells = (has_list_of_names || has_list_of_pairs) && is_terse;
    let is_list_of_numbers =
        numbers.len() >= FEWEST_CLUES && are_clues && words <= 2 * numbers.len();
    // `34-35` may be two cells, each as its row and its column.
    let is_code = |&number: &u32| (11..100).contains(&number) && number % 10 > 0;
    let is_list_of_codes = numbers.len() > 1 && words <= 3 && numbers.iter().all(is_code);
    // A fact such as `less(1, 1, 1, 2)`.
    let is_call = words == 1 && numbers.len() > 2 && are_clues && text.contains('(');
    if is_list_of_cells || is_rule_with_cells || is_rule_with_numbers {
        Likeness::Sure
    } else if has_rule || is_list_of_numbers || is_list_of_codes || is_call {
        Likeness::Possible
    } else {
        Likeness::Plain
    }
}

/// Whether a text is one cell and its number, with hardly a word.
pub fn has_one_cell(text: &str) -> bool {
    let atoms = atoms::in_text(text);
    let is_called_cage = mentions_rule(text) && atoms.iter().filter_map(Atom::number).count() > 1;
    let has_cell = atoms.iter().any(Atom::is_cell) || bracketed_pairs(text) > 0 || is_called_cage;
    has_cell && atoms.iter().filter_map(Atom::word).count() <= 3
}

/// How many pairs such as `(0, 1)` or `[0, 1]` a text has.
pub fn bracketed_pairs(text: &str) -> usize {
    let is_small = |text: &str| text.trim().parse::<u8>().is_ok_and(|number| number <= 17);
    let is_pair = |rest: &&str| {
        let pair = rest.split_once([')', ']']).and_then(|(inner, _)| inner.split_once(','));
        pair.is_some_and(|(first, second)| is_small(first) && is_small(second))
    };
    text.split(['(', '[']).skip(1).filter(is_pair).count()
}

fn of_list(list: &Value, side: usize) -> Likeness {
    let items = list.items();
    if has_notes_for_each_cell(items, side) {
        return Likeness::Plain;
    }
    if are_rows_of_digits(items) {
        return Likeness::Possible;
    }
    let of_item = |item: &Value| {
        if are_rows_of_digits(item.items()) && Layer::of(item).is_none() {
            return Likeness::Possible;
        }
        if Layer::of(item).is_some() && (item.is_beyond_a_row() || side == 4) {
            return of_value(item, Some(side));
        }
        let numbers = atoms::in_value(item).iter().filter_map(Atom::number).count();
        let is_move = match atoms::in_value(item).iter().any(Atom::is_cell) {
            true => numbers > 0 || cells::has_digit(item),
            false => numbers > 2,
        };
        match cells_in(item, side) {
            _ if item.get("rule").is_some() => Likeness::Sure,
            0 if item.text().is_some_and(is_rule_name) => Likeness::Possible,
            // The two ends of a mark, each as an index.
            0 if item.is_object() && numbers == 2 && are_neighbours(item, side) => {
                Likeness::Possible
            }
            0 => item.text().map_or(Likeness::Plain, of_text),
            1 if is_move => Likeness::Possible,
            _ => Likeness::Sure,
        }
    };
    let is_clue = |item: &&Value| {
        let numbers: Vec<u32> = atoms::in_value(item).iter().filter_map(Atom::number).collect();
        !numbers.is_empty() && numbers.iter().all(|&number| number <= LARGEST_NUMBER)
    };
    let has_clues = items.iter().filter(is_clue).count() >= FEWEST_CLUES.min(side);
    let least = if has_clues { Likeness::Possible } else { Likeness::Plain };
    items.iter().map(of_item).fold(least, Likeness::max)
}

fn are_neighbours(pair: &Value, side: usize) -> bool {
    let numbers: Vec<u32> = atoms::in_value(pair).iter().filter_map(Atom::number).collect();
    matches!(numbers[..], [first, second] if [1, side].contains(&(first.abs_diff(second) as usize)))
}

/// Whether these are rows of a grid, though perhaps not of a whole one.
fn are_rows_of_digits(rows: &[Value]) -> bool {
    let width = rows.get(rows.len() / 2).map_or(0, |row| row.items().len());
    let is_digit = |cell: &Value| {
        cell.text().is_some_and(|text| whole_number(text).is_none_or(|n| n as usize <= width + 1))
            && cell.text().is_some_and(|text| !atoms::in_text(text).iter().any(Atom::is_cell))
    };
    let is_row = |row: &&Value| {
        !row.is_object()
            && row.items().len().abs_diff(width) <= 1
            && row.items().iter().all(is_digit)
    };
    width >= 4 && rows.len() >= 3 && rows.iter().filter(is_row).count() * 4 >= rows.len() * 3
}

/// Whether these are a list or an object for each cell, such as its candidates, flat or in rows.
fn has_notes_for_each_cell(items: &[Value], side: usize) -> bool {
    let in_rows = items.iter().flat_map(Value::items).filter(|_| items.len() <= side);
    let entries: Vec<&Value> =
        if items.len() > side { items.iter().collect() } else { in_rows.collect() };
    let is_bare_cell = |entry: &&Value| {
        entry.items().len() <= 2 && cells_in(entry, side) == 1 && !cells::has_digit(entry)
    };
    let root = entries.len().isqrt();
    let is_square = root >= 4 && root * root == entries.len();
    let has_cells_of_its_own = |entry: &&Value| {
        entry.items().iter().any(|inner| !inner.items().is_empty() && entry.items().len() <= 3)
    };
    is_square
        && (root == side || side == Rules::LARGEST_SIDE && root == 9)
        && entries.iter().any(|entry| entry.text().is_none())
        && !entries.iter().all(is_bare_cell)
        && !entries.iter().all(has_cells_of_its_own)
}

/// How many cells an item of a list points at, in any way.
fn cells_in(item: &Value, side: usize) -> usize {
    if let Some(text) = item.text() {
        let names = atoms::in_text(text).iter().filter(|atom| atom.is_cell()).count();
        let is_sentence = text.split_whitespace().count() > names + 3;
        return if is_sentence { 0 } else { names };
    }
    if cells::row_and_column(item).is_some() {
        return 1;
    }
    let number = |item: &Value| whole_number(item.text()?).filter(|&n| n <= LARGEST_NUMBER);
    let numbers: Option<Vec<u32>> = item.items().iter().map(number).collect();
    let is_small = |numbers: &[u32]| numbers.iter().all(|&number| number as usize <= side);
    match numbers.filter(|_| !item.is_object()) {
        // A pair is one cell, and a third number may be its digit.
        Some(numbers) if matches!(numbers.len(), 2 | 3) && is_small(&numbers) => 1,
        Some(numbers) if numbers.len() > 1 => numbers.len(),
        _ => item.items().iter().map(|inner| cells_in(inner, side)).sum(),
    }
}

/// Whether a value only says again which cells are given, or what is in them.
pub fn repeats_givens(value: &Value, givens: &Grid) -> bool {
    let shape = givens.shape();
    if !shape.is_one_square() {
        return false;
    }
    let is_given = |cell: &Cell| givens.get(*cell).is_some();
    let (given, empty): (Vec<Cell>, Vec<Cell>) = shape.cells().partition(is_given);
    let Some(layer) = Layer::of(value).filter(|layer| layer.shape.side() == shape.side()) else {
        let lists = groups::cell_lists(value, shape);
        return lists.iter().any(|cells| *cells == given || *cells == empty);
    };
    let has_givens =
        givens.filled().all(|(cell, digit)| layer.number(cell) == Some(digit.get().into()));
    let kinds = layer.by_label();
    let is_mask_of_givens = kinds.len() <= 3 && kinds.contains(&given);
    has_givens && given.len() > 3 || is_mask_of_givens || kinds.contains(&empty)
}
