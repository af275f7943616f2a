//! Marks that join cells: lines from one to the next, and signs on a side or a corner.
//!
//! Digits, pencil marks and highlights keep within their cells. Each function gives a strength in
//! greys for every place where such a mark could be.

use super::Diagonal;
use crate::flat::{FlatGrid, Side, least_of, most_of, steps};
use crate::point::Point;

/// Lines that cross a side at its middle or a corner on a slant, other than these diagonals.
pub(super) fn lines(grid: &FlatGrid, diagonals: &[Diagonal]) -> Vec<f32> {
    let mut strengths: Vec<f32> = grid.sides().map(|side| line_over_side(grid, side)).collect();
    for slant in Diagonal::BOTH {
        let is_known =
            |&corner: &Point| diagonals.contains(&slant) && slant.passes(corner, grid.side);
        let corners = corners(grid).filter(|corner| !is_known(corner));
        strengths.extend(corners.map(|corner| line_over_corner(grid, corner, slant.way())));
    }
    strengths
}

/// Dots, letters and signs on the middle of a side, and circles round a corner.
pub(super) fn signs(grid: &FlatGrid) -> Vec<f32> {
    let on_sides = grid.sides().map(|side| sign_on_side(grid, side));
    on_sides.chain(corners(grid).map(|corner| circle_round(grid, corner))).collect()
}

/// The corners that four cells share.
fn corners(grid: &FlatGrid) -> impl Iterator<Item = Point> {
    let lines = (1..grid.side).map(|line| line as f32);
    lines.clone().flat_map(move |y| lines.clone().map(move |x| Point::new(x, y)))
}

const QUARTERS: [[f32; 2]; 4] = [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]];

fn line_over_side(grid: &FlatGrid, side: Side) -> f32 {
    let depths = steps(0.09, 0.21, 4).flat_map(|across| [across, -across]);
    let strips: Vec<Strip> = depths.map(|across| Strip::new(grid, side, across)).collect();
    let weakest_at = |along: f32| least_of(strips.iter().map(|strip| strip.ink_at(along)));
    most_of(steps(-0.05, 0.05, 5).map(weakest_at))
}

/// A sign spreads both ways along its side, and into both cells.
fn sign_on_side(grid: &FlatGrid, side: Side) -> f32 {
    let in_quarter = |[forwards, outwards]: [f32; 2]| {
        let at_depth = |across: f32| {
            let strip = Strip::new(grid, side, outwards * across);
            most_of(steps(0.02, 0.12, 5).map(|along| strip.ink_at(forwards * along)))
        };
        most_of(steps(0.025, 0.1, 4).map(at_depth))
    };
    least_of(QUARTERS.into_iter().map(in_quarter))
}

/// `way` leads from the corner over one cell.
fn line_over_corner(grid: &FlatGrid, corner: Point, way: Point) -> f32 {
    let in_cell = |way: Point, shift: f32| {
        let grey = |x: f32, y: f32| grid.grey(corner + Point::new(way.x * x, way.y * y));
        // The line may turn, and run on over one of these two.
        let beside = [grey(0.42, 0.11), grey(0.11, 0.42)];
        let ink_against = |ground: f32| {
            let greys = steps(0.11, 0.26, 6).map(|length| grey(length + shift, length - shift));
            least_of(greys.map(|own| (own - ground).abs()))
        };
        let ground = grid.ground(corner + way * 0.5, 0.38);
        most_of(beside.into_iter().map(ink_against)).min(ink_against(ground))
    };
    most_of(steps(-0.03, 0.03, 5).map(|shift| in_cell(way, shift).min(in_cell(way * -1.0, -shift))))
}

/// A circle has ink at one distance in every direction, which four pencil marks have not.
fn circle_round(grid: &FlatGrid, corner: Point) -> f32 {
    let ways = QUARTERS.map(|[x, y]| Point::new(x, y));
    let grounds = ways.map(|way| grid.ground(corner + way * 0.5, 0.38));
    let at_radius = |radius: f32| {
        let in_cell = |(way, ground): (Point, f32)| {
            let at_angle = |degrees: f32| {
                let (sine, cosine) = degrees.to_radians().sin_cos();
                let place =
                    |length: f32| corner + Point::new(way.x * cosine, way.y * sine) * length;
                let greys =
                    steps(radius - 0.02, radius + 0.02, 3).map(|length| grid.grey(place(length)));
                most_of(greys.map(|grey| (grey - ground).abs()))
            };
            least_of(steps(25.0, 65.0, 5).map(at_angle))
        };
        least_of(ways.into_iter().zip(grounds).map(in_cell))
    };
    // Blurred lines darken a corner too, but more so further in.
    most_of(steps(0.18, 0.38, 9).map(|radius| at_radius(radius) - at_radius(radius - 0.08)))
}

/// What lies along a side at some depth. Its two ends show how it looks with no mark.
struct Strip<'a> {
    grid: &'a FlatGrid,
    side: Side,
    across: f32,
    darkest: f32,
    lightest: f32,
}

impl<'a> Strip<'a> {
    fn new(grid: &'a FlatGrid, side: Side, across: f32) -> Self {
        let ends = [-0.3, -0.24, 0.24, 0.3].map(|along| grid.grey(side.at(along, across)));
        let [darkest, lightest] = [least_of(ends.into_iter()), most_of(ends.into_iter())];
        Self { grid, side, across, darkest, lightest }
    }

    fn ink_at(&self, along: f32) -> f32 {
        let grey = self.grid.grey(self.side.at(along, self.across));
        (self.darkest - grey).max(grey - self.lightest).max(0.0)
    }
}
