use crate::rules::prelude::*;

/// A clue outside the grid: the first digit of its line that is smaller than the one before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HiddenSkyscraper {
    /// The clue.
    pub digit: u32,
    /// The whole row or column, from the clue inwards.
    pub cells: Vec<Cell>,
}

impl Meaning for HiddenSkyscraper {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn clue(&self) -> Option<u32> {
        Some(self.digit)
    }

    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        rules.require_digits(&[self.digit])?;
        geometry::require_row_or_column(rules.shape(), &self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        let digits: Vec<u32> = self.cells.iter().map_while(|&cell| board.digit(cell)).collect();
        let is_broken = match digits.windows(2).find(|pair| pair[1] < pair[0]) {
            Some(pair) => pair[1] != self.digit,
            None => digits.len() == self.cells.len(),
        };
        broken_if(is_broken, &self.cells)
    }

    fn compile(&self, model: &mut Model) {
        // Until the clue's digit is found, a state is the least digit that could be seen next.
        const FOUND: u32 = u32::MAX;
        let step = |_, least: u32, digit: u32| match (least, digit == self.digit) {
            (FOUND, is_clue) => (!is_clue).then_some(FOUND),
            (_, true) => (digit + 1 < least).then_some(FOUND),
            (_, false) => (digit >= least).then_some(digit + 1),
        };
        model.automaton(&self.cells, &step, &|state| state == FOUND);
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        vec![Decoration::outside(&self.cells, self.digit, Frame::DashedSquare)]
    }

    fn listing(&self, _: &Rules) -> Vec<String> {
        vec![format!("{}: {}", self.digit, listing::span(&self.cells))]
    }

    fn sentence(&self) -> String {
        "A hidden skyscraper outside the grid is the first digit, read from it, that is smaller than the one before.".into()
    }
}
