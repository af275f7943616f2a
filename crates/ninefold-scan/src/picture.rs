//! The caller's pixels, and copies of them to take samples from.

use crate::flat::{least_of, most_of};
use crate::plane::Plane;
use crate::point::Point;

/// No grey copy has more pixels. A grid that needs more is too small a part of its picture.
const MOST_PIXELS: usize = 4_500_000;
const SHORTEST_SIDE: usize = 64;
/// In pixels: three for each cell.
const SMALLEST_GRID: usize = 27;
/// A longer picture is searched at a scale at which no grid would show.
const MOST_ELONGATION: usize = 50;

/// Pixels in reading order, with 8 bits for each channel.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pixels: &'a [u8],
    width: usize,
    height: usize,
    channels: usize,
    /// The grey that shows where it is clear.
    backdrop: f32,
}

impl<'a> Picture<'a> {
    /// The number of bytes says what a pixel is: grey, grey and alpha, RGB or RGBA. `None` if it is
    /// none of those. What is clear counts as white, or as black if the ink on it is white.
    pub fn new(pixels: &'a [u8], width: usize, height: usize) -> Option<Self> {
        let count = width.checked_mul(height)?;
        let channels =
            (1..=4).find(|channels| count.checked_mul(*channels) == Some(pixels.len()))?;
        let backdrop = if has_white_ink_on_clear(pixels, channels) { 0.0 } else { 255.0 };
        (count > 0).then_some(Self { pixels, width, height, channels, backdrop })
    }

    /// Whether it is too small or too thin to show a grid.
    fn is_a_sliver(&self) -> bool {
        let short = self.width.min(self.height);
        let long = self.width.max(self.height);
        short < SMALLEST_GRID || long / short > MOST_ELONGATION
    }

    /// Red, green and blue of the pixel that is nearest.
    pub(crate) fn colour(&self, at: Point) -> [f32; 3] {
        let x = (at.x.round() as usize).min(self.width - 1);
        let y = (at.y.round() as usize).min(self.height - 1);
        self.colour_of(&self.pixels[(y * self.width + x) * self.channels..][..self.channels])
    }

    /// Each pixel of the result is the mean of a square of this side.
    fn grey(&self, side: usize) -> Plane {
        let mut plane = Plane::new(self.width / side, self.height / side);
        let rows = self.pixels.chunks_exact(self.width * self.channels);
        let share = 1.0 / (side * side) as f32;
        for (y, row) in rows.take(plane.height * side).enumerate() {
            for (sum, square) in
                plane.row_mut(y / side).iter_mut().zip(row.chunks(side * self.channels))
            {
                for pixel in square.chunks_exact(self.channels) {
                    let [red, green, blue] = self.colour_of(pixel);
                    *sum += share * (0.3 * red + 0.59 * green + 0.11 * blue);
                }
            }
        }
        plane
    }

    #[inline]
    fn colour_of(&self, pixel: &[u8]) -> [f32; 3] {
        let blend = |value: u8, alpha: u8| {
            self.backdrop + (f32::from(value) - self.backdrop) * f32::from(alpha) / 255.0
        };
        match *pixel {
            [red, green, blue] => [red, green, blue].map(f32::from),
            [red, green, blue, alpha] => [red, green, blue].map(|value| blend(value, alpha)),
            [grey, alpha] => [blend(grey, alpha); 3],
            _ => [pixel[0].into(); 3],
        }
    }
}

/// Whether the strokes that stand on a clear ground would be lost on white, and none on black.
fn has_white_ink_on_clear(pixels: &[u8], channels: usize) -> bool {
    let has_alpha = channels.is_multiple_of(2);
    if !has_alpha {
        return false;
    }
    let is_clear = |pixel: &[u8]| pixel[channels - 1] < 128;
    let pixels = pixels.chunks_exact(channels);
    let [mut light, mut dark] = [0_usize; 2];
    for (before, pixel) in pixels.clone().zip(pixels.skip(1)) {
        if is_clear(before) && !is_clear(pixel) {
            let colour = &pixel[..channels - 1];
            light += usize::from(colour.iter().all(|&value| value > 200));
            dark += usize::from(colour.iter().all(|&value| value < 100));
        }
    }
    light > 10 * dark
}

/// The part of a picture that has one grid, in colour.
pub(crate) struct ColourCopy {
    /// With a fourth value, so that vector instructions can take each whole.
    colours: Vec<[f32; 4]>,
    size: [usize; 2],
    /// Where its first pixel is in the picture, and how many of the picture's make one of its own.
    origin: Point,
    shrinking: f32,
}

impl ColourCopy {
    /// It has the box round these corners and a margin, and is fine enough for samples this far apart.
    pub fn new(picture: &Picture, corners: [Point; 4], margin: f32, spacing: f32) -> Self {
        let span = ((spacing + 0.35) as usize).clamp(1, picture.width.min(picture.height) / 2);
        let range = |along: fn(Point) -> f32, length: usize| {
            let lengths = corners.map(along).into_iter();
            let first = ((least_of(lengths.clone()) - margin) as usize).min(length - 2 * span);
            let end = ((most_of(lengths) + margin) as usize).clamp(first + 2 * span, length);
            (first, (end - first) / span)
        };
        let (left, width) = range(|at| at.x, picture.width);
        let (top, height) = range(|at| at.y, picture.height);
        let share = ((span * span) as f32).recip();
        let mut colours = vec![[0.0; 4]; width * height];
        for y in 0..height * span {
            let row = &picture.pixels[((top + y) * picture.width + left) * picture.channels..];
            let sums = &mut colours[y / span * width..][..width];
            for (sum, square) in sums.iter_mut().zip(row.chunks(span * picture.channels)) {
                for pixel in square.chunks_exact(picture.channels) {
                    sum.iter_mut()
                        .zip(picture.colour_of(pixel))
                        .for_each(|(sum, own)| *sum += share * own);
                }
            }
        }
        let origin = Point::new(left as f32, top as f32) + Point::new(0.5, 0.5) * (span - 1) as f32;
        Self { colours, size: [width, height], origin, shrinking: (span as f32).recip() }
    }

    /// Red, green and blue at a place of the picture, from the four nearest pixels.
    #[inline]
    pub fn blended(&self, at: Point) -> [f32; 3] {
        let at = (at - self.origin) * self.shrinking;
        let split = |length: f32, pixels: usize| {
            let first = (length as i32).clamp(0, pixels as i32 - 2);
            (first as usize, (length - first as f32).clamp(0.0, 1.0))
        };
        let [(left, across), (top, down)] = [split(at.x, self.size[0]), split(at.y, self.size[1])];
        let blend = |from: [f32; 4], to: [f32; 4], share: f32| -> [f32; 4] {
            std::array::from_fn(|channel| from[channel] + (to[channel] - from[channel]) * share)
        };
        let [upper, lower] =
            [top, top + 1].map(|row| &self.colours[row * self.size[0] + left..][..2]);
        let [red, green, blue, _] =
            blend(blend(upper[0], upper[1], across), blend(lower[0], lower[1], across), down);
        [red, green, blue]
    }
}

/// Grey copies of a picture, each half as wide as the one before.
pub(crate) struct Pyramid {
    /// Each with the side of its pixels, in those of the picture.
    levels: Vec<(Plane, f32)>,
    pub size: Point,
}

impl Pyramid {
    /// `None` if the picture can show no grid.
    pub fn new(picture: &Picture) -> Option<Self> {
        if picture.is_a_sliver() {
            return None;
        }
        let pixels = picture.width * picture.height;
        let side = (1..).find(|side| pixels / (side * side) <= MOST_PIXELS).unwrap_or(1);
        let mut levels = vec![(picture.grey(side), side as f32)];
        while let Some((last, side)) = levels.last()
            && last.width.min(last.height) >= 2 * SHORTEST_SIDE
        {
            levels.push((last.halved(), 2.0 * side));
        }
        Some(Self { levels, size: Point::new(picture.width as f32, picture.height as f32) })
    }

    /// Gives the grey at any place of the picture, smoothed enough for samples this far apart.
    pub fn sampler(&self, spacing: f32) -> impl Fn(Point) -> f32 {
        let is_fine_enough = |(_, side): &&(Plane, f32)| *side <= 1.2 * spacing;
        let (plane, side) = self.levels.iter().rfind(is_fine_enough).unwrap_or(&self.levels[0]);
        let shift = Point::new(1.0, 1.0) * ((side - 1.0) / 2.0);
        let shrinking = 1.0 / side;
        move |at| plane.sample((at - shift) * shrinking)
    }
}
