//! Places from which a lattice may be grown.

use super::lattice::Node;
use super::lines::Lines;
use crate::plane::Plane;
use crate::point::Point;

/// What a line's strength keeps from one pixel to the next, so that about 14 count.
const KEPT: f32 = 0.93;
/// Crossings lie at least this many pixels apart.
const SPACING: usize = 8;
const WEAKEST: f32 = 0.17;
const MOST_CROSSINGS: usize = 1200;
const SMALLEST_CELL: f32 = 13.0;
/// The nearest crossings in a direction that are tried as the next corner.
const NEIGHBOURS: usize = 4;

/// Crossings with four clear arms, each with the ways to the next two. The clearest come first.
pub(super) fn seeds(lines: &Lines) -> Vec<Node> {
    let crossings = crossings(lines);
    let mut seeds = Vec::new();
    for &at in &crossings {
        let downs = nearest(&crossings, at, |way| (way.y, way.x));
        let rights = nearest(&crossings, at, |way| (way.x, way.y));
        let pairs = rights.iter().flat_map(|&right| downs.iter().map(move |&down| (right, down)));
        let is_square =
            |(right, down): &(Point, Point)| (0.5..2.0).contains(&(right.length() / down.length()));
        let mut nodes =
            pairs.filter(is_square).map(|(right, down)| Node::measured(at, right, down, lines));
        seeds.extend(nodes.find(|node| node.has_four_arms() && node.has_right_pitch(lines)));
    }
    seeds
}

/// The ways to the next crossings. `split` gives how far a way goes ahead, and how far aside.
fn nearest(crossings: &[Point], from: Point, split: impl Fn(Point) -> (f32, f32)) -> Vec<Point> {
    let mut best: Vec<(f32, Point)> = Vec::with_capacity(NEIGHBOURS + 1);
    let mut to_beat = f32::INFINITY;
    for way in crossings.iter().map(|&to| to - from) {
        let (ahead, aside) = split(way);
        let cost = ahead + 3.0 * aside.abs();
        // One branch, which is seldom taken, is far quicker than three that are hard to foresee.
        if (cost < to_beat) & (ahead >= SMALLEST_CELL) & (aside.abs() <= 0.25 * ahead) {
            best.insert(best.partition_point(|own| own.0 <= cost), (cost, way));
            best.truncate(NEIGHBOURS);
            to_beat = best.get(NEIGHBOURS - 1).map_or(to_beat, |last| last.0);
        }
    }
    best.into_iter().map(|(_, way)| way).collect()
}

fn crossings(lines: &Lines) -> Vec<Point> {
    let upright = long_upright(&lines.upright);
    let level = long_upright(&lines.level.transposed()).transposed();
    let strength = |x, y| level.at(x, y) * upright.at(x, y);

    let mut peaks: Vec<(f32, Point)> = Vec::new();
    for top in (0..level.height.saturating_sub(SPACING)).step_by(SPACING) {
        for left in (0..level.width.saturating_sub(SPACING)).step_by(SPACING) {
            let mut best = (WEAKEST * WEAKEST, None);
            for y in top..top + SPACING {
                for x in left..left + SPACING {
                    if strength(x, y) > best.0 {
                        best = (strength(x, y), Some(Point::new(x as f32, y as f32)));
                    }
                }
            }
            peaks.extend(best.1.map(|at| (best.0, at)));
        }
    }
    peaks.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut crossings: Vec<Point> = Vec::new();
    for (_, at) in peaks {
        let is_near =
            |other: &Point| (other.x - at.x).abs().max((other.y - at.y).abs()) < SPACING as f32;
        if crossings.len() < MOST_CROSSINGS && !crossings.iter().any(is_near) {
            crossings.push(at);
        }
    }
    crossings
}

/// How strongly a line runs on both above and below each pixel.
fn long_upright(strengths: &Plane) -> Plane {
    let mut both = running_mean(strengths, 0..strengths.height);
    let from_below = running_mean(strengths, (0..strengths.height).rev());
    both.values
        .iter_mut()
        .zip(from_below.values)
        .for_each(|(above, below)| *above = above.min(below));
    both
}

/// The mean along the best path through the rows so far. A path may step aside at every fourth.
fn running_mean(strengths: &Plane, rows: impl Iterator<Item = usize>) -> Plane {
    let mut means = Plane::new(strengths.width, strengths.height);
    let mut before = vec![0.0; strengths.width];
    for y in rows {
        let row = means.row_mut(y);
        for ((mean, earlier), strength) in row.iter_mut().zip(&before).zip(strengths.row(y)) {
            *mean = KEPT * earlier + (1.0 - KEPT) * strength;
        }
        before.copy_from_slice(row);
        if y % 4 == 0 {
            for (slot, three) in before.iter_mut().skip(1).zip(row.windows(3)) {
                *slot = three[1].max(0.95 * three[0].max(three[2]));
            }
        }
    }
    means
}
