//! Rules in simpler terms, for formats that have no word for them.

use crate::grid::{Cell, House};
use crate::puzzle::Puzzle;
use crate::rules::geometry::{SIDES, offset};
use crate::rules::{Quadruple, Rule, Rules};

pub(super) fn share_a_side([first, second]: [Cell; 2]) -> bool {
    SIDES.contains(&offset(first, second))
}

/// Whether the boxes are those that other programs assume for a grid of this side.
pub(super) fn has_usual_boxes(rules: &Rules) -> bool {
    crate::grid::Shape::for_variant(rules.shape().side()) == Some(rules.shape())
}

/// The cells at each place in the shape's boxes.
pub(super) fn disjoint_groups(rules: &Rules) -> Vec<Vec<Cell>> {
    let shape = rules.shape();
    let mut groups = vec![Vec::new(); shape.side()];
    for index in 0..shape.side() {
        for (group, cell) in groups.iter_mut().zip(shape.cells_of(House::Box(index))) {
            group.push(cell);
        }
    }
    groups
}

/// For each cell, the digits that a sukaku and the printed marks leave it, unless they are all.
pub(super) fn allowed_digits(puzzle: &Puzzle, counts_parity: bool) -> Vec<(Cell, Vec<u32>)> {
    let shape = puzzle.shape();
    let marked = |cell| match puzzle.givens().get(cell) {
        Some(_) => shape.digits(),
        None => puzzle.marked(cell),
    };
    let as_numbers = |cell| (cell, marked(cell).iter().map(|d| u32::from(d.get())).collect());
    let mut lists: Vec<(Cell, Vec<u32>)> = shape.cells().map(as_numbers).collect();
    for rule in &puzzle.rules() {
        let (cell, allows): (Cell, &dyn Fn(&u32) -> bool) = match rule {
            Rule::AllowedDigits(mark) => (mark.cell, &|digit| mark.digits.contains(digit)),
            Rule::Odd(mark) if counts_parity => (mark.cell, &|digit| digit % 2 == 1),
            Rule::Even(mark) if counts_parity => (mark.cell, &|digit| digit % 2 == 0),
            _ => continue,
        };
        lists[shape.index(cell)].1.retain(allows);
    }
    lists.retain(|(_, digits)| digits.len() < shape.side());
    lists
}

/// The rules, with the quadruples of each corner joined, since other programs show one there. The
/// error is for a corner that needs more than four digits.
pub(super) fn with_quadruples_joined(rules: &Rules) -> Result<Vec<Rule>, &'static str> {
    let mut list: Vec<Rule> = Vec::with_capacity(rules.as_slice().len());
    for rule in rules {
        let Rule::Quadruple(Quadruple { digits, cells }) = rule else {
            list.push(rule.clone());
            continue;
        };
        let earlier = list.iter_mut().find_map(|rule| match rule {
            Rule::Quadruple(other) if other.cells.iter().min() == cells.iter().min() => {
                Some(&mut other.digits)
            }
            _ => None,
        });
        let Some(joined) = earlier else {
            list.push(rule.clone());
            continue;
        };
        for &digit in digits {
            let count = |digits: &[u32]| digits.iter().filter(|&&other| other == digit).count();
            if count(joined) < count(digits) {
                joined.push(digit);
            }
        }
        if joined.len() > cells.len() {
            return Err(rule.name());
        }
    }
    Ok(list)
}
