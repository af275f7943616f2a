use crate::rules::prelude::*;

/// The cell holds one of the digits that the setter printed in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AllowedDigits {
    /// The marked cell.
    pub cell: Cell,
    /// The digits that it may hold.
    pub digits: Vec<u32>,
}

impl Meaning for AllowedDigits {
    fn cells(&self) -> &[Cell] {
        std::slice::from_ref(&self.cell)
    }

    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        rules.require_digits(&self.digits)
    }

    fn violations(&self, board: &Board) -> Faults {
        let is_broken = board.digit(self.cell).is_some_and(|digit| !self.digits.contains(&digit));
        broken_if(is_broken, &[self.cell])
    }

    fn compile(&self, model: &mut Model) {
        model.restrict(self.cell, &|digit| self.digits.contains(&digit));
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        vec![Decoration::Choices { cell: self.cell, digits: self.digits.clone() }]
    }

    fn listing(&self, _: &Rules) -> Vec<String> {
        vec![format!("{}: {}", listing::names(&self.digits), self.cell)]
    }

    fn sentence(&self) -> String {
        "A cell with small printed digits holds one of them.".into()
    }
}
