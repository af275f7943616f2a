use crate::rules::prelude::*;

/// A clue outside the grid: the digit in the Nth cell of its line, where N is the first digit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NumberedRoom {
    /// The clue.
    pub digit: u32,
    /// The whole row or column, from the clue inwards.
    pub cells: Vec<Cell>,
}

impl Meaning for NumberedRoom {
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
        let Some(place) = board.digit(self.cells[0]) else { return Faults::new() };
        let room = (place as usize).checked_sub(1).and_then(|index| self.cells.get(index));
        broken_if(!room.is_some_and(|&room| board.range(room).contains(&self.digit)), &self.cells)
    }

    fn compile(&self, model: &mut Model) {
        // A state is the first digit. The clue's digit is in no other cell of the line.
        let step = |index: usize, state: u32, digit: u32| {
            let place = if index == 0 { digit } else { state };
            ((index + 1 == place as usize) == (digit == self.digit)).then_some(place)
        };
        model.automaton(&self.cells, &step, &|place| {
            (1..=self.cells.len()).contains(&(place as usize))
        });
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        vec![Decoration::outside(&self.cells, self.digit, Frame::Diamond)]
    }

    fn listing(&self, _: &Rules) -> Vec<String> {
        vec![format!("{}: {}", self.digit, listing::span(&self.cells))]
    }

    fn sentence(&self) -> String {
        "A numbered room outside the grid gives the digit in the Nth cell from that side, where N is the first digit.".into()
    }
}
