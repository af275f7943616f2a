use super::{Cell, DigitSet, GridError, House};
use std::fmt;
use std::str::FromStr;

/// The size of a grid, given by the rows and columns of one box: from 2×2 (a 4×4 grid) to 5×5.
///
/// ```
/// use ninefold::Shape;
///
/// let shape: Shape = "2x3".parse()?;
/// assert_eq!((shape.side(), shape.cell_count()), (6, 36));
/// assert_eq!(Shape::with_side(6), Some(shape));
/// # Ok::<(), ninefold::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    box_rows: u8,
    box_columns: u8,
    /// How many more digits it has than rows. Each house then lacks that many.
    spare_digits: u8,
}

impl Shape {
    /// The 9×9 grid.
    pub const CLASSIC: Self = Self::of_box(3, 3);

    #[doc(hidden)]
    pub const MAX_SIDE: usize = 25;

    #[inline]
    const fn of_box(rows: usize, columns: usize) -> Self {
        Self { box_rows: rows as u8, box_columns: columns as u8, spare_digits: 0 }
    }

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

    /// The same grid with the digits from 1 to `largest`, as in a 6×6 that takes six of nine digits
    /// for each house. There is none with fewer digits than rows, or with spare digits beyond 9.
    #[inline]
    pub fn with_largest_digit(self, largest: usize) -> Option<Self> {
        let spare = largest.checked_sub(self.side())?;
        (spare == 0 || largest <= 9).then_some(Self { spare_digits: spare as u8, ..self })
    }

    /// The same digits under the boxes of another shape, which has the same side.
    pub(crate) fn with_boxes_of(self, other: Self) -> Self {
        assert_eq!(self.side(), other.side(), "the boxes must fit the grid");
        Self { spare_digits: self.spare_digits, ..other }
    }

    /// The side, unless the shape has [more digits](Shape::with_largest_digit).
    #[inline]
    pub const fn largest_digit(self) -> usize {
        self.side() + self.spare_digits as usize
    }

    /// Whether a house need not hold every digit.
    #[inline]
    #[doc(hidden)]
    pub const fn has_spare_digits(self) -> bool {
        self.spare_digits > 0
    }

    /// The name of what sets a grid of this shape apart from a classic one, even with no rules.
    #[inline]
    #[doc(hidden)]
    pub const fn own_rule(self) -> Option<&'static str> {
        match (self.has_spare_digits(), self.has_boxes()) {
            (true, _) => Some("digits"),
            (false, false) => Some("no-boxes"),
            (false, true) => None,
        }
    }

    /// A side of 5, 7, 11 or 13 has no boxes. Its shape is written as if each row were one: `1x7`.
    #[inline]
    pub const fn has_boxes(self) -> bool {
        self.box_rows > 1
    }

    /// The usual shape with this many cells.
    #[inline]
    pub fn with_cell_count(cells: usize) -> Option<Self> {
        Self::with_side(cells.isqrt()).filter(|shape| shape.cell_count() == cells)
    }

    /// The rows in one box.
    #[inline]
    pub const fn box_rows(self) -> usize {
        self.box_rows as usize
    }

    /// The columns in one box.
    #[inline]
    pub const fn box_columns(self) -> usize {
        self.box_columns as usize
    }

    /// The number of rows, which is also the number of columns and boxes.
    #[inline]
    pub const fn side(self) -> usize {
        self.box_rows() * self.box_columns()
    }

    /// The number of cells.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.side() * self.side()
    }

    /// Every digit of the shape.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.largest_digit()) - 1)
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let side = self.side();
        (0..side).flat_map(move |row| (0..side).map(move |column| Cell::new(row, column)))
    }

    /// Every house: the rows, the columns, then the boxes.
    #[inline]
    pub fn houses(self) -> impl Iterator<Item = House> + Clone {
        let kinds = [House::Row, House::Column, House::Box];
        kinds.into_iter().flat_map(move |kind| (0..self.side()).map(kind))
    }

    /// The cells of a house, in reading order.
    pub fn cells_of(self, house: House) -> impl Iterator<Item = Cell> + Clone {
        let (height, width) = (self.box_rows(), self.box_columns());
        (0..self.side()).map(move |i| match house {
            House::Row(row) => Cell::new(row, i),
            House::Column(column) => Cell::new(i, column),
            House::Box(b) => {
                Cell::new(b / height * height + i / width, b % height * width + i % width)
            }
            House::Extra(extra) => extra.cell(i),
        })
    }

    /// The row, column and box of a cell.
    #[inline]
    pub fn houses_of(self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        [House::Row(cell.row()), House::Column(cell.column()), House::Box(self.box_of(cell))]
            .into_iter()
    }

    #[doc(hidden)]
    #[inline]
    pub const fn box_of(self, cell: Cell) -> usize {
        cell.row() / self.box_rows() * self.box_rows() + cell.column() / self.box_columns()
    }

    /// The other cells of a cell's houses. Those that share two houses with it come twice.
    pub(crate) fn peers(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.houses_of(cell).flat_map(move |house| self.cells_of(house)).filter(move |&c| c != cell)
    }

    #[inline]
    #[doc(hidden)]
    pub fn index(self, cell: Cell) -> usize {
        let side = self.side();
        assert!(
            cell.row() < side && cell.column() < side,
            "{cell} is outside a {side}×{side} grid"
        );
        cell.row() * side + cell.column()
    }

    #[inline]
    #[doc(hidden)]
    pub const fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.side(), index % self.side())
    }

    /// Whether the number of cells alone tells a reader this shape.
    #[inline]
    pub(crate) fn is_usual(self) -> bool {
        Self::with_side(self.side()) == Some(self)
    }
}

impl Default for Shape {
    #[inline]
    fn default() -> Self {
        Self::CLASSIC
    }
}

/// Writes the box, as `2x3`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.box_rows, self.box_columns)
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
