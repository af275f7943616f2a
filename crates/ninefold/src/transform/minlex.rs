//! The smallest string among a 9×9 grid's 3,359,232 rearrangements, with blanks lowest.
//!
//! It is built a row at a time, keeping every arrangement that ties for the smallest so far. Columns
//! that have been blank in all those rows are *free*: their order is left open until a digit in one
//! of them settles it. That keeps the ties few in a sparse grid, and needs no solution.

use crate::grid::Grid;
use crate::limits::{LimitReached, Meter};
use crate::parallel;
use crate::puzzle::{Classic, Puzzle};
use crate::solve::Solver;
use crate::status::Error;

/// Beyond this many ties, those in hand are followed to the end before more are gathered.
const MOST_TIES: usize = 1 << 15;
/// The limits are asked once for this many arrangements, which ordinary puzzles rarely have.
const LIMIT_STRIDE: usize = 1 << 10;
const UNKNOWN: u8 = u8::MAX;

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

    fn within(puzzle: Classic, meter: &Meter) -> Result<Self, Error> {
        let values = puzzle
            .givens()
            .as_classic()
            .filter(|_| puzzle.sukaku().is_none())
            .ok_or(Error::NotClassic)?;
        let mut search = Minimizer::new(values);
        let start = |first_row| Arrangement {
            first_row,
            used_rows: 0,
            last_row: 0,
            columns: [0, 1, 2, 3, 4, 5, 6, 7, 8],
            free: 0x1ff,
            labels: [0; 10],
            next_label: 1,
        };
        search.add_row(&[start(0), start(9)], 0, meter)?;
        Ok(Self(std::array::from_fn(|pair| {
            search.best[2 * pair] << 4 | search.best.get(2 * pair + 1).unwrap_or(&0)
        })))
    }

    /// The smallest equivalent grid.
    pub fn grid(&self) -> Grid {
        Grid::classic(std::array::from_fn(|cell| self.0[cell / 2] >> (4 - cell % 2 * 4) & 15))
    }
}

impl Solver {
    /// [`Canonical::of`] within the solver's limits.
    pub fn canonical(&self, puzzle: &Puzzle) -> Result<Canonical, Error> {
        let meter = self.start_meter();
        Canonical::within(self.confirmed_classic(puzzle, "canonical forms", &meter)?, &meter)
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
        parallel::map_each(self.thread_count(), puzzles, 256, |puzzle| self.canonical(puzzle))
    }
}

#[derive(Clone, Copy)]
struct Arrangement {
    /// 0, or 9 if transposed.
    first_row: u8,
    used_rows: u16,
    last_row: u8,
    columns: [u8; 9],
    /// The places whose column is free. They come first in their stack, and free stacks come first.
    free: u16,
    labels: [u8; 10],
    next_label: u8,
}

struct Minimizer {
    /// The rows, then the columns as rows, with the number of digits in each of their stacks.
    rows: [([u8; 9], [u8; 3]); 18],
    /// For each of those, flags for the equal ones before it in its band. Equal rows give the same
    /// string in any order, so only their own order is tried.
    earlier_twins: [u16; 18],
    best: [u8; 81],
    /// The arrangements that tie up to the end of the row being added.
    ties: Vec<Arrangement>,
}

impl Minimizer {
    fn new(values: &[u8; 81]) -> Self {
        let row = |row: usize| {
            let cells: [u8; 9] = std::array::from_fn(|i| {
                values[if row < 9 { 9 * row + i } else { 9 * i + row - 9 }]
            });
            (
                cells,
                std::array::from_fn(|stack| {
                    cells[3 * stack..][..3].iter().map(|&value| u8::from(value != 0)).sum()
                }),
            )
        };
        let rows: [_; 18] = std::array::from_fn(row);
        let earlier_twins = std::array::from_fn(|row| {
            let twins = (row / 3 * 3..row).filter(|&other| rows[other].0 == rows[row].0);
            twins.fold(0, |flags, other| flags | 1 << (other % 9))
        });
        Self { rows, earlier_twins, best: [UNKNOWN; 81], ties: Vec::new() }
    }

    fn add_row(
        &mut self,
        arrangements: &[Arrangement],
        depth: usize,
        meter: &Meter,
    ) -> Result<(), LimitReached> {
        if depth == 9 {
            return Ok(());
        }
        self.ties = Vec::with_capacity(32);
        for (number, arrangement) in (1usize..).zip(arrangements) {
            if number.is_multiple_of(LIMIT_STRIDE) {
                meter.spend(LIMIT_STRIDE as u64)?;
            }
            let band = arrangement.last_row / 3 * 3;
            let rows = if depth.is_multiple_of(3) { 0..9 } else { band..band + 3 };
            for row in rows.filter(|row| arrangement.used_rows & 1 << row == 0) {
                let twins = self.earlier_twins[usize::from(arrangement.first_row + row)];
                if twins & !arrangement.used_rows == 0 {
                    let used_rows = arrangement.used_rows | 1 << row;
                    self.fill(Arrangement { used_rows, last_row: row, ..*arrangement }, depth, 0);
                }
            }
            if self.ties.len() > MOST_TIES || number == arrangements.len() {
                let ties = std::mem::take(&mut self.ties);
                self.add_row(&ties, depth + 1, meter)?;
                self.ties.clear();
            }
        }
        Ok(())
    }

    /// Settles the new row from `place` on, in every way that ties with or beats the best.
    fn fill(&mut self, mut arrangement: Arrangement, depth: usize, place: usize) {
        let (_, counts) = self.rows[usize::from(arrangement.first_row + arrangement.last_row)];
        if place == 9 {
            return self.ties.push(arrangement);
        }
        let free_stacks =
            (place..9).step_by(3).take_while(|&first| arrangement.free >> first & 7 == 7);
        let count = |first: usize| counts[usize::from(arrangement.columns[first] / 3)];
        let Some(fewest) = free_stacks.clone().map(count).min() else {
            return self.fill_stack(arrangement, depth, place);
        };
        let mut choices = [None; 3];
        free_stacks
            .filter(|&first| count(first) == fewest)
            .zip(&mut choices)
            .for_each(|(first, slot)| *slot = Some(first));
        // Blank stacks stay free, so any one of them will do.
        for first in choices.into_iter().flatten().take(if fewest == 0 { 1 } else { 3 }) {
            (0..3).for_each(|i| arrangement.columns.swap(place + i, first + i));
            self.fill_stack(arrangement, depth, place);
            (0..3).for_each(|i| arrangement.columns.swap(place + i, first + i));
        }
    }

    fn fill_stack(&mut self, mut arrangement: Arrangement, depth: usize, from: usize) {
        let (cells, _) = self.rows[usize::from(arrangement.first_row + arrangement.last_row)];
        let end = from / 3 * 3 + 3;
        for place in from..end {
            if arrangement.free & 1 << place != 0 {
                let free = (place..end).take_while(move |other| arrangement.free & 1 << other != 0);
                if let Some(blank) =
                    free.clone().find(|&other| cells[usize::from(arrangement.columns[other])] == 0)
                {
                    arrangement.columns.swap(place, blank);
                } else {
                    arrangement.free &= !(1 << place);
                    for other in free.skip(1) {
                        let mut swapped = arrangement;
                        swapped.columns.swap(place, other);
                        self.fill_stack(swapped, depth, place);
                    }
                }
            }
            let value = usize::from(cells[usize::from(arrangement.columns[place])]);
            if value != 0 && arrangement.labels[value] == 0 {
                arrangement.labels[value] = arrangement.next_label;
                arrangement.next_label += 1;
            }
            let (label, index) = (arrangement.labels[value], 9 * depth + place);
            if label > self.best[index] {
                return;
            }
            if label < self.best[index] {
                if self.best[index] != UNKNOWN {
                    self.best[index..].fill(UNKNOWN);
                }
                self.best[index] = label;
                self.ties.clear();
            }
        }
        self.fill(arrangement, depth, end);
    }
}
