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

type Square<T> = [[T; SIDE]; SIDE];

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
            let Some(waves) = waves_in(picture, channel, [left, top], ANY_RIPPLE) else { continue };
            for (down, across) in places() {
                let (x, y) = (across.wrapping_add_signed(left), down.wrapping_add_signed(top));
                if x < width && y < height {
                    ripples[y * width + x] += waves[down][across] * window[down] * window[across];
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

/// The ripples of the square with this top left corner, faded by the window. They multiply the
/// light, so they are added to its logarithm.
fn waves_in(
    picture: &Picture,
    channel: usize,
    [left, top]: [isize; 2],
    least: Least,
) -> Option<Square<f32>> {
    let light = |down: usize, across: usize| {
        let at = Point::new(left as f32 + across as f32, top as f32 + down as f32);
        (picture.colour(at)[channel] + GLOW).ln()
    };
    let lights: Square<f32> = from_fn(|down| from_fn(|across| light(down, across)));
    let mean = lights.as_flattened().iter().sum::<f32>() / (SIDE * SIDE) as f32;
    let window = window();
    let faded: Square<f32> = from_fn(|down| {
        from_fn(|across| (lights[down][across] - mean) * window[down] * window[across])
    });
    let mut spectrum = faded.map(|row| row.map(Complex32::from));
    transform(&mut spectrum, |line| _ = microfft::complex::cfft_64(line));
    let mut peaks = lone_peaks(&spectrum, least)?;
    transform(&mut peaks, |line| _ = microfft::inverse::ifft_64(line));
    let waves = peaks.map(|row| row.map(|own| own.re));
    smooths_most(&faded, &waves).then_some(waves)
}

/// Whether most of a square is smoother without these waves. A cage's dashes make peaks too, but to
/// take those out would put ripples on the blank ground.
fn smooths_most(square: &Square<f32>, waves: &Square<f32>) -> bool {
    let is_smoother = |&(down, across): &(usize, usize)| {
        let slopes = |of: &Square<f32>| {
            [of[(down + 1) % SIDE][across], of[down][(across + 1) % SIDE]]
                .map(|next| next - of[down][across])
        };
        let ([y, x], [wave_y, wave_x]) = (slopes(square), slopes(waves));
        (y - wave_y).abs() + (x - wave_x).abs() < y.abs() + x.abs()
    };
    2 * places().filter(is_smoother).count() > SIDE * SIDE
}

/// A spectrum with only its lone peaks left in it, if it has any.
fn lone_peaks(spectrum: &Square<Complex32>, least: Least) -> Option<Square<Complex32>> {
    // A real wave is shared between two peaks.
    let least_height = least.height / 2.0 * window().iter().sum::<f32>().powi(2);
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
fn transform(square: &mut Square<Complex32>, of_line: fn(&mut [Complex32; SIDE])) {
    for _ in 0..2 {
        square.iter_mut().for_each(of_line);
        *square = from_fn(|down| from_fn(|across| square[across][down]));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn calmed_greys(grey: impl Fn(usize, usize) -> f32) -> Option<Vec<u8>> {
        let pixels: Vec<u8> = (0..320 * 320).map(|at| grey(at % 320, at / 320) as u8).collect();
        calmed(&Picture::new(&pixels, 320, 320).unwrap())
    }

    #[test]
    fn a_wave_goes_and_dashes_stay() {
        let calm = calmed_greys(|x, y| 200.0 + 20.0 * (1.1 * x as f32 + 0.6 * y as f32).sin());
        let middle_row = &calm.unwrap()[3 * (160 * 320 + 64)..][..3 * 192];
        assert!(middle_row.iter().all(|grey| grey.abs_diff(200) < 5), "{middle_row:?}");

        let dashes =
            |x: usize, y: usize| if y.is_multiple_of(7) && x % 6 < 3 { 0.0 } else { 255.0 };
        assert_eq!(calmed_greys(|x, y| if y % 64 < 15 { dashes(x, y) } else { 255.0 }), None);
    }
}
