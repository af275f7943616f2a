use crate::rules::prelude::*;

/// The listed digits occur in the four cells around a corner. One that is listed twice occurs
/// twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quadruple {
    /// Up to four digits.
    pub digits: Vec<u32>,
    /// A square of four cells.
    pub cells: Vec<Cell>,
}

impl Meaning for Quadruple {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        let mut cells = self.cells.clone();
        cells.sort_unstable();
        let offsets = cells.iter().map(|&cell| geometry::offset(cells[0], cell));
        require(
            offsets.eq([(0, 0), (0, 1), (1, 0), (1, 1)]),
            "the cells must be a square of four",
        )?;
        require(self.digits.len() <= 4, "there are more than four digits")?;
        rules.require_digits(&self.digits)
    }

    fn violations(&self, board: &Board) -> Faults {
        let placed = board.digits(&self.cells);
        let mut missing = self.digits.clone();
        for digit in &placed {
            if let Some(index) = missing.iter().position(|wanted| wanted == digit) {
                missing.remove(index);
            }
        }
        broken_if(missing.len() > self.cells.len() - placed.len(), &self.cells)
    }

    fn compile(&self, model: &mut Model) {
        // A state has a bit for each listed digit that has been seen.
        let listed = self.digits.len();
        let step = |_, seen: u32, digit| {
            let is_new = |&index: &usize| self.digits[index] == digit && seen >> index & 1 == 0;
            Some((0..listed).find(is_new).map_or(seen, |index| seen | 1 << index))
        };
        model.automaton(&self.cells, &step, &|seen| seen.count_ones() as usize == listed);
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        let circle = Outline::circle(Point::ZERO, 0.28);
        let mut parts = vec![circle.filled_and_stroked(WHITE, Pen::new(0.022, INK))];
        let rows = self.digits.chunks(2);
        let top = if rows.len() > 1 { -0.1 } else { 0.0 };
        for (index, row) in rows.enumerate() {
            let digits: Vec<String> = row.iter().map(u32::to_string).collect();
            let centre = Point(0.0, top + 0.2 * index as f32);
            parts.push(Primitive::text(centre, digits.join(" "), 0.22, 0.4));
        }
        let lower_right = self.cells.iter().copied().fold(self.cells[0], Cell::max);
        vec![Decoration::Symbol { place: Place::Corner(lower_right), parts }]
    }

    fn listing(&self, _: &Rules) -> Vec<String> {
        vec![format!("{}: {}", listing::names(&self.digits), listing::names(&self.cells))]
    }

    fn sentence(&self) -> String {
        "The digits in a circle on a corner all occur in the four cells around it.".into()
    }
}
