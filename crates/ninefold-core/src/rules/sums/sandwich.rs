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

/// The ways for `count` cells that differ to have these for their smallest and largest digits, and
/// a sum between them.
pub(super) fn cases(
    model: &Model,
    count: usize,
    [low, high]: [u32; 2],
    sum: u32,
) -> Vec<Vec<Mask>> {
    let crusts = model.digit(low) | model.digit(high);
    let others = model.mask_where(|digit| low < digit && digit < high);
    let mut cases = Vec::new();
    if (others.count_ones() as usize) < count - 2 {
        return cases;
    }
    for length in 0..=count - 2 {
        for filling in model.combinations(others, length, sum) {
            for start in 0..count - length - 1 {
                let mut case = vec![others & !filling; count];
                case[start..start + length + 2].fill(crusts);
                case[start + 1..][..length].fill(filling);
                cases.push(case);
            }
        }
    }
    cases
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
        let Some((one, other)) =
            place_of(board.smallest_digit()).zip(place_of(board.largest_digit()))
        else {
            return Faults::new();
        };
        let filling = &self.cells[one.min(other) + 1..one.max(other)];
        broken_if(!board.sums(filling).contains(&self.sum), &self.cells)
    }

    fn ruled_out(&self, board: &Board, cell: Cell) -> Option<Mask> {
        if board.smallest_digit() == 0 {
            return None;
        }
        let largest = board.largest_digit();
        let place_of = |digit| self.cells.iter().position(|&own| board.digit(own) == Some(digit));
        let own = self.cells.iter().position(|&own| own == cell)?;
        let between = |one: usize, other: usize| one.min(other) + 1..one.max(other);
        let (crust, other_crust) = match (place_of(1), place_of(largest)) {
            (None, None) => return Some(0),
            (Some(place), None) => (place, largest),
            (None, Some(place)) => (place, 1),
            // The cell could then take a crust again, and so move the filling.
            (Some(_), Some(_)) if !board.rules.has_houses() => return None,
            (Some(one), Some(other)) => {
                let filling = &self.cells[between(one, other)];
                return Some(match between(one, other).contains(&own) {
                    true => board.spoiling(filling, self.sum..=self.sum),
                    false if board.sums(filling).contains(&self.sum) => 0,
                    false => Mask::MAX,
                });
            }
        };
        let filling = &self.cells[between(own, crust)];
        Some(Mask::from(!board.sums(filling).contains(&self.sum)) << (other_crust - 1))
    }

    fn compile(&self, model: &mut Model) {
        let (low, high) = model.digits().into_inner();
        model.one_of(&self.cells, &cases(model, self.cells.len(), [low, high], self.sum));
        model.guess_first(&self.cells, model.digit(low) | model.digit(high));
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
