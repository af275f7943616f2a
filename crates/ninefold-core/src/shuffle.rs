//! Rearranging a puzzle without changing what it is.

use crate::grid::{Digit, DigitSet, Grid, GridError, Shape};
use crate::puzzle::{Classic, Puzzle};
use crate::random::{Purpose, Random};
use crate::rules::{Rules, Unapplied};

/// One of the rearrangements that keep a puzzle what it is, all of them equally likely. It
/// transposes only if the boxes are square.
///
/// ```
/// use ninefold::{Puzzle, Shuffle, Solver};
///
/// let puzzle: Puzzle = "...31...2......4".parse()?;
/// let solution = Solver::new().solve(&puzzle).result()?.clone();
/// let shuffle = Shuffle::new(puzzle.shape(), 7, 0, 0);
/// assert_eq!(Solver::new().solve(&shuffle.puzzle(&puzzle)?).result()?, &shuffle.grid(&solution)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shuffle {
    shape: Shape,
    /// For each cell, the one that it takes its digit from.
    sources: Vec<usize>,
    /// For each value, blank included, the one that it becomes.
    values: Vec<u8>,
}

impl Shuffle {
    /// What a variant is told that it is not supported for. See `Solver::require_classic`.
    pub const JOB: &'static str = "shuffling";

    /// The rearrangement for copy `copy` of puzzle `index`. It is the same in every release.
    pub fn new(shape: Shape, seed: u64, index: u64, copy: u64) -> Self {
        let (mut random, side) = (Random::new(Purpose::Shuffle, seed, index, copy), shape.side());
        let [rows, columns] = [shape.box_rows(), shape.box_columns()].map(|per_chute| {
            let mut lines = Vec::with_capacity(side);
            for chute in random.permutation(side / per_chute) {
                lines.extend(
                    random.permutation(per_chute).iter().map(|line| chute * per_chute + line),
                );
            }
            lines
        });
        let values = [0]
            .into_iter()
            .chain(random.permutation(shape.digit_count()).iter().map(|&digit| digit as u8 + 1))
            .collect();
        let is_transposed = shape.box_rows() == shape.box_columns() && random.below(2) == 1;
        let source = |row: usize, column: usize| {
            if is_transposed { column * side + row } else { row * side + column }
        };
        let sources = rows
            .iter()
            .flat_map(|&row| columns.iter().map(move |&column| source(row, column)))
            .collect();
        Self { shape, sources, values }
    }

    /// Rearranges a grid.
    pub fn grid(&self, grid: &Grid) -> Result<Grid, GridError> {
        grid.require_shape(self.shape)?;
        if let Some(rule) = self.shape.own_rule().filter(|_| !self.shape.is_ordinary()) {
            return Err(GridError::UnsupportedRule { rule, job: Self::JOB });
        }
        let mut moved = grid.clone();
        for (value, &source) in moved.values_mut().iter_mut().zip(&self.sources) {
            *value = self.values[usize::from(grid.values()[source])];
        }
        Ok(moved)
    }

    /// Rearranges a puzzle with its entries and pencil marks. A variant is an error, since its
    /// rules would not hold once the rows have moved and the digits have other names.
    pub fn puzzle(&self, puzzle: &Puzzle) -> Result<Puzzle, GridError> {
        self.classic_puzzle(puzzle.classic(Self::JOB)?)
    }

    #[doc(hidden)]
    pub fn classic_puzzle(&self, puzzle: Classic) -> Result<Puzzle, GridError> {
        let mut moved = Puzzle::new(self.grid(puzzle.givens())?);
        if puzzle.has_unapplied() {
            moved = moved.under(self.unapplied(&puzzle.rules())?);
        }
        if let Some(entries) = puzzle.entries() {
            moved = moved.and_entries(&self.grid(entries)?);
        }
        if let Some(marks) = puzzle.sukaku() {
            moved = moved.and_sukaku(&self.sets(marks));
        }
        if let Some(notes) = puzzle.notes() {
            moved = moved.and_notes(&self.sets(notes));
        }
        Ok(moved)
    }

    /// The same prose, with the stored solution moved.
    fn unapplied(&self, rules: &Rules) -> Result<Rules, GridError> {
        let mut list = Vec::new();
        for part in rules.unapplied() {
            let mut moved: Unapplied = part.clone();
            if !part.solution.is_empty() {
                let solution = Grid::from_values(self.shape, &part.solution)?;
                moved.solution = self.grid(&solution)?.values().to_vec();
            }
            list.push(moved.into());
        }
        Ok(Rules::new(self.shape, list).expect("they fitted this shape before they moved"))
    }

    /// Takes a set for each cell.
    pub(crate) fn sets(&self, sets: &[DigitSet]) -> Vec<DigitSet> {
        let moved = |&source: &usize| sets[source].iter().map(|digit| self.digit(digit)).collect();
        self.sources.iter().map(moved).collect()
    }

    /// What a digit of the shape becomes.
    pub(crate) fn digit(&self, digit: Digit) -> Digit {
        Digit::from_index(usize::from(self.values[usize::from(digit.get())]) - 1)
    }

    /// For each cell, the index of the one that it takes its digit from.
    pub(crate) fn sources(&self) -> &[usize] {
        &self.sources
    }
}
