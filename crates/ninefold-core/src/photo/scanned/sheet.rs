//! The grids of one picture, and which of them are its puzzles.

use super::settle::{Settled, settle};
use crate::photo::{PictureError, Reading};
use crate::rules::GridRule;
use crate::words::plural;
use ninefold_scan::{CellScan, Page, Picture, Scan, ScanError};

/// A grid is full with this share of its digits. A few of a small one may be missed.
const FULL: f32 = 0.96;
/// A player who fills a grid writes in more than this share of it.
const MOST_WRITTEN_IN_PRINT: f32 = 0.25;
/// A grid is small beside one whose side is this many times its own.
const MUCH_LARGER: f32 = 1.4;

/// A picture in which at least one grid was found.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// In reading order.
    grids: Vec<Scan>,
    /// How many full grids stand beside those.
    solutions: usize,
    /// How many other grids are cut off, blurred or of another shape.
    unread: usize,
}

/// The puzzles of a sheet, each with the length of its side in the picture.
struct Puzzles {
    each: Vec<(Result<Reading, PictureError>, f32)>,
    /// A sentence for each kind of grid that is not among them.
    passed_over: Vec<String>,
}

impl From<Scan> for Sheet {
    fn from(grid: Scan) -> Self {
        Self { grids: vec![grid], solutions: 0, unread: 0 }
    }
}

impl Sheet {
    /// A pixel is one to four bytes: grey or RGB, with or without alpha.
    pub fn of_pixels(pixels: &[u8], width: usize, height: usize) -> Result<Self, PictureError> {
        let mismatch = || {
            PictureError::Damaged(format!("{} bytes are not {width}×{height} pixels", pixels.len()))
        };
        let picture = Picture::new(pixels, width, height).ok_or_else(mismatch)?;
        let page = ninefold_scan::scan(&picture).map_err(|error| match error {
            ScanError::OtherSize { rows, columns } => PictureError::OtherSize(rows, columns),
            ScanError::Overlapping => PictureError::Overlapping,
            _ => PictureError::NoGrid,
        })?;
        Ok(Self::of_page(page))
    }

    fn of_page(Page { mut grids, unread, .. }: Page) -> Self {
        let largest = largest_length(&grids);
        let is_a_solution = |grid: &Scan| {
            let is_written = |cell: &CellScan| cell.empty < 0.5 && cell.handwritten > 0.5;
            // Tiny print may pass for handwriting.
            let is_print =
                share_of(grid, is_written) <= MOST_WRITTEN_IN_PRINT || is_small(grid, largest);
            share_of(grid, |cell| cell.empty + cell.numbers[0] < 0.5) >= FULL && is_print
        };
        let solutions = match grids.iter().all(is_a_solution) {
            true => 0,
            false => grids.extract_if(.., |grid| is_a_solution(grid)).count(),
        };
        Self { grids, solutions, unread }
    }

    /// Each of its puzzles, in reading order, with these rules beside those that are drawn. There
    /// is at least one. A printed solution beside a puzzle is none.
    pub fn puzzles(&self, rules: &[GridRule]) -> Vec<Result<Reading, PictureError>> {
        let Puzzles { each, passed_over } = self.read(rules);
        let mut puzzles: Vec<_> = each.into_iter().map(|(puzzle, _)| puzzle).collect();
        if puzzles.len() > 1 {
            for (number, puzzle) in (1..).zip(&mut puzzles) {
                let warnings = puzzle.iter_mut().flat_map(|reading| &mut reading.warnings);
                warnings.for_each(|warning| warning.insert_str(0, &format!("in grid {number}, ")));
            }
        }
        if let Some(first) = puzzles.iter_mut().flatten().next() {
            first.warnings.extend(passed_over);
        }
        puzzles
    }

    /// For a caller with room for one puzzle: the first of the largest. Its
    /// [warnings](Reading::warnings) tell of the others.
    pub fn main_puzzle(&self, rules: &[GridRule]) -> Result<Reading, PictureError> {
        /// Grids of one size differ by this much in a photo.
        const NEARLY: f32 = 0.9;
        let Puzzles { each, passed_over } = self.read(rules);
        let count = each.len();
        let largest = each.iter().map(|&(_, length)| length).fold(0.0, f32::max);
        let main = each.into_iter().find(|&(_, length)| length >= NEARLY * largest);
        let mut reading = main.ok_or(PictureError::NoGrid)?.0?;
        reading.warnings.extend(passed_over);
        if count > 1 {
            let sentence = format!(
                "the picture has {count} puzzles, and only one was read; crop it to choose another"
            );
            reading.warnings.push(sentence);
        }
        Ok(reading)
    }

    fn read(&self, rules: &[GridRule]) -> Puzzles {
        let mut settled: Vec<(&Scan, Result<Settled, PictureError>)> =
            self.grids.iter().map(|grid| (grid, settle(grid, rules))).collect();
        let is_sound = |result: &Result<Settled, _>| result.as_ref().is_ok_and(|own| own.is_sound);
        let sound = settled.iter().filter(|(_, result)| is_sound(result));
        let main =
            sound.map(|&(grid, _)| grid).max_by(|a, b| length_of(a).total_cmp(&length_of(b)));
        // A page has other games and small pictures too. A grid that fails is taken for a puzzle
        // only if it is like one that does not.
        let is_something_else = |(grid, result): &mut (&Scan, _)| {
            let is_unlike = |main: &Scan| grid.side != main.side || is_small(grid, length_of(main));
            !is_sound(result) && main.is_some_and(is_unlike)
        };
        let unread = self.unread + settled.extract_if(.., is_something_else).count();

        let kinds = [
            (self.solutions, "full grid", "as a printed solution is no puzzle"),
            (unread, "other grid", "as only a whole, clear Sudoku can be read"),
        ];
        let present = kinds.into_iter().filter(|&(count, ..)| count > 0);
        let sentence = |(count, noun, why)| {
            format!("passed over {} in the picture, {why}", plural(count, noun))
        };
        let with_length = |(grid, result): (_, Result<Settled, _>)| {
            (result.map(|own| own.reading), length_of(grid))
        };
        Puzzles {
            each: settled.into_iter().map(with_length).collect(),
            passed_over: present.map(sentence).collect(),
        }
    }
}

fn share_of(grid: &Scan, counts: impl Fn(&CellScan) -> bool) -> f32 {
    grid.cells.iter().filter(|cell| counts(cell)).count() as f32 / grid.cells.len() as f32
}

/// That of its side, in the picture.
fn length_of(grid: &Scan) -> f32 {
    let [[left, top], _, [right, bottom], _] = grid.corners;
    (right - left).hypot(bottom - top) / std::f32::consts::SQRT_2
}

fn largest_length(grids: &[Scan]) -> f32 {
    grids.iter().map(length_of).fold(0.0, f32::max)
}

fn is_small(grid: &Scan, beside: f32) -> bool {
    MUCH_LARGER * length_of(grid) < beside
}

/// The [main puzzle](Sheet::main_puzzle) of [a picture's pixels](Sheet::of_pixels).
///
/// ```
/// use ninefold::photo::{PictureError, read_pixels};
///
/// assert_eq!(read_pixels(&[255; 200 * 200], 200, 200), Err(PictureError::NoGrid));
/// ```
pub fn read_pixels(pixels: &[u8], width: usize, height: usize) -> Result<Reading, PictureError> {
    Sheet::of_pixels(pixels, width, height)?.main_puzzle(&[])
}
