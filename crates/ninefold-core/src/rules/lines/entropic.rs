use super::classes;
use crate::rules::prelude::*;

/// Any three cells in a row on the line hold a low, a middle and a high digit: 1-3, 4-6 and 7-9. If
/// the digits do not divide by three, the middle group has the odd size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entropic {
    /// The line, from one end to the other.
    pub cells: Vec<Cell>,
}

impl Entropic {
    /// 0 for a low digit, 1 for a middle one and 2 for a high one.
    pub(crate) fn third_of(digit: u32, largest: u32) -> u32 {
        let outer_size = (largest + 1) / 3;
        u32::from(digit > outer_size) + u32::from(digit > largest - outer_size)
    }
}

const PEACH: Colour = [0xff, 0xc9, 0xa3];

impl Meaning for Entropic {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        geometry::require_line(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        classes::violations(board, &self.cells, 3, &|digit| {
            Self::third_of(digit, board.digit_count())
        })
    }

    fn compile(&self, model: &mut Model) {
        let largest = model.shape().digit_count() as u32;
        classes::compile(model, &self.cells, 3, &|digit| Self::third_of(digit, largest));
    }

    fn decorations(&self, rules: &Rules) -> Vec<Decoration> {
        let largest = rules.shape().digit_count() as u32;
        let low = (1..=largest).filter(|&digit| Self::third_of(digit, largest) == 0).count() as u32;
        let high = largest + 1 - low;
        let groups = format!("Low digits go up to {low}, and high ones start at {high}.");
        vec![Decoration::coloured_line(&self.cells, PEACH), Decoration::Remark(groups)]
    }

    fn sentence(&self) -> String {
        "Any three cells in a row on an entropic line hold a low, a middle and a high digit.".into()
    }
}
