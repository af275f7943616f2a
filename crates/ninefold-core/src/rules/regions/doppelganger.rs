use crate::grid::House;
use crate::rules::prelude::*;

/// On a grid with the digits from 0 to its side, every row, column and box has a 0, and so lacks
/// another digit. No two of a kind lack the same one, and nor do the three that meet at a 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Doppelganger {
    /// [Variables](crate::rules::Variables) for the digit that each row, then each column and then each
    /// box lacks, if other rules speak of those.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lacking: Vec<Cell>,
}

/// The rows, the columns and any boxes.
fn houses(rules: &Rules) -> [Vec<Vec<Cell>>; 3] {
    let shape = rules.shape();
    let lines = |kind: fn(usize) -> House| {
        (0..shape.side()).map(|index| shape.cells_of(kind(index)).collect()).collect()
    };
    let boxes = if rules.has_boxes() { rules.regions() } else { Vec::new() };
    [lines(House::Row), lines(House::Column), boxes]
}

impl Meaning for Doppelganger {
    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        let (shape, side) = (rules.shape(), rules.shape().side());
        let house_count = houses(rules).iter().map(Vec::len).sum();
        let are_variables = self.lacking.iter().all(|cell| rules.variables().contains(cell));
        require(
            are_variables && [0, house_count].contains(&self.lacking.len()),
            "'lacking' needs a variable for each row, column and box",
        )?;
        let has_digits = shape.first_digit() == 0 && shape.digit_count() == side + 1;
        require(
            has_digits && shape.rows() == side,
            "it needs a square grid with the digits from 0 to its side",
        )?;
        require(
            houses(rules).iter().flatten().all(|house| house.len() == side),
            "a box must have as many cells as a row",
        )
    }

    fn violations(&self, board: &Board) -> Faults {
        let lacking = |house: &[Cell]| {
            let digits = board.digits(house);
            board
                .all_digits()
                .find(|digit| !digits.contains(digit))
                .filter(|_| digits.len() == house.len())
        };
        let kinds = houses(board.rules);
        let full: Vec<(usize, &Vec<Cell>, u32)> = (0..)
            .zip(&kinds)
            .flat_map(|(kind, houses)| {
                houses.iter().filter_map(move |house| Some((kind, house, lacking(house)?)))
            })
            .collect();
        let mut faults = Faults::new();
        for (index, &(kind, house, digit)) in full.iter().enumerate() {
            faults.extend(broken_if(digit == 0, house));
            for &(other_kind, other, _) in full[..index].iter().filter(|other| other.2 == digit) {
                let meet_at_zero =
                    house.iter().any(|&cell| other.contains(&cell) && board.digit(cell) == Some(0));
                faults.extend(broken_if(
                    kind == other_kind || meet_at_zero,
                    &[&house[..], other].concat(),
                ));
            }
        }
        faults
    }

    fn compile(&self, model: &mut Model) {
        // Each house, with a cell for the digit that it lacks.
        let mut stated = self.lacking.iter().copied();
        let mut lacking: Vec<(Vec<Cell>, Cell)> = Vec::new();
        for kind in houses(model.rules()).into_iter().filter(|kind| !kind.is_empty()) {
            let cells: Vec<Cell> = kind
                .iter()
                .map(|_| stated.next().unwrap_or_else(|| model.hidden_cell(&|digit| digit > 0)))
                .collect();
            model.combination_where(&cells, &|digits| !digits.contains(&0));
            lacking.extend(kind.into_iter().zip(cells));
        }
        for (index, (house, own)) in lacking.iter().enumerate() {
            model.all_different(&[&house[..], &[*own]].concat());
            for (other_house, other) in &lacking[..index] {
                // A state is 0 once the cell is not 0, and else 1 more than the last digit.
                let step = |index: usize, state: u32, digit: u32| match (index, state) {
                    (0, _) => Some(u32::from(digit == 0)),
                    (_, 0) => Some(0),
                    _ => (digit + 1 != state).then_some(digit + 1),
                };
                for &cell in house.iter().filter(|cell| other_house.contains(cell)) {
                    model.automaton(&[cell, *own, *other], &step, &|_| true);
                }
            }
        }
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        Vec::new()
    }

    fn sentence(&self) -> String {
        "Every row, column and box has a 0, and lacks another digit. No two rows, columns or boxes lack the same one, and nor do the three that meet at a 0.".into()
    }
}
