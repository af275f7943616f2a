use crate::point::Point;

/// A number for each pixel.
#[derive(Clone)]
pub(crate) struct Plane {
    pub width: usize,
    pub height: usize,
    pub values: Vec<f32>,
}

impl Plane {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, values: vec![0.0; width * height] }
    }

    pub fn from_fn(width: usize, height: usize, value: impl Fn(usize, usize) -> f32) -> Self {
        let mut plane = Self::new(width, height);
        for y in 0..height {
            plane.row_mut(y).iter_mut().enumerate().for_each(|(x, slot)| *slot = value(x, y));
        }
        plane
    }

    #[inline]
    pub fn at(&self, x: usize, y: usize) -> f32 {
        self.values[y * self.width + x]
    }

    #[inline]
    pub fn row(&self, y: usize) -> &[f32] {
        &self.values[y * self.width..][..self.width]
    }

    #[inline]
    pub fn row_mut(&mut self, y: usize) -> &mut [f32] {
        &mut self.values[y * self.width..][..self.width]
    }

    /// Between pixels it blends the four nearest. Beyond the edge it gives the edge's value.
    #[inline(always)]
    pub fn sample(&self, at: Point) -> f32 {
        let x = at.x.clamp(0.0, (self.width - 1) as f32);
        let y = at.y.clamp(0.0, (self.height - 1) as f32);
        let [left, top] = [x as i32 as usize, y as i32 as usize];
        let right = (left + 1).min(self.width - 1);
        let bottom = (top + 1).min(self.height - 1);
        let blend = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let across = |row| blend(self.at(left, row), self.at(right, row), x - left as i32 as f32);
        blend(across(top), across(bottom), y - top as i32 as f32)
    }

    /// The same for several places, which takes far less for each.
    #[inline(always)]
    pub fn samples<const COUNT: usize>(&self, places: [Point; COUNT]) -> [f32; COUNT] {
        let across = between_pixels(places.map(|at| at.x), self.width);
        let down = between_pixels(places.map(|at| at.y), self.height);
        let blend = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let mut samples = [0.0; COUNT];
        for (place, sample) in samples.iter_mut().enumerate() {
            let first = down.first[place] as usize * self.width + across.first[place] as usize;
            let square = &self.values[first..][..self.width + 2];
            let upper = blend(square[0], square[1], across.share[place]);
            let lower = blend(square[self.width], square[self.width + 1], across.share[place]);
            *sample = blend(upper, lower, down.share[place]);
        }
        samples
    }

    pub fn halved(&self) -> Self {
        let pair = |x, y| self.at(2 * x, y) + self.at(2 * x + 1, y);
        Self::from_fn(self.width / 2, self.height / 2, |x, y| {
            (pair(x, 2 * y) + pair(x, 2 * y + 1)) / 4.0
        })
    }

    pub fn transposed(&self) -> Self {
        /// So many rows stay in the cache together.
        const BAND: usize = 16;
        let mut turned = Self::new(self.height, self.width);
        for (band, rows) in self.values.chunks(BAND * self.width).enumerate() {
            for x in 0..self.width {
                let column = rows[x..].iter().step_by(self.width);
                turned.row_mut(x)[BAND * band..]
                    .iter_mut()
                    .zip(column)
                    .for_each(|(slot, own)| *slot = *own);
            }
        }
        turned
    }
}

/// For each of some lengths along a line: the pixel before it, and how far it is to the next.
pub(crate) struct Between<const COUNT: usize> {
    pub first: [u32; COUNT],
    pub share: [f32; COUNT],
}

/// The line must have two pixels at least.
#[inline]
pub(crate) fn between_pixels<const COUNT: usize>(
    lengths: [f32; COUNT],
    pixels: usize,
) -> Between<COUNT> {
    /// Adding this leaves a whole number in a float's low bits. A cast would not become vector code.
    const WHOLE: f32 = (1 << 23) as f32;
    let last = (pixels - 2) as f32;
    let firsts = lengths.map(|length| (length - 0.5).max(0.0).min(last) + WHOLE);
    Between {
        first: firsts.map(|first| first.to_bits() - WHOLE.to_bits()),
        share: std::array::from_fn(|own| (lengths[own] - (firsts[own] - WHOLE)).clamp(0.0, 1.0)),
    }
}
