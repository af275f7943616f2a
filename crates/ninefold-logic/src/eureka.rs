//! The words of Eureka notation, in which experts write a step on one line.

use super::finding::Finding;
use super::namer::Namer;
use super::position::{Mark, bits, digits_by_cell};
use ninefold_core::grid::{House, Shape};
use ninefold_core::sorting::SharedSort;

impl Namer<'_> {
    /// `r4c78` or `r12c3`, and groups of those with commas between.
    pub fn eureka_cells(&self, cells: impl IntoIterator<Item = usize>) -> String {
        let (height, width) = (self.geometry.shape.rows(), self.geometry.shape.columns());
        let mut columns_by_row = [0_u32; Shape::MAX_SIDE];
        cells.into_iter().for_each(|cell| columns_by_row[cell / width] |= 1 << (cell % width));
        let mut text = String::with_capacity(32);
        for first in 0..height {
            let columns = columns_by_row[first];
            if columns == 0 {
                continue;
            }
            let rows = (first..height).filter(|&row| columns_by_row[row] == columns);
            let rows: u32 = rows.map(|row| 1 << row).sum();
            bits(rows).for_each(|row| columns_by_row[row] = 0);
            if !text.is_empty() {
                text.push(',');
            }
            self.push_lines(&mut text, 'r', rows);
            self.push_lines(&mut text, 'c', columns);
        }
        text
    }

    /// `137`.
    pub fn eureka_digits(&self, digits: u32) -> String {
        let mut text = String::new();
        for digit in self.in_order(digits) {
            text += if text.is_empty() { "" } else { self.separator() };
            text += &self.digit(digit);
        }
        text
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
        let mut text = names.join(",");
        if !text.is_empty() && lines.iter().any(|&(_, set)| set != 0) {
            text.push(',');
        }
        for (kind, set) in lines.into_iter().filter(|&(_, set)| set != 0) {
            self.push_lines(&mut text, kind, set);
        }
        text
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
        self.by_digits(marks, |digits, cells| ["(", digits, ")", cells].concat())
    }

    /// `r25`.
    fn push_lines(&self, text: &mut String, kind: char, lines: u32) {
        text.push(kind);
        for (index, line) in bits(lines).enumerate() {
            *text += if index == 0 { "" } else { self.separator() };
            match char::from_digit(line as u32 + 1, 10) {
                Some(digit) => text.push(digit),
                None => *text += &(line + 1).to_string(),
            }
        }
    }

    /// Numbers above 9 would run together, so large grids part them.
    const fn separator(&self) -> &str {
        if self.geometry.side > 9 { "." } else { "" }
    }

    /// Cells that have the same digits among the marks are named together.
    fn by_digits(&self, marks: &[Mark], name: impl Fn(&str, &str) -> String) -> String {
        let name_of = |alike: &[(usize, u32)]| {
            let cells = alike.iter().map(|&(cell, _)| cell);
            name(&self.eureka_digits(alike[0].1), &self.eureka_cells(cells))
        };
        if let [mark] = marks {
            return name_of(&[(mark.cell, 1 << mark.digit)]);
        }
        let mut cells = digits_by_cell(marks);
        cells.order_by(|&(_, digits)| digits);
        cells.chunk_by(|a, b| a.1 == b.1).map(name_of).collect::<Vec<_>>().join(", ")
    }
}

impl Finding {
    /// The evidence of a finding that has no notation of its own: its pattern, houses and rules.
    pub(super) fn plain_notation(&self, namer: &Namer) -> String {
        let mut text = String::with_capacity(64);
        text += &namer.eureka_marks(&self.pattern);
        if !self.houses.is_empty() {
            text += if text.is_empty() { "in " } else { " in " };
            text += &namer.eureka_houses(&self.houses);
        }
        for (index, &rule) in self.rules.iter().enumerate() {
            text += match index {
                0 if text.is_empty() => "by ",
                0 => " by ",
                _ => ", ",
            };
            let title = namer.geometry.rules.as_slice()[rule].title();
            text += title.strip_prefix("the ").unwrap_or(&title);
        }
        text
    }

    /// `r1c1=5` or `r1c12<>5`.
    pub(super) fn effect_notation(&self, namer: &Namer) -> String {
        match self.placement {
            Some(mark) => namer.by_digits(&[mark], |digit, cell| [cell, "=", digit].concat()),
            None => namer.by_digits(&self.removals, |digits, cells| [cells, "<>", digits].concat()),
        }
    }
}
