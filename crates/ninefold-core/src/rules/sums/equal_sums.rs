use crate::rules::prelude::*;

/// Some groups of cells all have one sum. Digits may repeat in a group.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EqualSums {
    /// Two or more.
    pub groups: Groups,
}

impl Meaning for EqualSums {
    fn cells(&self) -> &[Cell] {
        self.groups.cells()
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        self.groups.validate()
    }

    fn violations(&self, board: &Board) -> Faults {
        broken_if(!board.may_have_one_sum(&self.groups), self.cells())
    }

    fn compile(&self, model: &mut Model) {
        model.equal_sums(&self.groups);
    }

    fn decorations(&self, rules: &Rules) -> Vec<Decoration> {
        self.groups.decorations("=", rules.number_among_its_kind(&self.clone().into()))
    }

    fn listing(&self, _: &Rules) -> Vec<String> {
        self.groups.listing()
    }

    fn sentence(&self) -> String {
        "Cages marked = and the same letter have one sum, and digits may repeat in them.".into()
    }
}
