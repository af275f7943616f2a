use crate::rules::prelude::*;

/// The digits, each times its factor, add up to a sum. They may repeat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeightedSum {
    /// The sum, which may be negative.
    pub sum: i32,
    /// Its cells.
    pub cells: Vec<Cell>,
    /// One for each cell.
    pub factors: Vec<i32>,
}

impl WeightedSum {
    fn terms(&self) -> Vec<(Cell, i32)> {
        self.cells.iter().copied().zip(self.factors.iter().copied()).collect()
    }
}

impl Meaning for WeightedSum {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        require(!self.cells.is_empty(), "there are no cells")?;
        require(self.factors.len() == self.cells.len(), "it needs a factor for each cell")?;
        require(
            Model::can_add_up(&self.terms()),
            "the factors add up to over 4,000 without their signs",
        )?;
        require(i16::try_from(self.sum).is_ok(), "the sum must be from -32,768 to 32,767")
    }

    fn violations(&self, board: &Board) -> Faults {
        let (mut least, mut most) = (0, 0);
        for (cell, factor) in self.terms() {
            let range = board.range(cell);
            let [low, high] = [range.start(), range.end()].map(|&digit| factor * digit as i32);
            least += low.min(high);
            most += low.max(high);
        }
        broken_if(!(least..=most).contains(&self.sum), &self.cells)
    }

    fn compile(&self, model: &mut Model) {
        model.linear(&self.terms(), self.sum);
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        let note =
            |(cell, factor): (Cell, i32)| Decoration::Note { cell, text: format!("×{factor}") };
        let mut decorations = vec![Decoration::cage(&self.cells, format!("{}×", self.sum))];
        decorations.extend(self.terms().into_iter().map(note));
        decorations
    }

    fn listing(&self, _: &Rules) -> Vec<String> {
        let terms: Vec<String> =
            self.terms().iter().map(|(cell, factor)| format!("{factor}×{cell}")).collect();
        vec![format!("{}: {}", self.sum, terms.join(" "))]
    }

    fn sentence(&self) -> String {
        "Digits in a cage marked ×, each times the number in its cell, add up to the cage's number, and may repeat.".into()
    }
}
