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
    pub const fn new(row: usize, column: usize) -> Self {
        assert!(row <= 255 && column <= 255, "no grid has such a cell");
        Self { row: row as u8, column: column as u8 }
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, from 0 on the left.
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
}

impl House {
    pub(crate) const fn kind_and_number(self) -> (&'static str, usize) {
        match self {
            Self::Row(index) => ("row", index + 1),
            Self::Column(index) => ("column", index + 1),
            Self::Box(index) => ("box", index + 1),
        }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, number) = self.kind_and_number();
        write!(f, "{kind} {number}")
    }
}
