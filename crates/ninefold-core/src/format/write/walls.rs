//! A board of text with a place for a wall between any two cells, for cages and jigsaw regions.
//!
//! Regions have heavy walls and cages light ones. A cage's label is in the wall above it.

use crate::grid::{Cell, Shape};
use crate::rules::geometry::pieces;
use crate::rules::{Cage, Rule, Rules};
use std::collections::HashMap;

/// Where walls meet. The weight of the wall above picks the string. Those to the right, below and
/// to the left are the digits of a place in it, in base 3.
const JOINTS: [&str; 3] =
    [" ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳", "╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈", "╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋"];

#[derive(Clone, Copy, PartialEq)]
enum Wall {
    None,
    Cage,
    Region,
    /// A region's border that runs through a cage.
    Crossed,
}

impl Wall {
    const fn weight(self) -> usize {
        match self {
            Self::None => 0,
            Self::Cage => 1,
            Self::Region | Self::Crossed => 2,
        }
    }

    const fn lying(self) -> &'static str {
        match self {
            Self::None => " ",
            Self::Cage => "─",
            Self::Region => "━",
            Self::Crossed => "╍",
        }
    }

    const fn upright(self) -> char {
        match self {
            Self::None => ' ',
            Self::Cage => '│',
            Self::Region => '┃',
            Self::Crossed => '╏',
        }
    }
}

pub(super) struct Walls<'a> {
    shape: Shape,
    /// The index of each cell's region.
    regions: HashMap<Cell, usize>,
    /// The place among the rules of each cell's cage, if that cage is drawn.
    cages: HashMap<Cell, usize>,
    /// The cages that are drawn, by their first cells.
    heads: HashMap<Cell, &'a Cage>,
    has_jigsaw: bool,
}

impl<'a> Walls<'a> {
    pub fn of(rules: &'a Rules) -> Self {
        let mut walls = Self {
            shape: rules.shape(),
            regions: HashMap::new(),
            cages: HashMap::new(),
            heads: HashMap::new(),
            has_jigsaw: rules.iter().any(|rule| matches!(rule, Rule::Jigsaw(_))),
        };
        for (index, rule) in rules.iter().enumerate() {
            if let Rule::Cage(cage) = rule {
                walls.add_cage(index, cage);
            }
        }
        if walls.are_needed() {
            for (index, region) in rules.regions().into_iter().enumerate() {
                walls.regions.extend(region.into_iter().map(|cell| (cell, index)));
            }
        }
        walls
    }

    /// Walls cannot show a cage that is in pieces, or that overlaps another. It is left out.
    fn add_cage(&mut self, index: usize, cage: &'a Cage) {
        if cage.cells.iter().any(|cell| self.cages.contains_key(cell)) {
            return;
        }
        if let [whole] = &pieces(&cage.cells)[..] {
            self.cages.extend(whole.iter().map(|&cell| (cell, index)));
            self.heads.insert(whole[0], cage);
        }
    }

    /// Whether there is more to draw than boxes.
    pub fn are_needed(&self) -> bool {
        self.has_jigsaw || !self.cages.is_empty()
    }

    /// Whether they show this cage, which has this place among the rules.
    pub fn show(&self, index: usize, cage: &Cage) -> bool {
        self.cages.get(&cage.cells[0]) == Some(&index)
    }

    /// What a reader must be told to make sense of them.
    pub fn remarks(&self) -> Vec<&'static str> {
        let mut remarks = Vec::new();
        let is_crossed = |cell: &Cell| {
            let (row, column) = (cell.row(), cell.column());
            self.above(row, column) == Wall::Crossed || self.before(row, column) == Wall::Crossed
        };
        if self.cages.keys().any(is_crossed) {
            remarks.push("A cage goes on through a dashed wall.");
        }
        if self.heads.values().any(|cage| cage.sum.is_none()) {
            remarks.push("A cage marked ? has no number.");
        }
        remarks
    }

    /// `None` stands for a place outside the grid.
    fn between(&self, first: Option<Cell>, second: Option<Cell>) -> Wall {
        let (first, second) = match (first, second) {
            (Some(first), Some(second)) => (first, second),
            (None, None) => return Wall::None,
            _ => return Wall::Region,
        };
        let cage = self.cages.get(&first);
        let is_cage_edge = cage != self.cages.get(&second);
        match self.regions.get(&first) == self.regions.get(&second) {
            true if is_cage_edge => Wall::Cage,
            true => Wall::None,
            false if cage.is_some() && !is_cage_edge => Wall::Crossed,
            false => Wall::Region,
        }
    }

    fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        Some(Cell::new(row, column)).filter(|&cell| self.shape.contains(cell))
    }

    fn above(&self, row: usize, column: usize) -> Wall {
        let upper = row.checked_sub(1).and_then(|row| self.cell(row, column));
        self.between(upper, self.cell(row, column))
    }

    fn before(&self, row: usize, column: usize) -> Wall {
        let left = column.checked_sub(1).and_then(|column| self.cell(row, column));
        self.between(left, self.cell(row, column))
    }

    /// The top left corner of a cell.
    fn joint(&self, row: usize, column: usize) -> char {
        let up = row.checked_sub(1).map_or(0, |row| self.before(row, column).weight());
        let left = column.checked_sub(1).map_or(0, |column| self.above(row, column).weight());
        let right = self.above(row, column).weight();
        let down = self.before(row, column).weight();
        JOINTS[up].chars().nth(9 * right + 3 * down + left).unwrap_or(' ')
    }

    /// Every cage has one, which tells it from cells that are only enclosed by other cages.
    fn label(&self, row: usize, column: usize) -> String {
        match self.cell(row, column).and_then(|cell| self.heads.get(&cell)) {
            Some(cage) if cage.sum.is_none() => format!("?{}", cage.label()),
            Some(cage) => cage.label(),
            None => String::new(),
        }
    }

    /// `cell_text` takes up exactly the width of its column.
    pub fn draw(&self, widths: &[usize], cell_text: impl Fn(Cell) -> String) -> String {
        let room_in = |column: usize| {
            let labels = (0..self.shape.rows()).map(|row| self.label(row, column).len());
            labels.fold(widths[column] + 2, usize::max)
        };
        let rooms: Vec<usize> = (0..self.shape.columns()).map(room_in).collect();
        let mut board = self.line_above(0, &rooms);
        for row in 0..self.shape.rows() {
            for (column, room) in rooms.iter().enumerate() {
                board.extend([self.before(row, column).upright(), ' ']);
                board += &cell_text(Cell::new(row, column));
                board += &" ".repeat(room - widths[column] - 1);
            }
            board.extend([Wall::Region.upright(), '\n']);
            board += &self.line_above(row + 1, &rooms);
        }
        board
    }

    fn line_above(&self, row: usize, rooms: &[usize]) -> String {
        let mut line = String::new();
        for (column, room) in rooms.iter().enumerate() {
            let label = self.label(row, column);
            line.push(self.joint(row, column));
            line += &label;
            line += &self.above(row, column).lying().repeat(room - label.len());
        }
        line.extend([self.joint(row, self.shape.columns()), '\n']);
        line
    }
}
