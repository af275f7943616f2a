use crate::rules::prelude::*;

/// A clue outside the grid: the sum of the diagonal that it points along. Digits may repeat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LittleKiller {
    /// The clue.
    pub sum: u32,
    /// The whole diagonal, from the clue inwards.
    pub cells: Vec<Cell>,
}

impl Meaning for LittleKiller {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn clue(&self) -> Option<u32> {
        Some(self.sum)
    }

    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        geometry::require_diagonal(rules.shape(), &self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        broken_if(!board.sums(&self.cells).contains(&self.sum), &self.cells)
    }

    fn compile(&self, model: &mut Model) {
        model.sum(&self.cells, self.sum);
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        let [corner] = self.cells[..] else {
            return vec![Decoration::outside(&self.cells, self.sum, Frame::None)];
        };
        // The diagonal that holds only a corner comes in from the side, and leaves at once.
        let down = if corner.row() == 0 { -1 } else { 1 };
        let right = if corner.column() == 0 { 1 } else { -1 };
        vec![Decoration::Outside {
            first: corner,
            step: (down, right),
            number: self.sum,
            frame: Frame::None,
        }]
    }

    fn listing(&self, _: &Rules) -> Vec<String> {
        vec![format!("{}: {}", self.sum, listing::span(&self.cells))]
    }

    fn sentence(&self) -> String {
        "A number with an arrow outside the grid is the sum of the diagonal that it points \
         along, where digits may repeat."
            .into()
    }
}
