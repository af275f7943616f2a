//! A killer's cages, from the borders and the sums that were seen.

use super::likeliest;
use super::sides::{Joining, Side};
use crate::grid::Shape;
use crate::rules::Cage;
use ninefold_scan::{CellScan, Scan};

/// A sum may be taken with so small a chance, since the arithmetic checks it well.
const LEAST_CHANCE_OF_A_SUM: f32 = 0.001;
/// Cells without a sum join a neighbour, unless the border between them has this chance.
const SURE_BORDER: f32 = 0.99;
/// A killer has this share of its cells in cages, but for some that are misread.
const NEARLY_ALL: f32 = 0.93;

/// The readings of the sum in a cell, the likeliest first, each with its chance.
pub(super) struct SumSight(Vec<(Option<u32>, f32)>);

impl SumSight {
    fn of(cell: &CellScan) -> Self {
        let [of_no_tens, of_none] = [cell.tens[10], cell.units[10]];
        let of_tens =
            |tens: usize| if tens == 0 { of_no_tens + cell.tens[0] } else { cell.tens[tens] };
        // Without units there are no tens either, so those do not count again.
        let has_tens = 1.0 - of_no_tens;
        let chance = |sum: usize| match sum {
            0 => of_none,
            1..10 => of_tens(0) * cell.units[sum],
            _ => {
                of_tens(sum / 10) / has_tens.max(1.0 - of_none).max(f32::EPSILON)
                    * cell.units[sum % 10]
            }
        };
        let chances: Vec<f32> = (0..100).map(chance).collect();
        let best = likeliest(&chances);
        let is_likely = |&sum: &usize| sum != best && chances[sum] >= LEAST_CHANCE_OF_A_SUM;
        let sums = std::iter::once(best).chain((0..100).filter(is_likely));
        Self(sums.map(|sum| ((sum > 0).then_some(sum as u32), chances[sum])).collect())
    }

    pub fn likeliest(&self) -> Option<u32> {
        self.0[0].0
    }

    pub fn confidence(&self) -> f32 {
        self.0[0].1
    }

    pub fn alternatives(&self) -> &[(Option<u32>, f32)] {
        &self.0[1..]
    }
}

/// What was seen of a grid's cages.
pub(super) struct Cages {
    pub sums: Vec<SumSight>,
    pub borders: Vec<Side>,
    /// Each cell's chance of being in one.
    pub caged: Vec<f32>,
    /// Whether every cell is.
    pub cover_all: bool,
}

impl Cages {
    /// `None` if it has none.
    pub fn of(scan: &Scan) -> Option<Self> {
        let mut caged: Vec<f32> = scan.cells.iter().map(|cell| cell.caged).collect();
        let count = caged.iter().filter(|&&chance| chance > 0.5).count();
        let cover_all = count as f32 >= NEARLY_ALL * caged.len() as f32
            && caged.iter().all(|&chance| chance > 1.0 - SURE_BORDER);
        if cover_all {
            caged.fill(1.0);
        }
        let sums = scan.cells.iter().map(SumSight::of).collect();
        let borders = Side::all(scan, |cell| cell.cage_border);
        (count > 0).then_some(Self { sums, borders, caged, cover_all })
    }

    /// The cages under these sums and borders. Cells join over the clearest sides first, and no
    /// two sums come into one cage. So a gap in an outline does no harm.
    pub fn joined(&self, shape: Shape, sums: &[Option<u32>], borders: &[Side]) -> Vec<Cage> {
        let is_caged = |cell: usize| self.caged[cell] > 0.5;
        let sum_of = |cells: &[usize]| cells.iter().find_map(|&cell| sums[cell]);
        let mut joining = Joining::new(sums.len());
        // Among cages that leave gaps, some have no sum.
        let surest = if self.cover_all { SURE_BORDER } else { 0.5 };
        let is_open = |side: &&Side| side.chance < surest && side.cells.into_iter().all(is_caged);
        for side in borders.iter().filter(is_open) {
            joining.join_if(side, |one, other| sum_of(one).is_none() || sum_of(other).is_none());
        }
        let cage = |cells: Vec<usize>| Cage {
            sum: sum_of(&cells),
            cells: cells.into_iter().map(|cell| shape.cell(cell)).collect(),
            repeats: false,
        };
        joining.into_groups().into_iter().filter(|cells| is_caged(cells[0])).map(cage).collect()
    }
}

/// What the sums of these cages add up to, and what those of a whole grid must. `None` if a cell
/// is in no cage with a sum.
pub(super) fn totals(cages: &[Cage], shape: Shape) -> Option<[u32; 2]> {
    let cells: usize = cages.iter().map(|cage| cage.cells.len()).sum();
    let total = cages.iter().map(|cage| cage.sum).sum::<Option<u32>>()?;
    let of_grid = shape.side() as u32 * shape.digit_range().sum::<u32>();
    (cells == shape.cell_count()).then_some([total, of_grid])
}

/// Whether so many different digits can make this sum.
pub(super) fn could_add_up_to(cage: &Cage, sum: u32, shape: Shape) -> bool {
    let least: u32 = shape.digit_range().take(cage.cells.len()).sum();
    let most: u32 = shape.digit_range().rev().take(cage.cells.len()).sum();
    (least..=most).contains(&sum)
}
