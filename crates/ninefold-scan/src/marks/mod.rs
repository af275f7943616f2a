//! Noticing the marks of variants. They are not read: it is enough to know that they are there.
//!
//! Each kind has a file that measures it. The limits are all here, as shares of the contrast of the
//! grid's own ink, so that they hold for a dim photo as for a screenshot.

mod diagonal;
mod joins;
mod margin;
mod regions;
mod shading;

pub use diagonal::Diagonal;

use crate::flat::{FlatGrid, Side, least_of, most_of, steps};
use crate::network::{Verdict, ground_and_contrast};

const FAINTEST_DIAGONAL: f32 = 0.05;
const FAINTEST_LINE: f32 = 0.12;
const FAINTEST_SIGN: f32 = 0.2;
const FAINTEST_CLUE: f32 = 0.3;
const FAINTEST_SHADE: f32 = 0.04;

/// How many places must show a mark for it to be possible, and for it to be certain. A crease, the
/// edge of a shadow or the arrows of a hint account for a few lines and signs.
const JOINS: [usize; 2] = [1, 10];
const CAGED_CELLS: [usize; 2] = [2, 10];
/// These two are never certain, since classics too have tinted cells and numbered rows.
const CHANGES_OF_SHADE: [usize; 2] = [3, usize::MAX];
const CLUES: [usize; 2] = [3, usize::MAX];

/// Something that a classic grid does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A line from one corner of the grid to the other.
    Diagonal(Diagonal),
    /// A killer's cages.
    Cages,
    /// A jigsaw's regions.
    Regions,
    /// Lines from cell to cell, as of arrows and thermometers.
    Lines,
    /// Dots, letters, signs or circles between cells.
    Signs,
    /// Shaded cells, or shapes that fill a cell.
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
    pub fn new(grid: FlatGrid, cells: &[Vec<f32>]) -> Self {
        let contrast = contrast_of(&grid, cells);
        let is_drawn =
            |diagonal: &Diagonal| diagonal.strength(&grid) > FAINTEST_DIAGONAL * contrast;
        let diagonals = Diagonal::BOTH.into_iter().filter(is_drawn).collect();
        Self { grid, contrast, diagonals }
    }

    pub fn sightings(&self, verdicts: &[Verdict]) -> Vec<Sighting> {
        let Self { grid, contrast, diagonals } = self;
        let count = |strengths: Vec<f32>, faintest: f32| {
            strengths.into_iter().filter(|&strength| strength > faintest * contrast).count()
        };
        let lines = count(joins::lines(grid, diagonals), FAINTEST_LINE);
        let signs = count(joins::signs(grid), FAINTEST_SIGN);
        let is_empty: Vec<bool> = verdicts.iter().map(|verdict| verdict.digits[0] > 0.5).collect();
        let shades = shading::changes(grid, &is_empty, FAINTEST_SHADE * contrast);
        let counts = [
            (Mark::Cages, caged_cells(verdicts), CAGED_CELLS),
            (Mark::Lines, lines, JOINS),
            // A line that crosses a side passes for a sign too.
            (Mark::Signs, signs.saturating_sub(lines), JOINS),
            (Mark::Shading, shades, CHANGES_OF_SHADE),
            (Mark::OutsideClues, count(margin::clues(grid), FAINTEST_CLUE), CLUES),
        ];
        let counted = counts.into_iter().filter_map(|(mark, count, [possible, certain])| {
            (count >= possible).then_some(Sighting { mark, is_certain: count >= certain })
        });
        let regions = regions::are_seen(grid).then_some(Mark::Regions);
        let whole = diagonals.iter().copied().map(Mark::Diagonal).chain(regions);
        whole.map(|mark| Sighting { mark, is_certain: true }).chain(counted).collect()
    }
}

fn caged_cells(verdicts: &[Verdict]) -> usize {
    /// In a blurred or tilted classic, up to this many cells look more caged than not.
    const BY_BLUR: usize = 30;
    let above = |chance: f32| verdicts.iter().filter(|verdict| verdict.cage > chance).count();
    above(0.99).max(above(0.5).saturating_sub(BY_BLUR))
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
    let of_lines = top_tenth(Side::all().map(of_side).collect());
    of_digits.max(of_lines).max(LEAST)
}

fn box_of(cell: usize) -> usize {
    cell / 27 * 3 + cell % 9 / 3
}
