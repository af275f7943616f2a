use crate::rules::prelude::*;

/// The first cell holds a larger digit than the second.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GreaterThan {
    /// The larger, then the smaller.
    pub cells: [Cell; 2],
}

impl Meaning for GreaterThan {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        geometry::require_set(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        board.failing(&[self.cells], &|a, b| a > b)
    }

    fn compile(&self, model: &mut Model) {
        model.relate(&[self.cells], &|a, b| a > b);
    }

    fn sentence(&self) -> String {
        "A > sign between two cells points at the smaller digit.".into()
    }
}
