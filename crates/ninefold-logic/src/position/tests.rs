//! What placing a digit removes by tables, against the rules' own checkers.

#[path = "../../../ninefold-core/tests/core/searches/rare_keys.rs"]
mod rare_keys;

use super::{Mark, Position};
use crate::geometry::Geometry;
use ninefold_core::grid::{Digit, Grid, Shape};
use ninefold_core::puzzle::Puzzle;
use ninefold_core::random::{Purpose, Random};
use ninefold_core::rules::{Rule, Rules};
use rare_keys::{OF_OTHER_BOARDS, rare_keys};
use serde_json::{Value, json};

/// A rule of this kind for a 6×6 grid, with random cells and numbers where it has any.
fn keys_of(name: &str, random: &mut Random) -> Value {
    let (row, column) = (1 + random.below(5), 1 + random.below(3));
    let cell = |down: usize, right: usize| format!("r{}c{}", row + down, column + right);
    let line = [cell(0, 0), cell(0, 1), cell(1, 2), cell(1, 3)];
    let line = &line[..2 + random.below(3)];
    let pair = &line[..2];
    let across: Vec<String> = (1..=6).map(|column| format!("r{row}c{column}")).collect();
    let sum = 3 + random.below(12);
    match name {
        "jigsaw" => {
            let region = |first: usize| -> Vec<String> {
                (0..6).map(|at| format!("r{}c{}", 1 + (first + at / 2) % 6, 1 + at)).collect()
            };
            json!({"regions": (0..6).map(region).collect::<Vec<_>>()})
        }
        "no-boxes" | "windoku" | "disjoint-groups" | "diagonal" | "anti-knight" => json!({}),
        "anti-king" | "non-consecutive" | "negative-kropki" | "negative-xv" => json!({}),
        "cage" => json!({"cells": line, "sum": sum, "repeats": random.below(4) == 0}),
        "little-killer" => json!({"cells": ["r1c4", "r2c5", "r3c6"], "sum": sum}),
        "sandwich" | "x-sum" => json!({"cells": across, "sum": sum}),
        "skyscraper" => json!({"cells": across, "count": line.len()}),
        "arrow" => json!({"circle": line[..1], "shaft": line[1..]}),
        "whisper" | "lockout" => json!({"cells": line, "difference": 2 + random.below(2)}),
        "white-dot" | "black-dot" | "greater-than" => json!({"cells": pair}),
        "xv" => json!({"cells": pair, "sum": sum.min(10)}),
        "odd" | "even" | "minimum" | "maximum" | "indexing" => json!({"cell": line[0]}),
        "allowed-digits" => json!({"cell": line[0], "digits": [2, 5]}),
        "quadruple" => {
            json!({"cells": [cell(0, 0), cell(0, 1), cell(1, 0), cell(1, 1)], "digits": [1, 4, 4]})
        }
        "clone" => json!({"cells": pair, "copy": [cell(1, 2), cell(1, 3)]}),
        "pair-table" => json!({"cells": line, "allowed": [[1, 2], [2, 1], [2, 4], [4, 5], [5, 1]]}),
        _ => rare_keys(name, line, &across, &mut |end| random.below(end))
            .unwrap_or(json!({"cells": line})),
    }
}

/// Whether a digit in an empty cell would clash or break a rule there.
fn is_fault(rules: &Rules, grid: &Grid, mark: Mark) -> bool {
    let (mut trial, cell) = (grid.clone(), rules.shape().cell(mark.cell));
    trial.set(cell, Some(Digit::from_index(mark.digit)));
    rules.cells_at_fault(&trial).contains(&cell)
}

fn fill_at_random(puzzle: &Puzzle, random: &mut Random) {
    let geometry = Geometry::new(puzzle);
    let mut position = Position::new(&geometry, &puzzle.problem());
    let mut open: Vec<Mark> = position.marks().collect();
    while !open.is_empty() {
        let placed = open[random.below(open.len())];
        position.place(placed);
        open.retain(|&mark| {
            mark.cell != placed.cell && !is_fault(&geometry.rules, &position.grid, mark)
        });
        let left: Vec<Mark> = position.marks().collect();
        assert_eq!(left, open, "{:?} with {}", geometry.rules, position.grid);
    }
}

#[test]
fn placing_removes_just_what_the_checkers_object_to() {
    let blank = Puzzle::new(Grid::new(Shape::new(2, 3).unwrap()));
    for name in
        Rule::NAMES.iter().filter(|&name| *name != "unapplied" && !OF_OTHER_BOARDS.contains(name))
    {
        let mut tried = 0;
        for seed in 0..12 {
            let random = &mut Random::new(Purpose::Variant, seed, 0, 0);
            let rule = |mut keys: Value| {
                keys["rule"] = (*name).into();
                keys.to_string().parse::<Rule>().unwrap()
            };
            let rules = [keys_of(name, random), keys_of(name, random)].map(rule);
            if let Ok(puzzle) = blank.clone().with_missing_rules(&rules) {
                fill_at_random(&puzzle, random);
                tried += 1;
            }
        }
        assert!(tried > 0, "no case of {name} was valid");
    }
}
