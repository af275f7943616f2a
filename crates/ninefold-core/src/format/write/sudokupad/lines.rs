//! A rule's line, with its bulbs, circles, diamonds, pills and arrowheads.

use crate::grid::Cell;
use crate::ink::{Outline, Pen, Point, Primitive, WHITE};
use crate::rules::decoration::{End, Line, centre};
use crate::rules::geometry::offset;

const RADIUS: f32 = 0.38;
const RIM: f32 = 0.05;

/// The line with this pen, and then its ends. Hollow ends are white, and so hide the line in them.
pub(super) fn parts(line: &Line, pen: Pen) -> Vec<Primitive> {
    let mut points: Vec<Point> = line.cells.iter().map(|&cell| centre(cell)).collect();
    if points.is_empty() {
        return Vec::new();
    }
    let mut ends = Vec::new();
    for end in &line.ends {
        let at = points[0];
        let inwards = points.get(1).map_or(Point(1.0, 0.0), |&next| (next - at).unit());
        ends.extend(end_parts(end, at, inwards, pen));
        if *end == End::Arrowhead {
            points[0] = tip(at, inwards);
        }
        points.reverse();
    }
    [vec![Outline::Open(points).stroked(pen)], ends].concat()
}

/// An arrowhead lies beyond the centre, so that a digit there leaves it in sight.
fn tip(at: Point, inwards: Point) -> Point {
    at - inwards * 0.3
}

fn end_parts(end: &End, at: Point, inwards: Point, pen: Pen) -> Vec<Primitive> {
    let rim = Pen::new(RIM, pen.colour);
    let circle = Outline::circle(at, RADIUS);
    let chevron = |tip, direction| Outline::chevron(tip, direction, 0.16, 0.3).stroked(rim);
    match end {
        End::Plain => Vec::new(),
        End::Bulb => vec![circle.filled(pen.colour)],
        End::HollowBulb => vec![circle.filled_and_stroked(WHITE, Pen::new(2.0 * RIM, pen.colour))],
        End::Circle => vec![circle.filled_and_stroked(WHITE, rim)],
        End::BarbedCircle => {
            let barb = chevron(at + inwards * (RADIUS + 0.24), inwards);
            vec![circle.filled_and_stroked(WHITE, rim), barb]
        }
        End::Diamond => {
            let corners =
                [Point(0.46, 0.0), Point(0.0, 0.46), Point(-0.46, 0.0), Point(0.0, -0.46)];
            vec![Outline::Closed(corners.map(|way| at + way).into()).filled_and_stroked(WHITE, rim)]
        }
        // A broad stroke with a white one inside it outlines a pill of any shape.
        End::Pill(cells) => {
            let spine = Outline::Open(cells.iter().map(|&cell| centre(cell)).collect());
            let pens =
                [Pen::new(2.0 * RADIUS + RIM, pen.colour), Pen::new(2.0 * RADIUS - RIM, WHITE)];
            pens.map(|pen| spine.clone().stroked(pen)).into()
        }
        End::Arrowhead => vec![chevron(tip(at, inwards), inwards * -1.0)],
    }
}

/// Whether a player could mistake its course: it leaps, or comes back to a cell.
pub(super) fn is_hard_to_follow(line: &Line) -> bool {
    let leaps = |step: &[Cell]| {
        let (down, right) = offset(step[0], step[1]);
        down.abs().max(right.abs()) > 1
    };
    let comes_back = |(index, cell)| line.cells[..index].contains(cell);
    line.cells.windows(2).any(leaps) || line.cells.iter().enumerate().any(comes_back)
}

/// The cells that the shapes at its ends nearly fill.
pub(super) fn covered_cells(line: &Line) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (end, cell) in line.ends.iter().zip([line.cells.first(), line.cells.last()]) {
        match end {
            End::Plain | End::Arrowhead => {}
            End::Pill(own) => cells.extend(own),
            _ => cells.extend(cell),
        }
    }
    cells
}

pub(super) fn meet(first: &Line, second: &Line) -> bool {
    first.cells.iter().any(|cell| second.cells.contains(cell))
}

pub(super) fn share_a_step(first: &Line, second: &Line) -> bool {
    let is_same = |a: &[Cell], b: &[Cell]| a == b || (a[0], a[1]) == (b[1], b[0]);
    first.cells.windows(2).any(|a| second.cells.windows(2).any(|b| is_same(a, b)))
}
