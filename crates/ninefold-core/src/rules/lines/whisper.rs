use crate::rules::prelude::*;

/// Neighbours on the line differ by at least some amount. A loop repeats its first cell at the end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Whisper {
    /// The least difference: 5 on a German whisper, which is the default, and 4 on a Dutch one.
    #[serde(default = "german")]
    pub difference: u32,
    /// The line, from one end to the other.
    pub cells: Vec<Cell>,
}

const fn german() -> u32 {
    5
}

const GREEN: Colour = [0x7f, 0xdf, 0x86];
const ORANGE: Colour = [0xff, 0xb3, 0x5c];

impl Meaning for Whisper {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        geometry::require_line(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        board.failing(&geometry::along(&self.cells, 1), &|a, b| a.abs_diff(b) >= self.difference)
    }

    fn compile(&self, model: &mut Model) {
        model.relate(&geometry::along(&self.cells, 1), &|a, b| a.abs_diff(b) >= self.difference);
    }

    fn decorations(&self, rules: &Rules) -> Vec<Decoration> {
        let is_dutch = self.difference == 4 && rules.shape().digit_count() == 9;
        vec![Decoration::coloured_line(&self.cells, if is_dutch { ORANGE } else { GREEN })]
    }

    fn sentence(&self) -> String {
        format!("Neighbours on a whisper line differ by {} or more.", self.difference)
    }
}
