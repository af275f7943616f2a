//! From the chances of each cell to a puzzle.
//!
//! If the printed digits have one solution, they stand. If not, the solver looks for the likeliest
//! few changes to doubtful cells that give one. It never changes a confident cell, or a digit of
//! the player's, since a real mistake must show.

use super::{Content, Doubt, PictureError, Reading};
use crate::grid::{Digit, Grid, Shape};
use crate::limits::Limits;
use crate::puzzle::Puzzle;
use crate::solve::Solver;
use crate::status::Status;
use ninefold_scan::{CellScan, Picture, ScanError};

/// A cell is confident from this chance on.
const CONFIDENT: f32 = 0.97;
/// No repair takes a reading whose chance is below this.
const LEAST_CHANCE: f32 = 0.002;
const MOST_DOUBTFUL_CELLS: usize = 30;

/// The budget of a repair: how many changes it chooses from, how many it makes, and the work of
/// one try.
const MOST_OPTIONS: usize = 14;
const MOST_CHANGES: u32 = 3;
const MOST_WORK: u64 = 20_000;

/// With fewer printed digits than this, the whole puzzle was copied out by hand.
const FEWEST_PRINTED: usize = 8;
/// If nothing explains why the givens fail, this many of the least sure are named.
const SUSPECTS: usize = 3;

/// Reads the puzzle in a picture. A pixel is one to four bytes: grey or RGB, with or without alpha.
///
/// ```
/// use ninefold::photo::{PictureError, read_pixels};
///
/// assert_eq!(read_pixels(&[255; 200 * 200], 200, 200), Err(PictureError::NoGrid));
/// ```
pub fn read_pixels(pixels: &[u8], width: usize, height: usize) -> Result<Reading, PictureError> {
    let mismatch =
        || PictureError::Damaged(format!("{} bytes are not {width}×{height} pixels", pixels.len()));
    let picture = Picture::new(pixels, width, height).ok_or_else(mismatch)?;
    let scan = ninefold_scan::scan(&picture).map_err(|error| match error {
        ScanError::OtherSize { rows, columns } => PictureError::OtherSize(rows, columns),
        ScanError::Cages => PictureError::Cages,
        _ => PictureError::NoGrid,
    })?;
    let sights: Vec<Sight> = scan.cells.iter().map(Sight::of).collect();
    let corners = scan.corners.map(|corner| corner.map(|length| length.round() as i32));
    Ok(Reading { has_neighbour: scan.has_neighbour, corners, ..settle(sights)? })
}

/// What was seen in a cell.
#[derive(Clone, Copy)]
struct Sight {
    /// Of no digit, and of each.
    chances: [f32; 10],
    /// The chance that its digit is the player's.
    of_player: f32,
    has_second_colour: bool,
}

impl Sight {
    fn of(cell: &CellScan) -> Self {
        // An app may also colour the givens that equal the selected digit.
        const OF_SECOND_COLOUR: f32 = 0.975;
        let of_player = if cell.has_second_colour { OF_SECOND_COLOUR } else { cell.handwritten };
        Self { chances: cell.chances, of_player, has_second_colour: cell.has_second_colour }
    }

    fn value(&self) -> usize {
        (0..10).max_by(|&a, &b| self.chances[a].total_cmp(&self.chances[b])).unwrap_or(0)
    }

    fn confidence(&self) -> f32 {
        self.chances[self.value()]
    }

    fn content(&self) -> Content {
        content_of(self.value(), self.of_player > 0.5)
    }

    /// Other readings that a repair may take, each with how unlikely it is.
    fn options(&self) -> Vec<(Content, f32)> {
        let value = self.value();
        let is_entry = self.of_player > 0.5;
        let mut options = Vec::new();
        let of_other_kind = self.of_player.min(1.0 - self.of_player);
        if value > 0 && of_other_kind > 1.0 - CONFIDENT {
            options.push((content_of(value, !is_entry), -of_other_kind.ln()));
        }
        if self.confidence() < CONFIDENT && (value == 0 || !is_entry) {
            let others =
                (0..10).filter(|&other| other != value && self.chances[other] >= LEAST_CHANCE);
            options
                .extend(others.map(|other| (content_of(other, false), -self.chances[other].ln())));
        }
        options
    }
}

fn content_of(value: usize, is_entry: bool) -> Content {
    match Digit::new(value as u8) {
        None => Content::Empty,
        Some(digit) if is_entry => Content::Entry(digit),
        Some(digit) => Content::Given(digit),
    }
}

fn settle(mut sights: Vec<Sight>) -> Result<Reading, PictureError> {
    if sights.iter().filter(|sight| sight.confidence() < CONFIDENT).count() > MOST_DOUBTFUL_CELLS {
        return Err(PictureError::Illegible);
    }
    let is_given = |sight: &&Sight| matches!(sight.content(), Content::Given(_));
    if sights.iter().filter(is_given).count() < FEWEST_PRINTED {
        sights.iter_mut().for_each(|sight| sight.of_player = 0.0);
    }
    let as_seen = |sights: &[Sight]| sights.iter().map(Sight::content).collect::<Vec<_>>();
    if status_of(&as_seen(&sights)) != Status::Unique {
        // In some apps the givens are the coloured digits.
        let swap = |&sight: &Sight| Sight { of_player: 1.0 - sight.of_player, ..sight };
        let swapped: Vec<Sight> = sights.iter().map(swap).collect();
        let has_colours = sights.iter().any(|sight| sight.has_second_colour);
        if has_colours && status_of(&as_seen(&swapped)) == Status::Unique {
            sights = swapped;
        }
    }
    let seen = as_seen(&sights);
    let taken = repaired(&sights, &seen).or_else(|| with_coloured_givens(&sights, &seen));
    let is_unique = taken.is_some();
    let taken = taken.unwrap_or_else(|| seen.clone());

    let puzzle = puzzle_of(&taken);
    let suspects = suspects(&puzzle, &sights);
    let doubt = |index: usize| Doubt {
        cell: Shape::CLASSIC.cell(index),
        seen: seen[index],
        taken: taken[index],
    };
    let is_doubtful = |&index: &usize| {
        sights[index].confidence() < CONFIDENT
            || seen[index] != taken[index]
            || suspects.contains(&index)
    };
    let doubts = (0..sights.len()).filter(is_doubtful).map(doubt).collect();
    Ok(Reading { puzzle, doubts, is_unique, has_neighbour: false, corners: Default::default() })
}

/// The likeliest reading within the budget that has one solution. It may be the one that was seen.
fn repaired(sights: &[Sight], seen: &[Content]) -> Option<Vec<Content>> {
    let mut options: Vec<(usize, Content, f32)> = Vec::new();
    for (index, sight) in sights.iter().enumerate() {
        options.extend(sight.options().into_iter().map(|(content, cost)| (index, content, cost)));
    }
    options.sort_by(|a, b| a.2.total_cmp(&b.2));
    options.truncate(MOST_OPTIONS);

    // A choice has a bit for each option.
    let chosen =
        |choice: u32| options.iter().enumerate().filter(move |(bit, _)| choice >> bit & 1 == 1);
    let cost = |choice: u32| chosen(choice).map(|(_, option)| option.2).sum::<f32>();
    let mut choices: Vec<u32> =
        (0..1_u32 << options.len()).filter(|choice| choice.count_ones() <= MOST_CHANGES).collect();
    choices.sort_by(|&a, &b| cost(a).total_cmp(&cost(b)));
    let reading = |choice: u32| {
        let mut contents = seen.to_vec();
        chosen(choice).for_each(|(_, &(index, content, _))| contents[index] = content);
        contents
    };
    choices.into_iter().map(reading).find(|contents| status_of(contents) == Status::Unique)
}

/// Many apps colour every copy of the selected digit, and so its givens pass for entries.
fn with_coloured_givens(sights: &[Sight], seen: &[Content]) -> Option<Vec<Content>> {
    let with_digit = |digit: Digit| {
        let promoted = |(&content, sight): (&Content, &Sight)| match content {
            Content::Entry(own) if own == digit && sight.has_second_colour => Content::Given(own),
            _ => content,
        };
        seen.iter().zip(sights).map(promoted).collect::<Vec<_>>()
    };
    Shape::CLASSIC
        .digits()
        .iter()
        .map(with_digit)
        .find(|contents| status_of(contents) == Status::Unique)
}

/// The cells that look sure, but that the rest of the grid speaks against. Wrong handwriting may be
/// the player's mistake or ours, and only they can tell.
fn suspects(puzzle: &Puzzle, sights: &[Sight]) -> Vec<usize> {
    let index_of = |cell| Shape::CLASSIC.index(cell);
    if let Ok(solution) = solver().solve(puzzle).result() {
        let entries = puzzle.entries().into_iter().flat_map(Grid::filled);
        let wrong = entries.filter(|&(cell, digit)| solution.get(cell) != Some(digit));
        return wrong
            .map(|(cell, _)| index_of(cell))
            .filter(|&i| !sights[i].has_second_colour)
            .collect();
    }
    let clashes = puzzle.givens().clashes();
    if !clashes.is_empty() {
        return clashes.iter().flat_map(|clash| clash.cells()).map(index_of).collect();
    }
    let mut least_sure: Vec<usize> = (0..sights.len()).collect();
    least_sure.sort_by(|&a, &b| sights[a].confidence().total_cmp(&sights[b].confidence()));
    least_sure.truncate(SUSPECTS);
    least_sure
}

fn puzzle_of(contents: &[Content]) -> Puzzle {
    let mut givens = Grid::new(Shape::CLASSIC);
    let mut entries = Grid::new(Shape::CLASSIC);
    for (cell, &content) in Shape::CLASSIC.cells().zip(contents) {
        match content {
            Content::Empty => {}
            Content::Given(digit) => givens.set(cell, Some(digit)),
            Content::Entry(digit) => entries.set(cell, Some(digit)),
        }
    }
    Puzzle::new(givens).and_entries(&entries)
}

fn solver() -> Solver {
    Solver::new().limits(Limits::new().stop_when(|work| work > MOST_WORK))
}

fn status_of(contents: &[Content]) -> Status {
    solver().solve(&puzzle_of(contents)).status()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its 5 at r1c1 is needed, and r1c3 is 4.
    const PUZZLE: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    /// The puzzle, seen with certainty, except that one cell has these chances for two values.
    fn read_with(
        index: usize,
        [first, second]: [usize; 2],
        chance: f32,
        of_player: f32,
    ) -> Reading {
        let sight = |value: usize| {
            let chances = std::array::from_fn(|own| f32::from(own == value));
            Sight { chances, of_player: 0.0, has_second_colour: false }
        };
        let values = PUZZLE.parse::<Grid>().unwrap().values().to_vec();
        let mut sights: Vec<Sight> = values.into_iter().map(|value| sight(value.into())).collect();
        sights[index] = Sight { chances: [0.0; 10], of_player, has_second_colour: false };
        sights[index].chances[first] = chance;
        sights[index].chances[second] = 1.0 - chance;
        settle(sights).unwrap()
    }

    #[test]
    fn a_doubtful_given_is_repaired_and_named() {
        let reading = read_with(0, [6, 5], 0.8, 0.0);
        assert_eq!(reading.puzzle().givens().to_string(), PUZZLE);
        assert_eq!(
            reading.warnings(),
            ["r1c1 looks like a given 6, but the puzzle needs it to be a given 5"]
        );
    }

    #[test]
    fn a_confident_given_stands_and_its_clash_is_named() {
        let reading = read_with(0, [6, 5], 0.99, 0.0);
        assert!(reading.puzzle().givens().to_string().starts_with('6'));
        assert!(reading.warnings()[0].contains("r1c1 (a given 6) and r2c1"), "{reading:?}");
    }

    #[test]
    fn a_wrong_entry_stands_however_doubtful() {
        for chance in [0.6, 1.0] {
            let reading = read_with(2, [1, 4], chance, 1.0);
            assert_eq!(reading.puzzle().entries().unwrap().values()[2], 1);
            assert_eq!(reading.warnings(), ["doubtful in the picture: r1c3 (an entry 1)"]);
        }
    }

    #[test]
    fn a_sure_and_right_entry_raises_no_doubt() {
        assert_eq!(read_with(2, [4, 1], 0.999, 1.0).doubts(), []);
    }
}
