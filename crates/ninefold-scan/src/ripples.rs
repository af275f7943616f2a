//! Seeing past the ripples that a camera makes of a screen's pixels.

use crate::likeliest;
use crate::network::{SIDE, Verdict, judge};

/// With this mean doubt of its cells, a grid is worth a blurred look.
const MUCH_DOUBT: f32 = 0.02;
const MOST_BLURS: usize = 3;

/// What each cell shows. Ripples are finer than digits, so the cells are blurred for as long as
/// that makes them much plainer.
pub(crate) fn judge_through(greys: &[Vec<f32>]) -> Vec<Verdict> {
    let judge_all = |greys: &[Vec<f32>]| greys.iter().map(|cell| judge(cell)).collect::<Vec<_>>();
    let mut best = judge_all(greys);
    let mut greys = greys.to_vec();
    for _ in 0..MOST_BLURS {
        if doubt(&best) < MUCH_DOUBT {
            break;
        }
        greys = greys.iter().map(|cell| blurred(cell)).collect();
        let verdicts = judge_all(&greys);
        if doubt(&verdicts) > 0.8 * doubt(&best) {
            break;
        }
        best = verdicts;
    }
    best
}

fn doubt(verdicts: &[Verdict]) -> f32 {
    let of_cell = |verdict: &Verdict| 1.0 - verdict.digits[likeliest(&verdict.digits)];
    verdicts.iter().map(of_cell).sum::<f32>() / verdicts.len() as f32
}

fn blurred(greys: &[f32]) -> Vec<f32> {
    let along_rows_and_turned = |greys: &[f32]| -> Vec<f32> {
        let mean = |pixel: usize| {
            let (row, x) = (&greys[pixel % SIDE * SIDE..][..SIDE], pixel / SIDE);
            (row[x.saturating_sub(1)] + 2.0 * row[x] + row[(x + 1).min(SIDE - 1)]) / 4.0
        };
        (0..SIDE * SIDE).map(mean).collect()
    };
    along_rows_and_turned(&along_rows_and_turned(greys))
}
