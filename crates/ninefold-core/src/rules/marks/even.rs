use crate::rules::prelude::*;

/// The cell holds an even digit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Even {
    /// The marked cell.
    pub cell: Cell,
}

impl Meaning for Even {
    fn cells(&self) -> &[Cell] {
        std::slice::from_ref(&self.cell)
    }

    fn violations(&self, board: &Board) -> Faults {
        broken_if(board.digit(self.cell).is_some_and(|digit| digit % 2 == 1), &[self.cell])
    }

    fn compile(&self, model: &mut Model) {
        model.restrict(self.cell, &|digit| digit % 2 == 0);
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        vec![Decoration::grey_shape(self.cell, Outline::square(Point::ZERO, 0.7))]
    }

    fn sentence(&self) -> String {
        "A grey square holds an even digit.".into()
    }
}
