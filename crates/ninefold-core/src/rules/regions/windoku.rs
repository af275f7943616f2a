use crate::grid::Shape;
use crate::rules::prelude::*;

/// Digits do not repeat in the windows: they have the shape of a box, and lie one cell in from the
/// edge and one cell apart.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Windoku {}

impl Windoku {
    pub(crate) fn windows(shape: Shape) -> Vec<Vec<Cell>> {
        let spans = |size: usize| {
            (1..shape.side() - size).step_by(size + 1).map(move |start| start..start + size)
        };
        let mut windows = Vec::new();
        for rows in spans(shape.box_rows()) {
            for columns in spans(shape.box_columns()) {
                let is_inside =
                    |cell: &Cell| rows.contains(&cell.row()) && columns.contains(&cell.column());
                windows.push(shape.cells().filter(is_inside).collect());
            }
        }
        windows
    }
}

const SHADE: Colour = [0xdd, 0xe1, 0xe6];

impl Meaning for Windoku {
    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        require(rules.shape().has_boxes(), "a grid of this size has no boxes")
    }

    fn violations(&self, board: &Board) -> Faults {
        Self::windows(board.rules.shape()).iter().flat_map(|window| board.repeats(window)).collect()
    }

    fn compile(&self, model: &mut Model) {
        let shape = model.shape();
        let has_whole_square_boxes =
            shape.box_rows() == shape.box_columns() && shape.box_rows().pow(2) == shape.side();
        if !has_whole_square_boxes || !model.has_full_houses() {
            return Self::windows(shape).iter().for_each(|window| model.all_different(window));
        }
        // With square boxes, the rows and columns between the windows make houses too: a band of
        // windows holds each digit once more than its windows do.
        let pitch = shape.box_rows() + 1;
        let band = |index: usize| if index.is_multiple_of(pitch) { 0 } else { index / pitch + 1 };
        let mut houses = vec![Vec::new(); shape.side()];
        for cell in shape.cells() {
            houses[band(cell.row()) * shape.box_rows() + band(cell.column())].push(cell);
        }
        houses.iter().for_each(|house| model.all_different(house));
    }

    fn decorations(&self, rules: &Rules) -> Vec<Decoration> {
        vec![Decoration::Shade { cells: Self::windows(rules.shape()).concat(), colour: SHADE }]
    }

    fn listing(&self, rules: &Rules) -> Vec<String> {
        Self::windows(rules.shape()).iter().map(|window| listing::span(window)).collect()
    }

    fn sentence(&self) -> String {
        "Digits do not repeat in a shaded window.".into()
    }
}
