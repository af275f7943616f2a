use super::overlap::Part;
use std::fmt;

/// A place in a grid. Rows and columns count from 0 in code, and from 1 when written: `r4c5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell at this row and column, both counted from 0.
    ///
    /// # Panics
    /// If either is above 255.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Self {
        assert!(row <= 255 && column <= 255, "no grid has such a cell");
        Self { row: row as u8, column: column as u8 }
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, from 0 on the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// Its place on a board, if it is a cell of the grid that starts at `corner`.
    #[inline]
    #[doc(hidden)]
    pub const fn counted_from(self, corner: Self) -> Self {
        Self::new(corner.row() + self.row(), corner.column() + self.column())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = (self.row() + 1, self.column() + 1);
        if row > 9 || column > 9 {
            return write!(f, "r{row}c{column}");
        }
        // An explanation names thousands of cells, and this is several times quicker.
        let name = [b'r', b'0' + row as u8, b'c', b'0' + column as u8];
        f.write_str(str::from_utf8(&name).map_err(|_| fmt::Error)?)
    }
}

/// Cells that must hold every digit once. Numbered from 0 in code, and from 1 when written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum House {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
    /// A box, in reading order.
    Box(usize),
    /// One that a variant's rule makes, such as a diagonal or a jigsaw's region.
    Extra(ExtraHouse),
    /// A row, a column or a box of one of several overlapping grids.
    InGrid(GridHouse),
}

impl House {
    #[doc(hidden)]
    pub const fn kind_and_number(self) -> (&'static str, usize) {
        match self {
            Self::Row(index) => ("row", index + 1),
            Self::Column(index) => ("column", index + 1),
            Self::Box(index) => ("box", index + 1),
            Self::Extra(extra) => (extra.kind.name(), extra.index as usize + 1),
            Self::InGrid(own) => own.in_its_grid().kind_and_number(),
        }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, number) = self.kind_and_number();
        match self {
            // No number is printed on it, so a player finds it by its first cell.
            Self::Extra(extra) => write!(f, "the {kind} at {}", extra.cell(0)),
            Self::InGrid(own) => write!(f, "{kind} {number} of {}", own.grid_name()),
            _ => write!(f, "{kind} {number}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(hidden)]
pub enum ExtraKind {
    Region,
    Diagonal,
    Window,
    Group,
    ExtraRegion,
    Cage,
    Line,
}

impl ExtraKind {
    const fn name(self) -> &'static str {
        match self {
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
            Self::Group => "disjoint group",
            Self::ExtraRegion => "extra region",
            Self::Cage => "cage",
            Self::Line => "line",
        }
    }
}

/// A house that a variant's rule makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ExtraHouse {
    #[doc(hidden)]
    pub kind: ExtraKind,
    /// Its place among the puzzle's houses of that kind.
    index: u16,
    side: u8,
    /// Each is 16 times the row, plus the column. No variant has a larger side.
    cells: [u8; 16],
}

impl ExtraHouse {
    #[doc(hidden)]
    pub fn new(kind: ExtraKind, index: usize, cells: &[Cell]) -> Self {
        let mut house = Self { kind, index: index as u16, side: cells.len() as u8, cells: [0; 16] };
        for (packed, cell) in house.cells.iter_mut().zip(cells) {
            *packed = 16 * cell.row + cell.column;
        }
        house
    }

    /// Its cells, in reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.side.into()).map(move |place| self.cell(place))
    }

    pub(super) const fn cell_count(self) -> usize {
        self.side as usize
    }

    pub(super) const fn cell(self, place: usize) -> Cell {
        let packed = self.cells[place % 16];
        Cell { row: packed / 16, column: packed % 16 }
    }
}

/// A house of one of several overlapping grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GridHouse {
    part: &'static Part,
    kind: Kind,
    index: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Kind {
    Row,
    Column,
    Box,
}

impl GridHouse {
    pub(super) fn new(part: &'static Part, house: House) -> Self {
        let (kind, index) = match house {
            House::Row(index) => (Kind::Row, index),
            House::Column(index) => (Kind::Column, index),
            House::Box(index) => (Kind::Box, index),
            _ => unreachable!("an overlapping grid has only rows, columns and boxes"),
        };
        Self { part, kind, index: index as u8 }
    }

    /// Its grid's place among the [corners](super::Shape::grid_corners).
    pub const fn grid(self) -> usize {
        self.part.index
    }

    /// Which row, column or box of that grid it is.
    pub const fn in_its_grid(self) -> House {
        let index = self.index as usize;
        match self.kind {
            Kind::Row => House::Row(index),
            Kind::Column => House::Column(index),
            Kind::Box => House::Box(index),
        }
    }

    /// Its cells as the whole board counts them, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.cell_count()).map(move |place| self.cell(place))
    }

    pub(super) fn grid_name(self) -> &'static str {
        &self.part.name
    }

    /// One of its cells, as its own grid counts them.
    pub(super) const fn own_name_of(self, cell: Cell) -> Cell {
        Cell::new(cell.row() - self.part.corner.row(), cell.column() - self.part.corner.column())
    }

    pub(super) const fn cell_count(self) -> usize {
        self.part.box_rows * self.part.box_columns
    }

    pub(super) const fn cell(self, place: usize) -> Cell {
        let (index, height, width) =
            (self.index as usize, self.part.box_rows, self.part.box_columns);
        let own = match self.kind {
            Kind::Row => Cell::new(index, place),
            Kind::Column => Cell::new(place, index),
            Kind::Box => Cell::new(
                index / height * height + place / width,
                index % height * width + place % width,
            ),
        };
        own.counted_from(self.part.corner)
    }
}
