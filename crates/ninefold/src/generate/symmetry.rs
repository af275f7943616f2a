use ninefold_core::grid::{Cell, Shape};
use ninefold_core::named::named_enum;

named_enum! {
    /// The symmetry of the pattern of clues, and of a variant's cages, regions or lines.
    #[derive(Default)]
    Symmetry as "symmetry" {
        /// None.
        #[default]
        None = "none",
        /// The same after a half turn, as in most newspapers.
        Rotate180 = "rotate180",
        /// The same after a quarter turn.
        Rotate90 = "rotate90",
        /// Left mirrors right.
        Mirror = "mirror",
        /// Top mirrors bottom.
        Flip = "flip",
        /// Mirrored in the diagonal from the top left.
        Diagonal = "diagonal",
    }
}

impl Symmetry {
    pub(super) fn image(self, shape: Shape, cell: Cell) -> Cell {
        let (last_row, last_column) = (shape.rows() - 1, shape.columns() - 1);
        let (row, column) = (cell.row(), cell.column());
        match self {
            Self::None => cell,
            Self::Rotate180 => Cell::new(last_row - row, last_column - column),
            Self::Rotate90 => Cell::new(column, last_row - row),
            Self::Mirror => Cell::new(row, last_column - column),
            Self::Flip => Cell::new(last_row - row, column),
            Self::Diagonal => Cell::new(column, row),
        }
    }

    /// Whether the board's own cells have it.
    pub(super) fn fits(self, shape: Shape) -> bool {
        shape.cells().all(|cell| shape.contains(self.image(shape, cell)))
    }

    /// How often a pattern has each of its parts.
    pub(super) const fn copies(self) -> usize {
        match self {
            Self::None => 1,
            Self::Rotate90 => 4,
            _ => 2,
        }
    }

    /// The cells, and then each of their images. An image may be the same cells again.
    pub(super) fn images(self, shape: Shape, cells: &[Cell]) -> Vec<Vec<Cell>> {
        let next = |cells: &Vec<Cell>| Some(cells.iter().map(|&c| self.image(shape, c)).collect());
        std::iter::successors(Some(cells.to_vec()), next).take(self.copies()).collect()
    }

    /// The groups of cells that are clues or blanks together.
    pub(super) fn orbits(self, shape: Shape) -> Vec<Vec<usize>> {
        let image = |index: usize| shape.index(self.image(shape, shape.cell(index)));
        let orbit = |first| {
            std::iter::successors(Some(first), |&cell| {
                Some(image(cell)).filter(|&next| next != first)
            })
            .collect::<Vec<_>>()
        };
        (0..shape.cell_count())
            .map(orbit)
            .filter(|orbit| orbit.iter().min() == orbit.first())
            .collect()
    }
}
