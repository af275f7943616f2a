use super::ends;
use crate::rules::prelude::*;

/// The inner digits of the line lie strictly between those at its two ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Between {
    /// The line, from one end to the other.
    pub cells: Vec<Cell>,
}

impl Meaning for Between {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        geometry::require_line(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        let (ends, inside) = geometry::ends_and_inside(&self.cells);
        let digits = board.digits(inside);
        let fits = |a: u32, b: u32| {
            let between = a.min(b) + 1..a.max(b);
            inside.is_empty() || !between.is_empty() && digits.iter().all(|d| between.contains(d))
        };
        broken_if(!board.failing(&[ends], &fits).is_empty(), &self.cells)
    }

    fn compile(&self, model: &mut Model) {
        ends::compile(model, &self.cells, 0, &|low, high, digit| low < digit && digit < high);
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        vec![Decoration::line(&self.cells, Pen::new(0.09, [0xb0; 3]), [End::Circle, End::Circle])]
    }

    fn sentence(&self) -> String {
        "Digits on a between line lie strictly between those in the circles at its ends.".into()
    }
}
