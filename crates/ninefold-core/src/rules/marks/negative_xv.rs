use crate::rules::prelude::*;
use crate::words::list;

/// All Xs and Vs are given: cells that share a side and have neither do not have their sums.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NegativeXv {
    /// The sums that need a mark. The default is 5 and 10.
    pub sums: Vec<u32>,
}

impl Default for NegativeXv {
    fn default() -> Self {
        Self { sums: vec![5, 10] }
    }
}

impl NegativeXv {
    pub(crate) fn bare_edges(rules: &Rules) -> Vec<[Cell; 2]> {
        super::edges_without(rules, &|rule| matches!(rule, Rule::Xv(_)))
    }
}

impl Meaning for NegativeXv {
    fn violations(&self, board: &Board) -> Faults {
        board.failing(&Self::bare_edges(board.rules), &|a, b| !self.sums.contains(&(a + b)))
    }

    fn compile(&self, model: &mut Model) {
        model.relate(&Self::bare_edges(model.rules()), &|a, b| !self.sums.contains(&(a + b)));
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        Vec::new()
    }

    fn sentence(&self) -> String {
        let sums = list(&self.sums, "or");
        match sums.is_empty() {
            true => sums,
            false => format!("Cells that share a side and have no X or V do not add up to {sums}."),
        }
    }
}
