//! The picture, scaled and turned.

use crate::picture::Pyramid;
use crate::plane::Plane;
use crate::point::Point;

/// Directions are found in squares of this many pixels.
const BLOCK: usize = 7;
/// Lines may slant by this many degrees before it is worth turning the picture.
const SLIGHT_TILT: usize = 4;
/// Two tilts are the same unless they differ by more degrees than this.
const TILT_SPACING: usize = 12;
const MOST_TILTS: usize = 3;
/// A long thin picture would otherwise give a huge view when it is turned.
const LONGEST_SIDE: f32 = 2600.0;

pub(super) struct View {
    pub grey: Plane,
    /// In the picture: the view's first pixel, and the ways to its neighbours.
    origin: Point,
    right: Point,
    down: Point,
}

impl View {
    /// `size` is the side of a square of the wanted area. Lines at `tilt` radians become level.
    pub fn new(pyramid: &Pyramid, size: f32, tilt: f32) -> Self {
        let Point { x: width, y: height } = pyramid.size;
        let spacing = ((width * height).sqrt() / size).max(width.max(height) / LONGEST_SIDE);
        let (sine, cosine) = tilt.sin_cos();
        let right = Point::new(cosine, sine) * spacing;
        let down = Point::new(-sine, cosine) * spacing;
        let extent = |along: f32, across: f32| {
            ((along * cosine.abs() + across * sine.abs()) / spacing).ceil()
        };
        let [columns, rows] = [extent(width, height), extent(height, width)];
        let middle = Point::new(width - 1.0, height - 1.0) * 0.5;
        let origin = middle - right * ((columns - 1.0) / 2.0) - down * ((rows - 1.0) / 2.0);

        let sample = pyramid.sampler(spacing);
        let grey = Plane::from_fn(columns as usize, rows as usize, |x, y| {
            let at = origin + right * x as f32 + down * y as f32;
            let is_inside = (-1.0..=width).contains(&at.x) && (-1.0..=height).contains(&at.y);
            // Carrying the edge's pixels outwards would draw lines.
            if is_inside { sample(at) } else { 128.0 }
        });
        Self { grey, origin, right, down }
    }

    pub fn in_picture(&self, at: Point) -> Point {
        self.origin + self.right * at.x + self.down * at.y
    }
}

/// The likeliest tilts of a grid, in radians, from the directions of the picture's straight edges.
pub(super) fn tilts(grey: &Plane) -> Vec<f32> {
    let mut votes = [0.0_f32; 90];
    for top in (1..grey.height.saturating_sub(BLOCK + 1)).step_by(BLOCK) {
        for left in (1..grey.width.saturating_sub(BLOCK + 1)).step_by(BLOCK) {
            let (degrees, weight) = direction(grey, left, top);
            for (offset, share) in [0.3, 0.7, 1.0, 1.0, 1.0, 0.7, 0.3].into_iter().enumerate() {
                votes[(degrees + 87 + offset) % 90] += share * weight;
            }
        }
    }
    let mut order: Vec<usize> = (0..90).collect();
    order.sort_by(|&a, &b| votes[b].total_cmp(&votes[a]));
    let apart = |a: usize, b: usize| a.abs_diff(b).min(90 - a.abs_diff(b));
    let mut chosen: Vec<usize> = Vec::new();
    for &degrees in order.iter().filter(|&&degrees| votes[degrees] >= 0.25 * votes[order[0]]) {
        if chosen.len() < MOST_TILTS
            && chosen.iter().all(|&other| apart(other, degrees) > TILT_SPACING)
        {
            chosen.push(if apart(degrees, 0) <= SLIGHT_TILT { 0 } else { degrees });
        }
    }
    let in_radians = |degrees: usize| (((degrees + 45) % 90) as f32 - 45.0).to_radians();
    chosen.into_iter().map(in_radians).collect()
}

/// The direction of a block's edges in degrees below 90, and how clearly they have just one.
fn direction(grey: &Plane, left: usize, top: usize) -> (usize, f32) {
    /// The energy of a block's noise.
    const NOISE: f32 = 30.0 * (BLOCK * BLOCK) as f32;
    let [mut xx, mut yy, mut xy] = [0.0_f32; 3];
    for y in top..top + BLOCK {
        for x in left..left + BLOCK {
            let across = grey.at(x + 1, y) - grey.at(x - 1, y);
            let down = grey.at(x, y + 1) - grey.at(x, y - 1);
            xx += across * across;
            yy += down * down;
            xy += across * down;
        }
    }
    let clarity = Point::new(xx - yy, 2.0 * xy).length() / (xx + yy + NOISE);
    let degrees = (0.5 * (2.0 * xy).atan2(xx - yy)).to_degrees().round() + 180.0;
    (degrees as usize % 90, clarity.powi(4))
}
