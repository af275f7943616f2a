//! Taking out the ripples that a camera makes of a screen's pixels.
//!
//! Within a small square a ripple is one wave, and so a lone peak of the square's spectrum. A line
//! makes a ridge there, and a digit a broad hill.

use crate::picture::Picture;
use crate::point::Point;
use microfft::Complex32;
use std::array::from_fn;
use std::f32::consts::PI;

/// The squares have this side, and each overlaps half of the next.
const SIDE: usize = 64;
/// How far a wave spreads in the spectrum.
const SPREAD: isize = 2;
/// Added to each value before its logarithm is taken, so that noise in black does not count.
const GLOW: f32 = 16.0;

/// What a peak must reach.
#[derive(Clone, Copy)]
struct Least {
    /// The wave's height, as a share of the brightness.
    height: f32,
    /// The peak's power, as a multiple of any just beyond its spread.
    prominence: f32,
}

/// A cage's dashes and a halftone make weaker peaks than this.
const PLAIN_RIPPLE: Least = Least { height: 0.03, prominence: 8.0 };
/// Beside a digit, a ripple stands out less.
const ANY_RIPPLE: Least = Least { height: 0.012, prominence: 2.0 };

type Square = [[Complex32; SIDE]; SIDE];

/// The picture's red, green and blue without its ripples. `None` if it has none.
pub(crate) fn calmed(picture: &Picture) -> Option<Vec<u8>> {
    if picture.is_a_sliver() || !is_rippled(picture) {
        return None;
    }
    let [width, height] = picture.size();
    let window = window();
    let starts = |length: usize| (-(SIDE as isize) / 2..length as isize).step_by(SIDE / 2);
    let mut pixels = vec![0; 3 * width * height];
    for channel in 0..3 {
        let mut ripples = vec![0.0; width * height];
        for (top, left) in starts(height).flat_map(|top| starts(width).map(move |left| (top, left)))
        {
            let Some(mut waves) = waves_in(picture, channel, [left, top], ANY_RIPPLE) else {
                continue;
            };
            transform(&mut waves, |line| _ = microfft::inverse::ifft_64(line));
            for (down, across) in places() {
                let (x, y) = (across.wrapping_add_signed(left), down.wrapping_add_signed(top));
                if x < width && y < height {
                    ripples[y * width + x] +=
                        waves[down][across].re * window[down] * window[across];
                }
            }
        }
        for (pixel, ripple) in ripples.iter().enumerate() {
            let own = picture.colour(Point::new((pixel % width) as f32, (pixel / width) as f32));
            pixels[3 * pixel + channel] =
                ((own[channel] + GLOW) / ripple.exp() - GLOW).round() as u8;
        }
    }
    Some(pixels)
}

/// Whether a quarter of some squares from all over the picture have plain ripples.
fn is_rippled(picture: &Picture) -> bool {
    const ACROSS: usize = 4;
    const GREEN: usize = 1;
    let start = |length: usize, index: usize| {
        (length * (index + 1) / (ACROSS + 1)) as isize - SIDE as isize / 2
    };
    let [width, height] = picture.size();
    let corners =
        (0..ACROSS * ACROSS).map(|own| [start(width, own % ACROSS), start(height, own / ACROSS)]);
    4 * corners.filter(|&corner| waves_in(picture, GREEN, corner, PLAIN_RIPPLE).is_some()).count()
        >= ACROSS * ACROSS
}

/// The spectrum of the square with this top left corner, with only its lone peaks left in it.
/// A ripple multiplies the light, so it is the spectrum of the logarithms.
fn waves_in(
    picture: &Picture,
    channel: usize,
    [left, top]: [isize; 2],
    least: Least,
) -> Option<Square> {
    let light = |down: usize, across: usize| {
        let at = Point::new(left as f32 + across as f32, top as f32 + down as f32);
        (picture.colour(at)[channel] + GLOW).ln()
    };
    let lights: [[f32; SIDE]; SIDE] = from_fn(|down| from_fn(|across| light(down, across)));
    let mean = lights.as_flattened().iter().sum::<f32>() / (SIDE * SIDE) as f32;
    let window = window();
    let faded =
        |down: usize, across: usize| (lights[down][across] - mean) * window[down] * window[across];
    let mut spectrum: Square = from_fn(|down| from_fn(|across| faded(down, across).into()));
    transform(&mut spectrum, |line| _ = microfft::complex::cfft_64(line));

    // A real wave is shared between two peaks.
    let least_height = least.height / 2.0 * window.iter().sum::<f32>().powi(2);
    let power = |(down, across): (usize, usize)| spectrum[down][across].norm_sqr();
    let is_peak = |&place: &(usize, usize)| {
        let is_lower = |other| least.prominence * power(other) < power(place);
        power(place) > least_height.powi(2)
            && around(place, SPREAD + 1, SPREAD + 2).all(is_lower)
            && around(place, 0, SPREAD + 2).all(|other| other != (0, 0))
    };
    let mut waves = None;
    for (down, across) in places().filter(is_peak).flat_map(|peak| around(peak, 0, SPREAD)) {
        waves.get_or_insert([[Complex32::default(); SIDE]; SIDE])[down][across] =
            spectrum[down][across];
    }
    waves
}

/// It fades a square towards its edges. Its squares add up to 1 where two overlap.
fn window() -> [f32; SIDE] {
    from_fn(|index| (PI * (index as f32 + 0.5) / SIDE as f32).sin())
}

fn places() -> impl Iterator<Item = (usize, usize)> {
    (0..SIDE * SIDE).map(|index| (index / SIDE, index % SIDE))
}

/// The places of a spectrum that are so far from one. Its opposite edges meet.
fn around(
    (down, across): (usize, usize),
    least: isize,
    most: isize,
) -> impl Iterator<Item = (usize, usize)> {
    let steps = (-most..=most).flat_map(move |y| (-most..=most).map(move |x| (y, x)));
    let moved = |from: usize, by: isize| from.wrapping_add_signed(by) % SIDE;
    steps
        .filter(move |(y, x)| y.abs().max(x.abs()) >= least)
        .map(move |(y, x)| (moved(down, y), moved(across, x)))
}

/// Along the rows, and then along the columns.
fn transform(square: &mut Square, of_line: fn(&mut [Complex32; SIDE])) {
    for _ in 0..2 {
        square.iter_mut().for_each(of_line);
        *square = from_fn(|down| from_fn(|across| square[across][down]));
    }
}
