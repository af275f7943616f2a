//! The grids of one picture, and which of them are its puzzles.

use super::settle::settle;
use super::sight::Sight;
use super::{PictureError, Reading};
use crate::rules::GridRule;
use crate::words::plural;
use ninefold_scan::{Page, Picture, Scan, ScanError};

/// A grid with this many digits is full. A few of a small one may be missed.
const FULL: usize = 78;
/// A player who fills a grid writes more digits than this.
const MOST_WRITTEN_IN_PRINT: usize = 20;
/// A grid is small beside one whose side is this many times its own.
const MUCH_LARGER: f32 = 1.4;
const MOST_UNSURE_IF_SMALL: usize = 10;

/// A picture in which at least one 9×9 grid was found.
#[derive(Clone, Debug)]
pub struct Sheet {
    puzzles: Vec<Scan>,
    /// How many full grids stand beside those.
    solutions: usize,
    /// How many other grids are cut off, blurred or of another size.
    unread: usize,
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
        let largest = largest_side(&grids);
        let is_small = |grid: &Scan| MUCH_LARGER * side_of(grid) < largest;
        // Nobody meant a small grid that is out of focus.
        let is_a_blur = |grid: &mut Scan| {
            let unsure = grid.cells.iter().filter(|cell| !Sight::of(cell).is_confident());
            is_small(grid) && unsure.count() > MOST_UNSURE_IF_SMALL
        };
        let unread = unread + grids.extract_if(.., is_a_blur).count();
        let is_a_solution = |grid: &Scan| {
            let digits = || grid.cells.iter().filter(|cell| cell.digit() > 0);
            let written = digits().filter(|cell| cell.is_handwritten()).count();
            // Tiny print may pass for handwriting.
            digits().count() >= FULL && (written <= MOST_WRITTEN_IN_PRINT || is_small(grid))
        };
        let solutions = match grids.iter().all(is_a_solution) {
            true => 0,
            false => grids.extract_if(.., |grid| is_a_solution(grid)).count(),
        };
        Self { puzzles: grids, solutions, unread }
    }

    /// Each of its puzzles under these rules, in reading order. There is at least one. A printed
    /// solution beside a puzzle is none.
    pub fn puzzles(&self, rules: &[GridRule]) -> Vec<Result<Reading, PictureError>> {
        let grids = &self.puzzles;
        let mut puzzles: Vec<_> = grids.iter().map(|grid| read(grid, rules)).collect();
        if grids.len() > 1 {
            for (index, puzzle) in puzzles.iter_mut().enumerate() {
                if let Ok(reading) = puzzle {
                    reading.number = Some(index + 1);
                }
            }
        }
        if let Some(first) = puzzles.iter_mut().flatten().next() {
            first.passed_over = self.passed_over();
        }
        puzzles
    }

    /// For a caller with room for one puzzle: the first of the largest. Its
    /// [warnings](Reading::warnings) tell of the others.
    pub fn main_puzzle(&self, rules: &[GridRule]) -> Result<Reading, PictureError> {
        /// Grids of one size differ by this much in a photo.
        const NEARLY: f32 = 0.9;
        let grids = &self.puzzles;
        let largest = largest_side(grids);
        let main = grids.iter().find(|grid| side_of(grid) >= NEARLY * largest);
        let mut reading = read(main.ok_or(PictureError::NoGrid)?, rules)?;
        reading.passed_over = self.passed_over();
        if grids.len() > 1 {
            let count = grids.len();
            let sentence = format!(
                "the picture has {count} puzzles, and only one was read; crop it to choose another"
            );
            reading.passed_over.push(sentence);
        }
        Ok(reading)
    }

    /// A sentence for each kind of grid that is not among the puzzles.
    fn passed_over(&self) -> Vec<String> {
        let kinds = [
            (self.solutions, "full grid", "as a printed solution is no puzzle"),
            (self.unread, "other grid", "as only a whole, clear grid of 9×9 can be read"),
        ];
        let present = kinds.into_iter().filter(|&(count, ..)| count > 0);
        present
            .map(|(count, noun, why)| {
                format!("passed over {} in the picture, {why}", plural(count, noun))
            })
            .collect()
    }
}

fn read(grid: &Scan, rules: &[GridRule]) -> Result<Reading, PictureError> {
    let sights = grid.cells.iter().map(Sight::of).collect();
    let corners = grid.corners.map(|corner| corner.map(|length| length.round() as i32));
    Ok(Reading { corners, ..settle(sights, &grid.marks, rules)? })
}

fn side_of(grid: &Scan) -> f32 {
    let [[left, top], _, [right, bottom], _] = grid.corners;
    (right - left).hypot(bottom - top) / std::f32::consts::SQRT_2
}

fn largest_side(grids: &[Scan]) -> f32 {
    grids.iter().map(side_of).fold(0.0, f32::max)
}

/// The [main puzzle](Sheet::main_puzzle) of [a picture's pixels](Sheet::of_pixels), as a classic.
///
/// ```
/// use ninefold::photo::{PictureError, read_pixels};
///
/// assert_eq!(read_pixels(&[255; 200 * 200], 200, 200), Err(PictureError::NoGrid));
/// ```
pub fn read_pixels(pixels: &[u8], width: usize, height: usize) -> Result<Reading, PictureError> {
    Sheet::of_pixels(pixels, width, height)?.main_puzzle(&[])
}
