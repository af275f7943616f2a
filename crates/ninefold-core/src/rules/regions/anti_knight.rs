use crate::rules::prelude::*;

/// Cells that are a chess knight's move apart hold different digits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AntiKnight {}

/// Each pair of cells is one of these moves apart, from its upper cell.
const MOVES: &[geometry::Offset] = &[(1, -2), (1, 2), (2, -1), (2, 1)];

impl Meaning for AntiKnight {
    fn violations(&self, board: &Board) -> Faults {
        board.failing(&geometry::pairs_at(board.rules.shape(), MOVES), &|a, b| a != b)
    }

    fn compile(&self, model: &mut Model) {
        model.differ(&geometry::pairs_at(model.shape(), MOVES));
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        Vec::new()
    }

    fn sentence(&self) -> String {
        "Cells that are a knight's move apart hold different digits.".into()
    }
}
