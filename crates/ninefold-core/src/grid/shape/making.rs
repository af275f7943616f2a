//! Making a shape, and refusing one that is not supported.

use super::Shape;
use crate::grid::overlap::Overlap;
use crate::grid::{Cell, GridError};
use std::ops::RangeInclusive;
use std::str::FromStr;

impl Shape {
    /// The most rows, columns or digits of a board that is not ordinary.
    const LARGEST_BOARD: usize = 16;

    /// The shape whose boxes have this many rows and columns.
    pub fn new(box_rows: usize, box_columns: usize) -> Result<Self, GridError> {
        if box_rows < 2 || box_columns < 2 || box_rows.saturating_mul(box_columns) > Self::MAX_SIDE
        {
            return Err(GridError::BadBox);
        }
        Ok(Self::of_box(box_rows, box_columns))
    }

    /// The usual shape with this many rows: 4, 6, 8, 9, 10, 12, 16, 20 or 25.
    pub fn with_side(side: usize) -> Option<Self> {
        let box_rows = match side {
            4 | 6 | 8 | 10 => 2,
            9 | 12 => 3,
            16 | 20 => 4,
            25 => 5,
            _ => return None,
        };
        Self::new(box_rows, side / box_rows).ok()
    }

    /// The shape of a variant with this many rows, from 4 to 16: its boxes are as square as they
    /// can be, and no higher than wide. A prime side has [none](Shape::has_boxes).
    pub fn for_variant(side: usize) -> Option<Self> {
        if !(4..=16).contains(&side) {
            return None;
        }
        let box_rows = (1..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows))?;
        Some(Self::of_box(box_rows, side / box_rows))
    }

    /// One grid of up to 16 rows, columns and digits. The digits start at 0 or 1, and are enough for
    /// a row, a column and a box. The boxes, as rows and columns, must tile the grid.
    ///
    /// ```
    /// use ninefold::Shape;
    ///
    /// let oblong = Shape::board(6, 8, 0..=7, Some((2, 4)))?;
    /// assert_eq!((oblong.cell_count(), oblong.digit_count()), (48, 8));
    /// assert_eq!(Shape::board(9, 9, 1..=9, Some((3, 3)))?, Shape::CLASSIC);
    /// # Ok::<(), ninefold::GridError>(())
    /// ```
    pub fn board(
        rows: usize,
        columns: usize,
        digits: RangeInclusive<u32>,
        box_size: Option<(usize, usize)>,
    ) -> Result<Self, GridError> {
        let refuse = |cause: String| Err(GridError::BadBoard { cause });
        let (first, last) = digits.into_inner();
        let digit_count = (last as usize).saturating_add(1).saturating_sub(first as usize);
        let is_ordinary_size = rows == columns && first == 1 && digit_count == rows;
        let ordinary = match box_size {
            Some((box_rows, box_columns)) => Self::new(box_rows, box_columns).ok(),
            None => Self::for_variant(rows).filter(|shape| !shape.has_boxes()),
        };
        if let Some(shape) = ordinary.filter(|shape| is_ordinary_size && shape.side() == rows) {
            return Ok(shape);
        }

        let most = Self::LARGEST_BOARD;
        if rows.min(columns) == 0 || rows.max(columns) > most {
            return refuse(format!(
                "a board has from 1 to {most} rows and columns, not {rows}×{columns}"
            ));
        }
        if first > 1 || digit_count > most {
            return refuse(format!(
                "a board has up to {most} digits, which start at 0 or 1, not {first} to {last}"
            ));
        }
        let (box_rows, box_columns) = box_size.unwrap_or((1, columns));
        if !rows.is_multiple_of(box_rows) || !columns.is_multiple_of(box_columns) {
            return refuse(format!(
                "{box_rows}x{box_columns} boxes do not tile a {rows}×{columns} grid"
            ));
        }
        let largest_house = rows.max(columns).max(box_rows * box_columns);
        if digit_count < largest_house {
            return refuse(format!(
                "the digits {first} to {last} are too few for {largest_house} cells that must differ"
            ));
        }
        if box_size.is_some() && box_rows.min(box_columns) == 1 {
            // Such a box lies in a row or a column, and so adds nothing.
            return Self::board(rows, columns, first..=last, None);
        }
        Ok(Self {
            rows: rows as u8,
            columns: columns as u8,
            box_rows: box_rows as u8,
            box_columns: box_columns as u8,
            digit_count: digit_count as u8,
            first_digit: first as u8,
            is_ordinary: false,
            overlap: None,
        })
    }

    /// From 2 to 64 grids of one ordinary shape, with their top left cells at `corners`. They must
    /// share whole boxes, and lie within 99 rows and columns. A [`Layout`](crate::grid::Layout) names the
    /// usual ones.
    ///
    /// Cells are counted in the rectangle around them all, and the holes in it are no cells.
    ///
    /// ```
    /// use ninefold::{Cell, Shape};
    ///
    /// let twin = Shape::overlapping(Shape::CLASSIC, &[Cell::new(0, 0), Cell::new(6, 6)])?;
    /// assert_eq!((twin.rows(), twin.cell_count()), (15, 153));
    /// assert!(!twin.contains(Cell::new(0, 9)));
    /// # Ok::<(), ninefold::GridError>(())
    /// ```
    pub fn overlapping(grid: Self, corners: &[Cell]) -> Result<Self, GridError> {
        Overlap::of(grid, corners).map(Self::of_overlap)
    }

    /// The same for 9×9 grids at corners that are sound and in order.
    pub(crate) fn of_known_grids(corners: &[Cell]) -> Self {
        let overlap = Overlap::kept(Self::CLASSIC, corners.to_vec(), usize::MAX);
        Self::of_overlap(overlap.expect("there is no limit"))
    }

    const fn of_overlap(overlap: &'static Overlap) -> Self {
        Self {
            rows: overlap.rows as u8,
            columns: overlap.columns as u8,
            is_ordinary: false,
            overlap: Some(overlap),
            ..overlap.grid
        }
    }

    /// The same cells and digits under other boxes, if they fit.
    pub(crate) fn with_box_size(self, box_size: Option<(usize, usize)>) -> Option<Self> {
        self.altered(self.digit_range(), box_size)
    }

    /// The same cells with other digits or boxes. Overlapping grids take no change.
    pub(crate) fn altered(
        self,
        digits: RangeInclusive<u32>,
        box_size: Option<(usize, usize)>,
    ) -> Option<Self> {
        if digits == self.digit_range() && box_size == self.box_size() {
            return Some(self);
        }
        let board = Self::board(self.rows(), self.columns(), digits, box_size);
        board.ok().filter(|_| !self.is_overlapping())
    }

    /// The same digits under the boxes of another shape, if they fit.
    pub(crate) fn with_boxes_of(self, other: Self) -> Self {
        self.with_box_size(other.box_size()).unwrap_or(self)
    }
}

impl FromStr for Shape {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).ok_or(GridError::BadBox)?;
        let number = |text: &str| text.trim().parse().map_err(|_| GridError::BadBox);
        let (rows, columns) = (number(rows)?, number(columns)?);
        match Self::for_variant(columns) {
            Some(prime) if rows == 1 && !prime.has_boxes() => Ok(prime),
            _ => Self::new(rows, columns),
        }
    }
}

impl<'de> serde::Deserialize<'de> for Shape {
    #[inline]
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::named::deserialize_text(deserializer)
    }
}
