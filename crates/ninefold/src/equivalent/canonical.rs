//! Keys that are the same for equivalent puzzles.

use super::fingerprint::fingerprint;
use super::full;
use super::minlex::minlex;
use super::small::smallest;
use super::sorting::sorted;
use crate::Solver;
use ninefold_core::Error;
use ninefold_core::grid::{Grid, Shape};
use ninefold_core::limits::Meter;
use ninefold_core::parallel;
use ninefold_core::puzzle::Puzzle;
use std::fmt;

/// The boxes of the sizes that have a form. A key ends in its place here.
const BOXES: [(usize, usize); 4] = [(3, 3), (2, 2), (2, 3), (3, 2)];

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
    /// The form of a puzzle's givens, however many solutions they have. It is an error unless the
    /// puzzle is 4×4, 6×6 or 9×9, and for a sukaku or a variant, whose marks or rules it would lose.
    pub fn of(puzzle: &Puzzle) -> Result<Self, Error> {
        Solver::new().canonical(puzzle)
    }

    /// The smallest equivalent grid.
    pub fn grid(&self) -> Grid {
        let pairs = self.0.map(|byte| [byte >> 4, byte & 15]);
        let values = pairs.as_flattened();
        let size = usize::from(self.0[40] & 15);
        if let (0, Some(values)) = (size, values.first_chunk()) {
            return Grid::classic(*values);
        }
        let (rows, columns) = BOXES[size];
        let shape = Shape::new(rows, columns).expect("each of these boxes makes a grid");
        let mut grid = Grid::new(shape);
        grid.values_mut().copy_from_slice(&values[..shape.cell_count()]);
        grid
    }
}

/// The same for equivalent puzzles, and for no others. It is several times quicker to find than a
/// [`Canonical`], but has no meaning of its own, and may change between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Class([u8; 41]);

/// In hexadecimal, as a key for a table.
impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

impl Class {
    /// A full grid also has a class on 8×8, and on larger boards, where it goes by its fingerprint.
    /// On smaller ones, too many different grids share that.
    pub(crate) fn of_solution(grid: &Grid, meter: &Meter) -> Result<Self, Error> {
        let shape = grid.shape();
        // No 9×9 is packed to a last byte like this.
        let mut key = [u8::MAX; 41];
        if shape.is_ordinary() && shape.side() == 8 {
            let least = smallest(with_wide_boxes(grid).as_ref().unwrap_or(grid));
            key[..40].copy_from_slice(&packed(&least)[..40]);
        } else if shape.cell_count() > 81 && shape.one_grid().side() >= 9 {
            key[..8].copy_from_slice(&fingerprint(grid).to_le_bytes());
        } else {
            return Self::of_grid(grid, meter);
        }
        Ok(Self(key))
    }

    pub(crate) fn of_grid(grid: &Grid, meter: &Meter) -> Result<Self, Error> {
        if let Some(transposed) = with_wide_boxes(grid) {
            return Self::of_grid(&transposed, meter);
        }
        // Either way the key is an equivalent grid, so two classes never share one.
        let key = match grid.as_classic() {
            Some(values) if !values.contains(&0) => full::sorted(grid).map(|own| packed(&own)),
            Some(values) => sorted(values),
            None => None,
        };
        match key {
            Some(key) => Ok(Self(key)),
            None => smallest_key(grid, meter).map(Self),
        }
    }
}

/// The transpose of a grid whose boxes are higher than they are wide.
fn with_wide_boxes(grid: &Grid) -> Option<Grid> {
    let (shape, side) = (grid.shape(), grid.shape().side());
    if !shape.is_ordinary() || shape.box_rows() <= shape.box_columns() {
        return None;
    }
    let values: Vec<u8> =
        (0..side * side).map(|at| grid.values()[at % side * side + at / side]).collect();
    Grid::from_values(Shape::new(shape.box_columns(), shape.box_rows()).ok()?, &values).ok()
}

/// Two cells to a byte.
fn packed(values: &[u8]) -> [u8; 41] {
    let value_at = |cell: usize| values.get(cell).copied().unwrap_or(0);
    std::array::from_fn(|pair| value_at(2 * pair) << 4 | value_at(2 * pair + 1))
}

/// A shape's place among [`BOXES`].
fn size_of(shape: Shape) -> Result<usize, Error> {
    let size = BOXES.iter().position(|&boxes| boxes == (shape.box_rows(), shape.box_columns()));
    size.filter(|_| shape.is_ordinary()).ok_or(Error::NotClassic)
}

fn smallest_key(grid: &Grid, meter: &Meter) -> Result<[u8; 41], Error> {
    if let Some(values) = grid.as_classic() {
        return Ok(minlex(values, meter)?);
    }
    let size = size_of(grid.shape())?;
    let mut key = packed(&smallest(grid));
    key[40] |= size as u8;
    Ok(key)
}

impl Solver {
    /// The givens, unless the puzzle is one that has no canonical form. `job` names what is wanted.
    pub(crate) fn small_classic<'a>(
        &self,
        puzzle: &'a Puzzle,
        job: &'static str,
        meter: &Meter,
    ) -> Result<&'a Grid, Error> {
        let puzzle = self.searcher.confirmed_classic(puzzle, job, meter)?.get();
        size_of(puzzle.shape())?;
        puzzle.sukaku().is_none().then(|| puzzle.givens()).ok_or(Error::NotClassic)
    }

    pub(crate) fn class_of(&self, puzzle: &Puzzle) -> Result<Class, Error> {
        let meter = self.searcher.start_meter();
        Class::of_grid(self.small_classic(puzzle, "canonical forms", &meter)?, &meter)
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
            self.class_of(puzzle)
        })
    }

    /// [`Canonical::of`] within the solver's limits.
    pub fn canonical(&self, puzzle: &Puzzle) -> Result<Canonical, Error> {
        let meter = self.searcher.start_meter();
        smallest_key(self.small_classic(puzzle, "canonical forms", &meter)?, &meter).map(Canonical)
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
