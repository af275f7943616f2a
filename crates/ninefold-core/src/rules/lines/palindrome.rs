use crate::rules::prelude::*;

/// The line reads the same from either end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palindrome {
    /// The line, from one end to the other.
    pub cells: Vec<Cell>,
}

impl Meaning for Palindrome {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        geometry::require_line(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        board.failing(&geometry::mirrored(&self.cells), &|a, b| a == b)
    }

    fn compile(&self, model: &mut Model) {
        model.relate(&geometry::mirrored(&self.cells), &|a, b| a == b);
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        // It is narrower and darker than a thermometer.
        let pen = Pen::new(0.17, [0xb4; 3]);
        vec![Decoration::line(&self.cells, pen, [End::Plain, End::Plain])]
    }

    fn sentence(&self) -> String {
        "A palindrome line reads the same from either end.".into()
    }
}
