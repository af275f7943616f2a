//! What the rows of every data set share, in CSV or JSON: finding the puzzle among the fields.

use super::names;
use super::notation::plain::seems_damaged;
use super::notation::variant;
use super::queue::Queue;
use crate::format::error::{ParseError, Place};
use crate::format::loss::Loss;
use crate::grid::Shape;
use crate::puzzle::Puzzle;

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

    /// An error if the fields state a variant.
    pub fn check_rules(&self, place: Place) -> Result<(), ParseError> {
        let mut fields = self.names.iter().zip(self.values);
        match fields.find_map(|(name, value)| variant::in_field(name, value)) {
            Some(rule) => Err(place.unsupported(&rule)),
            None => Ok(()),
        }
    }

    /// Notes any rules that are only prose.
    pub fn note_prose_rules(&self, queue: &mut Queue) {
        if self.names.iter().zip(self.values).any(|(name, value)| variant::is_prose(name, value)) {
            queue.lose(Loss::ProseRules);
        }
    }
}

fn is_box(name: &str) -> bool {
    name.trim().eq_ignore_ascii_case("box")
}

/// Whether a field of this name can change what its row's puzzle is.
pub(super) fn bears_on_puzzle(name: &str) -> bool {
    is_box(name) || variant::may_state_rules(name)
}
