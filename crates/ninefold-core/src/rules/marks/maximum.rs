use crate::rules::prelude::*;

/// The digit is larger than each that shares a side with it, except in cells with the same mark.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Maximum {
    /// The marked cell.
    pub cell: Cell,
}

impl Maximum {
    /// The cell with each neighbour that it is compared with.
    pub(crate) fn pairs(&self, rules: &Rules) -> Vec<[Cell; 2]> {
        super::with_unmarked_neighbours(rules, self.cell, &|cell| Self { cell }.into())
    }
}

impl Meaning for Maximum {
    fn cells(&self) -> &[Cell] {
        std::slice::from_ref(&self.cell)
    }

    fn reaches_other_cells(&self) -> bool {
        true
    }

    fn violations(&self, board: &Board) -> Faults {
        board.failing(&self.pairs(board.rules), &|own, other| own > other)
    }

    fn compile(&self, model: &mut Model) {
        model.relate(&self.pairs(model.rules()), &|own, other| own > other);
    }

    fn decorations(&self, rules: &Rules) -> Vec<Decoration> {
        super::compared_cell(self.cell, &self.pairs(rules), true)
    }

    fn sentence(&self) -> String {
        "A cell with arrows pointing outwards is larger than its neighbours on those sides.".into()
    }
}
