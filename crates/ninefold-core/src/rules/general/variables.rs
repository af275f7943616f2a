use crate::rules::prelude::*;

/// More cells, outside the grid and in no house, which other rules may name. They take the grid's
/// digits. Solutions that differ only in them count as two, but a solution does not show them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variables {
    /// The setter's name for them, or nothing.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// Their places, such as `r11c1` under a 9×9 grid.
    pub cells: Vec<Cell>,
}

impl Meaning for Variables {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        let all = rules.variables();
        if rules.shape().cell_count() + all.len() > Rules::MOST_CELLS {
            return Err(format!(
                "the grid and its variables have over {} cells",
                Rules::MOST_CELLS
            )
            .into());
        }
        geometry::require_set(all)?;
        require(!self.cells.is_empty(), "there are no cells")?;
        require(all.iter().all(|cell| cell.row() < Model::HIDDEN_ROW), "a row is too far away")?;
        match self.cells.iter().find(|&&cell| rules.shape().contains(cell)) {
            Some(cell) => Err(format!("{cell} is in the grid").into()),
            None => Ok(()),
        }
    }

    fn violations(&self, _: &Board) -> Faults {
        Faults::new()
    }

    // The model has them from the start, since an earlier rule may name them.
    fn compile(&self, _: &mut Model) {}

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        let square = Outline::square(Point::ZERO, 1.0).stroked(Pen::new(0.025, INK));
        let symbol =
            |&cell| Decoration::Symbol { place: Place::Under(cell), parts: vec![square.clone()] };
        self.cells.iter().map(symbol).collect()
    }

    fn sentence(&self) -> String {
        let name = if self.name.is_empty() { String::new() } else { format!(" ({})", self.name) };
        format!("Extra cells outside the grid{name} hold a digit each.")
    }
}
