use crate::grid::Shape;
use crate::rules::prelude::*;

/// Two cells that hold the digit X are never X steps apart, going by their sides.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AntiTaxicab {}

/// Those in one row or column differ anyway.
fn pairs_apart(shape: Shape, steps: u32) -> Vec<[Cell; 2]> {
    let steps = steps as isize;
    let offsets: Vec<geometry::Offset> =
        (1..steps).flat_map(|down| [(down, down - steps), (down, steps - down)]).collect();
    geometry::pairs_at(shape, &offsets)
}

impl Meaning for AntiTaxicab {
    fn violations(&self, board: &Board) -> Faults {
        let shape = board.rules.shape();
        let faults =
            |digit| board.failing(&pairs_apart(shape, digit), &|a, b| a != digit || b != digit);
        board.all_digits().flat_map(faults).collect()
    }

    fn compile(&self, model: &mut Model) {
        for digit in model.digits() {
            model.relate(&pairs_apart(model.shape(), digit), &|a, b| a != digit || b != digit);
        }
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        Vec::new()
    }

    fn sentence(&self) -> String {
        "Two cells that hold the digit X are never X steps apart, counting steps across and down."
            .into()
    }
}
