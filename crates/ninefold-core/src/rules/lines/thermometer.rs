use crate::rules::prelude::*;

/// Digits rise from the bulb. Each branch of a thermometer is a rule of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thermometer {
    /// The line, from the bulb.
    pub cells: Vec<Cell>,
    /// Whether a digit may also equal the one before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub slow: bool,
}

impl Meaning for Thermometer {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        geometry::require_line(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        let rise = u32::from(!self.slow);
        // The least that the next cell can hold.
        let mut least = board.smallest_digit();
        for &cell in &self.cells {
            let digit = board.digit(cell).unwrap_or(least);
            if digit < least || digit > board.largest_digit() {
                return vec![self.cells.clone()];
            }
            least = digit + rise;
        }
        Faults::new()
    }

    fn compile(&self, model: &mut Model) {
        model.relate(&geometry::along(&self.cells, 1), &|a, b| a < b || self.slow && a == b);
        if !self.slow {
            model.all_different(&self.cells);
        }
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        let bulb = if self.slow { End::HollowBulb } else { End::Bulb };
        vec![Decoration::line(&self.cells, Pen::new(0.27, [0xc9; 3]), [bulb, End::Plain])]
    }

    fn sentence(&self) -> String {
        match self.slow {
            true => "Digits on a slow thermometer never fall, going from its hollow bulb.",
            false => "Digits on a thermometer rise from its bulb.",
        }
        .into()
    }
}
