mod making;
mod text;

use super::overlap::Overlap;
use super::{Alphabet, Cell, Digit, DigitSet, GridHouse, House};
use std::fmt;
use std::ops::RangeInclusive;

/// A board: its cells, its boxes and its digits.
///
/// An [ordinary](Shape::is_ordinary) one is given by the rows and columns of one box: from 2×2 (a
/// 4×4 grid) to 5×5. [`Shape::board`] makes oblong ones, and ones with other digits.
/// [`Shape::overlapping`] joins several grids, as in a samurai.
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
    rows: u8,
    columns: u8,
    /// Without boxes, each row stands in for one.
    box_rows: u8,
    box_columns: u8,
    digit_count: u8,
    first_digit: u8,
    /// It follows from the rest, and is kept because every puzzle of a batch is asked.
    is_ordinary: bool,
    overlap: Option<&'static Overlap>,
}

impl Shape {
    /// The 9×9 grid.
    pub const CLASSIC: Self = Self::of_box(3, 3);

    #[doc(hidden)]
    pub const MAX_SIDE: usize = 25;

    /// Every [`Shape::own_rule`].
    pub(crate) const OWN_RULES: [&str; 5] =
        ["overlapping", "oblong", "digits", "small-boxes", "no-boxes"];

    #[inline]
    const fn of_box(box_rows: usize, box_columns: usize) -> Self {
        let side = (box_rows * box_columns) as u8;
        Self {
            rows: side,
            columns: side,
            box_rows: box_rows as u8,
            box_columns: box_columns as u8,
            digit_count: side,
            first_digit: 1,
            is_ordinary: true,
            overlap: None,
        }
    }

    /// Whether it is made of several grids.
    #[inline]
    pub const fn is_overlapping(self) -> bool {
        self.overlap.is_some()
    }

    /// The top left cell of each of its grids, in reading order.
    pub fn grid_corners(self) -> &'static [Cell] {
        const ONLY: &[Cell] = &[Cell::new(0, 0)];
        self.overlap.map_or(ONLY, |overlap| &overlap.corners)
    }

    /// The shape of each of its grids. That is itself, unless it is [overlapping](Shape::overlapping).
    pub fn one_grid(self) -> Self {
        self.overlap.map_or(self, |overlap| overlap.grid)
    }

    /// What players call one of its grids, such as "the centre grid".
    #[doc(hidden)]
    pub fn grid_name(self, grid: usize) -> &'static str {
        self.overlap.map_or("the grid", |overlap| &overlap.parts[grid].name)
    }

    /// A grid that has one of its cells, and the cell as that grid counts it. It is the `preferred`
    /// one if that will do.
    #[doc(hidden)]
    pub fn within_a_grid(self, cell: Cell, preferred: Option<usize>) -> (usize, Cell) {
        let corners = self.grid_corners();
        let within = |grid: usize| {
            let row = cell.row().checked_sub(corners[grid].row())?;
            let own = Cell::new(row, cell.column().checked_sub(corners[grid].column())?);
            self.one_grid().contains(own).then_some((grid, own))
        };
        preferred
            .into_iter()
            .chain(0..corners.len())
            .find_map(within)
            .expect("each cell is in a grid")
    }

    /// A house of [one grid](Shape::one_grid), as the board names it.
    #[doc(hidden)]
    pub fn house_in(self, grid: usize, house: House) -> House {
        match self.overlap {
            Some(overlap) => House::InGrid(GridHouse::new(&overlap.parts[grid], house)),
            None => house,
        }
    }

    /// Whether its cells fill a square, as most notations take for granted.
    #[inline]
    pub(crate) const fn is_one_square(self) -> bool {
        self.rows == self.columns && !self.is_overlapping()
    }

    /// Whether it is one square grid with the digits from 1 to its side, each of them once in every
    /// row, column and box. Only a prime side goes without boxes.
    #[inline]
    pub const fn is_ordinary(self) -> bool {
        self.is_ordinary
    }

    /// How many digits there are. A [`Digit`] of this shape is from 1 to that, however it is shown.
    #[inline]
    pub const fn digit_count(self) -> usize {
        self.digit_count as usize
    }

    /// The number that the smallest [`Digit`] is shown as, and counts as in rules: 0 or 1.
    #[inline]
    pub const fn first_digit(self) -> u32 {
        self.first_digit as u32
    }

    /// The numbers that its digits count as.
    #[inline]
    #[doc(hidden)]
    pub const fn digit_range(self) -> RangeInclusive<u32> {
        self.first_digit()..=self.first_digit() + self.digit_count as u32 - 1
    }

    /// Whether a line writes some of its digits as letters.
    pub(crate) const fn has_digits_above_nine(self) -> bool {
        *self.digit_range().end() > 9
    }

    /// The number that a digit counts as.
    #[inline]
    #[doc(hidden)]
    pub const fn number_of(self, digit: Digit) -> u32 {
        self.first_digit() + digit.index() as u32
    }

    /// The digit that counts as this number.
    #[inline]
    #[doc(hidden)]
    pub fn digit_of(self, number: u32) -> Option<Digit> {
        let index = number.checked_sub(self.first_digit())? as usize;
        (index < self.digit_count()).then(|| Digit::from_index(index))
    }

    /// How its digits are written when `wanted` is asked for. A 0 is always written as itself.
    #[inline]
    #[doc(hidden)]
    pub const fn alphabet(self, wanted: Alphabet) -> Alphabet {
        if self.first_digit == 0 { Alphabet::FromZero } else { wanted }
    }

    /// The name of what sets a grid of this shape apart from a classic one, even with no rules.
    #[inline]
    #[doc(hidden)]
    pub const fn own_rule(self) -> Option<&'static str> {
        if self.is_ordinary && self.has_boxes() {
            None
        } else if self.is_overlapping() {
            Some("overlapping")
        } else if self.rows != self.columns {
            Some("oblong")
        } else if self.first_digit == 0 || self.digit_count != self.rows {
            Some("digits")
        } else if self.has_boxes() {
            Some("small-boxes")
        } else {
            Some("no-boxes")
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

    /// The rows and columns of a box, if there are boxes.
    #[inline]
    pub(crate) fn box_size(self) -> Option<(usize, usize)> {
        self.has_boxes().then_some((self.box_rows(), self.box_columns()))
    }

    #[inline]
    const fn box_cell_count(self) -> usize {
        self.box_rows() * self.box_columns()
    }

    /// The boxes side by side in one band.
    #[inline]
    const fn boxes_across(self) -> usize {
        // That spares the ordinary grids a division.
        if self.is_ordinary { self.box_rows() } else { self.columns() / self.box_columns() }
    }

    /// The number of boxes.
    #[inline]
    #[doc(hidden)]
    pub const fn box_count(self) -> usize {
        self.cell_count() / self.box_cell_count()
    }

    /// The number of rows.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    #[inline]
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// The number of columns. An ordinary shape has as many rows, boxes and digits.
    #[inline]
    pub const fn side(self) -> usize {
        self.columns()
    }

    /// The number of cells.
    #[inline]
    pub const fn cell_count(self) -> usize {
        match self.overlap {
            Some(overlap) => overlap.cells.len(),
            None => self.rows() * self.columns(),
        }
    }

    /// Whether the board has this cell.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        let is_within = cell.row() < self.rows() && cell.column() < self.columns();
        match self.overlap {
            Some(overlap) => is_within && overlap.has(cell),
            None => is_within,
        }
    }

    /// Every digit of the shape.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.digit_count()) - 1)
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let columns = self.columns();
        let in_row = move |row| (0..columns).map(move |column| Cell::new(row, column));
        let exists = move |&cell: &Cell| self.overlap.is_none_or(|overlap| overlap.has(cell));
        (0..self.rows()).flat_map(in_row).filter(exists)
    }

    /// Every house: the rows, the columns, then the boxes. Overlapping grids come in turn, and a
    /// house that they share comes once.
    #[inline]
    pub fn houses(self) -> impl Iterator<Item = House> + Clone {
        let rows = (0..self.rows()).map(House::Row);
        let columns = (0..self.columns()).map(House::Column);
        let own = rows.chain(columns).chain((0..self.box_count()).map(House::Box));
        let of_grids = self.overlap.map_or(&[][..], |overlap| &overlap.houses);
        own.filter(move |_| of_grids.is_empty()).chain(of_grids.iter().copied())
    }

    /// The cells of a house, in reading order.
    pub fn cells_of(self, house: House) -> impl Iterator<Item = Cell> + Clone {
        let (height, width, across) = (self.box_rows(), self.box_columns(), self.boxes_across());
        let house = match (house, self.overlap) {
            (House::Box(index), Some(overlap)) => overlap.boxes[index],
            _ => house,
        };
        let count = match house {
            House::Row(_) => self.columns(),
            House::Column(_) => self.rows(),
            House::Box(_) => self.box_cell_count(),
            House::Extra(extra) => extra.cell_count(),
            House::InGrid(own) => own.cell_count(),
        };
        (0..count).map(move |i| match house {
            House::Row(row) => Cell::new(row, i),
            House::Column(column) => Cell::new(i, column),
            House::Box(b) => {
                Cell::new(b / across * height + i / width, b % across * width + i % width)
            }
            House::Extra(extra) => extra.cell(i),
            House::InGrid(own) => own.cell(i),
        })
    }

    /// The row, column and box of a cell, in each grid that has it.
    #[inline]
    pub fn houses_of(self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        let own =
            [House::Row(cell.row()), House::Column(cell.column()), House::Box(self.box_of(cell))];
        let of_grids = self.overlap.map(|overlap| overlap.houses_of(cell));
        let count = of_grids.map_or(own.len(), <[House]>::len);
        (0..count).map(move |index| of_grids.map_or_else(|| own[index], |houses| houses[index]))
    }

    /// For a board of one grid.
    #[doc(hidden)]
    #[inline]
    pub const fn box_of(self, cell: Cell) -> usize {
        cell.row() / self.box_rows() * self.boxes_across() + cell.column() / self.box_columns()
    }

    /// The other cells of a cell's houses. Those that share two houses with it come twice.
    pub(crate) fn peers(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.houses_of(cell).flat_map(move |house| self.cells_of(house)).filter(move |&c| c != cell)
    }

    #[inline]
    #[doc(hidden)]
    pub fn index(self, cell: Cell) -> usize {
        let (rows, columns) = (self.rows(), self.columns());
        assert!(self.contains(cell), "{cell} is outside a {rows}×{columns} grid");
        match self.overlap {
            Some(overlap) => overlap.index(cell),
            None => cell.row() * columns + cell.column(),
        }
    }

    #[inline]
    #[doc(hidden)]
    pub const fn cell(self, index: usize) -> Cell {
        match self.overlap {
            Some(overlap) => overlap.cells.as_slice()[index],
            None => Cell::new(index / self.columns(), index % self.columns()),
        }
    }

    /// Whether the number of cells alone tells a reader this shape.
    #[inline]
    pub(crate) fn is_usual(self) -> bool {
        self == Self::CLASSIC || Self::with_side(self.side()) == Some(self)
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
