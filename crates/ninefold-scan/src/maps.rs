//! The values that pass through a network.

/// Values by row, column and channel.
pub(crate) struct Maps {
    pub width: usize,
    pub height: usize,
    pub channels: usize,
    pub values: Vec<f32>,
}

impl Maps {
    /// The channels of each pixel, in reading order.
    pub fn pixels(&self) -> impl Iterator<Item = &[f32]> + Clone {
        self.values.chunks_exact(self.channels)
    }

    /// The same size with other values.
    pub fn with_values(&self, values: Vec<f32>) -> Self {
        Self { values, ..*self }
    }

    pub fn rectified(mut self) -> Self {
        self.values.iter_mut().for_each(|value| *value = value.max(0.0));
        self
    }

    pub fn plus(mut self, other: &Self) -> Self {
        self.values.iter_mut().zip(&other.values).for_each(|(own, other)| *own += other);
        self
    }

    /// The mean red, green and blue of a picture.
    pub fn mean_colour(&self) -> [f32; 3] {
        let mut sums = [0.0_f64; 3];
        for colour in self.values.as_chunks::<3>().0 {
            sums.iter_mut().zip(colour).for_each(|(sum, &own)| *sum += f64::from(own));
        }
        sums.map(|sum| (sum / (self.width * self.height) as f64) as f32)
    }

    /// Makes each colour of a picture its difference from `ground`, times `scale`.
    pub fn rescale(&mut self, ground: [f32; 3], scale: f32) {
        for colour in self.values.as_chunks_mut::<3>().0 {
            colour.iter_mut().zip(ground).for_each(|(own, ground)| *own = (*own - ground) * scale);
        }
    }

    /// Without a border of this many pixels.
    pub fn cropped(&self, border: usize) -> Self {
        let [width, height] = [self.width, self.height].map(|length| length - 2 * border);
        let mut values = Vec::with_capacity(width * height * self.channels);
        for row in self.values.chunks(self.width * self.channels).skip(border).take(height) {
            values.extend_from_slice(&row[border * self.channels..][..width * self.channels]);
        }
        Self { width, height, channels: self.channels, values }
    }

    /// The largest value of each square of this side, or 0 if all are negative.
    pub fn pooled(&self, side: usize) -> Self {
        let [width, height] = [self.width / side, self.height / side];
        let mut values = vec![0.0_f32; width * height * self.channels];
        for (pixel, own) in self.pixels().enumerate() {
            let square = pixel / self.width / side * width + pixel % self.width / side;
            for (largest, &value) in values[square * self.channels..].iter_mut().zip(own) {
                *largest = largest.max(value);
            }
        }
        Self { width, height, channels: self.channels, values }
    }
}

/// A score as a chance.
pub(crate) fn chance(score: f32) -> f32 {
    1.0 / (1.0 + (-score).exp())
}

/// Turns scores into chances that add up to 1.
pub(crate) fn share_out(scores: &mut [f32]) {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - highest).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|odds| *odds /= total);
}
