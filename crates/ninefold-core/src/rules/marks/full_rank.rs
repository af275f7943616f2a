use crate::grid::Shape;
use crate::rules::prelude::*;

/// A clue outside the grid. Each row and column is read as a number from both its ends, and the
/// clue is the place of its own among them all, from 1 for the smallest. No other equals it, unless
/// [`FullRankTies`] allows that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FullRank {
    /// The clue.
    pub rank: u32,
    /// The whole row or column, from the clue inwards.
    pub cells: Vec<Cell>,
}

/// The lines that start on each side of the grid.
fn sides(shape: Shape) -> [Vec<Vec<Cell>>; 4] {
    let lines = |step: geometry::Offset| {
        let starts = shape
            .cells()
            .filter(|&cell| geometry::moved(shape, cell, (-step.0, -step.1)).is_none());
        starts.map(|first| geometry::ray(shape, first, step)).collect()
    };
    geometry::SIDES.map(lines)
}

fn allows_any_tie(rules: &Rules) -> bool {
    rules.as_slice().contains(&FullRankTies { allowed: Ties::Any }.into())
}

/// Two lines, a cell of each in turn.
fn interleaved(first: &[Cell], second: &[Cell]) -> Vec<Cell> {
    first.iter().zip(second).flat_map(|(&a, &b)| [a, b]).collect()
}

impl FullRank {
    const fn first_digit(&self, shape: Shape) -> u32 {
        shape.first_digit() + (self.rank - 1) / 4
    }

    fn compare_with_side(&self, model: &mut Model, side: &[Vec<Cell>], is_smaller: Cell) {
        let (rules, shape) = (model.rules(), model.shape());
        let first = self.first_digit(shape);
        let clue_of = |line: &Vec<Cell>| {
            rules.iter().find_map(|rule| match rule {
                Rule::FullRank(clue) if clue.cells == *line => Some(clue),
                _ => None,
            })
        };
        // Other clues tell where the side has the digit, or where it has not.
        if let Some(rival) =
            side.iter().filter_map(clue_of).find(|clue| clue.first_digit(shape) == first)
        {
            model.restrict(is_smaller, &|flag| (flag == Model::YES) == (rival.rank < self.rank));
            return self.compare(model, &rival.cells, is_smaller);
        }
        for line in side.iter().filter(|line| clue_of(line).is_none()) {
            self.compare(model, line, is_smaller);
        }
    }

    /// If the line starts with the clue's first digit, the flag says whether its number is smaller.
    fn compare(&self, model: &mut Model, line: &[Cell], is_smaller: Cell) {
        // Until the comparison is settled, a state is the flag times `BASE`, plus any digit of the
        // line that waits for the clue's.
        const BASE: u32 = 32;
        const SETTLED: u32 = u32::MAX;
        let first = self.first_digit(model.shape());
        let step = |index: usize, state: u32, digit: u32| match index {
            _ if state == SETTLED => Some(SETTLED),
            0 => Some(if digit == first { 0 } else { SETTLED }),
            1 => Some(digit * BASE),
            _ if index.is_multiple_of(2) => Some(state + digit),
            _ if state % BASE == digit => Some(state - digit),
            _ => ((state % BASE < digit) == (state / BASE == Model::YES)).then_some(SETTLED),
        };
        let may_tie = allows_any_tie(model.rules());
        let accepts = |state: u32| state == SETTLED || may_tie && state / BASE != Model::YES;
        let cells = [vec![line[0], is_smaller], interleaved(&line[1..], &self.cells[1..])].concat();
        model.automaton(&cells, &step, &accepts);
    }
}

impl Meaning for FullRank {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn clue(&self) -> Option<u32> {
        Some(self.rank)
    }

    fn reaches_other_cells(&self) -> bool {
        true
    }

    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        geometry::require_row_or_column(rules.shape(), &self.cells)?;
        require(
            (1..=4 * self.cells.len()).contains(&(self.rank as usize)),
            "the rank must be from 1 to four times the side",
        )
    }

    fn violations(&self, board: &Board) -> Faults {
        let shape = board.rules.shape();
        // Each digit starts one number from each side.
        if !board.range(self.cells[0]).contains(&self.first_digit(shape)) {
            return vec![vec![self.cells[0]]];
        }
        let all: Vec<Cell> = shape.cells().collect();
        board.judge(&all, &|_| {
            let own = board.digits(&self.cells);
            let numbers: Vec<Vec<u32>> =
                sides(shape).iter().flatten().map(|line| board.digits(line)).collect();
            let smaller = numbers.iter().filter(|&other| *other < own).count();
            let is_tied = numbers.iter().filter(|&other| *other == own).count() > 1;
            smaller as u32 + 1 == self.rank && (!is_tied || allows_any_tie(board.rules))
        })
    }

    fn compile(&self, model: &mut Model) {
        let first = self.first_digit(model.shape());
        model.restrict(self.cells[0], &|digit| digit == first);
        // For each other side, whether its number that starts with the same digit is the smaller.
        let mut flags = Vec::new();
        for side in sides(model.shape()).iter().filter(|side| !side.contains(&self.cells)) {
            let is_smaller = model.hidden_flag();
            self.compare_with_side(model, side, is_smaller);
            flags.push(is_smaller);
        }
        let count = |_, count: u32, flag| Some(count + u32::from(flag == Model::YES));
        model.automaton(&flags, &count, &|count| count == (self.rank - 1) % 4);
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        vec![Decoration::outside(&self.cells, self.rank, Frame::Hexagon)]
    }

    fn listing(&self, _: &Rules) -> Vec<String> {
        vec![format!("{}: {}", self.rank, listing::span(&self.cells))]
    }

    fn sentence(&self) -> String {
        "Read each row and column as a number from both its ends. A rank outside the grid is the place of the number that starts there, from 1 for the smallest.".into()
    }
}

/// Which numbers of a [`FullRank`] puzzle may be equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ties {
    /// No two.
    None,
    /// Those without a clue.
    #[default]
    Unclued,
    /// Any. Equal numbers share the lowest of their places.
    Any,
}

/// Says which rows and columns, read as numbers from either end, may be equal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FullRankTies {
    /// Without this rule, it is those that have no clue.
    pub allowed: Ties,
}

impl FullRankTies {
    /// The lines that must differ, two at a time and interleaved.
    fn pairs(&self, shape: Shape) -> Vec<Vec<Cell>> {
        if self.allowed != Ties::None {
            return Vec::new();
        }
        let [up, left, right, down] = sides(shape);
        let mut pairs = Vec::new();
        // The other pairs are these backwards, or two lines from one side, which always differ.
        for (ours, theirs) in [(&right, &left), (&right, &down), (&right, &up), (&down, &up)] {
            for line in ours {
                pairs.extend(theirs.iter().map(|other| interleaved(line, other)));
            }
        }
        pairs
    }
}

impl Meaning for FullRankTies {
    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        let contradicts = |rule: &Rule| matches!(rule, Rule::FullRankTies(other) if other != self);
        require(!rules.iter().any(contradicts), "the puzzle has two that differ")
    }

    fn violations(&self, board: &Board) -> Faults {
        let differ = |digits: &[u32]| digits.chunks(2).any(|pair| pair[0] != pair[1]);
        self.pairs(board.rules.shape())
            .iter()
            .flat_map(|cells| board.judge(cells, &differ))
            .collect()
    }

    fn compile(&self, model: &mut Model) {
        const DIFFERENT: u32 = u32::MAX;
        let step = |index: usize, state: u32, digit: u32| match state {
            DIFFERENT => Some(DIFFERENT),
            _ if index.is_multiple_of(2) => Some(digit),
            _ => Some(if state == digit { 0 } else { DIFFERENT }),
        };
        for cells in self.pairs(model.shape()) {
            model.automaton(&cells, &step, &|state| state == DIFFERENT);
        }
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        Vec::new()
    }

    fn sentence(&self) -> String {
        match self.allowed {
            Ties::None => "No two rows or columns, read from either end, are the same number.",
            Ties::Unclued => "Only numbers that have no rank may be equal.",
            Ties::Any => "Equal numbers share the lowest of their ranks.",
        }
        .into()
    }
}
