use crate::grid::Shape;
use crate::rules::prelude::*;

/// Cells at the same place in their boxes hold different digits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DisjointGroups {}

fn groups(shape: Shape) -> Vec<Vec<Cell>> {
    let mut groups = vec![Vec::new(); shape.box_rows() * shape.box_columns()];
    for cell in shape.cells() {
        let row = cell.row() % shape.box_rows();
        let column = cell.column() % shape.box_columns();
        groups[row * shape.box_columns() + column].push(cell);
    }
    groups
}

impl Meaning for DisjointGroups {
    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        require(rules.shape().has_boxes(), "a grid of this size has no boxes")
    }

    fn violations(&self, board: &Board) -> Faults {
        groups(board.rules.shape()).iter().flat_map(|group| board.repeats(group)).collect()
    }

    fn compile(&self, model: &mut Model) {
        for group in groups(model.shape()) {
            model.all_different(&group);
        }
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        Vec::new()
    }

    fn sentence(&self) -> String {
        "Cells at the same place in their boxes hold different digits.".into()
    }
}
