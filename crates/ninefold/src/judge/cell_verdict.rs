//! An attempt's verdict, cell by cell.

use super::Check;
use ninefold_core::grid::Cell;
use ninefold_core::named::named_enum;
use ninefold_core::puzzle::Puzzle;

named_enum! {
    /// What an attempt has in one cell.
    CellVerdict as "cell's verdict" {
        /// The given, as it was.
        Given = "given",
        /// The right digit.
        Correct = "correct",
        /// Something else in place of the given.
        ChangedGiven = "changed-given",
        /// An entry that leads to no solution.
        WrongEntry = "wrong-entry",
        /// No digit, and pencil marks that lack the right one.
        WrongMarks = "wrong-marks",
        /// No digit.
        Empty = "empty",
        /// A symbol that is neither a digit nor a blank.
        Malformed = "malformed",
    }
}

impl Check {
    /// A verdict for each cell of the puzzle that was checked, in reading order. Of two digits that
    /// clash, only one that is wrong is blamed. `unreadable` is for a
    /// [`Legible`](crate::format::Legible) attempt.
    ///
    /// ```
    /// use ninefold::{CellVerdict::*, Solver};
    ///
    /// let puzzle = "...31...2......4".parse()?;
    /// let check = Solver::new().check(&puzzle, &"44.31...2......4".parse()?)?;
    /// assert_eq!(check.cell_verdicts(&puzzle, &[])[..4], [Correct, WrongEntry, Empty, Given]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cell_verdicts(&self, puzzle: &Puzzle, unreadable: &[Cell]) -> Vec<CellVerdict> {
        let without_fault =
            |&value: &u8| if value == 0 { CellVerdict::Correct } else { CellVerdict::Given };
        let mut verdicts: Vec<_> = puzzle.givens().values().iter().map(without_fault).collect();
        // A later fault replaces an earlier one: a cell with wrong marks is empty too.
        let faults = [
            (self.empty_cells(), CellVerdict::Empty),
            (self.wrong_marks(), CellVerdict::WrongMarks),
            (self.wrong_entries(), CellVerdict::WrongEntry),
            (self.changed_givens(), CellVerdict::ChangedGiven),
            (unreadable, CellVerdict::Malformed),
        ];
        for (cells, fault) in faults {
            for &cell in cells {
                if let Some(verdict) = verdicts.get_mut(puzzle.shape().index(cell)) {
                    *verdict = fault;
                }
            }
        }
        verdicts
    }
}
