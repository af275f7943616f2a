//! Seeded puzzles that lean on one kind of rule.

use super::rare_keys::rare_keys;
use ninefold::{Cell, Grid, Puzzle, Rule, Shape, Solver};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::{Value, json};

pub struct Dice {
    random: TestRng,
    shape: Shape,
}

impl Dice {
    pub fn new(shape: Shape, seed: u8) -> Self {
        Self { random: TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]), shape }
    }

    fn below(&mut self, end: usize) -> usize {
        self.random.next_u32() as usize % end
    }

    fn digit(&mut self) -> usize {
        self.shape.first_digit() as usize + self.below(self.shape.digit_count())
    }

    /// A king's walk that does not come back to a cell.
    fn line(&mut self, length: usize) -> Vec<Cell> {
        let (row, column) = (self.below(self.shape.rows()), self.below(self.shape.columns()));
        let mut cells = vec![Cell::new(row, column)];
        while cells.len() < length {
            let last = cells[cells.len() - 1];
            let touches = |cell: &Cell| {
                cell.row().abs_diff(last.row()) < 2 && cell.column().abs_diff(last.column()) < 2
            };
            let free = self.shape.cells().filter(|cell| touches(cell) && !cells.contains(cell));
            let free: Vec<Cell> = free.collect();
            if free.is_empty() {
                return self.line(length);
            }
            cells.push(free[self.below(free.len())]);
        }
        cells
    }

    /// The boxes, with a few cells swapped.
    fn regions(&mut self) -> Vec<Vec<Cell>> {
        let boxes = (0..self.shape.box_count()).map(ninefold::House::Box);
        let mut cells: Vec<Cell> = boxes.flat_map(|house| self.shape.cells_of(house)).collect();
        for _ in 0..8 {
            let pair = self.line(2);
            let [a, b] = [0, 1].map(|end| cells.iter().position(|&c| c == pair[end]).unwrap());
            cells.swap(a, b);
        }
        cells.chunks(cells.len() / self.shape.box_count()).map(<[Cell]>::to_vec).collect()
    }

    fn keys(&mut self, name: &str) -> Value {
        let side = self.shape.side();
        let length = 3 + self.below(3);
        let line = self.line(length);
        let pair = &line[..2];
        let (row, column) = (line[0].row(), line[0].column());
        let across: Vec<Cell> = (0..side).map(|column| Cell::new(row, column)).collect();
        let sum = (0..length).map(|_| self.digit()).sum::<usize>();
        match name {
            "no-boxes" | "windoku" | "disjoint-groups" | "diagonal" => json!({}),
            "anti-knight" | "anti-king" | "non-consecutive" => json!({}),
            "negative-kropki" => json!({"differences": []}),
            "negative-xv" => json!({"sums": [5]}),
            "jigsaw" => json!({"regions": self.regions()}),
            "cage" => json!({"cells": line, "sum": sum, "repeats": self.below(4) == 0}),
            "little-killer" => {
                let cells: Vec<_> = (0..side - column).map(|i| Cell::new(i, column + i)).collect();
                json!({"cells": cells, "sum": sum})
            }
            "sandwich" | "x-sum" => json!({"cells": across, "sum": sum}),
            "skyscraper" => json!({"cells": across, "count": length - 1}),
            "arrow" if length == 5 => json!({"circle": pair, "shaft": line[2..]}),
            "arrow" => json!({"circle": line[..1], "shaft": line[1..]}),
            "thermometer" => json!({"cells": line, "slow": self.below(3) == 0}),
            "whisper" | "lockout" => json!({"cells": line, "difference": 2 + self.below(2)}),
            "white-dot" | "black-dot" | "greater-than" => json!({"cells": pair}),
            "xv" => json!({"cells": pair, "sum": 2 + self.digit()}),
            "odd" | "even" | "minimum" | "maximum" | "indexing" => json!({"cell": line[0]}),
            "allowed-digits" => json!({"cell": line[0], "digits": [self.digit(), self.digit()]}),
            "quadruple" => {
                let cells = [0, 1, 2, 3].map(|i| Cell::new(row + i / 2, column + i % 2));
                json!({"cells": cells, "digits": [self.digit(), self.digit(), self.digit()]})
            }
            "clone" => json!({"cells": pair, "copy": self.line(2)}),
            "pair-table" => {
                let allowed: Vec<_> = (0..3 * side).map(|_| [self.digit(), self.digit()]).collect();
                json!({"cells": line, "allowed": allowed})
            }
            _ => rare_keys(name, &line, &across, &mut |end| self.below(end))
                .unwrap_or(json!({"cells": line})),
        }
    }

    /// Up to six rules of one kind, with as few givens as leave one solution.
    pub fn puzzle(&mut self, name: &str) -> Option<(Puzzle, Grid)> {
        let solve = |puzzle: &Puzzle| Solver::new().first(true).solve(puzzle).solution().cloned();
        let mut puzzle = Puzzle::new(Grid::new(self.shape));
        for _ in 0..60 {
            let mut keys = self.keys(name);
            keys["rule"] = name.into();
            let rule: Rule = keys.to_string().parse().unwrap();
            let rules = puzzle.rules();
            if rules.as_slice().len() < 6 && !rules.as_slice().contains(&rule) {
                let more = puzzle.clone().with_rules([rule]).ok();
                puzzle = more.filter(|more| solve(more).is_some()).unwrap_or(puzzle);
            }
        }
        let solution = solve(&puzzle).filter(|_| puzzle.has_rules())?;
        let full = Puzzle::new(solution.clone()).with_rules(puzzle.rules().iter().cloned());
        Some((Solver::new().minimize(&full.unwrap()).unwrap(), solution))
    }
}
