//! The items that say what the board is. They may stand anywhere in a chain, so they are read first.

use super::super::digit_range::{squarest_box, usual_box};
use super::super::draft::{Draft, number};
use super::super::fault::{Fault, damaged, unsupported};
use super::{Failure, items};
use crate::format::error::excerpt;
use crate::grid::{Cell, Shape};
use crate::rules::{Rules, Variables};
use percent_encoding::percent_decode_str;

/// The prefixes for rows, columns and boxes. ISS shows those of the rows as a column.
const LACKING_DIGITS: [&str; 3] = ["DGC", "DGR", "DGB"];

pub(super) struct Board {
    pub shape: Shape,
    /// The cells of a box or of a jigsaw's region.
    pub region_size: usize,
    pub has_houses: bool,
    /// Each group of variables, with what the names of its cells start with.
    pub variables: Vec<(String, Variables)>,
}

impl Board {
    /// `otherwise` is the shape if the chain states none.
    pub fn of(chain: &str, otherwise: Shape) -> Result<Self, Failure> {
        let (mut stated, mut region_size, mut groups) = (None, None, Vec::new());
        for (offset, item) in items(chain) {
            let differs = if let Some(arguments) = item.strip_prefix("Shape~") {
                let shape =
                    shape_of(arguments).map_err(|fault| (fault.in_rule("Shape"), offset))?;
                stated.replace(shape).is_some_and(|earlier| earlier != shape)
            } else if let Some(size) = item.strip_prefix("RegionSize~") {
                let size = number(size).map_err(|fault| (fault.in_rule("RegionSize"), offset))?;
                region_size
                    .replace((size as usize, offset))
                    .is_some_and(|(other, _)| other != size as usize)
            } else {
                groups.extend(item.strip_prefix("Var~").map(|arguments| (offset, arguments)));
                false
            };
            if differs {
                return Err((Fault::Damaged("the puzzle has two different shapes".into()), offset));
            }
        }
        let (mut shape, has_houses) = stated.unwrap_or((otherwise, true));
        if let Some((size, offset)) = region_size {
            let boxes = squarest_box(shape.rows(), shape.columns(), size);
            let fault = Fault::Damaged(format!("a region of {size} cells has too few digits"));
            shape = shape.with_box_size(boxes).ok_or((fault, offset))?;
        }
        let region_size = region_size.map_or(shape.rows().max(shape.columns()), |(size, _)| size);
        let mut board = Self { shape, region_size, has_houses, variables: Vec::new() };
        for (offset, arguments) in groups {
            board.add_variables(arguments).map_err(|fault| (fault.in_rule("Var"), offset))?;
        }
        if let Some(offset) = chain.find(".Doppelganger").filter(|_| chain.contains("~DG")) {
            board.add_lacking_digits().map_err(|fault| (fault, offset))?;
        }
        Ok(board)
    }

    /// A prefix, a label, and a count or a size such as `9x9`.
    fn add_variables(&mut self, arguments: &str) -> Result<(), Fault> {
        let mut arguments = arguments.split('~');
        let prefix = format!("V{}", arguments.next().unwrap_or_default());
        let name = percent_decode_str(arguments.next().unwrap_or_default()).decode_utf8_lossy();
        let size = arguments.next().filter(|size| !size.is_empty()).unwrap_or("1");
        let (count, columns) = match size.split_once('x') {
            Some((rows, columns)) => {
                (number(rows)?.saturating_mul(number(columns)?), number(columns)? as usize)
            }
            None => (number(size)?, self.shape.columns()),
        };
        self.add_group(prefix, name.into_owned(), count as usize, columns)
    }

    /// Other items may name the digits that a doppelganger's houses lack.
    fn add_lacking_digits(&mut self) -> Result<(), Fault> {
        let side = self.shape.side();
        let [of_rows, of_columns, of_boxes] = LACKING_DIGITS.map(str::to_owned);
        self.add_group(of_rows, "what the rows lack".into(), side, side)?;
        self.add_group(of_columns, "what the columns lack".into(), side, side)?;
        match self.shape.has_boxes() {
            true => self.add_group(
                of_boxes,
                "what the boxes lack".into(),
                side,
                self.shape.box_columns(),
            ),
            false => Ok(()),
        }
    }

    pub fn lacking_digits(&self) -> Vec<Cell> {
        LACKING_DIGITS.iter().filter_map(|prefix| self.group(prefix)).flatten().copied().collect()
    }

    /// Each group goes under the last, with a row between them.
    fn add_group(
        &mut self,
        prefix: String,
        name: String,
        count: usize,
        columns: usize,
    ) -> Result<(), Fault> {
        if self.group(&prefix).is_some() {
            return damaged(format!("{} is there twice", excerpt(&prefix)));
        }
        let earlier = || self.variables.iter().flat_map(|(_, group)| &group.cells);
        let first_row = earlier().last().map_or(self.shape.rows(), |cell| cell.row() + 1) + 1;
        let room = Rules::MOST_CELLS - self.shape.cell_count().min(Rules::MOST_CELLS);
        if count > room - earlier().count()
            || first_row + count / columns.max(1) >= usize::from(u8::MAX)
        {
            return unsupported(format!(
                "a puzzle with over {} cells and variables",
                Rules::MOST_CELLS
            ));
        }
        let cells = (0..count).map(|index| Cell::new(first_row + index / columns, index % columns));
        self.variables.push((prefix, Variables { name, cells: cells.collect() }));
        Ok(())
    }

    pub fn group(&self, prefix: &str) -> Option<&[Cell]> {
        self.variables.iter().find(|(own, _)| own == prefix).map(|(_, group)| &group.cells[..])
    }

    /// The cell of a name such as `VA3`, or `VA` for the only one of its group.
    pub fn variable(&self, name: &str) -> Option<Cell> {
        let prefix = name.trim_end_matches(|c: char| c.is_ascii_digit());
        match (self.group(prefix)?, &name[prefix.len()..]) {
            (&[only], "") => Some(only),
            (cells, number) => cells.get(number.parse::<usize>().ok()?.checked_sub(1)?).copied(),
        }
    }

    /// The cells of the grid or of the group that a cell is in, in order.
    pub fn cells_around(&self, cell: Cell) -> Vec<Cell> {
        let group = self.variables.iter().find(|(_, group)| group.cells.contains(&cell));
        group.map_or_else(|| self.shape.cells().collect(), |(_, group)| group.cells.clone())
    }
}

/// `6x6`, and perhaps the digits and the type of grid after it. Also says whether it has houses.
fn shape_of(text: &str) -> Result<(Shape, bool), Fault> {
    let mut arguments = text.split('~');
    let size = arguments.next().unwrap_or_default();
    let Some((rows, columns)) = size.split_once('x') else {
        return damaged(format!("{} is not a size such as 6x6", excerpt(size)));
    };
    let (rows, columns) = (number(rows)?, number(columns)?);
    let digits = arguments.next().unwrap_or_default();
    let range = match digits.rsplit_once('-') {
        _ if digits.is_empty() => 1..=rows.max(columns),
        Some((first, _)) if first.starts_with('-') => {
            return unsupported("a 'Shape' with negative digits");
        }
        Some((first, last)) => number(first)?..=number(last)?,
        None => 1..=number(digits)?,
    };
    let has_houses = match arguments.find(|kind| !kind.is_empty() && *kind != "Sudoku") {
        None => true,
        Some("Raw") => false,
        Some(kind) => return unsupported(format!("a 'Shape' of the type {}", excerpt(kind))),
    };
    if rows == columns && range == (1..=rows) {
        return Ok((Draft::with_side(rows as usize)?.shape(), has_houses));
    }
    let (rows, columns) = (rows as usize, columns as usize);
    let shape = Shape::board(rows, columns, range, None)
        .or_else(|error| unsupported(format!("this 'Shape', where {error},")))?;
    let boxes = usual_box(rows, columns);
    Ok((shape.with_box_size(boxes).unwrap_or(shape), has_houses))
}
