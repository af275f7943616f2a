//! The fields that describe a board which is not ordinary: `grids` or `layout`, and `rows` and
//! `columns`, with `digits` and `box`.

use super::dataset::Fields;
use super::notation::variant::digit_range::{DigitRange, usual_box};
use crate::format::error::excerpt;
use crate::grid::{Cell, Layout, Shape};
use std::ops::RangeInclusive;

pub(super) struct BoardKeys {
    /// The board, or what is wrong with the fields.
    pub shape: Result<Shape, String>,
    /// The fields that went into it, the chief one first.
    pub fields: Vec<usize>,
}

/// Whether a field of this name may describe a board.
pub(super) fn is_board_key(name: &str) -> bool {
    ["grids", "corners", "layout", "rows"].iter().any(|key| name.trim().eq_ignore_ascii_case(key))
}

impl BoardKeys {
    /// `None` if there are no such fields, or if they only say what an ordinary grid shows anyway.
    pub fn of(fields: &Fields) -> Option<Self> {
        if !fields.names.iter().any(|name| is_board_key(name)) {
            return None;
        }
        let mut keys = Keys { fields, used: Vec::new() };
        let shape = keys.overlapping().or_else(|| keys.one_grid())?;
        let is_ordinary = shape.as_ref().is_ok_and(|shape| shape.is_ordinary());
        (!is_ordinary).then_some(Self { shape, fields: keys.used })
    }
}

struct Keys<'a> {
    fields: &'a Fields<'a>,
    used: Vec<usize>,
}

impl Keys<'_> {
    /// The value of a field, if `read` can make something of it.
    fn take<T>(&mut self, key: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let index =
            self.fields.names.iter().position(|name| name.trim().eq_ignore_ascii_case(key))?;
        let value = read(self.fields.value(index))?;
        self.used.push(index);
        Some(value)
    }

    fn overlapping(&mut self) -> Option<Result<Shape, String>> {
        let corners = self.take("grids", corners_in).or_else(|| self.take("corners", corners_in));
        let layout: Option<Layout> = self.take("layout", |text| text.parse().ok());
        let Some(corners) = corners else { return layout.map(|layout| Ok(layout.shape())) };
        let grid = self.take("box", |text| text.parse().ok()).unwrap_or_default();
        let shape = corners.and_then(|corners| match corners[..] {
            [only] if only == Cell::new(0, 0) => Ok(grid),
            _ => Shape::overlapping(grid, &corners).map_err(|error| error.to_string()),
        });
        Some(match layout {
            Some(layout) if shape.as_ref().is_ok_and(|&shape| shape != layout.shape()) => {
                Err(format!("these are not the corners of a {layout}"))
            }
            _ => shape,
        })
    }

    fn one_grid(&mut self) -> Option<Result<Shape, String>> {
        let rows: usize = self.take("rows", |text| text.parse().ok())?;
        let columns: usize = self.take("columns", |text| text.parse().ok())?;
        let stated = self.take("digits", |text| {
            DigitRange::of_field("digits", text).filter(|range| !range.is_lone_number)
        });
        let box_size = self.take("box", box_in);
        if rows == columns && stated.is_none() && box_size.is_none() {
            return None;
        }
        let usual = || 1..=u32::try_from(rows.max(columns)).unwrap_or(u32::MAX);
        let digits: RangeInclusive<u32> = stated.map_or_else(usual, DigitRange::numbers);
        let box_size = box_size.or_else(|| usual_box(rows, columns));
        Some(Shape::board(rows, columns, digits, box_size).map_err(|error| error.to_string()))
    }
}

fn box_in(text: &str) -> Option<(usize, usize)> {
    let (rows, columns) = text.split_once(['x', 'X', '×'])?;
    rows.trim().parse().ok().zip(columns.trim().parse().ok())
}

/// A list of cells in JSON, or their names with spaces between. `None` if the first is no cell: other
/// programs keep whole puzzles under `grids`.
fn corners_in(text: &str) -> Option<Result<Vec<Cell>, String>> {
    let names = || text.split([' ', ',']).filter(|name| !name.is_empty()).map(Into::into).collect();
    let items: Vec<serde_json::Value> = serde_json::from_str(text).unwrap_or_else(|_| names());
    let cell_of = |item: &serde_json::Value| {
        serde_json::from_value::<Cell>(item.clone()).map_err(|_| {
            let text = item.as_str().map_or_else(|| item.to_string(), str::to_owned);
            format!("{} is not the corner of a grid, such as \"r7c7\"", excerpt(&text))
        })
    };
    cell_of(items.first()?).ok()?;
    Some(items.iter().map(cell_of).collect())
}
