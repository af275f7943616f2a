use crate::rules::prelude::*;
use std::ops::RangeInclusive;

/// The digits differ. As many are odd as even, and as many low as high. If there is a middle digit,
/// it is not among them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EqualityCage {
    /// An even number of cells.
    pub cells: Vec<Cell>,
}

fn is_balanced(digits: &[u32], all: RangeInclusive<u32>) -> bool {
    let twice_the_middle = all.start() + all.end();
    let is_half = |test: &dyn Fn(u32) -> bool| {
        2 * digits.iter().filter(|&&d| test(d)).count() == digits.len()
    };
    is_half(&|digit| digit % 2 == 1)
        && is_half(&|digit| 2 * digit < twice_the_middle)
        && is_half(&|digit| 2 * digit > twice_the_middle)
}

impl Meaning for EqualityCage {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        require(self.cells.len().is_multiple_of(2), "it needs an even number of cells")?;
        geometry::require_set(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        let mut faults = board.repeats(&self.cells);
        faults.extend(board.judge(&self.cells, &|digits| is_balanced(digits, board.all_digits())));
        faults
    }

    fn compile(&self, model: &mut Model) {
        let all = model.digits();
        model.combination_where(&self.cells, &|digits| is_balanced(digits, all.clone()));
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        vec![Decoration::cage(&self.cells, "½")]
    }

    fn sentence(&self) -> String {
        "Digits in a cage marked ½ do not repeat. Half are odd and half even, and half are below the middle of all digits and half above it.".into()
    }
}
