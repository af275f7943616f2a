//! Whether a value is one record, several, or none.

use crate::format::read::beside::{self, Part, layer::Layer};
use crate::format::read::board_keys::{BoardKeys, is_board_key};
use crate::format::read::container::object::puzzle_in;
use crate::format::read::dataset::Fields;
use crate::format::read::notation::{any_board, cells, list, variant};
use crate::format::read::settings::Settings;
use crate::format::read::syntax::value::{Data, Value};
use crate::format::read::{column, names};
use crate::grid::Grid;
use crate::puzzle::Puzzle;

/// How many of a list's items are tried, to see whether it holds puzzles.
const SAMPLE: usize = 16;

/// For each item of an object, whether it is a record or has some. One that does not read is still a
/// record if it is made like those that do.
pub(super) fn are_records(items: &[Value], settings: &Settings) -> Vec<bool> {
    let holds_puzzles = |item: &Value| {
        let has_puzzle = || {
            item.is_object() && named_item(item, settings).is_some()
                || seems_puzzle(item)
                || is_column_of_puzzles(item, settings)
                || is_killer(item)
                || is_id(item.key()) && is_cages(item)
                || item.is_beyond_a_row() && givens_in(item, settings).is_some()
                || item.is_object() && item.is_beyond_a_row() && !is_one_record(item, settings)
        };
        let is_for_all = variant::holds_rules(item.key())
            || is_map(item)
            || !item.items().is_empty() && item.items().iter().all(is_map)
            || variant::rule_names::is_nested_field(item.key());
        has_taken_batch(item) || !names::is_solution(item.key()) && !is_for_all && has_puzzle()
    };
    let found: Vec<bool> = items.iter().map(holds_puzzles).collect();
    let Some(model) = found.iter().position(|&is_found| is_found).map(|index| &items[index]) else {
        return found;
    };
    let is_alike = |item: &Value| {
        let shares_keys = item
            .items()
            .iter()
            .any(|field| field.key.is_some() && model.get(field.key()).is_some());
        (is_id(item.key()) && is_id(model.key()) || shares_keys && has_same_keys(item, model))
            && !names::is_solution(item.key())
    };
    items.iter().zip(found).map(|(item, is_found)| is_found || is_alike(item)).collect()
}

fn is_id(key: &str) -> bool {
    key.contains(|c: char| c.is_ascii_digit())
}

fn has_same_keys(first: &Value, second: &Value) -> bool {
    first.is_object()
        && first.items().iter().map(Value::key).eq(second.items().iter().map(Value::key))
}

pub(super) fn is_map(value: &Value) -> bool {
    Layer::of(value).is_some_and(|layer| layer.is_map())
}

/// Whether a list's items are records, and not rows or cells.
pub(super) fn is_batch(value: &Value, settings: &Settings) -> bool {
    let items = value.items();
    let is_record = |item: &Value| item.is_beyond_a_row() || matches!(item.data, Data::Taken);
    if value.is_object()
        || items.iter().any(cells::is_cell_or_row)
        || list::oversize(value).is_some()
        || is_cages(value)
        || any_board::in_list(value, settings.shape).is_some_and(|board| board.is_ok())
    {
        return false;
    }
    items.iter().any(is_record) || list::is_batch_of_small_puzzles(items, settings.shape)
}

/// Whether a list is all the cages of one killer.
pub fn is_cages(list: &Value) -> bool {
    let is_short = |item: &Value| item.items().len() < 40 && !item.is_line_of_cells();
    (4..=256).contains(&list.items().len())
        && list.items().iter().all(is_short)
        && !list.items().iter().take(1).any(|first| Layer::of(first).is_some())
        && !list.items()[0].items().iter().any(|field| Layer::of(field).is_some())
        && beside::have_killer(&[Part::unnamed(list.clone())])
}

/// Whether an object is one killer, which needs no givens to be a puzzle.
pub fn is_killer(object: &Value) -> bool {
    let is_wanted =
        |item: &&Value| !is_id(item.key()) && !item.is_object() && item.items().len() <= 256;
    let fields = object.items().iter().take(SAMPLE).filter(is_wanted);
    object.is_object()
        && object.items().iter().take(SAMPLE).any(|item| item.items().len() >= 4)
        && beside::have_killer(&fields.cloned().map(Part::unnamed).collect::<Vec<_>>())
}

pub(super) fn givens_in(value: &Value, settings: &Settings) -> Option<Grid> {
    let is_long_enough =
        value.is_beyond_a_row() || value.text().is_some_and(|text| text.len() == 16);
    let puzzle = is_long_enough
        .then(|| puzzle_in(value, settings.shape, column::for_record(value, settings)))?;
    puzzle.as_ref().ok().map(Puzzle::givens).filter(|givens| !beside::is_map(givens)).cloned()
}

/// Whether some of the grids are different puzzles, and not one with its solution or attempts.
pub(super) fn has_rivals(grids: &[Grid]) -> bool {
    let Some(sparsest) = grids.iter().min_by_key(|grid| grid.filled_count()) else { return false };
    grids.iter().any(|grid| !grid.is_full() && !grid.extends(sparsest))
}

/// Whether a list is one record, such as a puzzle and its solution with an id.
pub fn is_pair(items: &[Value], settings: &Settings) -> bool {
    let is_named = |item: &Value| item.key.is_some() || item.is_object();
    if items.len() < 2 || items.len() > SAMPLE || items.iter().any(is_named) {
        return false;
    }
    let grids: Vec<Grid> = items.iter().filter_map(|item| givens_in(item, settings)).collect();
    // The rows of a 16×16 may each pass for a 4×4.
    let is_rows = items.len() == 16 && !items.iter().any(Value::is_beyond_a_row);
    let full = grids.iter().filter(|grid| grid.is_full()).count();
    let is_small_line = |text: &str| text.len() > 12 && text.chars().all(|c| "01234.".contains(c));
    let is_damaged = |item: &&Value| {
        // Only here may text as short as a 4×4 count, since elsewhere it is likelier an id.
        let is_small = item.text().is_some_and(is_small_line);
        (seems_puzzle(item) || is_small) && givens_in(item, settings).is_none()
    };
    let puzzles = grids.len() - full + items.iter().filter(is_damaged).count();
    let is_solved = grids.iter().all(|a| a.is_full() || grids.iter().all(|b| b.extends(a)));
    // Among attempts, words beside a full grid are another answer, and not its id or its puzzle.
    let has_words = |item: &Value| item.text().is_some_and(|text| text.contains(' '));
    if settings.is_attempts && full == grids.len() && items.iter().any(has_words) {
        return false;
    }
    !is_rows && !grids.is_empty() && (puzzles == 1 && is_solved || puzzles == 0 && full == 1)
}

/// Whether an object's item is a list of puzzles, or pandas' object of them by row label.
pub(super) fn is_column_of_puzzles(item: &Value, settings: &Settings) -> bool {
    let items = item.items();
    let is_named =
        |item: &Value| names::puzzle_rank(item.key()).is_some() || names::is_solution(item.key());
    let is_collection = match item.is_object() {
        true => {
            !is_killer(item)
                && !items.iter().take(SAMPLE).any(is_named)
                && item.get("entries").is_none()
        }
        false => is_batch(item, settings),
    };
    let is_puzzle = |item: &Value| {
        let has_puzzle_key = || item.is_object() && named_item(item, settings).is_some();
        seems_puzzle(item)
            || has_puzzle_key()
            || givens_in(item, settings).is_some()
            || is_cages(item)
            || is_killer(item)
            || item.is_object()
                && item
                    .items()
                    .iter()
                    .any(|inner| !inner.is_object() && is_column_of_puzzles(inner, settings))
    };
    is_collection && items.iter().take(SAMPLE).any(is_puzzle)
}

/// The item that the puzzle's key names, if one does.
pub(super) fn named_item<'a>(object: &'a Value, settings: &Settings) -> Option<&'a Value> {
    if let Some(wanted) = column::for_record(object, settings) {
        return object.get(wanted);
    }
    let grids =
        object.items().iter().filter(|item| item.text().is_none_or(|text| text.len() >= 16));
    let ranked = grids.filter_map(|item| Some((names::puzzle_rank(item.key())?, item)));
    ranked.min_by_key(|(rank, _)| *rank).map(|(_, item)| item)
}

pub(super) fn is_one_record(object: &Value, settings: &Settings) -> bool {
    let items = object.items();
    if items.iter().any(has_taken_batch) {
        return false;
    }
    if items.iter().any(|item| item.prompt_in_dialogue().is_some()) {
        return true;
    }
    // The rows of a wide board would each pass for a puzzle.
    if object.get("puzzle").is_some() && describes_board(object) {
        return true;
    }
    if is_keyed_by_id(object, settings) || has_killer_beside_puzzle(object, settings) {
        return false;
    }
    if let Some(named) = named_item(object, settings) {
        // `{"puzzle": {"start": ...}}` is one puzzle, and `{"puzzle": {"0": ...}}` a column.
        let is_wrapper = named.is_object()
            && named.items()[0].key().parse::<u64>().is_err()
            && !items
                .iter()
                .all(|item| item.items().len() == named.items().len() && items.len() > 1)
            && is_one_record(named, settings);
        return is_wrapper || !is_column_of_puzzles(named, settings);
    }
    let is_other =
        |item: &&Value| !names::is_solution(item.key()) && !variant::holds_rules(item.key());
    let others = items.iter().filter(is_other);
    let grids: Vec<Grid> = others.clone().filter_map(|item| givens_in(item, settings)).collect();
    // Items under numbers are a pandas series or its `index` layout, even if they are all the same.
    let is_row = |item: &Value| item.is_object() || item.is_line_of_cells();
    let is_numbered = items.iter().all(|item| is_row(item) && item.key().parse::<u64>().is_ok());
    // Beside a puzzle, a long id or a cut solution is a field, so a rival must have blanks too.
    let is_damaged_rival = |item: &Value| {
        seems_puzzle(item) && has_cells_of_a_classic(item) && givens_in(item, settings).is_none()
    };
    let has_damaged_rival =
        grids.iter().any(|grid| !grid.is_full()) && others.clone().any(is_damaged_rival);
    let holds_many = |item: &Value| match item.is_object() {
        true => !is_one_record(item, settings),
        false => is_column_of_puzzles(item, settings),
    };
    let has_column = column::for_collection(object, settings).is_some();
    let is_for_column = has_column && !grids.is_empty() && items.iter().all(Value::is_object);
    !((has_rivals(&grids) || has_damaged_rival) && !has_column
        || is_for_column
        || is_numbered
        || others.clone().any(holds_many))
}

/// Whether an item is a killer with a grid of its own, and another item is a different puzzle.
fn has_killer_beside_puzzle(object: &Value, settings: &Settings) -> bool {
    let items = || object.items().iter().take(SAMPLE);
    let own_grid = |item| named_item(item, settings).filter(|_| is_killer(item));
    let killers = items().filter(|item| item.is_object()).filter_map(own_grid);
    let Some(of_killer) = killers.filter_map(|grid| givens_in(grid, settings)).next() else {
        return false;
    };
    let is_other = |item: &&Value| !item.is_object() && !names::is_of_a_player(item.key());
    let mut grids = items().filter(is_other).filter_map(|item| givens_in(item, settings));
    grids.any(|grid| !grid.is_full() && grid != of_killer)
}

fn describes_board(object: &Value) -> bool {
    let is_key = |item: &&Value| is_board_key(item.key()) || item.key() == "columns";
    let keys = object.items().iter().filter(is_key);
    let (names, values): (Vec<_>, Vec<_>) =
        keys.map(|item| (item.key().to_owned(), item.to_field())).unzip();
    BoardKeys::of(&Fields { names: &names, values: &values }).is_some()
}

/// Whether an object's items are records that are made alike, whether or not they read or differ.
fn is_keyed_by_id(object: &Value, settings: &Settings) -> bool {
    let items = &object.items()[..object.items().len().min(SAMPLE)];
    let is_record = |item: &&Value| match item.is_object() {
        true => named_item(item, settings).is_some() || is_killer(item),
        false => {
            is_id(item.key())
                && (seems_puzzle(item) || is_cages(item) || givens_in(item, settings).is_some())
        }
    };
    let is_other =
        |item: &&Value| !names::is_solution(item.key()) && !names::is_about_play(item.key());
    named_item(object, settings).is_none()
        && items.iter().filter(is_other).filter(is_record).count() > 1
}

/// Whether a value was meant as a puzzle, whether or not it reads as one.
fn seems_puzzle(value: &Value) -> bool {
    let has_rows = !value.is_object() && value.items().len() > 6;
    (value.is_line_of_cells() || has_rows && has_cells_of_a_classic(value)) && !is_map(value)
}

/// Whether a value has about a 9×9's cells, and a puzzle's share of blanks.
fn has_cells_of_a_classic(value: &Value) -> bool {
    let text = value.to_json();
    let digits = text.matches(|c| matches!(c, '1'..='9')).count();
    let blanks = text.matches(['0', '.']).count();
    digits >= 16 && blanks >= 30 && (70..=92).contains(&(digits + blanks))
}

pub(super) fn has_taken_batch(value: &Value) -> bool {
    matches!(value.data, Data::Taken)
        || value.is_object() && value.items().iter().any(has_taken_batch)
}
