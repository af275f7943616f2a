//! The values that pass through a network.

/// Values by row, column and channel.
pub(crate) struct Maps {
    pub side: usize,
    pub channels: usize,
    pub values: Vec<f32>,
}

impl Maps {
    pub fn rectified(mut self) -> Self {
        self.values.iter_mut().for_each(|value| *value = value.max(0.0));
        self
    }

    /// With this many lines of zeros on each side.
    pub fn padded(&self, lines: usize) -> Self {
        let side = self.side + 2 * lines;
        let mut values = vec![0.0; side * side * self.channels];
        for (y, row) in (lines..).zip(self.values.chunks(self.side * self.channels)) {
            values[(y * side + lines) * self.channels..][..row.len()].copy_from_slice(row);
        }
        Self { side, channels: self.channels, values }
    }

    /// Without its first rows and as many columns.
    pub fn without_first(&self, lines: usize) -> Self {
        let rows = self.values.chunks(self.side * self.channels).skip(lines);
        let values = rows.map(|row| &row[lines * self.channels..]).collect::<Vec<_>>().concat();
        Self { side: self.side - lines, channels: self.channels, values }
    }

    /// The largest value of each square of this many pixels each way, or 0 if all are negative.
    pub fn pooled(&self, span: usize) -> Self {
        let side = self.side / span;
        let mut values = vec![0.0_f32; side * side * self.channels];
        for (pixel, own) in self.values.chunks(self.channels).enumerate() {
            let square = pixel / self.side / span * side + pixel % self.side / span;
            for (largest, &value) in values[square * self.channels..].iter_mut().zip(own) {
                *largest = largest.max(value);
            }
        }
        Self { side, channels: self.channels, values }
    }
}

/// A score as a chance.
pub(crate) fn chance(score: f32) -> f32 {
    1.0 / (1.0 + (-score).exp())
}

/// The reverse.
pub(crate) fn score(chance: f32) -> f32 {
    let chance = chance.clamp(1e-6, 1.0 - 1e-6);
    (chance / (1.0 - chance)).ln()
}

/// Scores as chances that add up to 1.
pub(crate) fn shares<const COUNT: usize>(scores: &[f32]) -> [f32; COUNT] {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; COUNT] = std::array::from_fn(|index| (scores[index] - highest).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|own| own / total)
}
