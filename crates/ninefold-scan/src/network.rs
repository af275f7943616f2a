//! The networks that read digits: one sees a whole cell, and one a digit close up.
//! `train/network.py` describes the same ones.

use crate::layer::{Layer, Window};
use crate::maps::{Maps, chance, shares};
use std::sync::LazyLock;

/// The side of a cell's picture, and how many times the cell it spans.
pub(crate) const SIDE: usize = 32;
pub(crate) const EXTENT: f32 = 1.05;

static FIRST: LazyLock<Network> = LazyLock::new(|| {
    Network::new(include_bytes!("weights/first.bin"), [16, 32, 40, 48, 96, 128, 16])
});
static CLOSER: LazyLock<Network> = LazyLock::new(|| {
    Network::new(include_bytes!("weights/closer.bin"), [24, 48, 64, 64, 72, 112, 9])
});

/// Each is a chance.
#[derive(Clone)]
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

struct Network([Layer; 7]);

impl Network {
    /// `outputs` has the number of those of each layer.
    fn new(mut file: &[u8], outputs: [usize; 7]) -> Self {
        let padded = Window::new(3, 1, 1);
        let narrowing = [3, 2, 1].map(|side| Window::new(side, 1, 0));
        let windows = [&[Window::new(5, 2, 2), padded, padded, padded][..], &narrowing].concat();
        Self(std::array::from_fn(|layer| {
            let inputs = if layer == 0 { 1 } else { outputs[layer - 1] };
            Layer::take(&mut file, [inputs, outputs[layer]], windows[layer])
        }))
    }

    fn scores(&self, greys: &[f32]) -> Vec<f32> {
        let Self(layers) = self;
        let maps = layers[0].apply(&normalised(greys)).rectified();
        let maps = layers[1].apply(&maps).pooled(2);
        let maps = layers[2].apply(&maps).rectified();
        let maps = layers[3].apply(&maps).pooled(2);
        let maps = layers[4].apply(&maps).rectified();
        let maps = layers[5].apply(&maps).rectified();
        layers[6].apply(&maps).values
    }
}

/// The greys of a cell without its edges.
pub(crate) fn middle(greys: &[f32]) -> Vec<f32> {
    middle_moved(greys, [0, 0])
}

/// The same, a few pixels to the right and down.
pub(crate) fn middle_moved(greys: &[f32], by: [isize; 2]) -> Vec<f32> {
    const EDGE: usize = 5;
    const LENGTH: usize = SIDE - 2 * EDGE;
    let [left, top] = by.map(|pixels| EDGE.saturating_add_signed(pixels));
    let rows = greys.chunks(SIDE).skip(top).take(LENGTH);
    rows.map(|row| &row[left..left + LENGTH]).collect::<Vec<_>>().concat()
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
