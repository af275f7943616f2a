//! A block of a transformer, in which each cell of a grid sees the others.
//!
//! One player's pencil marks are as large as another's digits, and a wall is heavy only beside the
//! lines of its own grid.

use crate::layer::{Layer, Window};
use crate::maps::{Maps, share_out};

/// The values of one cell.
pub(crate) const WIDTH: usize = 128;
/// What a cell asks and tells has this many values, in parts that are matched separately.
const MESSAGE: usize = 64;
const PART: usize = 16;

pub(crate) struct Conference {
    queries: Layer<MESSAGE>,
    keys: Layer<MESSAGE>,
    values: Layer<MESSAGE>,
    heard: Layer<WIDTH>,
    inner: Layer<WIDTH>,
    outer: Layer<WIDTH>,
}

impl Conference {
    pub fn take(file: &mut &[u8]) -> Self {
        Self {
            queries: Layer::take(file, WIDTH, Window::PIXEL),
            keys: Layer::take(file, WIDTH, Window::PIXEL),
            values: Layer::take(file, WIDTH, Window::PIXEL),
            heard: Layer::take(file, MESSAGE, Window::PIXEL),
            inner: Layer::take(file, WIDTH, Window::PIXEL),
            outer: Layer::take(file, WIDTH, Window::PIXEL),
        }
    }

    pub fn apply(&self, cells: Maps) -> Maps {
        let said = normalised(&cells);
        let [queries, keys, values] =
            [&self.queries, &self.keys, &self.values].map(|layer| layer.apply(&said));
        let cells = cells.plus(&self.heard.apply(&attend(&queries, &keys, &values)));
        let inner = self.inner.apply(&normalised(&cells)).rectified();
        cells.plus(&self.outer.apply(&inner))
    }
}

/// Each part of a query gets a mean of the values, by how well their keys match it.
fn attend(queries: &Maps, keys: &Maps, values: &Maps) -> Maps {
    let scale = (PART as f32).sqrt().recip();
    let mut heard = Vec::with_capacity(queries.values.len());
    for (index, query) in queries.values.chunks(PART).enumerate() {
        let start = index * PART % MESSAGE;
        let matching =
            |key: &[f32]| query.iter().zip(&key[start..]).map(|(a, b)| a * b).sum::<f32>();
        let mut shares: Vec<f32> = keys.pixels().map(|key| scale * matching(key)).collect();
        share_out(&mut shares);
        let mut mean = [0.0; PART];
        for (share, value) in shares.into_iter().zip(values.pixels()) {
            mean.iter_mut().zip(&value[start..][..PART]).for_each(|(sum, own)| *sum += share * own);
        }
        heard.extend(mean);
    }
    queries.with_values(heard)
}

/// Each cell's values, scaled so that their mean square is 1.
fn normalised(cells: &Maps) -> Maps {
    let mut values = cells.values.clone();
    for cell in values.chunks_mut(WIDTH) {
        let mean_square = cell.iter().map(|value| value * value).sum::<f32>() / WIDTH as f32;
        let scale = (mean_square + 1e-5).sqrt().recip();
        cell.iter_mut().for_each(|value| *value *= scale);
    }
    cells.with_values(values)
}
