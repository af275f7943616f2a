use crate::rules::prelude::*;

/// Cells that are equally far from the two ends have one sum. If there is a middle cell, it holds
/// that sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zipper {
    /// The line, from one end to the other.
    pub cells: Vec<Cell>,
}

impl Zipper {
    fn parts(&self) -> Vec<Vec<Cell>> {
        let mut parts: Vec<_> =
            geometry::mirrored(&self.cells).into_iter().map(Vec::from).collect();
        if self.cells.len() % 2 == 1 {
            parts.push(vec![self.cells[self.cells.len() / 2]]);
        }
        parts
    }
}

const LAVENDER: Colour = [0xc3, 0xb8, 0xf5];

impl Meaning for Zipper {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        geometry::require_line(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        broken_if(!board.may_have_one_sum(&self.parts()), &self.cells)
    }

    fn compile(&self, model: &mut Model) {
        model.equal_sums(&self.parts());
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        let mut decorations = vec![Decoration::coloured_line(&self.cells, LAVENDER)];
        if self.cells.len() % 2 == 1 {
            let place = Place::Under(self.cells[self.cells.len() / 2]);
            let parts = vec![Outline::circle(Point::ZERO, 0.25).filled(LAVENDER)];
            decorations.push(Decoration::Symbol { place, parts });
        }
        decorations
    }

    fn sentence(&self) -> String {
        "On a zipper line, digits equally far from the two ends have one sum, which is the \
         middle digit if there is one."
            .into()
    }
}
