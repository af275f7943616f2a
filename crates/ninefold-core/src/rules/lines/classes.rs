//! Lines on which the digits fall into `count` classes, and any `count` cells in a row hold one of
//! each.

use crate::rules::prelude::*;

type ClassOf<'a> = &'a dyn Fn(u32) -> u32;

pub(super) fn violations(board: &Board, cells: &[Cell], count: u32, class_of: ClassOf) -> Faults {
    board.failing(&close_pairs(cells, count), &|a, b| class_of(a) != class_of(b))
}

pub(super) fn compile(model: &mut Model, cells: &[Cell], count: u32, class_of: ClassOf) {
    model.relate(&close_pairs(cells, count), &|a, b| class_of(a) != class_of(b));
    // It follows that the classes repeat, and the solver gains by being told.
    model.relate(&geometry::along(cells, count as usize), &|a, b| class_of(a) == class_of(b));
}

fn close_pairs(cells: &[Cell], count: u32) -> Vec<[Cell; 2]> {
    (1..count as usize).flat_map(|distance| geometry::along(cells, distance)).collect()
}
