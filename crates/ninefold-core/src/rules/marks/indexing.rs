use crate::grid::Shape;
use crate::rules::prelude::*;
use std::ops::RangeInclusive;

/// The digit in the cell says where in its row the number of its column is, as in 159 Sudoku; or
/// the same with rows and columns swapped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Indexing {
    /// The marked cell.
    pub cell: Cell,
    /// What the digit stands for. The default is a column.
    #[serde(default)]
    pub gives: Axis,
}

/// What the digit of an [`Indexing`] cell stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Axis {
    /// A column of the cell's row.
    #[default]
    Column,
    /// A row of the cell's column.
    Row,
}

impl Indexing {
    /// The cell that a digit points at.
    const fn target(&self, digit: u32) -> Cell {
        match self.gives {
            Axis::Column => Cell::new(self.cell.row(), digit as usize - 1),
            Axis::Row => Cell::new(digit as usize - 1, self.cell.column()),
        }
    }

    /// The digits that point at a cell.
    const fn places(&self, shape: Shape) -> RangeInclusive<u32> {
        match self.gives {
            Axis::Column => 1..=shape.columns() as u32,
            Axis::Row => 1..=shape.rows() as u32,
        }
    }

    /// The digit that the cell pointed at must hold.
    const fn own_number(&self) -> u32 {
        match self.gives {
            Axis::Column => self.cell.column() as u32 + 1,
            Axis::Row => self.cell.row() as u32 + 1,
        }
    }
}

const RED: Colour = [0xfb, 0xcf, 0xcc];
const BLUE: Colour = [0xcf, 0xe2, 0xfb];

impl Meaning for Indexing {
    fn cells(&self) -> &[Cell] {
        std::slice::from_ref(&self.cell)
    }

    fn reaches_other_cells(&self) -> bool {
        true
    }

    fn violations(&self, board: &Board) -> Faults {
        let places = self.places(board.rules.shape());
        if board.digit(self.cell).is_some_and(|digit| !places.contains(&digit)) {
            return vec![vec![self.cell]];
        }
        let is_wrong = |&index: &u32| {
            let points_there = board.digit(self.cell).map(|digit| digit == index);
            let is_there = board.digit(self.target(index)).map(|digit| digit == self.own_number());
            points_there.zip(is_there).is_some_and(|(points, is)| points != is)
        };
        places.filter(is_wrong).map(|index| vec![self.cell, self.target(index)]).collect()
    }

    fn compile(&self, model: &mut Model) {
        let own = self.own_number();
        let places = self.places(model.shape());
        model.restrict(self.cell, &|digit| places.contains(&digit));
        for index in places.filter(|&index| index != own) {
            model.relate(&[[self.cell, self.target(index)]], &|a, b| (a == index) == (b == own));
        }
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        // A small arrow runs along the row or the column, for print that has no colour.
        let (colour, along) = match self.gives {
            Axis::Column => (RED, Point(1.0, 0.0)),
            Axis::Row => (BLUE, Point(0.0, 1.0)),
        };
        let middle = Point(along.1, along.0) * 0.37;
        let ends = [middle - along * 0.15, middle + along * 0.15];
        let pen = Pen::new(0.02, crate::ink::GREY);
        let mut parts = vec![Outline::Open(ends.into()).stroked(pen)];
        parts.extend(ends.map(|end| Outline::chevron(end, end - middle, 0.05, 0.1).stroked(pen)));
        vec![
            Decoration::Shade { cells: vec![self.cell], colour },
            Decoration::Symbol { place: Place::Over(self.cell), parts },
        ]
    }

    fn sentence(&self) -> String {
        match self.gives {
            Axis::Column => {
                "A digit in a red cell gives the column where its row has the number of the \
 red cell's column."
            }
            Axis::Row => {
                "A digit in a blue cell gives the row where its column has the number of the blue \
 cell's row."
            }
        }
        .into()
    }
}
