//! One layer of a convolutional network.

use crate::maps::Maps;
use ninefold_kernel::Backend;

/// The square of pixels that one output of a layer sees.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    side: usize,
    /// The step from one window to the next.
    stride: usize,
    /// How far the first window reaches beyond the maps, where all is zero.
    padding: usize,
}

impl Window {
    pub const PIXEL: Self = Self::new(1, 1, 0);

    pub const fn new(side: usize, stride: usize, padding: usize) -> Self {
        Self { side, stride, padding }
    }
}

pub(crate) struct Layer<const OUTPUTS: usize> {
    window: Window,
    biases: [f32; OUTPUTS],
    /// By row and column of the window, and by input.
    weights: Vec<Weights<OUTPUTS>>,
}

/// What one input adds to each output. No vector of them straddles two lines of the cache.
#[repr(align(32))]
struct Weights<const OUTPUTS: usize>([f32; OUTPUTS]);

impl<const OUTPUTS: usize> Layer<OUTPUTS> {
    /// The file has each output's scale, each output's bias, and then a byte for each weight.
    pub fn take(file: &mut &[u8], inputs: usize, window: Window) -> Self {
        let mut take = |count: usize| file.split_off(..count).expect("the file has every layer");
        let floats = |bytes: &[u8]| -> [f32; OUTPUTS] {
            std::array::from_fn(|output| f32::from_le_bytes(bytes.as_chunks().0[output]))
        };
        let scales = floats(take(4 * OUTPUTS));
        let biases = floats(take(4 * OUTPUTS));
        let scaled = |bytes: &[u8]| {
            Weights(std::array::from_fn(|output| scales[output] * f32::from(bytes[output] as i8)))
        };
        let bytes = take(window.side * window.side * inputs * OUTPUTS);
        Self { window, biases, weights: bytes.chunks(OUTPUTS).map(scaled).collect() }
    }

    /// No back end changes the result, since each adds up in the same order.
    pub fn apply(&self, maps: &Maps) -> Maps {
        Backend::best().widely(
            #[inline(always)]
            || self.apply_to_rows(maps),
        )
    }

    #[inline(always)]
    fn apply_to_rows(&self, maps: &Maps) -> Maps {
        let Window { side, stride, padding } = self.window;
        let length = (maps.side + 2 * padding - side) / stride + 1;
        let active = Active::of(maps);
        let mut values = Vec::with_capacity(length * length * OUTPUTS);
        for place in 0..length * length {
            let mut sums = self.biases;
            let left = place % length * stride;
            let [first, end] =
                [left.saturating_sub(padding), (left + side - padding).min(maps.side)];
            for row in 0..side {
                let y = (place / length * stride + row).wrapping_sub(padding);
                if y >= maps.side {
                    continue;
                }
                // A row of the window is one run of the inputs, and one run of the weights.
                let weights =
                    &self.weights[(row * side + first + padding - left) * maps.channels..];
                let first_input = (y * maps.side + first) * maps.channels;
                for &(input, value) in active.of_pixels(y * maps.side + first, y * maps.side + end)
                {
                    let weights = &weights[input as usize - first_input];
                    for (sum, weight) in sums.iter_mut().zip(&weights.0) {
                        *sum += value * weight;
                    }
                }
            }
            values.extend(sums);
        }
        Maps { side: length, channels: OUTPUTS, values }
    }
}

/// The values that are not zero. Most are, and add nothing.
struct Active {
    /// Each with its index.
    values: Vec<(u32, f32)>,
    /// Where those of each pixel start, and then where the last end.
    starts: Vec<usize>,
}

impl Active {
    #[inline(always)]
    fn of(maps: &Maps) -> Self {
        let mut values = vec![(0, 0.0); maps.values.len()];
        let mut starts = vec![0];
        let mut count = 0;
        for (pixel, own) in maps.values.chunks(maps.channels).enumerate() {
            for (channel, &value) in own.iter().enumerate() {
                // Always written and only sometimes kept, because a branch here is unpredictable.
                values[count] = ((pixel * maps.channels + channel) as u32, value);
                count += usize::from(value.to_bits() != 0);
            }
            starts.push(count);
        }
        Self { values, starts }
    }

    #[inline(always)]
    fn of_pixels(&self, first: usize, end: usize) -> &[(u32, f32)] {
        &self.values[self.starts[first]..self.starts[end]]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The definition, for one output.
    fn plainly(layer: &Layer<8>, maps: &Maps, [row, column, output]: [usize; 3]) -> f32 {
        let Window { side, stride, padding } = layer.window;
        let mut sum = layer.biases[output];
        for (index, weights) in layer.weights.iter().enumerate() {
            let (pixel, channel) = (index / maps.channels, index % maps.channels);
            let [y, x] = [(row, pixel / side), (column, pixel % side)]
                .map(|(start, step)| (start * stride + step).wrapping_sub(padding));
            if y < maps.side && x < maps.side {
                sum +=
                    weights.0[output] * maps.values[(y * maps.side + x) * maps.channels + channel];
            }
        }
        sum
    }

    #[test]
    fn each_window_gives_what_the_definition_does() {
        let small = |index: usize| (index * index * 7 % 5) as f32 - 1.0;
        let maps = Maps { side: 6, channels: 3, values: (0..108).map(small).collect() };
        for [side, stride, padding, length] in
            [[1, 1, 0, 6], [3, 1, 1, 6], [3, 3, 0, 2], [4, 2, 1, 3], [5, 2, 2, 3]]
        {
            let window = Window::new(side, stride, padding);
            let weights =
                |input: usize| Weights(std::array::from_fn(|own| small(input + 3 * own + 1)));
            let weights = (0..3 * window.side * window.side).map(weights).collect();
            let layer = Layer::<8> { window, biases: [0.5; 8], weights };
            let result = layer.apply(&maps);
            assert_eq!(result.side, length);
            for (index, &value) in result.values.iter().enumerate() {
                let place = [index / 8 / result.side, index / 8 % result.side, index % 8];
                assert_eq!(value, plainly(&layer, &maps, place));
            }
        }
    }
}
