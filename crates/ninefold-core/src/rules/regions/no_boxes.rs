use crate::rules::prelude::*;

/// The boxes do not count: only rows and columns hold each digit once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoBoxes {}

impl Meaning for NoBoxes {
    fn violations(&self, _: &Board) -> Faults {
        Faults::new()
    }

    // `Rules::has_boxes` keeps the boxes out of the model.
    fn compile(&self, _: &mut Model) {}

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        Vec::new()
    }

    fn sentence(&self) -> String {
        "There are no boxes: digits do not repeat in a row or a column.".into()
    }
}
