use super::quota::{self, Quota};
use crate::rules::prelude::*;

/// A clue that is read aloud: `1223` is one 2 and two 3s. Other digits are free.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LookAndSay {
    /// Pairs of a count, which may be 0, and a digit.
    pub clue: String,
    /// Its cells.
    pub cells: Vec<Cell>,
}

impl LookAndSay {
    fn quotas(&self) -> Vec<Quota> {
        let value = |symbol: u8| u32::from(symbol - b'0');
        let quota = |&[count, digit]: &[u8; 2]| Quota {
            digit: value(digit),
            count: value(count),
            is_exact: true,
        };
        self.clue.as_bytes().as_chunks().0.iter().map(quota).collect()
    }
}

impl Meaning for LookAndSay {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        let is_pairs =
            self.clue.len().is_multiple_of(2) && self.clue.bytes().all(|b| b.is_ascii_digit());
        require(
            is_pairs && !self.clue.is_empty(),
            "the clue must be pairs of a count and a digit, such as \"1223\"",
        )?;
        let mut digits: Vec<u32> = self.quotas().iter().map(|quota| quota.digit).collect();
        digits.sort_unstable();
        require(digits.windows(2).all(|pair| pair[0] != pair[1]), "the clue names a digit twice")?;
        rules.require_digits(&digits)?;
        geometry::require_set(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        quota::violations(board, &self.cells, &self.quotas())
    }

    fn compile(&self, model: &mut Model) {
        quota::compile(model, &self.cells, &self.quotas());
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        vec![Decoration::cage(&self.cells, format!("\"{}\"", self.clue))]
    }

    fn listing(&self, _: &Rules) -> Vec<String> {
        vec![format!("{}: {}", self.clue, listing::names(&self.cells))]
    }

    fn sentence(&self) -> String {
        "A cage's number in quotes is read aloud: 1223 means exactly one 2 and two 3s. Digits may repeat in it.".into()
    }
}
