//! Telling walls from thin lines by their weight of ink.
//!
//! The network sees one cell, but a line is heavy only beside the others of its grid.

use crate::CellScan;
use crate::flat::{FlatGrid, Side, median_of, steps};
use crate::maps::{chance, score};

/// Walls have at least this many times the ink of the usual line, if the grid shows them so.
const HEAVIER: f32 = 1.5;
/// How much a line of a typical weight adds to the network's score, or takes from it.
const SAY: f32 = 4.0;

/// Adds what the lines' weights say to each side's chance of being a wall.
pub(crate) fn weigh(grid: &FlatGrid, cells: &mut [CellScan]) {
    let inks: Vec<(Side, f32)> = grid.sides().map(|side| (side, ink_of(grid, side))).collect();
    let mut sorted: Vec<f32> = inks.iter().map(|&(_, ink)| ink).collect();
    sorted.sort_by(f32::total_cmp);
    // From a fifth to a half of the sides are walls.
    let [thin, heavy] = [3, 9].map(|tenths| sorted[sorted.len() * tenths / 10]);
    if heavy < HEAVIER * thin + 0.05 {
        return;
    }
    for (side, ink) in inks {
        let own = wall_between(side.cells, cells);
        let heaviness = (2.0 * (ink - thin) / (heavy - thin) - 0.9).clamp(-1.0, 1.0);
        *own = chance(score(*own) + SAY * heaviness);
    }
}

/// The chance of a wall between a cell and the one to its right or below it.
pub(crate) fn wall_between([first, second]: [usize; 2], cells: &mut [CellScan]) -> &mut f32 {
    let wall = &mut cells[second].wall;
    if second == first + 1 { &mut wall.left } else { &mut wall.above }
}

/// What is darker or lighter than both cells, so that a highlight's edge is no ink. Dark ink is a
/// share of its paper's grey, since a shadow dims both alike.
fn ink_of(grid: &FlatGrid, side: Side) -> f32 {
    let grey_at = |across: f32| {
        median_of(steps(-0.35, 0.35, 5).map(|along| grid.grey(side.at(along, across))))
    };
    let greys: Vec<f32> = steps(-0.15, 0.15, 13).map(grey_at).collect();
    let [first, last] = [greys[0], greys[greys.len() - 1]];
    let [darker, lighter] = [first.min(last), first.max(last)];
    let dark: f32 = greys.iter().map(|grey| (darker - grey).max(0.0)).sum();
    let light: f32 = greys.iter().map(|grey| (grey - lighter).max(0.0)).sum();
    if dark > light { dark / darker.max(1.0) } else { light / 255.0 }
}
