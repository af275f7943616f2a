use crate::rules::prelude::*;

/// The cell holds an odd digit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Odd {
    /// The marked cell.
    pub cell: Cell,
}

impl Meaning for Odd {
    fn cells(&self) -> &[Cell] {
        std::slice::from_ref(&self.cell)
    }

    fn violations(&self, board: &Board) -> Faults {
        broken_if(board.digit(self.cell).is_some_and(|digit| digit % 2 == 0), &[self.cell])
    }

    fn compile(&self, model: &mut Model) {
        model.restrict(self.cell, &|digit| digit % 2 == 1);
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        vec![Decoration::grey_shape(self.cell, Outline::circle(Point::ZERO, 0.37))]
    }

    fn sentence(&self) -> String {
        "A grey circle holds an odd digit.".into()
    }
}
