use crate::rules::prelude::*;

/// Digits may repeat in rows, columns and boxes, so only the other rules count.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoHouses {}

impl Meaning for NoHouses {
    fn violations(&self, _: &Board) -> Faults {
        Faults::new()
    }

    // `Rules::has_houses` keeps the houses out of the model.
    fn compile(&self, _: &mut Model) {}

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        Vec::new()
    }

    fn sentence(&self) -> String {
        "Digits may repeat in rows and columns, and there are no boxes.".into()
    }
}
