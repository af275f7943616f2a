use super::{Candidates, Cell, DigitSet, Grid, GridError, Shape};

/// The givens, with any pencil marks and any entries that a player has made.
///
/// Pencil marks are part of the problem: a solution uses a marked digit in every empty cell.
/// Entries are not, since they may be wrong: only hints, checks and candidates look at them.
///
/// `parse` reads one puzzle in any form that [`Reader`](crate::format::Reader) knows.
///
/// ```
/// use ninefold::Puzzle;
///
/// let puzzle: Puzzle = "[[1, 0, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, 0, 0, 4]]".parse()?;
/// assert_eq!(puzzle.givens().to_string(), "1.....2..3.....4");
/// # Ok::<(), ninefold::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
    /// Boxed, because millions of puzzles have none of it.
    notes: Option<Box<Notes>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Notes {
    entries: Option<Grid>,
    marks: Option<Vec<DigitSet>>,
}

impl Puzzle {
    /// A puzzle with these givens and nothing else.
    #[inline]
    pub const fn new(givens: Grid) -> Self {
        Self { givens, notes: None }
    }

    /// Adds a player's entries. Whatever `entries` has in the cell of a given is ignored.
    pub fn with_entries(mut self, entries: &Grid) -> Result<Self, GridError> {
        if entries.shape() != self.shape() {
            return Err(GridError::ShapeMismatch {
                found: entries.shape(),
                expected: self.shape(),
            });
        }
        self.set_entries(entries);
        Ok(self)
    }

    /// Adds pencil marks: a set for every cell, in reading order. Give a cell without marks the
    /// full set, [`Shape::digits`]. The sets of givens are ignored.
    pub fn with_marks(mut self, marks: &[DigitSet]) -> Result<Self, GridError> {
        let (found, expected) = (marks.len(), self.shape().cell_count());
        if found != expected {
            return Err(GridError::CellCount { found, expected });
        }
        self.set_marks(marks);
        Ok(self)
    }

    /// For parts that are known to have one shape. `marks` may be empty.
    pub(crate) fn from_parts(givens: Grid, entries: Option<&Grid>, marks: &[DigitSet]) -> Self {
        let mut puzzle = Self::new(givens);
        entries.inspect(|entries| puzzle.set_entries(entries));
        if !marks.is_empty() {
            puzzle.set_marks(marks);
        }
        puzzle
    }

    fn set_entries(&mut self, entries: &Grid) {
        let mut entries = entries.clone().with_alphabet(self.givens.alphabet());
        self.givens.filled().for_each(|(cell, _)| entries.set(cell, None));
        self.edit_notes(|notes| notes.entries = (entries.filled_count() > 0).then_some(entries));
    }

    fn set_marks(&mut self, marks: &[DigitSet]) {
        let plain = Candidates::new(self.givens.clone());
        let marked = plain.clone().restricted_to(marks);
        // Marks that say no more than the givens do would only keep the puzzle off the fast path.
        self.edit_notes(|notes| notes.marks = (marked != plain).then(|| marked.sets().to_vec()));
    }

    fn edit_notes(&mut self, edit: impl FnOnce(&mut Notes)) {
        let mut notes = self.notes.take().unwrap_or_default();
        edit(&mut notes);
        self.notes = (*notes != Notes::default()).then_some(notes);
    }

    /// The size of the grid and its boxes.
    pub const fn shape(&self) -> Shape {
        self.givens.shape()
    }

    /// The printed digits.
    #[inline]
    pub const fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The player's digits, if there are any, without the givens.
    pub fn entries(&self) -> Option<&Grid> {
        self.notes.as_ref()?.entries.as_ref()
    }

    /// Each cell's pencil marks in reading order, if they rule out more than the givens do.
    #[inline]
    pub fn marks(&self) -> Option<&[DigitSet]> {
        self.notes.as_ref()?.marks.as_deref()
    }

    /// The givens and the entries together.
    pub fn position(&self) -> Grid {
        let mut grid = self.givens.clone();
        let entries = self.entries().into_iter().flat_map(Grid::filled);
        entries.for_each(|(cell, digit)| grid.set(cell, Some(digit)));
        grid
    }

    /// What the givens, entries and pencil marks allow in each empty cell.
    pub fn candidates(&self) -> Candidates {
        Candidates::new(self.position()).restricted_to(self.marks().unwrap_or_default())
    }

    /// What the givens and pencil marks allow: the problem that solvers take on.
    pub(crate) fn problem(&self) -> Candidates {
        Candidates::new(self.givens.clone()).restricted_to(self.marks().unwrap_or_default())
    }

    /// The same pencil marks with more givens, which must be among the marks, and no entries.
    pub(crate) fn with_givens(&self, givens: Grid) -> Self {
        let mut puzzle = Self::new(givens);
        puzzle.edit_notes(|notes| notes.marks = self.marks().map(<[_]>::to_vec));
        puzzle
    }

    /// The digits that the pencil marks leave to an empty cell: all of them if there are no marks.
    pub(crate) fn marked(&self, cell: Cell) -> DigitSet {
        self.marks().map_or(self.shape().digits(), |marks| marks[self.shape().index(cell)])
    }
}

impl From<Grid> for Puzzle {
    fn from(givens: Grid) -> Self {
        Self::new(givens)
    }
}

/// The placed digits become the givens, and the sets the pencil marks.
impl From<Candidates> for Puzzle {
    fn from(candidates: Candidates) -> Self {
        Self::from_parts(candidates.grid().clone(), None, candidates.sets())
    }
}
