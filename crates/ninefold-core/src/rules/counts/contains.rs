use super::quota::{self, Quota};
use crate::rules::prelude::*;

/// The listed digits occur in the cells. One that is listed twice occurs twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contains {
    /// The digits.
    pub digits: Vec<u32>,
    /// Its cells.
    pub cells: Vec<Cell>,
    /// Whether a listed digit occurs no more often than it is listed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub exact: bool,
}

impl Contains {
    fn quotas(&self) -> Vec<Quota> {
        let mut digits = self.digits.clone();
        digits.sort_unstable();
        let quota =
            |same: &[u32]| Quota { digit: same[0], count: same.len() as u32, is_exact: self.exact };
        digits.chunk_by(|a, b| a == b).map(quota).collect()
    }
}

impl Meaning for Contains {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        require(!self.digits.is_empty(), "there are no digits")?;
        require(self.digits.len() <= self.cells.len(), "there are more digits than cells")?;
        rules.require_digits(&self.digits)?;
        geometry::require_set(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        quota::violations(board, &self.cells, &self.quotas())
    }

    fn compile(&self, model: &mut Model) {
        quota::compile(model, &self.cells, &self.quotas());
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        let digits: Vec<String> = self.digits.iter().map(u32::to_string).collect();
        let more = if self.exact { "" } else { ",…" };
        vec![Decoration::cage(&self.cells, format!("{{{}{more}}}", digits.join(",")))]
    }

    fn listing(&self, _: &Rules) -> Vec<String> {
        vec![format!("{}: {}", listing::names(&self.digits), listing::names(&self.cells))]
    }

    fn sentence(&self) -> String {
        match self.exact {
        true => "A cage with digits in braces has each of them exactly as often as it is listed. Digits may repeat in it.",
        false => "A cage with digits and dots in braces has each of them at least as often as it is listed. Digits may repeat in it.",
    }.into()
    }
}
