//! Any board as one word, for an address.

use super::Shape;
use crate::grid::{Cell, GridError};

impl Shape {
    /// Its boxes, and for a board that is not ordinary all else about it: `3x3`, `2x3:6x9:0..8`
    /// for 6 rows of 9 cells with those digits, or `3x3:r1c1,r7c7` for grids at those corners.
    #[doc(hidden)]
    pub fn full_text(self) -> String {
        if self.is_overlapping() {
            let corners: Vec<String> = self.grid_corners().iter().map(Cell::to_string).collect();
            return format!("{self}:{}", corners.join(","));
        }
        if self.is_ordinary() {
            return self.to_string();
        }
        let (first, last) = self.digit_range().into_inner();
        format!("{self}:{}x{}:{first}..{last}", self.rows(), self.columns())
    }

    /// Reads [`Shape::full_text`].
    #[doc(hidden)]
    pub fn from_full_text(text: &str) -> Result<Self, GridError> {
        let pair = |text: &str, between: &str| {
            let (first, second) = text.split_once(between).ok_or(GridError::BadBox)?;
            let number = |text: &str| text.trim().parse::<u8>().map_err(|_| GridError::BadBox);
            Ok::<_, GridError>((usize::from(number(first)?), usize::from(number(second)?)))
        };
        match text.split(':').collect::<Vec<_>>()[..] {
            [boxes] => boxes.parse(),
            [boxes, corners] => {
                let corner = |name: &str| match pair(name.trim_start_matches('r'), "c")? {
                    (row @ 1.., column @ 1..) => Ok(Cell::new(row - 1, column - 1)),
                    _ => Err(GridError::BadBox),
                };
                let corners: Vec<Cell> =
                    corners.split(',').map(corner).collect::<Result<_, _>>()?;
                Self::overlapping(boxes.parse()?, &corners)
            }
            [boxes, size, digits] => {
                let ((rows, columns), (first, last)) = (pair(size, "x")?, pair(digits, "..")?);
                let boxes =
                    Some(pair(boxes, "x")?).filter(|&(rows, columns)| rows.min(columns) > 1);
                Self::board(rows, columns, first as u32..=last as u32, boxes)
            }
            _ => Err(GridError::BadBox),
        }
    }
}
