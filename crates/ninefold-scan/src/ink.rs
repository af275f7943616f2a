//! Where the ink of a cell lies, and how strong it is.

use crate::network::{EXTENT, SIDE, ground_and_contrast};

/// Its place and height are in shares of its cell.
#[derive(Clone, Copy)]
pub(crate) struct Ink {
    pub across: f32,
    pub down: f32,
    pub height: f32,
    /// How far its grey is from the ground's.
    pub contrast: f32,
}

impl Ink {
    pub fn of(greys: &[f32]) -> Option<Self> {
        /// The grid's lines lie within this many pixels of the edge.
        const EDGE: usize = 4;
        /// A digit is about this many standard deviations of its ink high.
        const DEVIATIONS: f32 = 3.6;
        let (ground, contrast) = ground_and_contrast(greys);
        let inner = || EDGE..SIDE - EDGE;
        let inked: Vec<[usize; 2]> = inner()
            .flat_map(|y| inner().map(move |x| [x, y]))
            .filter(|&[x, y]| (greys[y * SIDE + x] - ground).abs() > 0.5 * contrast)
            .collect();
        if inked.is_empty() {
            return None;
        }
        let share = |index: usize| 0.5 + EXTENT * ((index as f32 + 0.5) / SIDE as f32 - 0.5);
        let count = inked.len() as f32;
        let [across, down] =
            [0, 1].map(|axis| inked.iter().map(|at| share(at[axis])).sum::<f32>() / count);
        let variance = inked.iter().map(|at| (share(at[1]) - down).powi(2)).sum::<f32>() / count;
        Some(Self { across, down, height: DEVIATIONS * variance.sqrt(), contrast })
    }
}
