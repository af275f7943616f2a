//! The library's values as JSON for the page, which knows a cell by its index in reading order.

use ninefold::{Candidates, Cell, Digit, DigitSet, Puzzle, Shape, Step};
use serde_json::{Value, json};

pub const fn index(shape: Shape, cell: Cell) -> usize {
    cell.row() * shape.side() + cell.column()
}

pub fn cells(shape: Shape, cells: impl IntoIterator<Item = Cell>) -> Vec<usize> {
    cells.into_iter().map(|cell| index(shape, cell)).collect()
}

fn digits(set: DigitSet) -> Vec<u8> {
    set.iter().map(Digit::get).collect()
}

pub fn board(puzzle: &Puzzle) -> Value {
    let (shape, givens) = (puzzle.shape(), puzzle.givens());
    let marks = if puzzle.marks().is_some() {
        puzzle.candidates().sets().to_vec()
    } else {
        vec![DigitSet::new(); shape.cell_count()]
    };
    json!({
        "boxRows": shape.box_rows(),
        "boxColumns": shape.box_columns(),
        "symbols": ninefold::Alphabet::Standard.symbols(shape.digits()),
        "givens": givens.values(),
        "entries": puzzle.entries().map_or(vec![0; shape.cell_count()], |entries| entries.values().to_vec()),
        "marks": marks.into_iter().map(digits).collect::<Value>(),
    })
}

pub fn position(candidates: &Candidates) -> Value {
    json!({"values": candidates.grid().values(), "marks": candidates.sets().iter().map(|&set| digits(set)).collect::<Value>()})
}

/// Each step with the position that it starts from, and the cells of its houses.
pub fn steps(start: &Candidates, steps: &[Step]) -> serde_json::Result<Vec<Value>> {
    let (mut candidates, shape) = (start.clone(), start.grid().shape());
    let describe = |step: &Step| {
        let mut json: Value = serde_json::from_str(&step.to_json())?;
        json["before"] = position(&candidates);
        json["shaded"] =
            cells(shape, step.houses().iter().flat_map(|&house| shape.cells_of(house))).into();
        json["isSingle"] = step.technique().is_single().into();
        step.apply(&mut candidates);
        Ok(json)
    };
    steps.iter().map(describe).collect()
}
