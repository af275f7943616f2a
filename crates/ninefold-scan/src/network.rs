//! The networks that read digits: one sees a whole cell, and one a digit close up.
//! `train/network.py` describes the same ones.

use crate::layer::{Layer, Window};
use crate::maps::{Maps, chance, shares};
use std::sync::LazyLock;

/// The side of a cell's picture, and how many times the cell it spans.
pub(crate) const SIDE: usize = 32;
pub(crate) const EXTENT: f32 = 1.05;

static FIRST: LazyLock<Network<16, 32, 40, 48, 96, 128, 16>> =
    LazyLock::new(|| Network::new(include_bytes!("weights/first.bin")));
static CLOSER: LazyLock<Network<24, 48, 64, 64, 72, 112, 9>> =
    LazyLock::new(|| Network::new(include_bytes!("weights/closer.bin")));

/// Each is a chance.
pub(crate) struct Verdict {
    /// Of no digit, which includes pencil marks, and of each digit.
    pub digits: [f32; 10],
    /// Of each number of quarter turns that the digit has made with the clock.
    pub turns: [f32; 4],
    pub handwritten: f32,
}

/// What the greys of a whole cell show.
pub(crate) fn judge(greys: &[f32]) -> Verdict {
    let scores = FIRST.scores(greys);
    Verdict {
        digits: shares(&scores[..10]),
        turns: shares(&scores[10..14]),
        handwritten: chance(scores[14]),
    }
}

/// The chance of each digit from 1 to 9, for the greys of one that is centred and enlarged.
pub(crate) fn judge_close_up(greys: &[f32]) -> [f32; 9] {
    shares(&CLOSER.scores(greys))
}

/// Each number is that of the outputs of a layer.
struct Network<
    const A: usize,
    const B: usize,
    const C: usize,
    const D: usize,
    const E: usize,
    const F: usize,
    const G: usize,
>(Layer<A>, Layer<B>, Layer<C>, Layer<D>, Layer<E>, Layer<F>, Layer<G>);

impl<
    const A: usize,
    const B: usize,
    const C: usize,
    const D: usize,
    const E: usize,
    const F: usize,
    const G: usize,
> Network<A, B, C, D, E, F, G>
{
    fn new(mut file: &[u8]) -> Self {
        Self(
            Layer::take(&mut file, 1, Window::new(5, 2, 2)),
            Layer::take(&mut file, A, Window::new(3, 1, 1)),
            Layer::take(&mut file, B, Window::new(3, 1, 1)),
            Layer::take(&mut file, C, Window::new(3, 1, 1)),
            Layer::take(&mut file, D, Window::new(3, 1, 0)),
            Layer::take(&mut file, E, Window::new(2, 1, 0)),
            Layer::take(&mut file, F, Window::new(1, 1, 0)),
        )
    }

    fn scores(&self, greys: &[f32]) -> Vec<f32> {
        let maps = self.0.apply(&normalised(greys)).rectified();
        let maps = self.1.apply(&maps).rectified().pooled(2);
        let maps = self.2.apply(&maps).rectified();
        let maps = self.3.apply(&maps).rectified().pooled(2);
        let maps = self.4.apply(&maps).rectified();
        let maps = self.5.apply(&maps).rectified();
        self.6.apply(&maps).values
    }
}

/// The greys of a cell without its edges.
pub(crate) fn middle(greys: &[f32]) -> Vec<f32> {
    const EDGE: usize = 5;
    let rows = greys.chunks(SIDE).skip(EDGE).take(SIDE - 2 * EDGE);
    rows.flat_map(|row| &row[EDGE..SIDE - EDGE]).copied().collect()
}

pub(crate) fn median(values: &mut [f32]) -> f32 {
    *values.select_nth_unstable_by((values.len() - 1) / 2, f32::total_cmp).1
}

/// The usual grey of a cell without its edges, and the most that a pixel there differs.
pub(crate) fn ground_and_contrast(greys: &[f32]) -> (f32, f32) {
    let mut middle = middle(greys);
    let ground = median(&mut middle);
    (ground, middle.iter().map(|grey| (grey - ground).abs()).fold(0.0, f32::max))
}

/// The difference from the cell's ground, over that of its ink. Faint marks stay faint.
fn normalised(greys: &[f32]) -> Maps {
    let (ground, contrast) = ground_and_contrast(greys);
    let contrast = contrast.max(0.1 * ground + 8.0);
    let values = greys.iter().map(|grey| ((ground - grey) / contrast).clamp(-1.5, 1.5)).collect();
    Maps { side: SIDE, channels: 1, values }
}
