//! A part of a picture, at the size and the slant at which the finder looks at it.

use crate::maps::Maps;
use crate::mesh::Mesh;
use crate::point::Point;
use crate::pyramid::Pyramid;

/// The finder answers for squares of this many pixels.
pub(super) const STRIDE: usize = 8;
/// The pixels of a cell, and the cells of margin, in a close look at one grid.
const CLOSE_PITCH: f32 = 28.0;
const CLOSE_MARGIN: f32 = 2.5;

/// A perspective: the pixel at x and y lies at `(origin + right x + down y) / (1 + depth · (x, y))`.
pub(super) struct View {
    size: [usize; 2],
    /// The pixel that those count from.
    start: Point,
    origin: Point,
    right: Point,
    down: Point,
    depth: Point,
    /// How far its pixels lie apart in the picture, about.
    pub spacing: f32,
}

impl View {
    /// All of the picture, with the area of a square of this side.
    pub fn of_all(pyramid: &Pyramid, side: f32) -> Self {
        let spacing = (pyramid.size.x * pyramid.size.y).sqrt() / side;
        let size = [pyramid.size.x, pyramid.size.y].map(|length| whole_squares(length / spacing));
        Self {
            size,
            start: Point::new(size[0] as f32 - 1.0, size[1] as f32 - 1.0) * 0.5,
            origin: (pyramid.size - Point::new(1.0, 1.0)) * 0.5,
            right: Point::new(spacing, 0.0),
            down: Point::new(0.0, spacing),
            depth: Point::default(),
            spacing,
        }
    }

    /// A grid and what lies round it, seen from straight above.
    pub fn of_grid(mesh: &Mesh) -> Self {
        let [origin, top_right, far, bottom_left] = mesh.outline();
        // How much further away the second and the fourth corner are follows from where the third is.
        let [up, back] = [top_right - far, bottom_left - far];
        let skew = origin - top_right + far - bottom_left;
        let depth = Point::new(skew.cross(back), up.cross(skew)) * up.cross(back).recip();
        let length = CLOSE_PITCH * mesh.side as f32;
        let margin = CLOSE_PITCH * CLOSE_MARGIN;
        Self {
            size: [whole_squares(length + 2.0 * margin); 2],
            start: Point::new(margin, margin),
            origin,
            right: (top_right * (1.0 + depth.x) - origin) * length.recip(),
            down: (bottom_left * (1.0 + depth.y) - origin) * length.recip(),
            depth: depth * length.recip(),
            spacing: mesh.pitch() / CLOSE_PITCH,
        }
    }

    #[inline]
    pub fn in_picture(&self, at: Point) -> Point {
        let at = at - self.start;
        (self.origin + self.right * at.x + self.down * at.y) * (1.0 + self.depth.dot(at)).recip()
    }

    pub fn cut(&self, pyramid: &Pyramid) -> Maps {
        pyramid.cut(self.size, self.spacing, |x, y| self.in_picture(Point::new(x as f32, y as f32)))
    }
}

fn whole_squares(length: f32) -> usize {
    (length.ceil() as usize).next_multiple_of(STRIDE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_close_look_has_the_corners_of_its_grid() {
        let corners = [[30.0, 10.0], [200.0, 40.0], [5.0, 190.0], [260.0, 150.0]];
        let mesh = Mesh { side: 1, corners: corners.map(|[x, y]| Point::new(x, y)).into() };
        let view = View::of_grid(&mesh);
        for (index, corner) in mesh.corners.into_iter().enumerate() {
            let at = view.start + Point::new((index % 2) as f32, (index / 2) as f32) * CLOSE_PITCH;
            assert!((view.in_picture(at) - corner).length() < 0.01, "{index}");
        }
    }
}
