//! The short names that Eureka notation has for several cells, digits or houses at once.

use super::namer::Namer;
use super::position::bits;

impl Namer<'_> {
    /// `r4c78`, `r12c3`, `r12c45` or `r1c12,r2c3`. Above 9×9 each cell is written in full.
    pub fn terse_cells(&self, cells: impl IntoIterator<Item = usize>) -> String {
        let side = self.geometry.side;
        if side > 9 {
            let names = cells.into_iter().map(|cell| self.cell(cell).to_string());
            return names.collect::<Vec<_>>().join(",");
        }
        let mut columns_of_row = [0_u32; 9];
        cells.into_iter().for_each(|cell| columns_of_row[cell / side] |= 1 << (cell % side));
        // Rows that have the same columns are named together.
        let mut blocks: Vec<(u32, u32)> = Vec::new();
        for (row, &columns) in columns_of_row.iter().enumerate().filter(|(_, set)| **set != 0) {
            match blocks.iter_mut().find(|(_, known)| *known == columns) {
                Some((rows, _)) => *rows |= 1 << row,
                None => blocks.push((1 << row, columns)),
            }
        }
        let figures = |lines: u32| self.run_together(bits(lines).map(|i| (i + 1).to_string()));
        let name =
            |&(rows, columns): &(u32, u32)| format!("r{}c{}", figures(rows), figures(columns));
        blocks.iter().map(name).collect::<Vec<_>>().join(",")
    }

    /// `127`.
    pub fn terse_digits(&self, digits: u32) -> String {
        self.run_together(bits(digits).map(|digit| self.digit(digit)))
    }

    /// `r25b3`, for rows, columns and boxes. A jigsaw's regions count as boxes.
    pub fn terse_houses(&self, houses: &[usize]) -> String {
        let geometry = self.geometry;
        let kinds = [('r', geometry.rows()), ('c', geometry.columns()), ('b', geometry.boxes())];
        let mut text = String::new();
        for (letter, kind) in kinds {
            let numbers = (1..).zip(kind).filter(|(_, house)| houses.contains(house));
            let numbers =
                self.run_together(numbers.map(|(number, _): (usize, _)| number.to_string()));
            if !numbers.is_empty() {
                text += &format!("{letter}{numbers}");
            }
        }
        text
    }

    /// Commas are needed where a number may have two figures.
    fn run_together(&self, names: impl Iterator<Item = String>) -> String {
        names.collect::<Vec<_>>().join(if self.geometry.side > 9 { "," } else { "" })
    }
}
