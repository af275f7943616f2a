//! What the rows of every data set share, in CSV or JSON: finding the puzzle among the fields.

use super::beside::{self, Part};
use super::board_keys::{BoardKeys, is_board_key};
use super::names;
use super::notation::plain::seems_damaged;
use super::notation::variant::digit_range::is_digits;
use super::notation::variant::rule_names::{may_state_rules, mentions_rule};
use super::notation::variant::stated::{Origin, Stated};
use super::syntax::text::{is_blank, is_cell};
use crate::format::error::{ParseError, Place};
use crate::format::record::find_column;
use crate::grid::Shape;
use crate::puzzle::Puzzle;
use crate::rules::Rules;

/// A row's names and values, in step as far as both go.
pub(super) struct Fields<'a> {
    pub names: &'a [String],
    pub values: &'a [String],
}

impl Fields<'_> {
    pub fn value(&self, index: usize) -> &str {
        self.values.get(index).map_or("", |value| value.trim())
    }

    /// The field with the likeliest name. A numbered `puzzle` beside a `grid` holds no puzzle.
    pub fn named_puzzle(&self) -> Option<usize> {
        let is_number =
            |index: usize| self.value(index).parse::<u32>().is_ok_and(|n| n < 10_000_000);
        let ranked = (0..self.names.len()).filter(|&index| !is_number(index));
        let ranked = ranked.filter_map(|i| Some((names::puzzle_rank(&self.names[i])?, i)));
        ranked.min().map(|(_, index)| index)
    }

    /// The field that `read` makes the sparsest grid of. Solutions come last.
    pub fn puzzle_by_content(&self, read: impl Fn(usize) -> Option<Puzzle>) -> Option<usize> {
        let indices = 0..self.names.len().min(self.values.len());
        let is_solution = |index: usize| names::is_solution(&self.names[index]);
        let grids = indices.clone().filter_map(|index| Some((index, read(index)?)));
        let (best, grid) = grids.min_by_key(|(index, grid)| {
            let givens = grid.givens().filled_count();
            let is_only_rules = givens == 0 && grid.has_rules() || beside::is_map(grid.givens());
            (is_solution(*index), is_only_rules, givens)
        })?;
        if !grid.givens().is_full() {
            return Some(best);
        }
        // A solution must not stand in for a puzzle beside it that is damaged or missing.
        let is_damaged = |&index: &usize| {
            let value = self.value(index);
            let is_long_list = value.starts_with('[') && value.len() > 81 && !value.contains('{');
            (seems_damaged(value) || is_long_list) && read(index).is_none()
        };
        let is_missing = |&index: &usize| {
            let name = &self.names[index];
            let is_pair = index + 1 == best && name.parse::<usize>().is_ok();
            let is_before_solution = index < best && !name.is_empty() && is_solution(best);
            self.value(index).is_empty() && (is_pair || is_before_solution)
        };
        let mut others = indices.filter(|&index| !is_solution(index));
        others.clone().find(is_damaged).or_else(|| others.find(is_missing)).or(Some(best))
    }

    /// In a row that has cages or regions, the field of the givens, or else that of those rules.
    pub fn beside_groups(&self) -> Option<usize> {
        let part = |index: usize| Part::unnamed(beside::value_of(self.value(index)));
        let indices = 0..self.names.len().min(self.values.len()).min(64);
        let long: Vec<usize> = indices.filter(|&index| self.value(index).len() >= 16).collect();
        let with_shape = |&index: &usize| Some((index, beside::shape_of(&[part(index)])?));
        let (groups, shape) = long.iter().find_map(with_shape)?;
        let is_givens =
            |&index: &usize| has_blanks(self.value(index), shape.cell_count()) && index != groups;
        let parts: Vec<Part> = long.iter().map(|&index| part(index)).collect();
        long.into_iter().find(is_givens).or(beside::have_killer(&parts).then_some(groups))
    }

    /// The board that the fields describe, or the shape that a `box` field gives, or the fields for
    /// a box's height and width.
    pub fn shape(&self) -> Option<Shape> {
        if let Some(board) = BoardKeys::of(self) {
            return board.shape.ok();
        }
        let find = |is_wanted: &dyn Fn(&str) -> bool| {
            self.names.iter().position(|name| is_wanted(name)).map(|index| self.value(index))
        };
        let length = |is_height| find(&|name| box_side(name) == Some(is_height))?.parse().ok();
        let by_sides = || Shape::new(length(true)?, length(false)?).ok();
        find(&is_box).and_then(|text| text.parse().ok()).or_else(by_sides)
    }

    /// Whether the row is one that we wrote.
    pub fn are_ours(&self) -> bool {
        let has =
            |name: &str| self.names.iter().any(|own| own.trim_start_matches("ninefold_") == name);
        has("status") && has("error") || self.names.first().is_some_and(|name| name == "line")
    }

    /// What the fields state, other than the puzzle's own, an attempt and any results of ours.
    pub fn rules(&self, puzzle_field: Option<usize>, attempt_column: Option<&str>) -> Stated {
        let attempt_field = attempt_column.and_then(|name| find_column(self.names, name));
        let is_ours = self.are_ours();
        let board = BoardKeys::of(self);
        let is_of_board = |index| board.as_ref().is_some_and(|board| board.fields.contains(&index));
        let field = |index: usize| {
            let name = self.names.get(index).map_or("", String::as_str);
            let is_skipped = Some(index) == puzzle_field
                || Some(index) == attempt_field
                || is_of_board(index)
                || is_ours && names::is_result(name);
            (name, if is_skipped { "" } else { self.value(index) })
        };
        let mut stated = Stated::of((0..self.values.len()).map(field));
        if let Some(BoardKeys { shape: Err(cause), fields }) = board {
            stated.add_fault(cause, Origin { field: fields[0], item: 0 });
        }
        stated
    }
}

/// Whether a text has about this many cells, with blanks among them, as givens do.
pub(super) fn has_blanks(text: &str, cells: usize) -> bool {
    let symbols = text.chars().filter(|&c| is_cell(c)).count();
    let blanks = text.chars().filter(|&c| is_blank(c) || c == '0').count();
    symbols.abs_diff(cells) <= cells / 8 && blanks * 4 >= cells
}

/// Reads a puzzle that has rules beside it. Such a one may have a size that no classic puzzle has.
pub(super) fn read_with_rules(
    read: &dyn Fn(Option<Shape>) -> Result<Puzzle, ParseError>,
    shape: Option<Shape>,
    rules: &Stated,
    place: Place,
    place_of: &dyn Fn(Origin) -> Place,
) -> Result<Puzzle, ParseError> {
    rules.check(place_of)?;
    let with_other_digits = rules.digits().and_then(|digits| {
        let mut shapes = digits.shapes(shape, !rules.is_empty());
        shapes.find_map(|shape| read(Some(shape)).ok().filter(|own| own.shape() == shape))
    });
    let puzzle = with_other_digits.map_or_else(|| read(shape), Ok).or_else(|error| {
        if rules.is_empty() {
            return Err(error);
        }
        let shapes = (4..=Rules::LARGEST_SIDE).filter_map(Shape::for_variant);
        let mut unusual = shapes.filter(|own| shape.is_none() && !own.is_usual());
        match unusual.find_map(|shape| read(Some(shape)).ok()) {
            Some(puzzle) => Ok(puzzle),
            None if rules.shape().is_some() => Err(error),
            None => rules.check_kinds(place).and(Err(error)),
        }
    })?;
    rules.apply(puzzle, place, place_of)
}

/// The puzzle that was read from a field, unless that field turns out to hold no givens, but the
/// cages, their map or their sums.
pub(super) fn or_as_rules(
    puzzle: Result<Puzzle, ParseError>,
    text: impl FnOnce() -> String,
    rules: &Stated,
    place: Place,
) -> Result<Puzzle, ParseError> {
    let is_doubtful = puzzle.as_ref().map_or(true, |puzzle| beside::is_map(puzzle.givens()));
    let as_rules = is_doubtful.then(|| rules.apply_with_text_as_rules(&text(), place)).flatten();
    as_rules.map_or(puzzle, Ok)
}

fn is_box(name: &str) -> bool {
    name.trim().eq_ignore_ascii_case("box")
}

/// For a name such as `box_width` or `blockRows`, whether it gives the height.
fn box_side(name: &str) -> Option<bool> {
    let start = name
        .get(..3)
        .filter(|start| ["box", "blo"].iter().any(|own| start.eq_ignore_ascii_case(own)));
    let name = start.map(|_| name.to_ascii_lowercase().replace(['_', '-', ' '], ""))?;
    match name.strip_prefix("box").or(name.strip_prefix("block"))? {
        "height" | "rows" | "h" => Some(true),
        "width" | "columns" | "cols" | "w" => Some(false),
        _ => None,
    }
}

/// Whether a field of this name can change what its row's puzzle is.
pub(super) fn bears_on_puzzle(name: &str) -> bool {
    is_box(name)
        || box_side(name).is_some()
        || is_digits(name)
        || is_board_key(name)
        || may_state_rules(name)
        || mentions_rule(name)
}
