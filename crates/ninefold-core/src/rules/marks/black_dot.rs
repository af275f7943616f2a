use crate::rules::prelude::*;

/// A black Kropki dot: one digit is twice the other, or as many times as the number on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlackDot {
    /// The default is 2.
    #[serde(default = "usual")]
    pub ratio: u32,
    /// The two cells, which usually share a side.
    pub cells: [Cell; 2],
}

const fn usual() -> u32 {
    2
}

pub(super) fn has_ratio(a: u32, b: u32, ratio: u32) -> bool {
    a.max(b) == a.min(b).saturating_mul(ratio)
}

impl Meaning for BlackDot {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn clue(&self) -> Option<u32> {
        (self.ratio != usual()).then_some(self.ratio)
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        geometry::require_set(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        board.failing(&[self.cells], &|a, b| has_ratio(a, b, self.ratio))
    }

    fn compile(&self, model: &mut Model) {
        model.relate(&[self.cells], &|a, b| has_ratio(a, b, self.ratio));
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        vec![super::dot(self.cells, self.clue(), INK, WHITE)]
    }

    fn sentence(&self) -> String {
        match self.clue() {
            None => "Of the digits on either side of a black dot, one is twice the other.",
            Some(_) => "Digits on either side of a numbered black dot are in that ratio.",
        }
        .into()
    }
}
