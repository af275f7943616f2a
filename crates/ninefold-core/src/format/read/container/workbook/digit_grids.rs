//! A sheet of nothing but digits, whose empty cells may be blanks or the gaps between grids.

use super::cells::{Cells, Filled};
use crate::grid::Shape;
use std::collections::{BTreeMap, BTreeSet};

/// Each grid as CSV, with its blanks written. `None` unless the sheet is evenly spaced grids.
pub fn text_of(cells: &Cells) -> Option<String> {
    let mut largest = 0;
    let mut has_written_blanks = false;
    let mut rows = BTreeSet::new();
    let mut columns = BTreeSet::new();
    for &cell in &cells.filled {
        let digit: u32 = cells.text(cell).parse().ok()?;
        largest = largest.max(digit);
        has_written_blanks |= digit == 0;
        rows.insert(cell.row);
        columns.insert(cell.column);
    }
    let (&top, &bottom) = rows.first().zip(rows.last())?;
    let (&left, &right) = columns.first().zip(columns.last())?;
    let height = bottom - top + 1;
    let width = right - left + 1;
    let is_whole = cells.filled.len() as u64 == u64::from(height) * u64::from(width);
    if is_whole && largest <= height.max(width) {
        return None;
    }

    let is_likely = |&side: &u32| match side {
        // An 8×8 is far rarer than a 9×9 that has no 9 and an empty edge.
        8 => (height, width) == (8, 8),
        _ => {
            Shape::with_side(side as usize).is_some()
                && (side <= 9 || largest > 9 && side <= largest + 1)
        }
    };
    let layout = |side| Some((side, Spacing::of(&rows, side)?, Spacing::of(&columns, side)?));
    let sides = largest..=Shape::MAX_SIDE as u32;
    let (side, down, across) = sides.filter(is_likely).find_map(layout)?;
    // Where blanks are written, a grid that is too small has lost something.
    if has_written_blanks && (bottom + 1 < side || right + 1 < side) {
        return None;
    }

    let mut grids: BTreeMap<(u32, u32), Vec<Filled>> = BTreeMap::new();
    for &cell in &cells.filled {
        grids
            .entry((down.start_of(cell.row), across.start_of(cell.column)))
            .or_default()
            .push(cell);
    }
    // Scattered digits are no puzzles, and a whole grid for each would dwarf the sheet.
    if cells.filled.len() < grids.len() * (side as usize - 1) && grids.len() > 1 {
        return None;
    }
    let mut text = "\n".repeat(down.first as usize);
    for ((top, left), filled) in grids {
        let mut fields = vec!["."; (side * side) as usize];
        for cell in filled {
            fields[((cell.row - top) * side + cell.column - left) as usize] = cells.text(cell);
        }
        for row in fields.chunks(side as usize) {
            text += &(row.join(",") + "\n");
        }
        text.push('\n');
    }
    Some(text)
}

/// Where grids start along one axis.
struct Spacing {
    first: u32,
    pitch: u32,
}

impl Spacing {
    /// From the lines that are used, which must leave even gaps.
    fn of(used: &BTreeSet<u32>, side: u32) -> Option<Self> {
        let (&first, &last) = used.first().zip(used.last())?;
        // A file has no trace of a grid's last lines if they are blank.
        if last < side {
            return Some(Self { first: 0, pitch: side });
        }
        let fits = |&pitch: &u32| {
            (last + 1 - first) % pitch == side
                && used.iter().all(|line| (line - first) % pitch < side)
        };
        let pitch = (side + 1..=side + 3).find(fits)?;
        Some(Self { first, pitch })
    }

    /// The first line of the grid that has this one.
    const fn start_of(&self, line: u32) -> u32 {
        line - (line - self.first) % self.pitch
    }
}
