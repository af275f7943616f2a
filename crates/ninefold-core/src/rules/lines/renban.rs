use crate::rules::prelude::*;

/// The digits on the line are all different and make one unbroken run, in any order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Renban {
    /// The line, from one end to the other.
    pub cells: Vec<Cell>,
}

const PURPLE: Colour = [0xe6, 0xa8, 0xf0];

impl Meaning for Renban {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        geometry::require_line(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        let cells = geometry::each_once(&self.cells);
        let mut faults = board.repeats(&cells);
        let length = cells.len() as u32;
        faults.extend(board.failing(&geometry::every_pair(&cells), &|a, b| a.abs_diff(b) < length));
        faults
    }

    fn compile(&self, model: &mut Model) {
        let cells = geometry::each_once(&self.cells);
        model.combination_of(&cells, &|set| {
            let from_lowest = u32::from(set >> set.trailing_zeros());
            (from_lowest + 1).is_power_of_two()
        });
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        vec![Decoration::coloured_line(&self.cells, PURPLE)]
    }

    fn sentence(&self) -> String {
        "Digits on a renban line are consecutive, in any order, and do not repeat.".into()
    }
}
