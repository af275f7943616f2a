//! One layer of a convolutional network.

use crate::maps::Maps;
use ninefold_kernel::Backend;

/// The square of pixels that one output of a layer sees.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    side: usize,
    /// The step from one window to the next.
    stride: usize,
    /// The step from one of its pixels to the next.
    dilation: usize,
}

impl Window {
    pub const PIXEL: Self = Self::new(1, 1);

    pub const fn new(side: usize, stride: usize) -> Self {
        Self { side, stride, dilation: 1 }
    }

    pub const fn dilated(side: usize, dilation: usize) -> Self {
        Self { side, stride: 1, dilation }
    }

    /// How far the first window reaches beyond the maps, where all is zero.
    const fn padding(self) -> usize {
        self.dilation * ((self.side - 1) / 2)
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

    /// The sides of the maps are multiples of the stride. No back end changes the result, since
    /// each adds up in the same order.
    pub fn apply(&self, maps: &Maps) -> Maps {
        Backend::best().widely(
            #[inline(always)]
            || self.apply_to_rows(maps),
        )
    }

    #[inline(always)]
    fn apply_to_rows(&self, maps: &Maps) -> Maps {
        let Window { side, stride, dilation } = self.window;
        let [width, height] = [maps.width / stride, maps.height / stride];
        let mut values = Vec::with_capacity(width * height * OUTPUTS);
        // Only the rows that a window spans are kept, so that they stay in the cache.
        let span = (side - 1) * dilation + 1;
        let mut rows: Vec<ActiveRow> = (0..span).map(|_| ActiveRow::default()).collect();
        let mut unseen_rows = maps.values.chunks(maps.width * maps.channels).enumerate();
        let mut seen = 0;
        let mut sums = vec![self.biases; width];
        for top in (0..height).map(|row| row * stride) {
            let end = (top + span - self.window.padding()).min(maps.height);
            for (y, row) in unseen_rows.by_ref().take(end - seen) {
                rows[y % span].fill(row, maps.channels);
            }
            seen = end;
            sums.fill(self.biases);
            for (row, weights) in self.weights.chunks(side * maps.channels).enumerate() {
                let y = (top + row * dilation).wrapping_sub(self.window.padding());
                if y < maps.height {
                    self.add_row(&mut sums, &rows[y % span], weights, maps.channels);
                }
            }
            values.extend_from_slice(sums.as_flattened());
        }
        Maps { width, height, channels: OUTPUTS, values }
    }

    /// Adds what one row of each window sees to a row of outputs.
    #[inline(always)]
    fn add_row(
        &self,
        sums: &mut [[f32; OUTPUTS]],
        row: &ActiveRow,
        weights: &[Weights<OUTPUTS>],
        channels: usize,
    ) {
        let Window { side, stride, dilation } = self.window;
        let width = row.starts.len() - 1;
        // Pixels that touch are one run of the inputs, and one run of the weights.
        let run = if dilation == 1 { side } else { 1 };
        for (part, weights) in weights.chunks(run * channels).enumerate() {
            for (column, sums) in sums.iter_mut().enumerate() {
                let left = (column * stride + part * dilation) as isize;
                let left = left - self.window.padding() as isize;
                let [first, end] = [left, left + run as isize].map(|x| x.clamp(0, width as isize));
                let mut own = *sums;
                for &(input, value) in row.of_pixels(first as usize, end as usize) {
                    let weights = &weights[(input as isize - left * channels as isize) as usize];
                    for (sum, weight) in own.iter_mut().zip(&weights.0) {
                        *sum += value * weight;
                    }
                }
                *sums = own;
            }
        }
    }
}

/// The values of a row that are not zero. Most are, and add nothing.
#[derive(Default)]
struct ActiveRow {
    /// Each with its index in the row.
    values: Vec<(u32, f32)>,
    /// Where those of each pixel start, and then where the last end.
    starts: Vec<usize>,
}

impl ActiveRow {
    #[inline(always)]
    fn fill(&mut self, row: &[f32], channels: usize) {
        self.values.resize(row.len(), (0, 0.0));
        self.starts.clear();
        self.starts.push(0);
        let mut count = 0;
        for (pixel, values) in row.chunks(channels).enumerate() {
            for (channel, &value) in values.iter().enumerate() {
                // Always written and only sometimes kept, because a branch here is unpredictable.
                self.values[count] = ((pixel * channels + channel) as u32, value);
                count += usize::from(value.to_bits() != 0);
            }
            self.starts.push(count);
        }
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
        let Window { side, stride, dilation } = layer.window;
        let mut sum = layer.biases[output];
        for (index, weights) in layer.weights.iter().enumerate() {
            let (pixel, channel) = (index / maps.channels, index % maps.channels);
            let [y, x] = [(row, pixel / side), (column, pixel % side)].map(|(start, step)| {
                (start * stride + step * dilation).wrapping_sub(layer.window.padding())
            });
            if y < maps.height && x < maps.width {
                sum +=
                    weights.0[output] * maps.values[(y * maps.width + x) * maps.channels + channel];
            }
        }
        sum
    }

    #[test]
    fn each_window_gives_what_the_definition_does() {
        let small = |index: usize| (index * index * 7 % 5) as f32 - 1.0;
        let maps =
            Maps { width: 10, height: 6, channels: 3, values: (0..180).map(small).collect() };
        let windows =
            [(1, 1), (3, 1), (2, 2), (3, 2), (4, 2)].map(|(side, by)| Window::new(side, by));
        for window in windows.into_iter().chain([2, 8].map(|step| Window::dilated(3, step))) {
            let weights =
                |input: usize| Weights(std::array::from_fn(|own| small(input + 3 * own + 1)));
            let weights = (0..3 * window.side * window.side).map(weights).collect();
            let layer = Layer::<8> { window, biases: [0.5; 8], weights };
            let result = layer.apply(&maps);
            assert_eq!(result.values.len(), 8 * 60 / window.stride.pow(2));
            for (index, &value) in result.values.iter().enumerate() {
                let place = [index / 8 / result.width, index / 8 % result.width, index % 8];
                assert_eq!(value, plainly(&layer, &maps, place));
            }
        }
    }
}
