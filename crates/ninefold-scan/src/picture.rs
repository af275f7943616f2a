//! The caller's pixels, and copies of them to take samples from.

use crate::flat::{least_of, most_of};
use crate::plane::{Plane, between_pixels};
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

    /// Its width and its height.
    pub(crate) fn size(&self) -> [usize; 2] {
        [self.width, self.height]
    }

    /// Whether it is too small or too thin to show a grid.
    pub(crate) fn is_a_sliver(&self) -> bool {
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
    fn grey(&self, side: usize, grey_of: impl Fn([f32; 3]) -> f32) -> Plane {
        let mut plane = Plane::new(self.width / side, self.height / side);
        let share = 1.0 / (side * side) as f32;
        for y in 0..plane.height * side {
            let sums = plane.row_mut(y / side);
            self.add_squares([0, y], side, sums, |sum, colour| *sum += share * grey_of(colour));
        }
        plane
    }

    /// Adds the pixels of a row from a place on, `side` of them to each sum.
    #[inline]
    fn add_squares<Sum>(
        &self,
        [x, y]: [usize; 2],
        side: usize,
        sums: &mut [Sum],
        add: impl Fn(&mut Sum, [f32; 3]),
    ) {
        let row = &self.pixels[(y * self.width + x) * self.channels..];
        // Most photos are like this, and the loop is several times quicker for knowing it.
        if (self.channels, side) == (3, 1) {
            let pixels = row.as_chunks::<3>().0;
            return sums
                .iter_mut()
                .zip(pixels)
                .for_each(|(sum, pixel)| add(sum, pixel.map(f32::from)));
        }
        for (sum, square) in sums.iter_mut().zip(row.chunks(side * self.channels)) {
            square.chunks_exact(self.channels).for_each(|pixel| add(sum, self.colour_of(pixel)));
        }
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

/// Red, green and blue, and a fourth value, so that vector instructions can take it whole.
pub(crate) type Colour = [f32; 4];

/// The part of a picture that has one grid, in colour.
pub(crate) struct ColourCopy {
    colours: Vec<Colour>,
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
            let sums = &mut colours[y / span * width..][..width];
            picture.add_squares([left, top + y], span, sums, |sum: &mut Colour, colour| {
                sum.iter_mut().zip(colour).for_each(|(sum, own)| *sum += share * own);
            });
        }
        let origin = Point::new(left as f32, top as f32) + Point::new(0.5, 0.5) * (span - 1) as f32;
        Self { colours, size: [width, height], origin, shrinking: (span as f32).recip() }
    }

    /// The colours at places of the picture, each from the four nearest pixels.
    #[inline]
    pub fn blended<const COUNT: usize>(&self, places: [Point; COUNT]) -> [Colour; COUNT] {
        let [width, height] = self.size;
        let places = places.map(|at| (at - self.origin) * self.shrinking);
        let across = between_pixels(places.map(|at| at.x), width);
        let down = between_pixels(places.map(|at| at.y), height);
        let blend = |from: Colour, to: Colour, share: f32| -> Colour {
            std::array::from_fn(|channel| from[channel] + (to[channel] - from[channel]) * share)
        };
        std::array::from_fn(|place| {
            let square = &self.colours
                [down.first[place] as usize * width + across.first[place] as usize..][..width + 2];
            let upper = blend(square[0], square[1], across.share[place]);
            let lower = blend(square[width], square[width + 1], across.share[place]);
            blend(upper, lower, down.share[place])
        })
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
        Self::with(picture, |[red, green, blue]| 0.3 * red + 0.59 * green + 0.11 * blue)
    }

    /// One in which every strong colour is light. A grey line may be just as bright as the colours
    /// beside it.
    pub fn of_brightest_channel(picture: &Picture) -> Option<Self> {
        Self::with(picture, |[red, green, blue]| red.max(green).max(blue))
    }

    fn with(picture: &Picture, grey_of: impl Fn([f32; 3]) -> f32) -> Option<Self> {
        if picture.is_a_sliver() {
            return None;
        }
        let pixels = picture.width * picture.height;
        let side = (1..).find(|side| pixels / (side * side) <= MOST_PIXELS).unwrap_or(1);
        let mut levels = vec![(picture.grey(side, grey_of), side as f32)];
        while let Some((last, side)) = levels.last()
            && last.width.min(last.height) >= 2 * SHORTEST_SIDE
        {
            levels.push((last.halved(), 2.0 * side));
        }
        Some(Self { levels, size: Point::new(picture.width as f32, picture.height as f32) })
    }

    /// Its greys, smoothed enough for samples this far apart.
    pub fn sampler(&self, spacing: f32) -> Sampler<'_> {
        let is_fine_enough = |(_, side): &&(Plane, f32)| *side <= 1.2 * spacing;
        let (plane, side) = self.levels.iter().rfind(is_fine_enough).unwrap_or(&self.levels[0]);
        Sampler { plane, shift: Point::new(1.0, 1.0) * ((side - 1.0) / 2.0), shrinking: 1.0 / side }
    }
}

/// One level of a pyramid, which is asked about places of the picture.
pub(crate) struct Sampler<'a> {
    plane: &'a Plane,
    shift: Point,
    shrinking: f32,
}

impl Sampler<'_> {
    /// Fills `greys` from places in a line.
    pub fn along(&self, start: Point, step: Point, greys: &mut [f32]) {
        const AT_ONCE: usize = 8;
        let (start, step) = ((start - self.shift) * self.shrinking, step * self.shrinking);
        for (lot, greys) in (0_i32..).zip(greys.chunks_mut(AT_ONCE)) {
            let place = |index: usize| start + step * (AT_ONCE as i32 * lot + index as i32) as f32;
            let samples = self.plane.samples::<AT_ONCE>(std::array::from_fn(place));
            // A copy of a known length needs no call.
            match greys.first_chunk_mut() {
                Some(whole) => *whole = samples,
                None => greys.copy_from_slice(&samples[..greys.len()]),
            }
        }
    }
}
