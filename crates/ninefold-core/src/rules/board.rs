//! What the rules' checkers look at.

use super::geometry::Offset;
use super::model::Mask;
use super::set::Rules;
use crate::grid::{Cell, Grid};
use std::ops::RangeInclusive;

/// The cells of each place where a rule is broken. A list has every cell whose digit is at fault.
pub(crate) type Faults = Vec<Vec<Cell>>;

pub(super) fn broken_if(is_broken: bool, cells: &[Cell]) -> Faults {
    if is_broken { vec![cells.to_vec()] } else { Faults::new() }
}

/// A grid that may be partly filled, under a puzzle's rules.
#[doc(hidden)]
pub struct Board<'a> {
    pub rules: &'a Rules,
    values: &'a [u8],
    /// These are the shape's, at hand for the checkers' loops.
    rows: usize,
    columns: usize,
    first_digit: u32,
    /// What is added to each cell that is asked for.
    shift: Offset,
}

impl<'a> Board<'a> {
    pub fn new(rules: &'a Rules, grid: &'a Grid) -> Self {
        let shape = rules.shape();
        let (rows, columns, first_digit) = (shape.rows(), shape.columns(), shape.first_digit());
        Self { rules, values: grid.values(), rows, columns, first_digit, shift: (0, 0) }
    }

    /// The board as a rule sees it that has been moved.
    pub const fn shifted(&self, shift: Offset) -> Self {
        Self { shift, ..*self }
    }

    pub const fn all_digits(&self) -> RangeInclusive<u32> {
        self.rules.shape().digit_range()
    }

    pub const fn smallest_digit(&self) -> u32 {
        *self.all_digits().start()
    }

    pub const fn largest_digit(&self) -> u32 {
        *self.all_digits().end()
    }

    /// The number that a cell's digit counts as. A grid does not tell that of a variable.
    #[inline]
    pub fn digit(&self, cell: Cell) -> Option<u32> {
        let row = cell.row().wrapping_add_signed(self.shift.0);
        let column = cell.column().wrapping_add_signed(self.shift.1);
        if row >= self.rows || column >= self.columns {
            return None;
        }
        let value = self.values[row * self.columns + column];
        Some(u32::from(value.checked_sub(1)?) + self.first_digit)
    }

    /// The cells, if they are all filled and their digits fail a test.
    pub fn judge(&self, cells: &[Cell], holds: &dyn Fn(&[u32]) -> bool) -> Faults {
        let digits: Option<Vec<u32>> = cells.iter().map(|&cell| self.digit(cell)).collect();
        broken_if(digits.is_some_and(|digits| !holds(&digits)), cells)
    }

    /// The digits of those cells that are filled.
    pub fn digits(&self, cells: &[Cell]) -> Vec<u32> {
        cells.iter().filter_map(|&cell| self.digit(cell)).collect()
    }

    /// The cell's digit, or every digit if it is empty.
    pub fn range(&self, cell: Cell) -> RangeInclusive<u32> {
        self.digit(cell).map_or(self.all_digits(), |digit| digit..=digit)
    }

    /// What the cells may still add up to, if the empty ones can hold anything.
    pub fn sums(&self, cells: &[Cell]) -> RangeInclusive<u32> {
        let least = cells.iter().map(|&cell| *self.range(cell).start()).sum();
        let most = cells.iter().map(|&cell| *self.range(cell).end()).sum();
        least..=most
    }

    /// The digits with which an empty cell would leave these cells no way to a sum in `wanted`. It
    /// must be among them once.
    pub fn spoiling(&self, cells: &[Cell], wanted: RangeInclusive<u32>) -> Mask {
        let sums = self.sums(cells);
        let least = sums.start() - self.smallest_digit();
        let most = sums.end() - self.largest_digit();
        self.digits_where(|digit| least + digit > *wanted.end() || most + digit < *wanted.start())
    }

    pub fn digits_where(&self, holds: impl Fn(u32) -> bool) -> Mask {
        self.all_digits().rfold(0, |digits, digit| digits << 1 | Mask::from(holds(digit)))
    }

    /// Whether the groups may still all have one sum.
    pub fn may_have_one_sum(&self, groups: &[Vec<Cell>]) -> bool {
        let least = groups.iter().map(|group| *self.sums(group).start()).max();
        let most = groups.iter().map(|group| *self.sums(group).end()).min();
        least <= most
    }

    /// Each two of the cells that hold the same digit.
    pub fn repeats(&self, cells: &[Cell]) -> Faults {
        let mut faults = Faults::new();
        for (index, &first) in cells.iter().enumerate() {
            let Some(digit) = self.digit(first) else { continue };
            let same = cells[index + 1..].iter().filter(|&&other| self.digit(other) == Some(digit));
            faults.extend(same.map(|&second| vec![first, second]));
        }
        faults
    }

    /// The pairs whose digits are not in the relation, and cannot be if one is still to come.
    pub fn failing(&self, pairs: &[[Cell; 2]], holds: &dyn Fn(u32, u32) -> bool) -> Faults {
        let may_hold = |&[first, second]: &[Cell; 2]| {
            self.range(first).any(|a| self.range(second).any(|b| holds(a, b)))
        };
        pairs.iter().filter(|pair| !may_hold(pair)).map(|pair| pair.to_vec()).collect()
    }
}
