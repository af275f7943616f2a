//! The words of Eureka notation, in which experts write a step on one line.

use super::finding::Finding;
use super::namer::Namer;
use super::position::{Mark, bits};
use ninefold_core::grid::House;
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
        let name = |&(rows, columns): &(u32, u32)| {
            format!("r{}c{}", self.numbers(rows), self.numbers(columns))
        };
        blocks.iter().map(name).collect::<Vec<_>>().join(",")
    }

    /// `137`.
    pub fn eureka_digits(&self, digits: u32) -> String {
        self.run_of(bits(digits).map(|digit| self.digit(digit)))
    }

    /// `r25b3`, for rows, columns and boxes. A variant's own house has its name in words.
    pub fn eureka_houses(&self, houses: &[usize]) -> String {
        let mut lines = [('r', 0_u32), ('c', 0), ('b', 0)];
        let mut names = Vec::new();
        for &house in houses {
            match self.house(house) {
                House::Row(index) => lines[0].1 |= 1 << index,
                House::Column(index) => lines[1].1 |= 1 << index,
                House::Box(index) => lines[2].1 |= 1 << index,
                extra => names.push(extra.to_string()),
            }
        }
        let used = lines.into_iter().filter(|&(_, set)| set != 0);
        let usual: String =
            used.map(|(kind, set)| format!("{kind}{}", self.numbers(set))).collect();
        names.extend((!usual.is_empty()).then_some(usual));
        names.join(",")
    }

    /// `(5)r4c78`.
    pub fn eureka_node(&self, digit: usize, cells: impl IntoIterator<Item = usize>) -> String {
        format!("({}){}", self.digit(digit), self.eureka_cells(cells))
    }

    /// `(1=2)r4c7`: the strong link in a cell, from some digits to the rest.
    pub fn eureka_in_cell(&self, cell: usize, from: u32, to: u32) -> String {
        format!("({}={}){}", self.eureka_digits(from), self.eureka_digits(to), self.cell(cell))
    }

    /// `(1)r1c1, (23)r4c56`.
    pub fn eureka_marks(&self, marks: &[Mark]) -> String {
        self.by_digits(marks, |digits, cells| format!("({digits}){cells}"))
    }

    fn numbers(&self, lines: u32) -> String {
        self.run_of(bits(lines).map(|line| (line + 1).to_string()))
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
    /// The evidence of a finding that has no notation of its own: its pattern, houses and rules.
    pub(super) fn plain_notation(&self, namer: &Namer) -> String {
        let rules = namer.geometry.rules.as_slice();
        let titles: Vec<String> = self.rules.iter().map(|&rule| rules[rule].title()).collect();
        let parts = [
            ("", namer.eureka_marks(&self.pattern)),
            (" in ", namer.eureka_houses(&self.houses)),
            (" by ", titles.join(", ").replace("the ", "")),
        ];
        let used = parts.into_iter().filter(|(_, part)| !part.is_empty());
        used.map(|(word, part)| word.to_owned() + &part).collect::<String>().trim().to_owned()
    }

    /// `r1c1=5` or `r1c12<>5`.
    pub(super) fn effect_notation(&self, namer: &Namer) -> String {
        match self.placement {
            Some(mark) => namer.by_digits(&[mark], |digit, cell| format!("{cell}={digit}")),
            None => namer.by_digits(&self.removals, |digits, cells| format!("{cells}<>{digits}")),
        }
    }
}
