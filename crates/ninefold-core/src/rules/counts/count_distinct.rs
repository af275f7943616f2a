use crate::rules::prelude::*;

/// One digit says how many different digits some cells hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CountDistinct {
    /// The cell that counts.
    pub cell: Cell,
    /// The cells that are counted.
    pub cells: Vec<Cell>,
}

impl CountDistinct {
    fn all_cells(&self) -> Vec<Cell> {
        [&self.cells[..], &[self.cell]].concat()
    }
}

impl Meaning for CountDistinct {
    fn cells(&self) -> &[Cell] {
        std::slice::from_ref(&self.cell)
    }

    fn more_cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        geometry::require_set(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        let placed = board.digits(&self.cells);
        let least = board.all_digits().filter(|digit| placed.contains(digit)).count() as u32;
        let most = least + (self.cells.len() - placed.len()) as u32;
        let may_hold = board.range(self.cell).any(|count| (least.max(1)..=most).contains(&count));
        broken_if(!may_hold, &self.all_cells())
    }

    fn compile(&self, model: &mut Model) {
        // A state has a bit for each digit that has been seen.
        let step = |index: usize, seen: u32, digit: u32| match index < self.cells.len() {
            true => Some(seen | 1 << digit),
            false => (seen.count_ones() == digit).then_some(0),
        };
        model.automaton(&self.all_cells(), &step, &|_| true);
    }

    fn decorations(&self, rules: &Rules) -> Vec<Decoration> {
        let label =
            format!("#{}", decoration::letter(rules.number_among_its_kind(&self.clone().into())));
        vec![
            Decoration::cage(&self.cells, &label),
            Decoration::Note { cell: self.cell, text: label },
        ]
    }

    fn listing(&self, _: &Rules) -> Vec<String> {
        vec![format!("({}) {}", self.cell, listing::names(&self.cells))]
    }

    fn sentence(&self) -> String {
        "A cell with # and a letter in its lower corner says how many different digits the cage with that label has.".into()
    }
}
