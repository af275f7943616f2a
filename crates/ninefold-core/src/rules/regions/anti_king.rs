use crate::rules::prelude::*;

/// Cells that are a chess king's move apart hold different digits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AntiKing {}

/// The other moves stay in a row or a column, where digits differ anyway.
const MOVES: &[geometry::Offset] = &[(1, -1), (1, 1)];

impl Meaning for AntiKing {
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
        "Cells that are a king's move apart hold different digits.".into()
    }
}
