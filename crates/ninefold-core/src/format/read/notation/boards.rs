//! A board that is made of elements: a table, rows of text, or an element for each cell.

use super::cells::{self, Described};
use super::line::shape_for;
use crate::format::error::ParseError;
use crate::format::read::syntax::element::Element;
use crate::grid::{House, Shape};
use crate::puzzle::Puzzle;

const CELLS: [&str; 5] = ["cell", "c", "field", "square", "input"];
const BOXES: [&str; 4] = ["box", "block", "region", "subgrid"];
const LINES: [&str; 6] = ["row", "r", "line", "band", "tr", "tbody"];

/// Whether an element holds only a part of a board.
pub fn is_group(element: &Element) -> bool {
    element.is_called(&BOXES) || element.is_called(&LINES)
}

/// The board in a table, or in `row` elements, as rows of text.
pub fn as_rows(element: &Element) -> Option<Result<String, ParseError>> {
    if element.name != "table" {
        let is_row = |child: &&Element| child.is_called(&LINES) && child.children.is_empty();
        let rows: Vec<&str> =
            element.children.iter().filter(is_row).map(|row| row.text.trim()).collect();
        let is_board = rows.len() >= 4
            && rows.concat().contains(|c: char| c.is_ascii_digit())
            && !rows.concat().contains(|c: char| c.is_lowercase() && c != 'x');
        return is_board.then(|| Ok(rows.join("\n")));
    }
    let rows = table_rows(element);
    let cells = || rows.iter().flatten();
    let words = cells().filter(|cell| cell.len() > 2 && cell.contains(char::is_lowercase));
    // Otherwise the table lays out something else.
    if rows.len() < 4 || cells().count() < 15 || words.count() * 4 > cells().count() {
        return None;
    }
    if cells().all(String::is_empty) {
        let cause = "this table has no digits as text; pictures or a script may supply them";
        return Some(Err(element.place.error(cause)));
    }
    let line = |row: &Vec<String>| {
        row.iter()
            .map(|cell| if cell.is_empty() { "." } else { cell })
            .collect::<Vec<_>>()
            .join(" ")
    };
    Some(Ok(rows.iter().map(line).collect::<Vec<_>>().join("\n")))
}

/// The text of each `td`; a `th` is a label. A board may have a table of its own for each box.
fn table_rows(table: &Element) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for child in &table.children {
        if child.name != "tr" {
            rows.extend(table_rows(child));
            continue;
        }
        let first = rows.len();
        for cell in child.children.iter().filter(|cell| cell.name == "td") {
            let inner =
                cell.child("table").map_or_else(|| vec![vec![cell.shown_text()]], table_rows);
            rows.resize(rows.len().max(first + inner.len()), Vec::new());
            rows[first..].iter_mut().zip(inner).for_each(|(row, part)| row.extend(part));
        }
    }
    rows
}

/// The board whose cells are all inside this element, if it has one.
pub fn of_cells(element: &Element, expected: Option<Shape>) -> Option<Result<Puzzle, ParseError>> {
    if is_group(element) && !element.children.iter().any(is_group)
        || element.is_called(&["band", "tbody"])
    {
        return None;
    }
    let mut found = Vec::new();
    gather_cells(element, &mut found);
    let mut cells: Vec<Described> = found.iter().map(|cell| describe(cell)).collect();
    let are_placed = cells.iter().all(|cell| !cell.coordinates().is_empty());
    let shape = shape_for(cells.len(), expected);
    let is_nearly_whole = cells.len() > 60 && found[0].is_called(&["cell"]);
    let is_sparse = are_placed && cells.len() >= 4 && found[0].name != "div";
    let has_digit = found.iter().any(|cell| {
        !cell.shown_text().is_empty() || cell.name != "input" && cell.attribute("class").is_none()
    });
    // Cells that have a place and no more are those of a cage or a region.
    let are_only_named = are_placed && !cells.iter().any(Described::has_digit);
    if shape.is_none() && !is_nearly_whole && !is_sparse || !has_digit || are_only_named {
        return None;
    }
    if let Some(shape) =
        shape.filter(|shape| shape.is_ordinary() && !are_placed && has_boxes(element))
    {
        let order = (0..shape.side()).flat_map(|index| shape.cells_of(House::Box(index)));
        let mut placed: Vec<_> = order.zip(cells).collect();
        placed.sort_by_key(|(cell, _)| *cell);
        cells = placed.into_iter().map(|(_, cell)| cell).collect();
    }
    Some(cells::read(cells, element.place, expected))
}

fn gather_cells<'a>(element: &'a Element, cells: &mut Vec<&'a Element>) {
    for child in element.children.iter().filter(|child| child.name != "table") {
        let is_control =
            child.attribute("type").is_some_and(|kind| !matches!(kind, "text" | "number" | "tel"));
        if child.is_called(&CELLS) && !(child.name == "input" && is_control) {
            cells.push(child);
        } else {
            gather_cells(child, cells);
        }
    }
}

fn has_boxes(element: &Element) -> bool {
    let is_box = |child: &Element| child.is_called(&BOXES) && child.children.len() > 1;
    element.children.iter().filter(|child| is_box(child)).count() > 1
        || element.children.iter().any(has_boxes)
}

/// A cell's attributes, its children, its classes as flags, and its text.
fn describe(cell: &Element) -> Described {
    let attributes =
        cell.attributes.iter().map(|(name, value)| match (name.as_str(), value.as_str()) {
            // In HTML, a flag has no value.
            (name @ ("readonly" | "disabled"), "") => (name, "true".to_owned()),
            (name, value) => (name, value.to_owned()),
        });
    let children = cell.children.iter().map(|child| (child.name.as_str(), child.text.clone()));
    let classes = cell.attribute("class").unwrap_or_default().split([' ', '-', '_']);
    let flags = classes.filter(|class| matches!(*class, "given" | "fixed" | "clue" | "prefilled"));
    let text = [("text", cell.shown_text())];
    Described::new(
        cell.place,
        attributes.chain(children).chain(flags.map(|flag| (flag, "true".to_owned()))).chain(text),
    )
}
