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

    pub fn halved(&self) -> Self {
        let pair = |x, y| self.at(2 * x, y) + self.at(2 * x + 1, y);
        Self::from_fn(self.width / 2, self.height / 2, |x, y| {
            (pair(x, 2 * y) + pair(x, 2 * y + 1)) / 4.0
        })
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self.at(y, x))
    }
}
