use crate::rules::prelude::*;

/// Matching cells of two shapes hold the same digit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clones {
    /// One shape.
    pub cells: Vec<Cell>,
    /// The other, in the same order.
    pub copy: Vec<Cell>,
}

impl Clones {
    pub(crate) fn pairs(&self) -> Vec<[Cell; 2]> {
        self.cells.iter().zip(&self.copy).map(|(&cell, &copy)| [cell, copy]).collect()
    }
}

impl Meaning for Clones {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn more_cells(&self) -> &[Cell] {
        &self.copy
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        require(self.cells.len() == self.copy.len(), "the two shapes differ in size")?;
        geometry::require_set(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        board.failing(&self.pairs(), &|a, b| a == b)
    }

    fn compile(&self, model: &mut Model) {
        model.relate(&self.pairs(), &|a, b| a == b);
    }

    fn sentence(&self) -> String {
        "Shapes with the same letter are clones: their matching cells hold the same digit.".into()
    }
}
