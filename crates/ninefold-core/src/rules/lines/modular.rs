use super::classes;
use crate::rules::prelude::*;

/// Any `modulus` cells in a row on the line leave different remainders when divided by it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Modular {
    /// From 2 to the side of the grid. The default is 3.
    #[serde(default = "usual")]
    pub modulus: u32,
    /// The line, from one end to the other.
    pub cells: Vec<Cell>,
}

const fn usual() -> u32 {
    3
}

const TEAL: Colour = [0x7f, 0xd6, 0xcf];

impl Meaning for Modular {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        let fits = (2..=rules.shape().digit_count()).contains(&(self.modulus as usize));
        require(fits, "the modulus must be from 2 to the side of the grid")?;
        geometry::require_line(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        classes::violations(board, &self.cells, self.modulus, &|digit| digit % self.modulus)
    }

    fn compile(&self, model: &mut Model) {
        classes::compile(model, &self.cells, self.modulus, &|digit| digit % self.modulus);
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        vec![Decoration::coloured_line(&self.cells, TEAL)]
    }

    fn sentence(&self) -> String {
        format!(
            "Any {0} cells in a row on a modular line leave different remainders when divided by \
         {0}.",
            self.modulus
        )
    }
}
