//! Gaps in thin lines, where they would run through a digit. A broad line is only a background.

use super::line_styles::BROAD;
use ninefold_core::grid::Cell;
use ninefold_core::ink::{Outline, Point, Primitive};
use ninefold_core::rules::decoration::centre;
use ninefold_core::sorting::SharedSort;
use std::collections::BTreeSet;

/// How far from a digit's centre a thin line stops.
pub(super) const CLEARANCE: f32 = 0.34;

/// What is left of a drawing when the digits of these cells are kept clear.
pub(super) fn around(filled: &BTreeSet<Cell>, drawing: Primitive) -> Vec<Primitive> {
    let Primitive::Shape { outline: Outline::Open(points), pen: Some(pen), .. } = &drawing else {
        return vec![drawing];
    };
    if pen.width >= BROAD || filled.is_empty() {
        return vec![drawing];
    }
    let mut runs: Vec<Vec<Point>> = Vec::new();
    for [from, to] in points.windows(2).flat_map(|pair| clear_parts(pair[0], pair[1], filled)) {
        match runs.last_mut().filter(|run| run.last() == Some(&from)) {
            Some(run) => run.push(to),
            None => runs.push(vec![from, to]),
        }
    }
    runs.into_iter().map(|run| Outline::Open(run).stroked(*pen)).collect()
}

/// The stretches of a straight line that are outside every digit's circle.
fn clear_parts(from: Point, to: Point, filled: &BTreeSet<Cell>) -> Vec<[Point; 2]> {
    let (way, length) = ((to - from).unit(), (to - from).length());
    // Where the line enters a circle and leaves it, as distances from its start.
    let gap_at = |&cell: &Cell| {
        let offset = centre(cell) - from;
        let (along, aside) = (offset.dot(way), offset.dot(way.turned()));
        let half = (aside.abs() < CLEARANCE).then(|| (CLEARANCE.powi(2) - aside.powi(2)).sqrt())?;
        (along + half > 0.0 && along - half < length).then_some([along - half, along + half])
    };
    let mut gaps: Vec<[f32; 2]> = filled.iter().filter_map(gap_at).collect();
    gaps.order_with(|a, b| a[0].total_cmp(&b[0]));
    let mut parts = Vec::new();
    let mut start = 0.0;
    for [enters, leaves] in gaps {
        if enters > start {
            parts.push([from + way * start, from + way * enters]);
        }
        start = leaves;
    }
    if start <= length {
        parts.push([from + way * start, to]);
    }
    parts
}
