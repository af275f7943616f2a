//! A jigsaw's regions, whether walls or colours set them apart.
//!
//! Shadows and highlights also make one side heavier than the next, but they do not cut the grid
//! into pieces of nine cells.

use super::box_of;
use crate::flat::{FlatGrid, Side, median_of, steps};

/// Whether the heaviest sides, or else the changes of colour, enclose regions that are no boxes.
pub(super) fn are_seen(grid: &FlatGrid) -> bool {
    let sides: Vec<(Side, Profile)> =
        Side::all().map(|side| (side, Profile::of(grid, side))).collect();
    let by = |weight: fn(&Profile) -> f32| {
        sides.iter().map(|(side, profile)| (weight(profile), side.cells)).collect()
    };
    // Colours must give nearly all the regions, since a windoku has four of nine cells too.
    has_odd_regions(by(Profile::ink), 5) || has_odd_regions(by(Profile::step), 7)
}

/// Joins cells over ever heavier sides, and watches for a time when `fewest` pieces have nine.
fn has_odd_regions(mut sides: Vec<(f32, [usize; 2])>, fewest: usize) -> bool {
    sides.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut pieces: [usize; 81] = std::array::from_fn(|cell| cell);
    sides.iter().zip(&sides[1..]).any(|(&(weight, cells), &(next, _))| {
        let [kept, joined] = cells.map(|cell| pieces[cell]);
        pieces = pieces.map(|piece| if piece == joined { kept } else { piece });
        // Among sides of one weight the order is only ours, and would make a piece of each row.
        if next < 1.02 * weight + 0.01 {
            return false;
        }
        let cells_of = |piece: usize| (0..81).filter(move |&cell| pieces[cell] == piece);
        let regions: Vec<usize> = (0..81).filter(|&piece| cells_of(piece).count() == 9).collect();
        // A piece is named after one of its cells.
        let is_odd = |&&piece: &&usize| cells_of(piece).any(|cell| box_of(cell) != box_of(piece));
        regions.len() >= fewest && regions.iter().filter(is_odd).count() >= 2
    })
}

/// The greys across a side, from one cell into the other.
struct Profile(Vec<f32>);

impl Profile {
    fn of(grid: &FlatGrid, side: Side) -> Self {
        let grey_at = |across: f32| {
            median_of(steps(-0.35, 0.35, 9).map(|along| grid.grey(side.at(along, across))))
        };
        Self(steps(-0.15, 0.15, 13).map(grey_at).collect())
    }

    fn grounds(&self) -> [f32; 2] {
        [self.0[0], self.0[self.0.len() - 1]]
    }

    /// What is darker or lighter than both cells, so that a highlight's edge is no ink. Dark ink is a
    /// share of its paper's grey, since a shadow dims both alike.
    fn ink(&self) -> f32 {
        let [first, second] = self.grounds();
        let [darker, lighter] = [first.min(second), first.max(second)];
        let dark: f32 = self.0.iter().map(|grey| (darker - grey).max(0.0)).sum();
        let light: f32 = self.0.iter().map(|grey| (grey - lighter).max(0.0)).sum();
        if dark > light { dark / darker.max(1.0) } else { light / 255.0 }
    }

    fn step(&self) -> f32 {
        let [first, second] = self.grounds();
        (first - second).abs()
    }
}
