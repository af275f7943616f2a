use crate::rules::prelude::*;

/// Digits do not repeat in these cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExtraRegion {
    /// The region.
    pub cells: Vec<Cell>,
}

impl Meaning for ExtraRegion {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        geometry::require_set(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        board.repeats(&self.cells)
    }

    fn compile(&self, model: &mut Model) {
        model.all_different(&self.cells);
    }

    fn decorations(&self, rules: &Rules) -> Vec<Decoration> {
        let regions = rules.iter().filter_map(|rule| match rule {
            Rule::ExtraRegion(region) => Some(region),
            _ => None,
        });
        let mut decorations = vec![Decoration::Area(self.cells.clone())];
        // In grey print, the shades alone would not say where this region ends.
        let is_in_pieces = geometry::pieces(&self.cells).len() > 1;
        let mut others = regions.filter(|&region| region != self);
        if others.any(|other| is_in_pieces || geometry::meet(&self.cells, &other.cells)) {
            decorations.push(Decoration::Group(self.cells.clone()));
        }
        decorations
    }

    fn sentence(&self) -> String {
        "Digits do not repeat in a shaded region.".into()
    }
}
