//! The convolutional network that reads one cell. `train/network.py` describes the same one.

use std::sync::LazyLock;

/// The side of a cell's picture, and how many times the cell it spans.
pub(crate) const SIDE: usize = 32;
pub(crate) const EXTENT: f32 = 1.05;

const WEIGHTS: &[u8] = include_bytes!("weights.bin");

/// Each is a chance.
pub(crate) struct Verdict {
    /// Of no digit, which includes pencil marks, and of each digit.
    pub digits: [f32; 10],
    /// Of each number of quarter turns that the digit has made with the clock.
    pub turns: [f32; 4],
    pub handwritten: f32,
    pub cage: f32,
}

/// Values by row, column and channel.
struct Maps {
    side: usize,
    channels: usize,
    values: Vec<f32>,
}

struct Layer<const OUTPUTS: usize> {
    inputs: usize,
    /// The side of the square that an output sees, the step between squares, and the blank border.
    kernel: usize,
    stride: usize,
    padding: usize,
    biases: [f32; OUTPUTS],
    /// By row and column of the square, and by input.
    weights: Vec<[f32; OUTPUTS]>,
}

struct Network(Layer<16>, Layer<32>, Layer<48>, Layer<96>, Layer<128>, Layer<16>);

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    let bytes = &mut &WEIGHTS[..];
    Network(
        Layer::take(bytes, 1, [5, 2, 2]),
        Layer::take(bytes, 16, [3, 1, 1]),
        Layer::take(bytes, 32, [3, 1, 1]),
        Layer::take(bytes, 48, [3, 1, 1]),
        Layer::take(bytes, 96, [4, 1, 0]),
        Layer::take(bytes, 128, [1, 1, 0]),
    )
});

pub(crate) fn judge(greys: &[f32]) -> Verdict {
    let network = &*NETWORK;
    let maps = network.0.apply(&normalised(greys)).rectified();
    let maps = network.1.apply(&maps).rectified().pooled();
    let maps = network.2.apply(&maps).rectified().pooled();
    let maps = network.3.apply(&maps).rectified();
    let maps = network.4.apply(&maps).rectified();
    let scores = network.5.apply(&maps).values;
    let chance = |score: f32| 1.0 / (1.0 + (-score).exp());
    Verdict {
        digits: shares(&scores[..10]),
        turns: shares(&scores[10..14]),
        handwritten: chance(scores[14]),
        cage: chance(scores[15]),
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

/// The difference from the cell's ground, over that of its ink. Faint marks stay faint.
fn normalised(greys: &[f32]) -> Maps {
    let mut middle = middle(greys);
    let ground = median(&mut middle);
    let contrast =
        middle.iter().map(|grey| (grey - ground).abs()).fold(0.1 * ground + 8.0, f32::max);
    let values = greys.iter().map(|grey| ((ground - grey) / contrast).clamp(-1.5, 1.5)).collect();
    Maps { side: SIDE, channels: 1, values }
}

/// Scores as chances that add up to 1.
fn shares<const COUNT: usize>(scores: &[f32]) -> [f32; COUNT] {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; COUNT] = std::array::from_fn(|index| (scores[index] - highest).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|own| own / total)
}

impl<const OUTPUTS: usize> Layer<OUTPUTS> {
    /// The file has each output's scale, each output's bias, and then a byte for each weight.
    fn take(bytes: &mut &[u8], inputs: usize, [kernel, stride, padding]: [usize; 3]) -> Self {
        let mut take = |count: usize| bytes.split_off(..count).expect("the file has every layer");
        let floats = |bytes: &[u8]| -> [f32; OUTPUTS] {
            std::array::from_fn(|output| f32::from_le_bytes(bytes.as_chunks().0[output]))
        };
        let scales = floats(take(4 * OUTPUTS));
        let biases = floats(take(4 * OUTPUTS));
        let scaled = |bytes: &[u8]| std::array::from_fn(|o| scales[o] * f32::from(bytes[o] as i8));
        let weights =
            take(kernel * kernel * inputs * OUTPUTS).chunks(OUTPUTS).map(scaled).collect();
        Self { inputs, kernel, stride, padding, biases, weights }
    }

    fn apply(&self, maps: &Maps) -> Maps {
        let side = (maps.side + 2 * self.padding - self.kernel) / self.stride + 1;
        let (active, starts) = maps.active();
        let mut values = Vec::with_capacity(side * side * OUTPUTS);
        for place in 0..side * side {
            let mut sums = self.biases;
            let left = place % side * self.stride;
            let first = left.saturating_sub(self.padding);
            let end = (left + self.kernel - self.padding).min(maps.side);
            for row in 0..self.kernel {
                let y = (place / side * self.stride + row).wrapping_sub(self.padding);
                if y >= maps.side {
                    continue;
                }
                // A row of the square is one run of the inputs, and one run of the weights.
                let weights = &self.weights
                    [(row * self.kernel + first + self.padding - left) * self.inputs..];
                let first_input = (y * maps.side + first) * self.inputs;
                for &(input, value) in
                    &active[starts[y * maps.side + first]..starts[y * maps.side + end]]
                {
                    let weights = &weights[input as usize - first_input];
                    for output in 0..OUTPUTS {
                        sums[output] += value * weights[output];
                    }
                }
            }
            values.extend(sums);
        }
        Maps { side, channels: OUTPUTS, values }
    }
}

impl Maps {
    /// Most values are zero, and add nothing. This gives the others with their indices, and where
    /// those of each pixel start.
    fn active(&self) -> (Vec<(u32, f32)>, Vec<usize>) {
        let mut active = vec![(0, 0.0); self.values.len()];
        let mut starts = vec![0];
        let mut count = 0;
        for (pixel, values) in self.values.chunks(self.channels).enumerate() {
            for (channel, &value) in values.iter().enumerate() {
                // Always written and only sometimes kept, because a branch here is unpredictable.
                active[count] = ((pixel * self.channels + channel) as u32, value);
                count += usize::from(value != 0.0);
            }
            starts.push(count);
        }
        (active, starts)
    }

    fn rectified(mut self) -> Self {
        self.values.iter_mut().for_each(|value| *value = value.max(0.0));
        self
    }

    /// The largest of each four pixels. No value may be negative.
    fn pooled(self) -> Self {
        let side = self.side / 2;
        let mut values = vec![0.0_f32; side * side * self.channels];
        for (pixel, own) in self.values.chunks(self.channels).enumerate() {
            let place = pixel / self.side / 2 * side + pixel % self.side / 2;
            for (largest, &value) in values[place * self.channels..].iter_mut().zip(own) {
                *largest = largest.max(value);
            }
        }
        Self { side, values, ..self }
    }
}
