//! Copies of a picture at several sizes, from which any part can be cut out smoothly.

use crate::maps::Maps;
use crate::picture::{Colour, Picture};
use crate::point::Point;

/// No copy has more pixels. A grid that needs more is too small a part of its picture.
const MOST_PIXELS: usize = 4_500_000;
const SHORTEST_SIDE: usize = 64;
/// In pixels: three for each of nine cells.
const SMALLEST_GRID: usize = 27;
/// A longer picture is searched at a scale at which no grid would show.
const MOST_ELONGATION: usize = 50;
/// What lies beyond the edge. Carrying the edge's pixels outwards would draw lines.
const BEYOND: f32 = 128.0;

pub(crate) struct Pyramid {
    /// Each is half as wide as the one before.
    levels: Vec<Level>,
    /// The picture's width and height.
    pub size: Point,
}

impl Pyramid {
    /// `None` if the picture is too small or too thin to show a grid.
    pub fn new(picture: &Picture) -> Option<Self> {
        let &Picture { width, height, .. } = picture;
        let [short, long] = [width.min(height), width.max(height)];
        if short < SMALLEST_GRID || long / short > MOST_ELONGATION {
            return None;
        }
        let side = (1..).find(|side| width * height / (side * side) <= MOST_PIXELS).unwrap_or(1);
        let mut levels = vec![Level::shrunk([width, height], 1, side, |y| picture.row(y))];
        while let Some(last) = levels.last()
            && last.width.min(last.height) >= 2 * SHORTEST_SIDE
        {
            let row = |y: usize| &last.colours[y * last.width..][..last.width];
            levels.push(Level::shrunk([last.width, last.height], last.side, 2, row));
        }
        Some(Self { levels, size: Point::new(width as f32, height as f32) })
    }

    /// Red, green and blue for a view of this width and height. `place` says where each of its
    /// pixels is in the picture, and they lie about `spacing` apart.
    pub fn cut(
        &self,
        [width, height]: [usize; 2],
        spacing: f32,
        place: impl Fn(usize, usize) -> Point,
    ) -> Maps {
        let is_fine_enough = |level: &&Level| level.side as f32 <= 1.2 * spacing;
        let level = self.levels.iter().rfind(is_fine_enough).unwrap_or(&self.levels[0]);
        let shift = Point::new(0.5, 0.5) * (level.side - 1) as f32;
        let shrinking = (level.side as f32).recip();
        let mut values = Vec::with_capacity(3 * width * height);
        for y in 0..height {
            for x in 0..width {
                values.extend_from_slice(&level.sample((place(x, y) - shift) * shrinking)[..3]);
            }
        }
        Maps { width, height, channels: 3, values }
    }
}

struct Level {
    width: usize,
    height: usize,
    /// The side of its pixels, in those of the picture.
    side: usize,
    colours: Vec<Colour>,
}

impl Level {
    /// Each pixel is the mean of a square of `factor` pixels each way, each of which has this `side`.
    fn shrunk<Row: AsRef<[Colour]>>(
        size: [usize; 2],
        side: usize,
        factor: usize,
        row: impl Fn(usize) -> Row,
    ) -> Self {
        let [width, height] = size.map(|length| length / factor);
        let mut colours = Vec::with_capacity(width * height);
        let share = ((factor * factor) as f32).recip();
        for top in (0..height).map(|y| y * factor) {
            if factor == 1 {
                colours.extend_from_slice(row(top).as_ref());
                continue;
            }
            let mut columns = vec![0_u16; 4 * size[0]];
            for row in (top..top + factor).map(&row) {
                let values = row.as_ref().as_flattened();
                columns.iter_mut().zip(values).for_each(|(sum, &own)| *sum += u16::from(own));
            }
            colours.extend(columns.as_chunks::<4>().0.chunks_exact(factor).map(|square| {
                let sum = |channel: usize| square.iter().map(|own| own[channel]).sum::<u16>();
                std::array::from_fn(|channel| (f32::from(sum(channel)) * share + 0.5) as u8)
            }));
        }
        Self { width, height, side: side * factor, colours }
    }

    /// Between pixels it blends the four nearest.
    #[inline]
    fn sample(&self, at: Point) -> [f32; 4] {
        let [last_x, last_y] = [self.width, self.height].map(|length| (length - 1) as f32);
        if !((-0.5..=last_x + 0.5).contains(&at.x) && (-0.5..=last_y + 0.5).contains(&at.y)) {
            return [BEYOND; 4];
        }
        let [left, top] = [at.x.min(last_x - 1.0), at.y.min(last_y - 1.0)].map(|own| own as i32);
        let [across, down] = [at.x - left as f32, at.y - top as f32].map(|own| own.clamp(0.0, 1.0));
        let blend = |from: [f32; 4], to: [f32; 4], share: f32| -> [f32; 4] {
            std::array::from_fn(|channel| from[channel] + (to[channel] - from[channel]) * share)
        };
        let on_row = |y: usize| {
            let pair = &self.colours[y * self.width + left as usize..][..2];
            blend(pair[0].map(f32::from), pair[1].map(f32::from), across)
        };
        blend(on_row(top as usize), on_row(top as usize + 1), down)
    }
}
