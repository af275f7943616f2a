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
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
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
}

impl House {
    #[doc(hidden)]
    pub const fn kind_and_number(self) -> (&'static str, usize) {
        match self {
            Self::Row(index) => ("row", index + 1),
            Self::Column(index) => ("column", index + 1),
            Self::Box(index) => ("box", index + 1),
            Self::Extra(extra) => (extra.kind.name(), extra.index as usize + 1),
        }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, number) = self.kind_and_number();
        match self {
            // No number is printed on it, so a player finds it by its first cell.
            Self::Extra(extra) => write!(f, "the {kind} at {}", extra.cell(0)),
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
