use crate::rules::model::all_combinations;
use crate::rules::prelude::*;

/// A killer cage. Cages may overlap, leave gaps or be in pieces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cage {
    /// What its digits add up to, if that is given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sum: Option<u32>,
    /// Its cells.
    pub cells: Vec<Cell>,
    /// Whether a digit may occur twice in it. Then a cell may be listed twice too, and counts twice.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub repeats: bool,
}

impl Cage {
    /// The usual cage: it has a sum, and its digits differ.
    pub fn new(cells: impl Into<Vec<Cell>>, sum: u32) -> Self {
        Self { sum: Some(sum), cells: cells.into(), repeats: false }
    }

    /// What is written in its corner.
    pub(crate) fn label(&self) -> String {
        let sum = self.sum.map(|sum| sum.to_string()).unwrap_or_default();
        if self.repeats { sum + "*" } else { sum }
    }
}

/// Whether `count` of the digits add up to `sum`. Bit 1 stands for the digit 1.
fn can_make(sum: u32, count: usize, digits: u32) -> bool {
    if count == 0 || count > digits.count_ones() as usize {
        return count == 0 && sum == 0;
    }
    let (mut least, mut most) = (0, 0);
    let (mut rising, mut falling) = (digits, digits);
    for _ in 0..count {
        least += rising.trailing_zeros();
        most += falling.ilog2();
        rising &= rising - 1;
        falling ^= 1 << falling.ilog2();
    }
    let (smallest, others) = (digits.trailing_zeros(), digits & (digits - 1));
    (least..=most).contains(&sum)
        && (can_make(sum - smallest, count - 1, others) || can_make(sum, count, others))
}

impl Meaning for Cage {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn clue(&self) -> Option<u32> {
        self.sum
    }

    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        let has_zero = rules.shape().first_digit() == 0;
        require(
            has_zero || self.sum != Some(0),
            "the sum is 0; leave it out if the cage has none",
        )?;
        match self.repeats {
            true => require(!self.cells.is_empty(), "there are no cells"),
            false => geometry::require_set(&self.cells),
        }
    }

    fn violations(&self, board: &Board) -> Faults {
        if self.repeats {
            let is_broken = self.sum.is_some_and(|sum| !board.sums(&self.cells).contains(&sum));
            return broken_if(is_broken, &self.cells);
        }
        let mut faults = board.repeats(&self.cells);
        if let Some(sum) = self.sum
            && faults.is_empty()
        {
            let placed = || self.cells.iter().filter_map(|&cell| board.digit(cell));
            let all_digits: u32 = (2 << board.largest_digit()) - (1 << board.smallest_digit());
            let unused = placed().fold(all_digits, |unused, digit| unused & !(1 << digit));
            let empty_cells = self.cells.len() - placed().count();
            let rest = sum.checked_sub(placed().sum());
            let is_possible = rest.is_some_and(|rest| can_make(rest, empty_cells, unused));
            faults = broken_if(!is_possible, &self.cells);
        }
        faults
    }

    fn ruled_out(&self, board: &Board, _: Cell) -> Option<Mask> {
        let mut rest = self.sum.filter(|_| !self.repeats && board.smallest_digit() == 1)?;
        let mut placed: Mask = 0;
        let mut empty_cells = 0;
        for &cell in &self.cells {
            match board.digit(cell) {
                Some(digit) if placed >> (digit - 1) & 1 == 1 => return None,
                Some(digit) => {
                    placed |= 1 << (digit - 1);
                    rest = rest.checked_sub(digit)?;
                }
                None => empty_cells += 1,
            }
        }
        let sets = all_combinations(board.largest_digit() as usize, empty_cells, rest).iter();
        Some(!sets.filter(|&set| set & placed == 0).fold(0, |all, set| all | set))
    }

    fn compile(&self, model: &mut Model) {
        if !self.repeats {
            model.all_different(&self.cells);
        }
        match self.sum {
            Some(sum) if self.repeats => {
                let terms: Vec<(Cell, i32)> = self.cells.iter().map(|&cell| (cell, 1)).collect();
                model.linear(&terms, sum.min(i16::MAX as u32) as i32);
            }
            Some(sum) => model.sum(&self.cells, sum),
            None => {}
        }
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        vec![Decoration::Cage { cells: self.cells.clone(), label: self.label() }]
    }

    fn sentence(&self) -> String {
        match self.repeats {
            true => "Digits in a cage marked * may repeat, and add up to its number.",
            false => "Digits in a cage do not repeat, and add up to its number if it has one.",
        }
        .into()
    }
}
