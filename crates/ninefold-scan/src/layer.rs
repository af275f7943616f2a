//! One layer of a convolutional network, and the values that pass through it.

/// Values by row, column and channel.
pub(crate) struct Maps {
    pub side: usize,
    pub channels: usize,
    pub values: Vec<f32>,
}

pub(crate) struct Layer<const OUTPUTS: usize> {
    inputs: usize,
    /// The side of the square that an output sees, the step between squares, and the blank border.
    kernel: usize,
    stride: usize,
    padding: usize,
    biases: [f32; OUTPUTS],
    /// By row and column of the square, and by input.
    weights: Vec<[f32; OUTPUTS]>,
}

impl<const OUTPUTS: usize> Layer<OUTPUTS> {
    /// The file has each output's scale, each output's bias, and then a byte for each weight.
    pub fn take(bytes: &mut &[u8], inputs: usize, [kernel, stride, padding]: [usize; 3]) -> Self {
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

    pub fn apply(&self, maps: &Maps) -> Maps {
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

    pub fn rectified(mut self) -> Self {
        self.values.iter_mut().for_each(|value| *value = value.max(0.0));
        self
    }

    /// The largest of each four pixels. No value may be negative.
    pub fn pooled(self) -> Self {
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
