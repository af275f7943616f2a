use crate::rules::prelude::*;

/// Any two digits on the line differ by 2 or more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nabner {
    /// The line, from one end to the other.
    pub cells: Vec<Cell>,
}

const YELLOW: Colour = [0xf3, 0xd6, 0x5c];

impl Meaning for Nabner {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        geometry::require_line(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        let pairs = geometry::every_pair(&geometry::each_once(&self.cells));
        board.failing(&pairs, &|a, b| a.abs_diff(b) >= 2)
    }

    fn compile(&self, model: &mut Model) {
        let cells = geometry::each_once(&self.cells);
        model.combination_of(&cells, &|set| set & (set >> 1) == 0);
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        vec![Decoration::coloured_line(&self.cells, YELLOW)]
    }

    fn sentence(&self) -> String {
        "No two digits on a nabner line are equal or consecutive.".into()
    }
}
