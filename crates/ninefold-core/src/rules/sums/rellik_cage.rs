use crate::rules::prelude::*;

/// The digits differ, and no selection of them adds up to a sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RellikCage {
    /// The sum that is forbidden.
    pub sum: u32,
    /// Its cells.
    pub cells: Vec<Cell>,
}

/// Whether one or more of the digits add up to `sum`.
fn can_make(sum: u32, digits: &[u32]) -> bool {
    let [first, others @ ..] = digits else { return false };
    *first == sum || can_make(sum, others) || *first < sum && can_make(sum - first, others)
}

impl Meaning for RellikCage {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn clue(&self) -> Option<u32> {
        Some(self.sum)
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        geometry::require_set(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        let mut faults = board.repeats(&self.cells);
        if faults.is_empty() {
            faults = broken_if(can_make(self.sum, &board.digits(&self.cells)), &self.cells);
        }
        faults
    }

    fn compile(&self, model: &mut Model) {
        model.combination_where(&self.cells, &|digits| !can_make(self.sum, digits));
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        vec![Decoration::cage(&self.cells, format!("!{}", self.sum))]
    }

    fn sentence(&self) -> String {
        "Digits in a cage marked ! do not repeat, and no one or more of them add up to its number."
            .into()
    }
}
