use crate::rules::prelude::*;

/// Digits do not repeat in these cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExtraRegion {
    /// The region.
    pub cells: Vec<Cell>,
}

impl Meaning for ExtraRegion {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        geometry::require_set(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        board.repeats(&self.cells)
    }

    fn compile(&self, model: &mut Model) {
        model.all_different(&self.cells);
    }

    fn sentence(&self) -> String {
        "Digits do not repeat in a shaded region.".into()
    }
}
