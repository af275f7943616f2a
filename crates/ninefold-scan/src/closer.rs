//! A closer look at a digit that is not plain at the first.
//!
//! Handwriting is often small and off centre, and so fills few of the first network's pixels.

use crate::cut::Quad;
use crate::ink::Ink;
use crate::maps::shares;
use crate::network::{self, EXTENT, SIDE};
use crate::picture::Pyramid;

/// A digit whose chance is above this needs no second look.
const PLAIN: f32 = 0.9995;
/// The share of the cell that the digit's height takes in each look.
const HEIGHTS: [f32; 2] = [0.56, 0.64];
/// No look is enlarged more than this.
const MOST_ZOOM: f32 = 2.2;
/// How much the first look counts. The closer ones share the rest.
const SAY_OF_FIRST: f32 = 0.3;

/// The chances of a cell after several looks, given its ink and its chances from the first. That of
/// no digit stays as it is, because a pencil mark looks like a digit once it is enlarged.
pub(crate) fn chances(
    pyramid: &Pyramid,
    cell: &Quad,
    ink: Option<Ink>,
    first: [f32; 10],
) -> [f32; 10] {
    if first[0] > 0.5 || first.iter().any(|&chance| chance > PLAIN) {
        return first;
    }
    let Some(ink) = ink else { return first };
    let mut scores: Vec<f32> = first[1..].iter().map(|&own| SAY_OF_FIRST * score(own)).collect();
    let say = (1.0 - SAY_OF_FIRST) / HEIGHTS.len() as f32;
    for height in HEIGHTS {
        let size = (ink.height / height).clamp(1.0 / MOST_ZOOM, 1.1);
        let look = cell.part(ink.across, ink.down, size).cut(pyramid, SIDE, EXTENT);
        let chances = network::judge_close_up(&look);
        scores.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += say * score(chance));
    }
    let mut chances = first;
    chances[1..].copy_from_slice(&shares::<9>(&scores).map(|share| (1.0 - first[0]) * share));
    chances
}

/// A chance as something to add up. No one look can rule a digit out.
fn score(chance: f32) -> f32 {
    chance.max(1e-6).ln()
}
