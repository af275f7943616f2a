use super::ends;
use crate::rules::prelude::*;

/// The ends of the line differ by at least some amount, and its inner digits lie outside their
/// range.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lockout {
    /// The least difference of the ends. The default is 4.
    #[serde(default = "usual")]
    pub difference: u32,
    /// The line, from one end to the other.
    pub cells: Vec<Cell>,
}

const fn usual() -> u32 {
    4
}

const BLUE: Colour = [0x8f, 0xa8, 0xe8];

impl Meaning for Lockout {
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
            let locked = a.min(b)..=a.max(b);
            a.abs_diff(b) >= self.difference && !digits.iter().any(|digit| locked.contains(digit))
        };
        broken_if(!board.failing(&[ends], &fits).is_empty(), &self.cells)
    }

    fn compile(&self, model: &mut Model) {
        let is_outside = |low, high, digit| digit < low || high < digit;
        ends::compile(model, &self.cells, self.difference, &is_outside);
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        vec![Decoration::line(&self.cells, Pen::new(0.09, BLUE), [End::Diamond, End::Diamond])]
    }

    fn sentence(&self) -> String {
        format!(
            "The diamonds at the ends of a lockout line differ by {} or more, and no digit on the \
         line equals them or lies between them.",
            self.difference
        )
    }
}
