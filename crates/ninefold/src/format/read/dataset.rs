//! What the rows of every data set share, in CSV or JSON: finding the puzzle among the fields.

use super::names;
use super::notation::plain::seems_damaged;
use super::notation::variant::stated::{self, Origin, Stated};
use crate::format::error::{ParseError, Place};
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
        let (best, grid) = grids
            .min_by_key(|(index, grid)| (is_solution(*index), grid.givens().filled_count()))?;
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

    /// The shape that a `box` field gives.
    pub fn shape(&self) -> Option<Shape> {
        self.value(self.names.iter().position(|name| is_box(name))?).parse().ok()
    }

    /// The rules that the fields state.
    pub fn rules(&self) -> Stated {
        Stated::of(self.names.iter().zip(self.values).map(|(name, value)| (&**name, &**value)))
    }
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
    let puzzle = read(shape).or_else(|error| {
        if rules.is_empty() {
            return Err(error);
        }
        let shapes = (4..=Rules::LARGEST_SIDE).filter_map(Shape::for_variant);
        let mut unusual = shapes.filter(|own| shape.is_none() && !own.is_usual());
        match unusual.find_map(|shape| read(Some(shape)).ok()) {
            Some(puzzle) => Ok(puzzle),
            None => rules.check_kinds(place).and(Err(error)),
        }
    })?;
    rules.apply(puzzle, place, place_of)
}

fn is_box(name: &str) -> bool {
    name.trim().eq_ignore_ascii_case("box")
}

/// Whether a field of this name can change what its row's puzzle is.
pub(super) fn bears_on_puzzle(name: &str) -> bool {
    is_box(name) || stated::may_state_rules(name)
}
