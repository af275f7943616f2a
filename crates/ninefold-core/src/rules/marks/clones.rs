use crate::rules::prelude::*;

/// Matching cells of two shapes hold the same digit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clones {
    /// One shape.
    pub cells: Vec<Cell>,
    /// The other, in the same order.
    pub copy: Vec<Cell>,
}

impl Clones {
    pub(crate) fn pairs(&self) -> Vec<[Cell; 2]> {
        self.cells.iter().zip(&self.copy).map(|(&cell, &copy)| [cell, copy]).collect()
    }

    /// Whether the shapes are two separate pieces, and one is the other moved without turning.
    fn matches_at_a_glance(&self) -> bool {
        let shift = geometry::offset(self.cells[0], self.copy[0]);
        let is_moved =
            self.pairs().iter().all(|&[cell, copy]| geometry::offset(cell, copy) == shift);
        let are_separate =
            geometry::pieces(&self.cells).len() == 1 && !geometry::meet(&self.cells, &self.copy);
        self.cells.len() == 1 || is_moved && are_separate
    }
}

impl Meaning for Clones {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn more_cells(&self) -> &[Cell] {
        &self.copy
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        require(self.cells.len() == self.copy.len(), "the two shapes differ in size")?;
        geometry::require_set(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        board.failing(&self.pairs(), &|a, b| a == b)
    }

    fn compile(&self, model: &mut Model) {
        model.relate(&self.pairs(), &|a, b| a == b);
    }

    fn decorations(&self, rules: &Rules) -> Vec<Decoration> {
        let mut clones = rules.iter().filter(|rule| matches!(rule, Rule::Clones(_)));
        let index = clones.position(|rule| matches!(rule, Rule::Clones(other) if other == self));
        let letter = decoration::letter(index.unwrap_or(0));
        let needs_numbers = !self.matches_at_a_glance();
        let mut decorations = vec![Decoration::Area([&self.cells[..], &self.copy].concat())];
        for (number, pair) in (1..).zip(self.pairs()) {
            let text = if needs_numbers { format!("{letter}{number}") } else { letter.clone() };
            decorations.extend(pair.map(|cell| Decoration::Note { cell, text: text.clone() }));
        }
        if needs_numbers {
            decorations.push(Decoration::Remark(
                "Where a clone's cells are numbered, those with the same number match.".into(),
            ));
        }
        decorations
    }

    fn listing(&self, _: &Rules) -> Vec<String> {
        vec![format!("{} = {}", listing::names(&self.cells), listing::names(&self.copy))]
    }

    fn sentence(&self) -> String {
        "Shapes with the same capital letter are clones: matching cells hold the same digit.".into()
    }
}
