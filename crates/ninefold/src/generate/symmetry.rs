use crate::grid::Shape;
use crate::named::named_enum;

named_enum! {
    /// The symmetry of the pattern of clues.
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
    /// The groups of cells that are clues or blanks together.
    pub(super) fn orbits(self, shape: Shape) -> Vec<Vec<usize>> {
        let (side, last) = (shape.side(), shape.side() - 1);
        let image = |index: usize| {
            let (row, column) = (index / side, index % side);
            let (row, column) = match self {
                Self::None => (row, column),
                Self::Rotate180 => (last - row, last - column),
                Self::Rotate90 => (column, last - row),
                Self::Mirror => (row, last - column),
                Self::Flip => (last - row, column),
                Self::Diagonal => (column, row),
            };
            row * side + column
        };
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
