//! Keys that are the same for equivalent puzzles.

use super::minlex::minlex;
use super::sorting::sorted;
use crate::Solver;
use ninefold_core::Error;
use ninefold_core::grid::Grid;
use ninefold_core::limits::Meter;
use ninefold_core::parallel;
use ninefold_core::puzzle::Puzzle;

/// What all equivalent puzzles have in common, in 41 bytes. Use it as the key of a set or a map.
///
/// ```
/// use ninefold::{Canonical, Puzzle, Shape, Shuffle};
///
/// let puzzle: Puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let twin = Shuffle::new(Shape::CLASSIC, 1, 0, 0).puzzle(&puzzle)?;
/// assert_eq!(Canonical::of(&twin)?, Canonical::of(&puzzle)?);
/// assert!(Canonical::of(&puzzle)?.grid().to_string().starts_with("......"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Canonical([u8; 41]);

impl Canonical {
    /// The form of a 9×9 puzzle's givens, however many solutions they have. It is an error if the
    /// puzzle has another size, or is a sukaku or a variant, whose marks or rules the form would lose.
    pub fn of(puzzle: &Puzzle) -> Result<Self, Error> {
        Solver::new().canonical(puzzle)
    }

    /// The smallest equivalent grid.
    pub fn grid(&self) -> Grid {
        Grid::classic(std::array::from_fn(|cell| self.0[cell / 2] >> (4 - cell % 2 * 4) & 15))
    }
}

/// The same for equivalent puzzles, and for no others. It is several times quicker to find than a
/// [`Canonical`], but has no meaning of its own, and may change between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Class([u8; 41]);

fn packed(values: &[u8; 81]) -> [u8; 41] {
    std::array::from_fn(|pair| values[2 * pair] << 4 | values.get(2 * pair + 1).unwrap_or(&0))
}

impl Solver {
    fn classic_givens<'a>(&self, puzzle: &'a Puzzle, meter: &Meter) -> Result<&'a [u8; 81], Error> {
        let puzzle = self.searcher.confirmed_classic(puzzle, "canonical forms", meter)?.get();
        puzzle.givens().as_classic().filter(|_| puzzle.sukaku().is_none()).ok_or(Error::NotClassic)
    }

    /// The [`Class`] of each puzzle that has a [canonical form](Solver::canonical), on the solver's threads.
    ///
    /// ```
    /// let puzzles = [format!("5{}", ".".repeat(80)).parse()?, format!("{}7", ".".repeat(80)).parse()?];
    /// let classes = ninefold::Solver::new().class_many(&puzzles);
    /// assert_eq!(classes[0], classes[1]);
    /// # Ok::<(), ninefold::ParseError>(())
    /// ```
    pub fn class_many<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Vec<Result<Class, Error>> {
        parallel::map_each(self.searcher.thread_count(), puzzles, 256, |puzzle| {
            let meter = self.searcher.start_meter();
            let values = self.classic_givens(puzzle, &meter)?;
            // Either way the key is an equivalent grid, so two classes never share one.
            match sorted(values) {
                Some(grid) => Ok(Class(grid)),
                None => Ok(Class(packed(&minlex(values, &meter)?))),
            }
        })
    }

    /// [`Canonical::of`] within the solver's limits.
    pub fn canonical(&self, puzzle: &Puzzle) -> Result<Canonical, Error> {
        let meter = self.searcher.start_meter();
        let values = self.classic_givens(puzzle, &meter)?;
        Ok(Canonical(packed(&minlex(values, &meter)?)))
    }

    /// [`Solver::canonical`] for a batch, on the solver's threads.
    ///
    /// ```
    /// let puzzles = [format!("5{}", ".".repeat(80)).parse()?, format!("{}7", ".".repeat(80)).parse()?];
    /// let forms = ninefold::Solver::new().canonical_many(&puzzles);
    /// assert_eq!(forms[0], forms[1]);
    /// # Ok::<(), ninefold::ParseError>(())
    /// ```
    pub fn canonical_many<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Vec<Result<Canonical, Error>> {
        parallel::map_each(self.searcher.thread_count(), puzzles, 256, |puzzle| {
            self.canonical(puzzle)
        })
    }
}
