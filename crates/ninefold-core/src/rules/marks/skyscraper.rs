use crate::rules::prelude::*;

/// A clue outside the grid: how many digits of its line, read from it, are larger than all before
/// them. A 0 is never seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skyscraper {
    /// The clue.
    pub count: u32,
    /// The whole row or column, from the clue inwards.
    pub cells: Vec<Cell>,
}

impl Meaning for Skyscraper {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn clue(&self) -> Option<u32> {
        Some(self.count)
    }

    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        geometry::require_row_or_column(rules.shape(), &self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        let (mut seen, mut tallest, mut unread) = (0, 0, self.cells.len() as u32);
        for digit in self.cells.iter().map_while(|&cell| board.digit(cell)) {
            seen += u32::from(digit > tallest);
            tallest = tallest.max(digit);
            unread -= 1;
        }
        // Each taller digit may yet be seen, and the tallest of all will be if the line has it.
        let has_every_digit = self.cells.len() == board.all_digits().count();
        let taller = board.largest_digit() - tallest;
        let may_be_seen = match has_every_digit {
            true => seen + taller.min(1)..=seen + taller,
            false => seen..=seen + taller.min(unread),
        };
        broken_if(!may_be_seen.contains(&self.count), &self.cells)
    }

    fn compile(&self, model: &mut Model) {
        // A state is the digits seen times `BASE`, plus the tallest so far.
        const BASE: u32 = 32;
        let smallest = *model.digits().start();
        let step = |index: usize, state: u32, digit: u32| {
            let (seen, tallest) = (state / BASE, state % BASE);
            // The cells before this one hold different digits, none above the tallest.
            let has_room = (digit < tallest || digit == 0) && index as u32 + smallest <= tallest;
            if digit > tallest {
                Some((seen + 1) * BASE + digit)
            } else {
                has_room.then_some(state)
            }
        };
        model.automaton(&self.cells, &step, &|state| state / BASE == self.count);
    }

    fn decorations(&self, rules: &Rules) -> Vec<Decoration> {
        let mut decorations = vec![Decoration::outside(&self.cells, self.count, Frame::Square)];
        if rules.shape().first_digit() == 0 {
            decorations.push(Decoration::Remark("A 0 never counts as a skyscraper.".into()));
        }
        decorations
    }

    fn listing(&self, _: &Rules) -> Vec<String> {
        vec![format!("{}: {}", self.count, listing::span(&self.cells))]
    }

    fn sentence(&self) -> String {
        "A skyscraper number outside the grid counts the digits, read from it, that are \
         larger than all before them."
            .into()
    }
}
