//! The cells and houses of several grids that share boxes.
//!
//! A [`Shape`] is copied everywhere, so it cannot own these tables. Each arrangement is worked out
//! once and kept for the life of the program, and its shapes point to it.

use super::{Cell, GridError, GridHouse, House, Shape};
use crate::sorting::SharedSort;
use std::hash::{Hash, Hasher};
use std::sync::{Mutex, PoisonError};

const MOST_GRIDS: usize = 64;
/// In rows, and in columns.
const LARGEST_EXTENT: usize = 99;
const LARGEST_GRID: usize = 16;
/// Arrangements are never freed, so this bounds what endless input can cost.
const MOST_KEPT: usize = 1024;

/// The index of a place that is in no grid.
const HOLE: u16 = u16::MAX;

/// One of the grids of a board.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Part {
    pub corner: Cell,
    /// Its place among the grids, in reading order.
    pub index: usize,
    /// Such as "the centre grid".
    pub name: String,
    pub box_rows: usize,
    pub box_columns: usize,
}

pub(super) struct Overlap {
    /// The shape of each grid.
    pub grid: Shape,
    pub corners: Vec<Cell>,
    pub rows: usize,
    pub columns: usize,
    /// In reading order.
    pub cells: Vec<Cell>,
    /// For each place in the enclosing rectangle, its index in `cells`.
    indices: Vec<u16>,
    /// A house that several grids have is there once, as the first one's.
    pub houses: Vec<House>,
    houses_by_cell: Vec<Vec<House>>,
    /// In reading order.
    pub boxes: Vec<House>,
    pub parts: &'static [Part],
}

static KEPT: Mutex<Vec<&'static Overlap>> = Mutex::new(Vec::new());

impl Overlap {
    pub fn of(grid: Shape, corners: &[Cell]) -> Result<&'static Self, GridError> {
        let mut corners = corners.to_vec();
        corners.order();
        check(grid, &corners).map_err(|cause| GridError::BadBoard { cause })?;
        Self::kept(grid, corners, MOST_KEPT).ok_or_else(|| GridError::BadBoard {
            cause: format!("one run may have at most {MOST_KEPT} different arrangements of grids"),
        })
    }

    /// For corners that are sound and in order. `None` if it is new, and `most` are kept already.
    pub fn kept(grid: Shape, corners: Vec<Cell>, most: usize) -> Option<&'static Self> {
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = kept.iter().find(|own| own.grid == grid && own.corners == corners) {
            return Some(known);
        }
        if kept.len() >= most {
            return None;
        }
        let new = Box::leak(Box::new(Self::new(grid, corners)));
        kept.push(new);
        Some(new)
    }

    fn new(grid: Shape, corners: Vec<Cell>) -> Self {
        let end = |along: fn(Cell) -> usize| {
            corners.iter().map(|&corner| along(corner) + grid.side()).max().unwrap_or(0)
        };
        let (rows, columns) = (end(Cell::row), end(Cell::column));
        let cells_from = |&corner: &Cell| grid.cells().map(move |cell| cell.counted_from(corner));
        let mut cells: Vec<Cell> = corners.iter().flat_map(cells_from).collect();
        cells.sort_unstable();
        cells.dedup();
        let mut indices = vec![HOLE; rows * columns];
        for (index, cell) in cells.iter().enumerate() {
            indices[cell.row() * columns + cell.column()] = index as u16;
        }
        let mut overlap = Self {
            parts: parts_of(grid, &corners).leak(),
            houses_by_cell: vec![Vec::new(); cells.len()],
            houses: Vec::new(),
            boxes: Vec::new(),
            grid,
            corners,
            rows,
            columns,
            cells,
            indices,
        };
        overlap.add_houses();
        overlap
    }

    fn add_houses(&mut self) {
        let mut boxes = Vec::new();
        for part in self.parts {
            for local in self.grid.houses() {
                let own = GridHouse::new(part, local);
                let is_same = |other: &House| match other {
                    House::InGrid(other) => other.cells().eq(own.cells()),
                    _ => false,
                };
                if self.houses_of(own.cell(0)).iter().any(is_same) {
                    continue;
                }
                let house = House::InGrid(own);
                self.houses.push(house);
                for cell in own.cells() {
                    let index = self.index(cell);
                    self.houses_by_cell[index].push(house);
                }
                if let House::Box(_) = local {
                    boxes.push((own.cell(0), house));
                }
            }
        }
        boxes.order();
        self.boxes = boxes.into_iter().map(|(_, house)| house).collect();
    }

    /// For a place in the enclosing rectangle.
    #[inline]
    pub const fn has(&self, cell: Cell) -> bool {
        self.index(cell) != HOLE as usize
    }

    #[inline]
    pub const fn index(&self, cell: Cell) -> usize {
        self.indices.as_slice()[cell.row() * self.columns + cell.column()] as usize
    }

    pub fn houses_of(&self, cell: Cell) -> &[House] {
        &self.houses_by_cell[self.index(cell)]
    }
}

/// `corners` are in order.
fn check(grid: Shape, corners: &[Cell]) -> Result<(), String> {
    if grid.own_rule().is_some() || grid.side() > LARGEST_GRID {
        return Err(format!(
            "overlapping grids are square, have boxes, and have from 4 to {LARGEST_GRID} digits, from 1"
        ));
    }
    if !(2..=MOST_GRIDS).contains(&corners.len()) {
        return Err(format!("there must be from 2 to {MOST_GRIDS} grids, not {}", corners.len()));
    }
    if let Some(pair) = corners.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(format!("two grids start at {}", pair[0]));
    }
    for &corner in corners {
        let (row, column) = (corner.row(), corner.column());
        if !row.is_multiple_of(grid.box_rows()) || !column.is_multiple_of(grid.box_columns()) {
            return Err(format!(
                "grids share whole boxes, but the one at {corner} starts inside one"
            ));
        }
        if row.max(column) + grid.side() > LARGEST_EXTENT {
            return Err(format!(
                "the grid at {corner} reaches beyond {LARGEST_EXTENT} rows or columns"
            ));
        }
    }
    if corners[0].row() > 0 || corners.iter().all(|corner| corner.column() > 0) {
        return Err("some grid must start in row 1, and some grid in column 1".to_owned());
    }
    Ok(())
}

/// Grids are named by where they lie if that tells them all apart, and are numbered otherwise.
fn parts_of(grid: Shape, corners: &[Cell]) -> Vec<Part> {
    let places = |along: fn(Cell) -> usize, [first, last]: [&'static str; 2]| {
        let end = corners.iter().map(|&corner| along(corner)).max().unwrap_or(0);
        let word = move |&corner: &Cell| match 3 * along(corner) {
            thrice if thrice < end => first,
            thrice if thrice > 2 * end => last,
            _ => "",
        };
        corners.iter().map(word)
    };
    let words = places(Cell::row, ["top", "bottom"]).zip(places(Cell::column, ["left", "right"]));
    let name = |words| match words {
        ("", "") => "the centre grid".to_owned(),
        (word, "") | ("", word) => format!("the {word} grid"),
        (height, side) => format!("the {height} {side} grid"),
    };
    let names: Vec<String> = words.map(name).collect();
    let are_distinct = names.iter().enumerate().all(|(i, name)| !names[..i].contains(name));
    let part = |(index, (name, &corner)): (usize, (String, &Cell))| Part {
        corner,
        index,
        name: if are_distinct { name } else { format!("grid {} (from {corner})", index + 1) },
        box_rows: grid.box_rows(),
        box_columns: grid.box_columns(),
    };
    names.into_iter().zip(corners).enumerate().map(part).collect()
}

/// Each arrangement exists once.
impl PartialEq for Overlap {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Overlap {}

impl Hash for Overlap {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.corners.hash(state);
    }
}

impl std::fmt::Debug for Overlap {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.corners.iter().map(ToString::to_string)).finish()
    }
}
