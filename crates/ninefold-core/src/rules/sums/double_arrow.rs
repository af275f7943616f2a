use crate::rules::prelude::*;

/// The inner digits of the line add up to the sum of its two ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DoubleArrow {
    /// The line, from one end to the other.
    pub cells: Vec<Cell>,
}

impl DoubleArrow {
    fn parts(&self) -> [Vec<Cell>; 2] {
        let (ends, inside) = geometry::ends_and_inside(&self.cells);
        [ends.to_vec(), inside.to_vec()]
    }
}

impl Meaning for DoubleArrow {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        require(self.cells.len() >= 3, "it needs two ends and a cell between them")
    }

    fn violations(&self, board: &Board) -> Faults {
        broken_if(!board.may_have_one_sum(&self.parts()), &self.cells)
    }

    fn compile(&self, model: &mut Model) {
        model.equal_sums(&self.parts());
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        vec![Decoration::line(
            &self.cells,
            super::arrow::PEN,
            [End::BarbedCircle, End::BarbedCircle],
        )]
    }

    fn sentence(&self) -> String {
        "Digits on a double arrow add up to the sum of the two circles at its ends.".into()
    }
}
