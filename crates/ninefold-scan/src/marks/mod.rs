//! Noticing diagonals and windows, and the marks of variants that are not read.
//!
//! Each kind has a file that measures it. The limits are all here, as shares of the contrast of the
//! grid's own ink, so that they hold for a dim photo as for a screenshot.

mod diagonal;
mod joins;
mod margin;
mod shading;

pub use diagonal::Diagonal;

use crate::CellScan;
use crate::flat::{FlatGrid, Side, least_of, most_of, steps};
use crate::network::ground_and_contrast;
use shading::Grounds;

const FAINTEST_DIAGONAL: f32 = 0.05;
const FAINTEST_LINE: f32 = 0.12;
const FAINTEST_SIGN: f32 = 0.2;
const FAINTEST_CLUE: f32 = 0.3;
const FAINTEST_SHADE: f32 = 0.04;

/// How many places must show a mark for it to be possible, and for it to be certain. A crease, the
/// edge of a shadow or the arrows of a hint account for a few lines and signs.
const JOINS: [usize; 2] = [1, 10];
/// These two are never certain, since classics too have tinted cells and numbered rows.
const CHANGES_OF_SHADE: [usize; 2] = [3, usize::MAX];
const CLUES: [usize; 2] = [3, usize::MAX];

/// Something that a classic grid does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A line from one corner of the grid to the other.
    Diagonal(Diagonal),
    /// Shading on both long diagonals.
    ShadedDiagonals,
    /// Shading on the windows of a windoku, in a grid whose boxes are square.
    ShadedWindows,
    /// Lines from cell to cell, as of arrows and thermometers.
    Lines,
    /// Dots, letters, signs or circles between cells.
    Signs,
    /// Other shaded cells, or shapes that fill a cell.
    Shading,
    /// Clues at the ends of rows and columns.
    OutsideClues,
}

/// A mark that a grid seems to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    /// Its kind.
    pub mark: Mark,
    /// If not, it may be a crease, a shadow or a decoration.
    pub is_certain: bool,
}

/// Looks for the marks of one grid.
pub(crate) struct Spotter {
    grid: FlatGrid,
    /// In greys.
    contrast: f32,
    pub diagonals: Vec<Diagonal>,
}

impl Spotter {
    /// `cells` are the greys of each.
    pub fn new(grid: FlatGrid, cells: &[Vec<f32>], has_cages: bool) -> Self {
        let contrast = contrast_of(&grid, cells);
        let is_drawn = |diagonal: &Diagonal| {
            diagonal.strength(&grid, has_cages) > FAINTEST_DIAGONAL * contrast
        };
        let diagonals = Diagonal::BOTH.into_iter().filter(is_drawn).collect();
        Self { grid, contrast, diagonals }
    }

    pub fn sightings(&self, cells: &[CellScan]) -> Vec<Sighting> {
        let Self { grid, contrast, diagonals } = self;
        let count = |strengths: Vec<f32>, faintest: f32| {
            strengths.into_iter().filter(|&strength| strength > faintest * contrast).count()
        };
        let lines = count(joins::lines(grid, diagonals), FAINTEST_LINE);
        let signs = count(joins::signs(grid), FAINTEST_SIGN);
        let grounds = Grounds::of(grid, FAINTEST_SHADE * contrast);
        let pattern = shaded_pattern(&grounds, grid.side);
        let counts = [
            (Mark::Lines, lines, JOINS),
            // A line that crosses a side passes for a sign too.
            (Mark::Signs, signs.saturating_sub(lines), JOINS),
            (
                Mark::Shading,
                if pattern.is_some() { 0 } else { grounds.changes(cells) },
                CHANGES_OF_SHADE,
            ),
            (Mark::OutsideClues, count(margin::clues(grid), FAINTEST_CLUE), CLUES),
        ];
        // Dashes and sums pass for a good many lines and signs.
        let has_cages = cells.iter().filter(|cell| cell.caged > 0.5).count() >= grid.side;
        let counted = counts.into_iter().filter_map(|(mark, count, [possible, certain])| {
            (count >= possible)
                .then_some(Sighting { mark, is_certain: count >= certain && !has_cages })
        });
        let whole = diagonals.iter().copied().map(Mark::Diagonal).chain(pattern);
        whole.map(|mark| Sighting { mark, is_certain: true }).chain(counted).collect()
    }
}

fn shaded_pattern(grounds: &Grounds, side: usize) -> Option<Mark> {
    let is_on_a_diagonal =
        |cell: usize| Diagonal::BOTH.iter().any(|own| own.cells(side).any(|own| own == cell));
    let pitch = side.isqrt() + 1;
    let is_in_a_window =
        |cell: usize| [cell / side, cell % side].iter().all(|line| line % pitch > 0);
    if grounds.shade_just(is_on_a_diagonal) {
        return Some(Mark::ShadedDiagonals);
    }
    (side.isqrt().pow(2) == side && grounds.shade_just(is_in_a_window))
        .then_some(Mark::ShadedWindows)
}

/// That of the strongest digits, or of the strongest lines, since a variant may have no digits.
fn contrast_of(grid: &FlatGrid, cells: &[Vec<f32>]) -> f32 {
    /// With less, grain would pass for marks.
    const LEAST: f32 = 30.0;
    let top_tenth = |mut contrasts: Vec<f32>| {
        contrasts.sort_by(f32::total_cmp);
        contrasts[contrasts.len() * 9 / 10]
    };
    let of_side = |side: Side| {
        let greys = steps(-0.15, 0.15, 13).map(|across| grid.grey(side.at(0.3, across)));
        most_of(greys.clone()) - least_of(greys)
    };
    let of_digits = top_tenth(cells.iter().map(|greys| ground_and_contrast(greys).1).collect());
    let of_lines = top_tenth(grid.sides().map(of_side).collect());
    of_digits.max(of_lines).max(LEAST)
}
