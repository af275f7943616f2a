use crate::rules::prelude::*;

/// The first cell holds a larger digit than the second.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GreaterThan {
    /// The larger, then the smaller.
    pub cells: [Cell; 2],
}

impl Meaning for GreaterThan {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        geometry::require_set(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        board.failing(&[self.cells], &|a, b| a > b)
    }

    fn compile(&self, model: &mut Model) {
        model.relate(&[self.cells], &|a, b| a > b);
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        let [larger, smaller] = self.cells.map(decoration::centre);
        let direction = (smaller - larger).unit();
        let sign = Outline::chevron(direction * 0.08, direction, 0.16, 0.26);
        let parts = vec![
            Outline::circle(Point::ZERO, 0.16).filled(WHITE),
            sign.stroked(Pen::new(0.04, INK)),
        ];
        vec![Decoration::Symbol { place: Place::Between(self.cells), parts }]
    }

    fn listing(&self, _: &Rules) -> Vec<String> {
        vec![format!("{} > {}", self.cells[0], self.cells[1])]
    }

    fn sentence(&self) -> String {
        "A > sign between two cells points at the smaller digit.".into()
    }
}
