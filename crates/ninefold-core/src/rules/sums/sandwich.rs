use crate::rules::model::combinations;
use crate::rules::prelude::*;

/// A clue outside the grid: the sum of the digits between the smallest and the largest of its line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sandwich {
    /// The clue. It is 0 if the two touch.
    pub sum: u32,
    /// The whole row or column, from the clue inwards.
    pub cells: Vec<Cell>,
}

impl Meaning for Sandwich {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn clue(&self) -> Option<u32> {
        Some(self.sum)
    }

    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        geometry::require_row_or_column(rules.shape(), &self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        let place_of = |digit| self.cells.iter().position(|&cell| board.digit(cell) == Some(digit));
        let Some((one, other)) = place_of(1).zip(place_of(board.digit_count())) else {
            return Faults::new();
        };
        let filling = &self.cells[one.min(other) + 1..one.max(other)];
        broken_if(!board.sums(filling).contains(&self.sum), &self.cells)
    }

    fn ruled_out(&self, board: &Board, cell: Cell) -> Option<Mask> {
        let largest = board.digit_count();
        let place_of = |digit| self.cells.iter().position(|&own| board.digit(own) == Some(digit));
        let (crust, other_crust) = match (place_of(1), place_of(largest)) {
            (None, None) => return Some(0),
            (Some(place), None) => (place, largest),
            (None, Some(place)) => (place, 1),
            (Some(_), Some(_)) => return None,
        };
        let own = self.cells.iter().position(|&own| own == cell)?;
        let filling = &self.cells[own.min(crust) + 1..own.max(crust)];
        Some(Mask::from(!board.sums(filling).contains(&self.sum)) << (other_crust - 1))
    }

    fn compile(&self, model: &mut Model) {
        let side = self.cells.len();
        let crusts = model.digit(1) | model.digit(side as u32);
        let others = model.all_digits() & !crusts;
        let mut cases = Vec::new();
        for length in 0..=side - 2 {
            for filling in combinations(others, length, self.sum) {
                for start in 0..side - length - 1 {
                    let mut case = vec![others & !filling; side];
                    case[start..start + length + 2].fill(crusts);
                    case[start + 1..][..length].fill(filling);
                    cases.push(case);
                }
            }
        }
        model.one_of(&self.cells, &cases);
        model.guess_first(&self.cells, crusts);
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        vec![Decoration::outside(&self.cells, self.sum, Frame::None)]
    }

    fn listing(&self, _: &Rules) -> Vec<String> {
        vec![format!("{}: {}", self.sum, listing::span(&self.cells))]
    }

    fn sentence(&self) -> String {
        "A sandwich number outside the grid is the sum of the digits between the smallest and \
         the largest digit of its row or column."
            .into()
    }
}
