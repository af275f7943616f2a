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

/// How many outputs and how many pixels are worked out together. Their sums just fit the registers.
const OUTPUTS_AT_ONCE: usize = 16;
const PIXELS_AT_ONCE: usize = 6;

/// A number for each of those outputs. No vector of them straddles two lines of the cache.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Outputs([f32; OUTPUTS_AT_ONCE]);

pub(crate) struct Layer {
    window: Window,
    outputs: usize,
    groups: Vec<Group>,
}

/// Some of a layer's outputs.
struct Group {
    biases: Outputs,
    /// By row and column of the window, and by input.
    weights: Vec<Outputs>,
}

impl Layer {
    /// The file has each output's scale, each output's bias, and then a byte for each weight.
    pub fn take(file: &mut &[u8], [inputs, outputs]: [usize; 2], window: Window) -> Self {
        let mut take = |count: usize| file.split_off(..count).expect("the file has every layer");
        let floats = |bytes: &[u8]| -> Vec<f32> {
            bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
        };
        let scales = floats(take(4 * outputs));
        let biases = floats(take(4 * outputs));
        let bytes = take(window.side * window.side * inputs * outputs);
        let group = |first: usize| {
            let scaled = |bytes: &[u8]| {
                let weights = scales[first..].iter().zip(&bytes[first..]);
                Outputs::of(weights.map(|(scale, &byte)| scale * f32::from(byte as i8)))
            };
            let biases = Outputs::of(biases[first..].iter().copied());
            Group { biases, weights: bytes.chunks(outputs).map(scaled).collect() }
        };
        Self { window, outputs, groups: (0..outputs).step_by(OUTPUTS_AT_ONCE).map(group).collect() }
    }

    /// No back end changes the result, since each adds up in the same order.
    pub fn apply(&self, maps: &Maps) -> Maps {
        let padded = (self.window.padding > 0).then(|| maps.padded(self.window.padding));
        let maps = padded.as_ref().unwrap_or(maps);
        let side = (maps.side - self.window.side) / self.window.stride + 1;
        let first_input = |place: usize| {
            (place / side * maps.side + place % side) * self.window.stride * maps.channels
        };
        let starts: Vec<usize> = (0..side * side).map(first_input).collect();
        let mut values = vec![0.0; side * side * self.outputs];
        Backend::best().widely(
            #[inline(always)]
            || {
                let (lots, rest) = starts.as_chunks::<PIXELS_AT_ONCE>();
                let (of_lots, of_rest) =
                    values.split_at_mut((starts.len() - rest.len()) * self.outputs);
                self.fill(maps, lots, of_lots);
                self.fill::<1>(maps, rest.as_chunks().0, of_rest);
            },
        );
        Maps { side, channels: self.outputs, values }
    }

    /// `starts` has where the window of each of some pixels starts among the inputs.
    #[inline(always)]
    fn fill<const PIXELS: usize>(
        &self,
        maps: &Maps,
        starts: &[[usize; PIXELS]],
        values: &mut [f32],
    ) {
        for (index, group) in self.groups.iter().enumerate() {
            let first = index * OUTPUTS_AT_ONCE;
            let count = OUTPUTS_AT_ONCE.min(self.outputs - first);
            for (starts, values) in starts.iter().zip(values.chunks_mut(PIXELS * self.outputs)) {
                let sums = group.sums(maps, self.window.side, starts);
                for (pixel, sums) in values.chunks_mut(self.outputs).zip(&sums) {
                    // A copy of a known length needs no call.
                    match pixel[first..].first_chunk_mut() {
                        Some(whole) => *whole = sums.0,
                        None => pixel[first..].copy_from_slice(&sums.0[..count]),
                    }
                }
            }
        }
    }
}

impl Group {
    #[inline(always)]
    fn sums<const PIXELS: usize>(
        &self,
        maps: &Maps,
        side: usize,
        starts: &[usize; PIXELS],
    ) -> [Outputs; PIXELS] {
        let mut sums = [self.biases; PIXELS];
        // A row of the window is one run of the inputs, and one run of the weights.
        for (row, weights) in self.weights.chunks_exact(side * maps.channels).enumerate() {
            let below = &maps.values[row * maps.side * maps.channels..];
            let mut runs = [below; PIXELS];
            for (run, &start) in runs.iter_mut().zip(starts) {
                *run = &below[start..][..weights.len()];
            }
            for (input, weights) in weights.iter().enumerate() {
                // Written out, since a loop may stay one, and its sums then lie in memory.
                macro_rules! add_to {
                    ($($pixel:literal)*) => {$(
                        if let (Some(sums), Some(run)) = (sums.get_mut($pixel), runs.get($pixel)) {
                            sums.add(run[input], weights);
                        }
                    )*};
                }
                const { assert!(PIXELS <= 6) };
                add_to!(0 1 2 3 4 5);
            }
        }
        sums
    }
}

impl Outputs {
    #[inline(always)]
    fn add(&mut self, value: f32, weights: &Self) {
        for (sum, weight) in self.0.iter_mut().zip(weights.0) {
            *sum += value * weight;
        }
    }

    /// The first of the numbers, and zeros if there are too few.
    fn of(numbers: impl Iterator<Item = f32>) -> Self {
        let mut outputs = [0.0; OUTPUTS_AT_ONCE];
        outputs.iter_mut().zip(numbers).for_each(|(output, number)| *output = number);
        Self(outputs)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OUTPUTS: usize = 20;

    fn small(index: usize) -> i8 {
        (index * index * 7 % 5) as i8 - 1
    }

    /// The definition, for one output.
    fn plainly(window: Window, maps: &Maps, [row, column, output]: [usize; 3]) -> f32 {
        let Window { side, stride, padding } = window;
        let mut sum = 0.5;
        for input in 0..side * side * maps.channels {
            let (pixel, channel) = (input / maps.channels, input % maps.channels);
            let [y, x] = [(row, pixel / side), (column, pixel % side)]
                .map(|(start, step)| (start * stride + step).wrapping_sub(padding));
            if y < maps.side && x < maps.side {
                let weight = 2.0 * f32::from(small((input * OUTPUTS + output) / 3));
                sum += weight * maps.values[(y * maps.side + x) * maps.channels + channel];
            }
        }
        sum
    }

    #[test]
    fn each_window_gives_what_the_definition_does() {
        let values = (0..108).map(|index| small(index).into()).collect();
        let maps = Maps { side: 6, channels: 3, values };
        let mut file =
            [[2.0_f32.to_le_bytes(); OUTPUTS], [0.5_f32.to_le_bytes(); OUTPUTS]].concat().concat();
        file.extend((0..75 * OUTPUTS).map(|index| small(index / 3) as u8));
        for [side, stride, padding, length] in
            [[1, 1, 0, 6], [3, 1, 1, 6], [3, 3, 0, 2], [4, 2, 1, 3], [5, 2, 2, 3]]
        {
            let window = Window::new(side, stride, padding);
            let result = Layer::take(&mut &file[..], [3, OUTPUTS], window).apply(&maps);
            assert_eq!((result.side, result.values.len()), (length, length * length * OUTPUTS));
            for (index, &value) in result.values.iter().enumerate() {
                let pixel = index / OUTPUTS;
                let place = [pixel / length, pixel % length, index % OUTPUTS];
                assert_eq!(value, plainly(window, &maps, place));
            }
        }
    }
}
