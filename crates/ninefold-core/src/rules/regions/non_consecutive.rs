use crate::rules::prelude::*;

/// Cells that share a side never differ by 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NonConsecutive {}

impl Meaning for NonConsecutive {
    fn violations(&self, board: &Board) -> Faults {
        board.failing(&geometry::edges(board.rules.shape()), &|a, b| a.abs_diff(b) != 1)
    }

    fn compile(&self, model: &mut Model) {
        let may_repeat = !model.rules().has_houses();
        model.relate(&geometry::edges(model.shape()), &|a, b| {
            a.abs_diff(b) > 1 || may_repeat && a == b
        });
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        Vec::new()
    }

    fn sentence(&self) -> String {
        "Cells that share a side do not hold consecutive digits.".into()
    }
}
