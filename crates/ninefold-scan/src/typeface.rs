//! Telling italic or script type from handwriting, which it passes for a cell at a time.
//!
//! Each copy of a printed digit is the same, and no hand writes so evenly.

use crate::likeliest;
use crate::network::{Verdict, middle_moved};

/// How alike two copies of a printed digit are at least, and on average. They fall differently on
/// the pixels.
const LEAST_LIKENESS: f32 = 0.85;
const MEAN_LIKENESS: f32 = 0.94;
/// Fewer digits might be alike by chance, as a written 1 is to a printed one.
const FEWEST: usize = 3;

/// If all that seems written is like every other copy of its digit, the page has only one typeface.
pub(crate) fn clear_if_all_is_type(verdicts: &mut [Verdict], greys: &[Vec<f32>]) {
    let digits: Vec<usize> = verdicts.iter().map(|verdict| likeliest(&verdict.digits)).collect();
    let written =
        (0..digits.len()).filter(|&cell| digits[cell] > 0 && verdicts[cell].handwritten > 0.5);
    let (mut compared, mut likenesses) = (0, Vec::new());
    for cell in written {
        let before = likenesses.len();
        for copy in
            (0..digits.len()).filter(|&other| other != cell && digits[other] == digits[cell])
        {
            let likeness = likeness(&greys[cell], &greys[copy]);
            if likeness < LEAST_LIKENESS {
                return;
            }
            likenesses.push(likeness);
        }
        compared += usize::from(likenesses.len() > before);
    }
    let total: f32 = likenesses.iter().sum();
    if compared >= FEWEST && total >= MEAN_LIKENESS * likenesses.len() as f32 {
        verdicts.iter_mut().for_each(|verdict| verdict.handwritten = 0.0);
    }
}

/// The best correlation of two cells' greys, if one may move a little.
fn likeness(first: &[f32], second: &[f32]) -> f32 {
    let first = standardised(middle_moved(first, [0, 0]));
    let moves = (-1..=1).flat_map(|down| (-1..=1).map(move |right| [right, down]));
    let correlation = |by: [isize; 2]| -> f32 {
        standardised(middle_moved(second, by)).iter().zip(&first).map(|(a, b)| a * b).sum()
    };
    moves.map(correlation).fold(0.0, f32::max)
}

/// With a mean of 0 and a length of 1.
fn standardised(mut greys: Vec<f32>) -> Vec<f32> {
    let mean = greys.iter().sum::<f32>() / greys.len() as f32;
    let length = greys.iter().map(|grey| (grey - mean).powi(2)).sum::<f32>().sqrt().max(1.0);
    greys.iter_mut().for_each(|grey| *grey = (*grey - mean) / length);
    greys
}
