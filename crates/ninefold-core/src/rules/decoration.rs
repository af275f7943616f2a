//! What a rule asks to have drawn. Lengths are in cells. `render/artwork` finds room for the
//! decorations of all a puzzle's rules, so a rule need not know what else is on the grid.

use super::geometry::{self, Offset};
use crate::grid::Cell;
use crate::ink::{Colour, Outline, Pen, Point, Primitive};

#[derive(Clone, Debug, PartialEq)]
pub enum Decoration {
    /// A background. Shades that meet in a cell share it.
    Shade {
        cells: Vec<Cell>,
        colour: Colour,
    },
    /// A background in a colour that tells it from the other areas.
    Area(Vec<Cell>),
    /// A dashed outline just inside the cells, with a label in its corner.
    Cage {
        cells: Vec<Cell>,
        label: String,
    },
    Line(Line),
    /// A thin straight line between two corners of the grid, whose top left is zero.
    Guide {
        ends: [Point; 2],
        pen: Pen,
    },
    /// A small drawing around zero, which is moved to its place.
    Symbol {
        place: Place,
        parts: Vec<Primitive>,
    },
    /// A number in the margin, a step before `first`. It has an arrow if the step is diagonal.
    Outside {
        first: Cell,
        step: Offset,
        number: u32,
        frame: Frame,
    },
    /// Small text in a cell's lower corner.
    Note {
        cell: Cell,
        text: String,
    },
    /// The same small letter in each cell, and in no others.
    Group(Vec<Cell>),
    /// Small digits in a cell, for as long as it is empty.
    Choices {
        cell: Cell,
        digits: Vec<u32>,
    },
    /// A sentence that adds to the rule's own, or explains something unusual in the drawing.
    Remark(String),
}

/// A line through the centres of cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub cells: Vec<Cell>,
    pub pen: Pen,
    pub ends: [End; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub enum End {
    Plain,
    Bulb,
    HollowBulb,
    Circle,
    /// A circle with an arrowhead that points away from it.
    BarbedCircle,
    Diamond,
    /// A rounded outline around these cells, one of which is the end of the line.
    Pill(Vec<Cell>),
    Arrowhead,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// The centre of a cell, under any lines.
    Under(Cell),
    /// The centre of a cell, over any lines.
    Over(Cell),
    /// The side that two cells share, or a link between them if they share none.
    Between([Cell; 2]),
    /// The top left corner of a cell.
    Corner(Cell),
}

/// What is drawn around an outside clue, in a puzzle that has more than one kind of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Frame {
    None,
    Circle,
    Square,
    DashedSquare,
    Diamond,
    Hexagon,
}

impl Decoration {
    /// A broad line that only its colour names.
    pub fn coloured_line(cells: &[Cell], colour: Colour) -> Self {
        Self::line(cells, Pen::new(0.24, colour), [End::Plain, End::Plain])
    }

    pub fn cage(cells: &[Cell], label: impl Into<String>) -> Self {
        Self::Cage { cells: geometry::each_once(cells), label: label.into() }
    }

    pub fn line(cells: &[Cell], pen: Pen, ends: [End; 2]) -> Self {
        Self::Line(Line { cells: cells.to_vec(), pen, ends })
    }

    /// A clue for a line of two or more cells, which are listed from the clue inwards.
    pub fn outside(cells: &[Cell], number: u32, frame: Frame) -> Self {
        Self::Outside { first: cells[0], step: geometry::offset(cells[0], cells[1]), number, frame }
    }

    /// The same on other cells, if it is of a kind that lies on cells.
    pub(super) fn shifted(&self, shift: Offset) -> Option<Self> {
        let mut copy = self.clone();
        let cells: Vec<&mut Cell> = match &mut copy {
            Self::Shade { cells, .. } | Self::Cage { cells, .. } | Self::Area(cells) => {
                cells.iter_mut().collect()
            }
            Self::Line(Line { ends: [End::Pill(_), _], .. }) => return None,
            Self::Line(line) => line.cells.iter_mut().collect(),
            Self::Symbol { place: Place::Between(cells), .. } => cells.iter_mut().collect(),
            Self::Symbol {
                place: Place::Under(cell) | Place::Over(cell) | Place::Corner(cell),
                ..
            }
            | Self::Note { cell, .. }
            | Self::Choices { cell, .. } => vec![cell],
            _ => return None,
        };
        for cell in cells {
            *cell = geometry::shifted(*cell, shift)?;
        }
        Some(copy)
    }

    /// A grey shape that nearly fills a cell. Its rim tells it from a thermometer's bulb.
    pub fn grey_shape(cell: Cell, outline: Outline) -> Self {
        let shape = outline.filled_and_stroked([0xdd; 3], Pen::new(0.016, [0x9c; 3]));
        Self::Symbol { place: Place::Under(cell), parts: vec![shape] }
    }
}

/// The grid's top left corner is zero.
pub fn centre(cell: Cell) -> Point {
    Point(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5)
}

/// `A` to `Z`, then `AA`, `AB` and so on.
pub fn letter(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    if index < 26 { last.to_string() } else { format!("{}{last}", letter(index / 26 - 1)) }
}
