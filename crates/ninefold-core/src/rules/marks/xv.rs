use crate::rules::prelude::*;

/// An X or a V between two cells: their digits add up to 10 or to 5.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Xv {
    /// 10 for an X and 5 for a V. Any other sum is drawn as a number.
    pub sum: u32,
    /// The two cells, which usually share a side.
    pub cells: [Cell; 2],
}

impl Meaning for Xv {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn clue(&self) -> Option<u32> {
        Some(self.sum)
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        geometry::require_set(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        board.failing(&[self.cells], &|a, b| a + b == self.sum)
    }

    fn compile(&self, model: &mut Model) {
        model.sum(&self.cells, self.sum);
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        let text = match self.sum {
            5 => "V".to_owned(),
            10 => "X".to_owned(),
            other => other.to_string(),
        };
        let parts = vec![
            Outline::rectangle(Point::ZERO, Point(0.28, 0.32)).filled(WHITE),
            Primitive::text(Point::ZERO, text, 0.33, 0.28),
        ];
        vec![Decoration::Symbol { place: Place::Between(self.cells), parts }]
    }

    fn sentence(&self) -> String {
        match self.sum {
            5 | 10 => "Digits on either side of an X add up to 10, and of a V to 5.",
            _ => "Digits on either side of a plain number add up to it.",
        }
        .into()
    }
}
