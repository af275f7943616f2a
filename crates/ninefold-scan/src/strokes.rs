//! Telling a player's digits by their lighter weight of type.

use crate::cut::Quad;
use crate::network::median;
use crate::picture::Pyramid;

/// Bold strokes are at least this many times as wide as any light ones, and as those of their digit.
const BOLDER_THAN_ANY: f32 = 1.1;
const BOLDER_THAN_SAME: f32 = 1.2;

/// For each digit with the width of its strokes, whether it is lighter than enough bold ones.
pub(crate) fn are_lighter(digits: &[(usize, f32)], fewest_bold: usize) -> Vec<bool> {
    let mut widths: Vec<f32> = digits.iter().map(|&(_, width)| width).collect();
    widths.sort_by(|a, b| b.total_cmp(a));
    let neighbours = widths.windows(2).skip(fewest_bold.saturating_sub(1));
    let widest_gap = neighbours.max_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
    let Some(&[least_bold, most_light]) = widest_gap else { return Vec::new() };
    // One face may draw its 7 thinner than its 8, so some digit must come in both weights.
    let is_also_bold = |&(digit, light): &(usize, f32)| {
        digits.iter().any(|&(own, bold)| own == digit && bold >= BOLDER_THAN_SAME * light)
    };
    let has_two_weights = least_bold >= BOLDER_THAN_ANY * most_light
        && digits.iter().filter(|own| own.1 < least_bold).any(is_also_bold);
    digits.iter().map(|&(_, width)| has_two_weights && width < least_bold).collect()
}

/// The area of a cell's ink over the length of its outline, which goes with the width of its strokes.
pub(crate) fn width(pyramid: &Pyramid, cell: &Quad) -> f32 {
    const SIDE: usize = 48;
    /// This much of the cell has the digit, and none of the grid's lines.
    const EXTENT: f32 = 0.76;
    let greys = cell.cut(pyramid, SIDE, EXTENT);
    let ground = median(&mut greys.clone());
    let inks: Vec<f32> = greys.iter().map(|grey| (grey - ground).abs()).collect();
    let slope = |at: usize| (inks[at + 1] - inks[at]).hypot(inks[at + SIDE] - inks[at]);
    let outline: f32 = (0..inks.len() - SIDE).map(slope).sum();
    inks.iter().sum::<f32>() / outline.max(1.0)
}
