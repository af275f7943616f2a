use crate::rules::prelude::*;

/// A white Kropki dot: the two digits differ by 1, or by the number on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WhiteDot {
    /// The default is 1.
    #[serde(default = "usual")]
    pub difference: u32,
    /// The two cells, which usually share a side.
    pub cells: [Cell; 2],
}

const fn usual() -> u32 {
    1
}

impl Meaning for WhiteDot {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn clue(&self) -> Option<u32> {
        (self.difference != usual()).then_some(self.difference)
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        geometry::require_set(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        board.failing(&[self.cells], &|a, b| a.abs_diff(b) == self.difference)
    }

    fn compile(&self, model: &mut Model) {
        model.relate(&[self.cells], &|a, b| a.abs_diff(b) == self.difference);
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        vec![super::dot(self.cells, self.clue(), WHITE, INK)]
    }

    fn sentence(&self) -> String {
        match self.clue() {
            None => "Digits on either side of a white dot are consecutive.",
            Some(_) => "Digits on either side of a numbered white dot differ by that number.",
        }
        .into()
    }
}
