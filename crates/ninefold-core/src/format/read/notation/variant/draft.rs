//! A variant while it is being read, and the steps that the formats share.

use super::fault::{Fault, damaged, unsupported};
use crate::format::error::excerpt;
use crate::grid::{Cell, Digit, DigitSet, Grid, House, Shape};
use crate::puzzle::Puzzle;
use crate::rules::geometry::{SIDES, moved, ray};
use crate::rules::*;

pub struct Draft {
    pub givens: Grid,
    pub rules: Vec<Rule>,
}

impl Draft {
    pub fn new(shape: Shape) -> Self {
        Self { givens: Grid::new(shape), rules: Vec::new() }
    }

    pub fn with_side(side: usize) -> Result<Self, Fault> {
        match Shape::for_variant(side) {
            Some(shape) => Ok(Self::new(shape)),
            None => unsupported(format!("a variant on a {side}×{side} grid")),
        }
    }

    pub const fn shape(&self) -> Shape {
        self.givens.shape()
    }

    pub const fn side(&self) -> usize {
        self.shape().side()
    }

    pub fn add(&mut self, rule: impl Into<Rule>) {
        self.rules.push(rule.into());
    }

    /// Takes over the givens, the sukaku and the rules of a puzzle of the same size.
    pub fn merge(&mut self, puzzle: &Puzzle) -> Result<(), Fault> {
        let size = |shape: Shape| format!("{}×{}", shape.rows(), shape.columns());
        let (own, other) = (size(self.shape()), size(puzzle.shape()));
        if own != other {
            return damaged(format!("a {other} grid does not fit one of {own}"));
        }
        for cell in self.shape().cells() {
            let given = puzzle.givens().get(cell);
            self.allow(cell, given.map_or(puzzle.marked(cell), DigitSet::from));
        }
        self.rules.extend(puzzle.rules().as_stated().iter().cloned());
        Ok(())
    }

    /// The cell at a row and a column that count from 1.
    #[inline]
    pub fn cell(&self, row: i64, column: i64) -> Result<Cell, Fault> {
        let (rows, columns) = (self.shape().rows() as i64, self.shape().columns() as i64);
        if (1..=rows).contains(&row) && (1..=columns).contains(&column) {
            return Ok(Cell::new(row as usize - 1, column as usize - 1));
        }
        damaged(format!("r{row}c{column} is outside the {rows}×{columns} grid"))
    }

    /// The digit that is shown as this number.
    #[inline]
    pub fn digit(&self, number: u32) -> Result<Digit, Fault> {
        if let Some(digit) = self.shape().digit_of(number) {
            return Ok(digit);
        }
        let (first, last) = self.shape().digit_range().into_inner();
        damaged(format!("{number} is not a digit from {first} to {last}"))
    }

    /// Limits a cell to some digits: as a given, as odd or even, or as a list.
    pub fn allow(&mut self, cell: Cell, digits: DigitSet) {
        let shape = self.shape();
        let all = shape.digits();
        let odd: DigitSet = all.iter().filter(|&digit| shape.number_of(digit) % 2 == 1).collect();
        let given = self.givens.get(cell);
        match digits.single() {
            Some(digit) if given.is_none_or(|given| given == digit) => {
                self.givens.set(cell, Some(digit));
            }
            _ if digits == all => {}
            _ if digits == odd => self.add(Odd { cell }),
            _ if digits == all.difference(odd) => self.add(Even { cell }),
            _ => {
                let digits = digits.iter().map(|digit| shape.number_of(digit)).collect();
                self.add(AllowedDigits { cell, digits });
            }
        }
    }

    /// Puts regions in place of the boxes. Regions that are boxes need no rule.
    pub fn set_regions(&mut self, mut regions: Vec<Vec<Cell>>) {
        regions.iter_mut().for_each(|region| region.sort_unstable());
        regions.sort_unstable();
        if let Some(shape) = self.shape_with_boxes(&regions) {
            self.givens = self.givens.with_shape(shape);
        } else if !regions.is_empty() {
            self.rules.insert(0, Jigsaw { regions }.into());
        } else if self.shape().has_boxes() {
            self.rules.insert(0, NoBoxes {}.into());
        }
    }

    /// The shape whose boxes are these regions, which are in reading order.
    fn shape_with_boxes(&self, regions: &[Vec<Cell>]) -> Option<Shape> {
        let corner = regions.first()?.last()?;
        let shape = self.shape().with_box_size(Some((corner.row() + 1, corner.column() + 1)))?;
        if self.shape().has_boxes() && !shape.has_boxes() {
            return None;
        }
        let is_box = |(index, region): (usize, &Vec<Cell>)| {
            shape.cells_of(House::Box(index)).eq(region.iter().copied())
        };
        let fits = regions.len() == shape.box_count();
        (fits && regions.iter().enumerate().all(is_box)).then_some(shape)
    }

    /// [`Draft::set_regions`] from a label for each cell. `None` is for a cell in no region.
    pub fn set_region_labels(&mut self, labels: &[Option<i64>]) -> Result<(), Fault> {
        let shape = self.shape();
        if labels.len() != shape.cell_count() {
            let (found, cells) = (labels.len(), shape.cell_count());
            return damaged(format!("the regions have {found} cells, not {cells}"));
        }
        let mut regions = Jigsaw::from_labels(shape, labels).regions;
        regions.retain(|region| labels[shape.index(region[0])].is_some());
        self.set_regions(regions);
        Ok(())
    }

    /// Disjoint groups as the editors mean them: by the place in a region, whatever its shape.
    pub fn add_disjoint_groups(&mut self) {
        let Some(Rule::Jigsaw(jigsaw)) = self.rules.first() else {
            return self.add(DisjointGroups {});
        };
        let regions = jigsaw.regions.clone();
        for place in 0..self.shape().digit_count() {
            let cells: Vec<Cell> = regions.iter().filter_map(|r| r.get(place)).copied().collect();
            if !cells.is_empty() {
                self.add(ExtraRegion { cells });
            }
        }
    }

    /// [`Draft::add_disjoint_groups`], which mean nothing in a grid with no regions.
    pub fn add_groups_across_regions(&mut self) -> Result<(), Fault> {
        if self.regions().is_empty() {
            return unsupported("the rule 'disjoint groups', in a grid with no regions,");
        }
        self.add_disjoint_groups();
        Ok(())
    }

    /// The regions that have been set, or else the boxes.
    pub fn regions(&self) -> Vec<Vec<Cell>> {
        match self.rules.first() {
            Some(Rule::Jigsaw(jigsaw)) => jigsaw.regions.clone(),
            Some(Rule::NoBoxes(_)) => Vec::new(),
            _ => Rules::classic(self.shape()).regions(),
        }
    }

    /// Adds the arrows of one circle, whose cells are in the order of its digits, and says whether
    /// it has any. The first cell of a line is only where it leaves the circle.
    pub fn add_shafts(&mut self, circle: &[Cell], lines: Vec<Vec<Cell>>) -> bool {
        let before = self.rules.len();
        for line in lines.iter().filter(|line| line.len() > 1) {
            self.add(Arrow { circle: circle.to_vec(), shaft: line[1..].to_vec() });
        }
        self.rules.len() > before
    }

    /// The second diagonal joins the first, if that is the last rule.
    pub fn add_diagonal(&mut self, direction: Direction) {
        match self.rules.last_mut() {
            Some(Rule::Diagonal(last)) if last.direction != direction => {
                last.direction = Direction::Both;
            }
            _ => self.add(Diagonal { direction }),
        }
    }

    /// The row or the column beside a clue, from it inwards. The clue's own row or column is 0 or
    /// one past the last.
    pub fn line_from_outside(&self, row: i64, column: i64) -> Result<Vec<Cell>, Fault> {
        let inwards =
            |index: i64, count: usize| i64::from(index == 0) - i64::from(index > count as i64);
        let down = inwards(row, self.shape().rows());
        let right = inwards(column, self.shape().columns());
        if (down == 0) == (right == 0) {
            return damaged(format!("r{row}c{column} is not beside a row or a column"));
        }
        let first = self.cell(row + down, column + right)?;
        Ok(ray(self.shape(), first, (down as isize, right as isize)))
    }

    pub fn finish(self) -> Result<Puzzle, Fault> {
        let rules = Rules::new(self.shape(), self.rules)?;
        Ok(Puzzle::new(self.givens).under(rules))
    }
}

#[inline]
pub fn number(text: &str) -> Result<u32, Fault> {
    text.parse().or_else(|_| damaged(format!("{} is not a whole number", excerpt(text))))
}

/// The grid's connected areas, in reading order. `are_joined` takes two cells that share a side.
pub fn areas(shape: Shape, are_joined: &dyn Fn(Cell, Cell) -> bool) -> Vec<Vec<Cell>> {
    let mut is_taken = vec![false; shape.cell_count()];
    let mut take = |cell: Cell| !std::mem::replace(&mut is_taken[shape.index(cell)], true);
    let mut areas = Vec::new();
    for first in shape.cells() {
        if !take(first) {
            continue;
        }
        let mut area = vec![first];
        let mut visited = 0;
        while let Some(&cell) = area.get(visited) {
            let neighbours = SIDES.into_iter().filter_map(|side| moved(shape, cell, side));
            area.extend(neighbours.filter(|&other| are_joined(cell, other) && take(other)));
            visited += 1;
        }
        area.sort_unstable();
        areas.push(area);
    }
    areas
}
