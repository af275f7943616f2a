//! The picture, scaled and turned.

use crate::network::median;
use crate::picture::Pyramid;
use crate::plane::Plane;
use crate::point::Point;
use std::ops::RangeInclusive;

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

/// The directions of a grid's rows and of its columns, as the radians by which each is turned from
/// its usual one. They differ if the grid is seen from the side.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Slant([f32; 2]);

impl Slant {
    pub const NONE: Self = Self([0.0; 2]);
}

impl View {
    /// `size` is the side of a square of the wanted area. Lines with this slant become level and upright.
    pub fn new(pyramid: &Pyramid, size: f32, Slant([of_rows, of_columns]): Slant) -> Self {
        let Point { x: width, y: height } = pyramid.size;
        let spacing = ((width * height).sqrt() / size).max(width.max(height) / LONGEST_SIDE);
        let right = Point::new(of_rows.cos(), of_rows.sin()) * spacing;
        let down = Point::new(-of_columns.sin(), of_columns.cos()) * spacing;
        let extent = |other_way: Point| {
            let area = width * other_way.y.abs() + height * other_way.x.abs();
            (area / right.cross(down)).ceil().max(2.0)
        };
        let [columns, rows] = [extent(down), extent(right)];
        let middle = Point::new(width - 1.0, height - 1.0) * 0.5;
        let origin = middle - right * ((columns - 1.0) / 2.0) - down * ((rows - 1.0) / 2.0);

        let sampler = pyramid.sampler(spacing);
        let mut grey = Plane::new(columns as usize, rows as usize);
        for y in 0..grey.height {
            let (start, row) = (origin + down * y as f32, grey.row_mut(y));
            let is_inside = |&x: &usize| {
                let at = start + right * x as f32;
                (-1.0..=width).contains(&at.x) && (-1.0..=height).contains(&at.y)
            };
            // Carrying the edge's pixels outwards would draw lines.
            row.fill(128.0);
            let mut inside = (0..row.len()).filter(is_inside);
            if let Some((first, last)) = inside.next().zip(inside.next_back()) {
                sampler.along(start + right * first as f32, right, &mut row[first..=last]);
            }
        }
        Self { grey, origin, right, down }
    }

    /// The same with small differences from the usual grey made large, so that faint tiles stand
    /// out as much as their digits do.
    pub fn heightened(mut self) -> Self {
        /// A difference of this many greys goes half of the way to black or white.
        const HALF_WAY: f32 = 12.0;
        let mut samples: Vec<f32> = self.grey.values.iter().step_by(61).copied().collect();
        let usual = median(&mut samples);
        for grey in &mut self.grey.values {
            let difference = *grey - usual;
            *grey = 128.0 + 127.0 * difference / (difference.abs() + HALF_WAY);
        }
        self
    }

    pub fn in_picture(&self, at: Point) -> Point {
        self.origin + self.right * at.x + self.down * at.y
    }
}

/// How much the picture's straight edges run in each direction, by degrees below 180.
pub(super) struct Directions([f32; 180]);

impl Directions {
    pub fn of(grey: &Plane) -> Self {
        let mut votes = [0.0_f32; 180];
        for top in (1..grey.height.saturating_sub(BLOCK + 1)).step_by(BLOCK) {
            for left in (1..grey.width.saturating_sub(BLOCK + 1)).step_by(BLOCK) {
                let (degrees, weight) = direction(grey, left, top);
                for (offset, share) in [0.3, 0.7, 1.0, 1.0, 1.0, 0.7, 0.3].into_iter().enumerate() {
                    votes[(degrees + 177 + offset) % 180] += share * weight;
                }
            }
        }
        Self(votes)
    }

    /// The likeliest slants of a grid that is only turned.
    pub fn tilts(&self) -> Vec<Slant> {
        let votes: Vec<f32> =
            (0..90).map(|degrees| self.0[degrees] + self.0[degrees + 90]).collect();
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
        chosen.into_iter().map(|degrees| Slant([in_radians(degrees); 2])).collect()
    }

    /// The likeliest slant of a grid that is seen from the side. Its lines fan out, so this takes
    /// the middle of each of two bundles.
    pub fn sideways(&self) -> Slant {
        /// In degrees: half the width of a bundle, and the least angle between the two.
        const FAN: i32 = 14;
        const SHARPEST: i32 = 40;
        let bundle = |middle: i32| -> f32 {
            let weighed = |offset: i32| {
                let nearness = 1.0 - (offset as f32 / FAN as f32).powi(2);
                nearness * self.0[(middle + offset).rem_euclid(180) as usize]
            };
            (-FAN..=FAN).map(weighed).sum()
        };
        let fullest = |range: RangeInclusive<i32>| {
            range.max_by(|&a, &b| bundle(a).total_cmp(&bundle(b))).unwrap_or(0)
        };
        let first = fullest(-45..=134);
        let second = fullest(first + SHARPEST..=first + 180 - SHARPEST);
        let [of_rows, of_columns] = match first <= 45 {
            true => [first, second - 90],
            false => [second - 180, first - 90],
        };
        Slant([of_rows, of_columns].map(|degrees| (degrees as f32).to_radians()))
    }
}

/// The direction of a block's edges in degrees below 180, and how clearly they have just one.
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
    let degrees = (0.5 * (2.0 * xy).atan2(xx - yy)).to_degrees().round() + 270.0;
    (degrees as usize % 180, clarity.powi(4))
}
