//! Which sums pull hardest against each other.
//!
//! A break-in often needs a dozen sums at once, and no few of them show any promise. So each
//! candidate gets a share of its cell, and the shares are nudged until every house has each digit
//! once and every sum holds on average. The sums of a break-in can only just be met together, so they
//! go on being nudged, each in its own direction. That only suggests where to look, and proves nothing.
//! It takes no function but arithmetic, so that every machine gets the same steps.

use crate::by_rules::equation::Equation;
use crate::position::Position;

const SWEEPS: usize = 400;
/// The largest nudge to the ratio between the shares of one digit and the next.
const LARGEST_NUDGE: f64 = 0.2;
/// Keeps a share that has all but gone from being divided by.
const LEAST: f64 = 1e-9;

/// For each sum of empty cells, how hard its cells had to be pushed down to meet it.
pub(super) fn strains(position: &Position, sums: &[&Equation]) -> Vec<f64> {
    let geometry = position.geometry;
    let side = geometry.side;
    let mut shares = vec![vec![0.0; side]; position.masks.len()];
    position.marks().for_each(|mark| shares[mark.cell][mark.digit] = 1.0);
    let mut strains = vec![0.0; sums.len()];
    for _ in 0..SWEEPS {
        for house in geometry.houses() {
            for (digit, &places) in position.places(house).iter().enumerate() {
                let cells = geometry.cells_at(house, places);
                let all: f64 = cells.clone().map(|cell| shares[cell][digit]).sum();
                cells.for_each(|cell| shares[cell][digit] /= all.max(LEAST));
            }
        }
        shares.iter_mut().for_each(|own| make_whole(own));
        for (sum, strain) in sums.iter().zip(&mut strains) {
            let nudge = nudge_for(sum, &shares);
            *strain += nudge;
            for &(cell, factor) in &sum.terms {
                let push = nudge * f64::from(factor) / 2.0;
                let (ratio, mut scale) = ((1.0 - push) / (1.0 + push), 1.0);
                for share in &mut shares[cell] {
                    *share *= scale;
                    scale *= ratio;
                }
                make_whole(&mut shares[cell]);
            }
        }
    }
    strains
}

fn make_whole(shares: &mut [f64]) {
    let all: f64 = shares.iter().sum();
    shares.iter_mut().for_each(|share| *share /= all.max(LEAST));
}

/// How far the sum is over its total on average, against how freely it varies.
fn nudge_for(sum: &Equation, shares: &[Vec<f64>]) -> f64 {
    let (mut excess, mut variance) = (-f64::from(sum.total), LEAST);
    for &(cell, factor) in &sum.terms {
        let (mut mean, mut mean_square) = (0.0, 0.0);
        for (digit, share) in (1..).zip(&shares[cell]) {
            let worth = f64::from(factor * digit);
            mean += share * worth;
            mean_square += share * worth * worth;
        }
        excess += mean;
        variance += mean_square - mean * mean;
    }
    (excess / variance.max(LEAST)).clamp(-LARGEST_NUDGE, LARGEST_NUDGE)
}
