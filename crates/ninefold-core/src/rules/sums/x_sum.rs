use crate::rules::prelude::*;

/// A clue outside the grid: the sum of the first X digits of its line, where X is the first digit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct XSum {
    /// The clue.
    pub sum: u32,
    /// The whole row or column, from the clue inwards.
    pub cells: Vec<Cell>,
}

impl Meaning for XSum {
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
        let Some(length) = board.digit(self.cells[0]) else { return Faults::new() };
        let Some(counted) = self.cells.get(..length as usize).filter(|_| length > 0) else {
            return vec![vec![self.cells[0]]];
        };
        broken_if(!board.sums(counted).contains(&self.sum), counted)
    }

    fn compile(&self, model: &mut Model) {
        let mut cases = Vec::new();
        for length in 1..=self.cells.len().min(*model.digits().end() as usize) {
            let Some(rest) = self.sum.checked_sub(length as u32) else { break };
            let first = model.digit(length as u32);
            let others = model.all_digits() & !first;
            for counted in model.combinations(others, length - 1, rest) {
                let mut case = vec![others & !counted; self.cells.len()];
                case[0] = first;
                case[1..length].fill(counted);
                cases.push(case);
            }
        }
        model.one_of(&self.cells, &cases);
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        vec![Decoration::outside(&self.cells, self.sum, Frame::Circle)]
    }

    fn listing(&self, _: &Rules) -> Vec<String> {
        vec![format!("{}: {}", self.sum, listing::span(&self.cells))]
    }

    fn sentence(&self) -> String {
        "An X-sum outside the grid is the sum of the first X digits from that side, where X \
         is the first digit."
            .into()
    }
}
