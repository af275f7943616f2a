//! Clues in the margin. Those that want one place stand in a queue, outwards from the grid.

use super::{Artwork, Item};
use ninefold_core::grid::{Cell, Shape};
use ninefold_core::ink::{INK, Outline, Pen, Point, Primitive};
use ninefold_core::rules::decoration::{Decoration, Frame, centre};
use ninefold_core::rules::geometry::Offset;
use std::collections::BTreeMap;

/// How far the margin reaches for each clue in a queue.
const DEPTH: f32 = 0.85;
const PEN: Pen = Pen::new(0.028, INK);

/// The room on each side of the grid.
#[derive(Clone, Copy, Default)]
pub(crate) struct Margins {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

#[derive(Clone, Copy, PartialEq)]
struct Clue {
    first: Cell,
    step: Offset,
    number: u32,
    frame: Frame,
}

impl Clue {
    fn of(item: &Item) -> Option<Self> {
        let Decoration::Outside { first, step, number, frame } = item.decoration else {
            return None;
        };
        Some(Self { first, step, number, frame })
    }

    /// The row and column of the cell, just outside the grid, that it belongs in.
    const fn home(self) -> Offset {
        (self.first.row() as isize - self.step.0, self.first.column() as isize - self.step.1)
    }
}

const fn is_diagonal((down, right): Offset) -> bool {
    down != 0 && right != 0
}

const fn point((down, right): Offset) -> Point {
    Point(right as f32, down as f32)
}

/// A puzzle with one kind of straight clue has bare numbers, as is the custom.
fn needs_frames(items: &[Item]) -> bool {
    let mut straight = items.iter().filter_map(Clue::of).filter(|clue| !is_diagonal(clue.step));
    straight.next().is_some_and(|first| straight.any(|other| other.frame != first.frame))
}

pub(super) fn draw(items: &[Item], shape: Shape, artwork: &mut Artwork) {
    let mut queues: BTreeMap<Offset, Vec<Clue>> = BTreeMap::new();
    for clue in items.iter().filter_map(Clue::of) {
        let queue = queues.entry(clue.home()).or_default();
        if !queue.contains(&clue) {
            queue.push(clue);
        }
    }
    let has_frames = needs_frames(items);
    for ((row, column), queue) in queues {
        let beyond = |index: isize, count: usize| {
            isize::from(index >= count as isize) - isize::from(index < 0)
        };
        let outwards = point((beyond(row, shape.rows()), beyond(column, shape.columns())));
        let (diagonal, straight): (Vec<Clue>, Vec<Clue>) =
            queue.iter().partition(|clue| is_diagonal(clue.step));
        let mut length = draw_diagonal_clues(&diagonal, outwards, artwork);
        for clue in straight {
            let middle = centre(clue.first) + outwards * (0.95 + length as f32 * DEPTH);
            let frame = if has_frames { clue.frame } else { Frame::None };
            artwork.over_grid.extend(framed_number(middle, clue.number, frame));
            length += 1;
        }
        artwork.margins.widen(outwards, length as f32 * DEPTH);
    }
}

/// Draws the clues of one place, which may point two ways, and gives the length of their queue.
fn draw_diagonal_clues(clues: &[Clue], outwards: Point, artwork: &mut Artwork) -> usize {
    let is_shared = clues.iter().any(|clue| clue.step != clues[0].step);
    let mut length = 0;
    for (index, clue) in clues.iter().enumerate() {
        let step = point(clue.step);
        let place = clues[..index].iter().filter(|other| other.step == clue.step).count();
        let corner = centre(clue.first) - step * 0.5;
        let middle = corner - step * 0.54 + outwards * (place as f32 * DEPTH);
        artwork.over_grid.extend(arrow(corner - step * 0.3, corner - step * 0.08));
        artwork.over_grid.push(if is_shared {
            // Each keeps to the half of the place that its arrow is in.
            let along = step + outwards;
            Primitive::text(middle + along * 0.28, clue.number, 0.34, 0.36)
        } else {
            Primitive::text(middle, clue.number, 0.42, 0.56)
        });
        length = length.max(place + 1);
    }
    length
}

impl Margins {
    fn widen(&mut self, outwards: Point, depth: f32) {
        self.left = self.left.max(-outwards.0 * depth);
        self.top = self.top.max(-outwards.1 * depth);
        self.right = self.right.max(outwards.0 * depth);
        self.bottom = self.bottom.max(outwards.1 * depth);
    }
}

fn arrow(from: Point, to: Point) -> [Primitive; 2] {
    let head = 0.4 * (to - from).length();
    [Outline::Open(vec![from, to]), Outline::chevron(to, to - from, head, 1.2 * head)]
        .map(|outline| outline.stroked(PEN))
}

/// It has a corner on the right.
fn polygon(middle: Point, corners: u8, radius: f32) -> Outline {
    let angle = |corner: u8| std::f32::consts::TAU * f32::from(corner) / f32::from(corners);
    let corner = |index: u8| middle + Point(angle(index).cos(), angle(index).sin()) * radius;
    Outline::Closed((0..corners).map(corner).collect())
}

fn framed_number(middle: Point, number: u32, frame: Frame) -> Vec<Primitive> {
    let outline = match frame {
        Frame::None => return vec![Primitive::text(middle, number, 0.46, 0.68)],
        Frame::Circle => Outline::circle(middle, 0.34),
        Frame::Square => Outline::square(middle, 0.62),
        Frame::DashedSquare => Outline::square(middle, 0.62),
        Frame::Diamond => polygon(middle, 4, 0.42),
        Frame::Hexagon => polygon(middle, 6, 0.38),
    };
    let pen = Pen::new(0.02, INK);
    let pen = if frame == Frame::DashedSquare { pen.dashed(0.08, 0.06) } else { pen };
    vec![outline.stroked(pen), Primitive::text(middle, number, 0.42, 0.52)]
}

pub(super) fn sample(step: Offset, number: u32, frame: Frame, items: &[Item]) -> Vec<Primitive> {
    if is_diagonal(step) {
        let mut parts = vec![Primitive::text(Point(-0.3, 0.0), number, 0.66, 0.9)];
        let arrow = arrow(Point(0.12, -0.05), Point(0.36, 0.19));
        parts.extend(arrow.iter().map(|part| part.placed(Point::ZERO, 2.0)));
        return parts;
    }
    let frame = if needs_frames(items) { frame } else { Frame::None };
    framed_number(Point::ZERO, number, frame).iter().map(|p| p.placed(Point::ZERO, 1.5)).collect()
}
