use crate::grid::{Alphabet, Cell, Digit, DigitSet, Grid, Shape};
use crate::rules::Rules;

/// A position with its pencil marks: a grid, and the digits that each empty cell still allows.
///
/// ```
/// use ninefold::{Candidates, Cell, Grid};
///
/// let grid: Grid = "12.. .... ...4 ....".parse()?;
/// let candidates = Candidates::new(grid);
/// assert_eq!(candidates.get(Cell::new(0, 2)).to_string(), "34");
/// assert_eq!(candidates.get(Cell::new(0, 3)).to_string(), "3");
/// # Ok::<(), ninefold::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    grid: Grid,
    sets: Vec<DigitSet>,
    rules: Rules,
}

impl Candidates {
    /// Each empty cell allows the digits that are not in its row, column or box.
    pub fn new(grid: Grid) -> Self {
        let shape = grid.shape();
        if !shape.is_ordinary() {
            return Self::under(Rules::classic(shape), grid);
        }
        let mut used = [[DigitSet::new(); Shape::MAX_SIDE]; 3];
        for (cell, digit) in grid.filled() {
            used[0][cell.row()].insert(digit);
            used[1][cell.column()].insert(digit);
            used[2][shape.box_of(cell)].insert(digit);
        }
        let allowed = |(cell, &value): (Cell, &u8)| {
            let seen = used[0][cell.row()].union(used[1][cell.column()]);
            let seen = seen.union(used[2][shape.box_of(cell)]);
            if value == 0 { shape.digits().difference(seen) } else { DigitSet::new() }
        };
        let sets = shape.cells().zip(grid.values()).map(allowed).collect();
        Self { grid, sets, rules: Rules::classic(shape) }
    }

    /// Each empty cell allows the digits that would break none of the rules.
    #[doc(hidden)]
    pub fn under(rules: Rules, grid: Grid) -> Self {
        if rules.is_classic() {
            return Self { rules, ..Self::new(grid) };
        }
        let digits = grid.shape().digits();
        let start = |&value: &u8| if value == 0 { digits } else { DigitSet::new() };
        let sets = grid.values().iter().map(start).collect();
        let mut candidates = Self { grid, sets, rules };
        candidates.apply_checkers();
        candidates
    }

    fn apply_checkers(&mut self) {
        self.rules.narrow(&self.grid, &mut self.sets);
    }

    /// The rules of its puzzle.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The digits that are placed.
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The digits that a cell allows: none if it is filled.
    ///
    /// # Panics
    /// If the cell is outside the grid.
    pub fn get(&self, cell: Cell) -> DigitSet {
        self.sets[self.grid.shape().index(cell)]
    }

    /// Every cell's set, in reading order.
    pub fn sets(&self) -> &[DigitSet] {
        &self.sets
    }

    /// Fills a cell, and deletes the digit from the sets of its row, column and box. In a
    /// variant it deletes every digit that would now break a rule.
    ///
    /// # Panics
    /// If the cell is outside the grid, or the digit is too large for it.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        let shape = self.grid.shape();
        self.grid.set(cell, Some(digit));
        self.sets[shape.index(cell)] = DigitSet::new();
        if self.rules.is_classic() {
            shape.peers(cell).for_each(|peer| self.remove(peer, digit));
        } else {
            let gone = self.rules.ruled_out_by(&self.grid, cell, &|other| self.get(other));
            gone.into_iter().for_each(|(other, digit)| self.remove(other, digit));
        }
    }

    /// Rules a digit out of a cell.
    ///
    /// # Panics
    /// If the cell is outside the grid.
    pub fn remove(&mut self, cell: Cell, digit: Digit) {
        self.sets[self.grid.shape().index(cell)].remove(digit);
    }

    /// A character for each digit of each cell: the digit if the cell has or allows it, else a dot.
    pub fn to_sukaku(&self) -> String {
        let alphabet = self.grid.shape().alphabet(Alphabet::Standard);
        let symbol = |set: DigitSet, digit: Digit| match set.contains(digit) {
            true => alphabet.symbol(digit),
            false => '.',
        };
        let digits = self.grid.shape().digits();
        let sets = self.masks().into_iter().map(DigitSet::from_bits);
        sets.flat_map(|set| digits.iter().map(move |digit| symbol(set, digit))).collect()
    }

    #[doc(hidden)]
    pub fn restricted_to(mut self, marks: &[DigitSet]) -> Self {
        for (set, &mark) in self.sets.iter_mut().zip(marks) {
            *set = set.intersection(mark);
        }
        self
    }

    /// Each cell's flags, with a filled cell's own digit as its only one.
    pub(crate) fn masks(&self) -> Vec<u32> {
        let mask = |(set, &value): (&DigitSet, &u8)| set.bits() | (1 << value) >> 1;
        self.sets.iter().zip(self.grid.values()).map(mask).collect()
    }
}
