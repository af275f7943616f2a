//! A random rule of each kind, for a grid of any shape.

use super::rare_keys::rare_keys;
use ninefold_core::grid::{Cell, Shape};
use ninefold_core::random::Random;
use ninefold_core::rules::{Rule, geometry};
use serde_json::{Value, json};

pub struct Dice {
    pub random: Random,
    pub shape: Shape,
}

impl Dice {
    pub fn number(&mut self, least: usize, most: usize) -> usize {
        least + self.random.below(most - least + 1)
    }

    fn flip(&mut self) -> bool {
        self.random.below(2) == 0
    }

    fn digits(&mut self, count: usize) -> Vec<usize> {
        (0..count)
            .map(|_| {
                self.shape.first_digit() as usize + self.random.below(self.shape.digit_count())
            })
            .collect()
    }

    pub fn cell(&mut self) -> Cell {
        self.shape.cell(self.random.below(self.shape.cell_count()))
    }

    /// A king's walk. One in four may come back to a cell.
    fn line(&mut self, least: usize, most: usize) -> Vec<Cell> {
        let may_cross = self.random.below(4) == 0;
        let length = self.number(least, most);
        let mut cells = vec![self.cell()];
        for _ in 0..10 * length {
            let step = (self.number(0, 2) as isize - 1, self.number(0, 2) as isize - 1);
            let next = geometry::moved(self.shape, cells[cells.len() - 1], step);
            let is_free = |cell: &Cell| may_cross || !cells.contains(cell);
            cells.extend(next.filter(is_free).filter(|_| cells.len() < length));
        }
        cells
    }

    /// A row or a column, from either end.
    fn across(&mut self) -> Vec<Cell> {
        let index = self.random.below(self.shape.rows().min(self.shape.columns()));
        let mut cells = match self.flip() {
            true => geometry::ray(self.shape, Cell::new(index, 0), (0, 1)),
            false => geometry::ray(self.shape, Cell::new(0, index), (1, 0)),
        };
        if self.flip() {
            cells.reverse();
        }
        cells
    }

    /// The rows, with a few cells swapped.
    fn regions(&mut self) -> Vec<Vec<Cell>> {
        let mut cells: Vec<Cell> = self.shape.cells().collect();
        for _ in 0..3 {
            cells.swap(self.shape.index(self.cell()), self.shape.index(self.cell()));
        }
        cells.chunks(self.shape.side()).map(<[Cell]>::to_vec).collect()
    }

    /// It may not fit the shape, and its data may be refused.
    pub fn rule(&mut self, name: &str) -> Option<Rule> {
        let mut keys = self.keys(name);
        keys["rule"] = name.into();
        keys.to_string().parse().ok()
    }

    fn keys(&mut self, name: &str) -> Value {
        let side = self.shape.side();
        let (line, pair) = (self.line(2, side.min(6)), self.line(2, 2));
        let sum = self.number(line.len(), line.len() * side);
        let house_sum = self.number(0, side * (side + 1) / 2);
        match name {
            "no-boxes" | "windoku" | "disjoint-groups" => json!({}),
            "anti-knight" | "anti-king" | "non-consecutive" => json!({}),
            "jigsaw" => json!({"regions": self.regions()}),
            "diagonal" => json!({"direction": (["both", "rising", "falling"][self.number(0, 2)])}),
            "extra-region" => json!({"cells": self.line(side - 1, side)}),
            "cage" => {
                json!({"cells": line, "sum": (sum > 3).then_some(sum), "repeats": self.flip()})
            }
            "little-killer" => {
                let cells = geometry::ray(self.shape, Cell::new(0, self.cell().column()), (1, 1));
                json!({"sum": self.number(cells.len(), cells.len() * side), "cells": cells})
            }
            "sandwich" | "x-sum" => json!({"sum": house_sum, "cells": self.across()}),
            "skyscraper" => json!({"count": self.number(1, 4), "cells": self.across()}),
            "arrow" if self.random.below(3) == 0 => {
                json!({"circle": pair, "shaft": self.line(3, 7)})
            }
            "arrow" => json!({"circle": line[..1], "shaft": line[1..]}),
            "double-arrow" | "region-sum" | "zipper" | "renban" | "nabner" => {
                json!({"cells": line})
            }
            "palindrome" | "between" | "entropic" => json!({"cells": line}),
            "thermometer" => json!({"cells": line, "slow": self.flip()}),
            "whisper" | "lockout" => {
                json!({"cells": line, "difference": self.number(1, side / 2 + 1)})
            }
            "modular" => json!({"cells": line, "modulus": self.number(2, 4)}),
            "white-dot" => json!({"cells": pair, "difference": self.number(1, 3)}),
            "black-dot" => json!({"cells": pair, "ratio": self.number(2, 3)}),
            "xv" => json!({"cells": pair, "sum": self.number(3, side + 2)}),
            "greater-than" => json!({"cells": pair}),
            "negative-kropki" => json!({
                "differences": (vec![side - 2; self.number(0, 1)]),
                "ratios": [self.number(2, side)],
                "own_colour": self.flip(),
            }),
            "negative-xv" => json!({"sums": [self.number(3, side + 2)]}),
            "odd" | "even" | "minimum" | "maximum" => json!({"cell": self.cell()}),
            "allowed-digits" => json!({"cell": self.cell(), "digits": self.digits(side / 2)}),
            "quadruple" => json!({"cells": self.line(4, 4), "digits": self.digits(1 + sum % 3)}),
            "clone" => json!({"cells": pair, "copy": self.line(2, 2)}),
            "indexing" => json!({"cell": self.cell(), "gives": (["row", "column"][sum % 2])}),
            "pair-table" => {
                let allowed: Vec<_> = (0..side * side).map(|_| self.digits(2)).collect();
                json!({"cells": line, "allowed": allowed, "every_pair": self.flip()})
            }
            _ => rare_keys(name, &line, &self.across(), &mut |end| self.random.below(end))
                .expect(name),
        }
    }
}
