//! The words of Eureka notation, in which experts write a step on one line.

use super::finding::Finding;
use super::namer::Namer;
use super::position::{Mark, bits};
use crate::grid::House;
use std::collections::BTreeMap;

impl Namer<'_> {
    /// `r4c78` or `r12c3`, and groups of those with commas between.
    pub fn eureka_cells(&self, cells: impl IntoIterator<Item = usize>) -> String {
        let side = self.geometry.side;
        let mut columns_by_row: BTreeMap<usize, u32> = BTreeMap::new();
        for cell in cells {
            *columns_by_row.entry(cell / side).or_default() |= 1 << (cell % side);
        }
        let mut blocks: Vec<(u32, u32)> = Vec::new();
        for (row, columns) in columns_by_row {
            match blocks.iter_mut().find(|(_, known)| *known == columns) {
                Some((rows, _)) => *rows |= 1 << row,
                None => blocks.push((1 << row, columns)),
            }
        }
        let numbers = |lines| self.run_of(bits(lines).map(|line| (line + 1).to_string()));
        let name =
            |&(rows, columns): &(u32, u32)| format!("r{}c{}", numbers(rows), numbers(columns));
        blocks.iter().map(name).collect::<Vec<_>>().join(",")
    }

    /// `137`.
    pub fn eureka_digits(&self, digits: u32) -> String {
        self.run_of(bits(digits).map(|digit| self.digit(digit)))
    }

    /// `r1`, `c2` or `b3`. A variant's own house has its name in words.
    pub fn eureka_house(&self, house: usize) -> String {
        match self.house(house) {
            House::Row(index) => format!("r{}", index + 1),
            House::Column(index) => format!("c{}", index + 1),
            House::Box(index) => format!("b{}", index + 1),
            extra => extra.to_string(),
        }
    }

    /// Numbers above 9 would run together, so large grids part them.
    fn run_of(&self, items: impl Iterator<Item = String>) -> String {
        items.collect::<Vec<_>>().join(if self.geometry.side > 9 { "." } else { "" })
    }

    /// Cells that have the same digits among the marks are named together.
    fn by_digits(&self, marks: &[Mark], name: impl Fn(String, String) -> String) -> String {
        let mut digits_by_cell: BTreeMap<usize, u32> = BTreeMap::new();
        for mark in marks {
            *digits_by_cell.entry(mark.cell).or_default() |= 1 << mark.digit;
        }
        let mut cells_by_digits: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
        for (cell, digits) in digits_by_cell {
            cells_by_digits.entry(digits).or_default().push(cell);
        }
        let groups = cells_by_digits.into_iter();
        let names = groups.map(|(d, cells)| name(self.eureka_digits(d), self.eureka_cells(cells)));
        names.collect::<Vec<_>>().join(", ")
    }
}

impl Finding {
    /// The evidence of a finding that has no notation of its own: its pattern and its houses.
    pub(super) fn plain_notation(&self, namer: &Namer) -> String {
        let pattern = namer.by_digits(&self.pattern, |digits, cells| format!("({digits}){cells}"));
        if self.houses.is_empty() {
            return pattern;
        }
        let houses: Vec<String> = self.houses.iter().map(|&h| namer.eureka_house(h)).collect();
        format!("{pattern} in {}", houses.join(","))
    }

    /// `r1c1=5` or `r1c12<>5`.
    pub(super) fn effect_notation(&self, namer: &Namer) -> String {
        match self.placement {
            Some(mark) => namer.by_digits(&[mark], |digit, cell| format!("{cell}={digit}")),
            None => namer.by_digits(&self.removals, |digits, cells| format!("{cells}<>{digits}")),
        }
    }
}
